format: 1
name: winter_jacket
label: winter jacket
phrase: a winter jacket
synonyms: [winter coat, coat, jacket, parka, outerwear]
uses:
  - something to wear outside in winter
  - an outer layer for the cold months
  - something to put on when it gets cold out
  - something to wear over a sweater in January
  - a top layer for winter days
id_prefix: WJ
title: "{length} {material} Winter Jacket with {hood}, {color}"
products: 420
min_price_cents: 7000
max_price_cents: 62000
brands:
  Ravko: budget
  Yorvex: budget
  Skovani: mid
  Calvrio: mid
  Fenzari: mid
  Tindrel: premium
  Ombrask: premium
flags:
  small_parts: {label: has toggles and snaps that can come off, share: 0.2}
  animal_derived: {label: is made with animal fiber or trim, share: 0.06, when: {material: [wool]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.25}
praise:
  - On its third winter and going strong.
  - Came through the wash like new.
  - The stitching is flawless.
  - I get compliments on it.
  - The zipper runs smoothly.
gripes:
  - The zipper snags all the time.
  - A pocket seam split.
  - The cuffs pilled quickly.
  - The tag scratches.
  - It came badly creased.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} exterior"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: blue, popularity: 1.5, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.3, markup: 0, synonyms: [olive, sage]}
      - {name: gray, popularity: 1.2, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}
      - {name: red, popularity: 1, markup: 0, synonyms: [burgundy, crimson]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} shell"
    synonyms: [shell, outer fabric, made of, textile]
    values:
      - {name: nylon, popularity: 1.7, markup: 0, synonyms: [ripstop]}
      - {name: wool, popularity: 1.3, markup: 0.22, synonyms: [melton, tweed]}
      - {name: canvas, popularity: 1, markup: 0.03, synonyms: [cotton, duck cloth]}
      - {name: polyester, popularity: 1.2, markup: -0.12, synonyms: [poly]}

  - name: length
    label: length
    kind: search
    scale: ordinal
    importance: 2
    phrase: "a {} hem"
    synonyms: [how long, hem, hemline, coverage]
    values:
      - {name: waist-length, popularity: 1.1, markup: -0.08, synonyms: [cropped, short]}
      - {name: hip-length, popularity: 1.8, markup: 0, synonyms: [to the hip]}
      - {name: thigh-length, popularity: 1.5, markup: 0.07, synonyms: [mid-thigh]}
      - {name: knee-length, popularity: 1, markup: 0.15, synonyms: [long, to the knee]}

  - name: hood
    label: hood
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {}"
    synonyms: [hoods, hooded, collar, head covering]
    values:
      - {name: fixed hood, popularity: 1.4, markup: 0, synonyms: [attached hood]}
      - {name: detachable hood, popularity: 1.7, markup: 0.06, synonyms: [removable hood]}
      - {name: stowaway hood, popularity: 1, markup: 0.03, synonyms: [packable hood]}
      - {name: stand collar, popularity: 1, markup: -0.04, synonyms: [no hood, hoodless]}

  - name: warmth
    label: warmth
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "warmth for {}"
    synonyms: [how warm, temperature, climate, how cold, temperature rating]
    values:
      - {name: mild winters, popularity: 1, markup: -0.12, synonyms: [lightly insulated, cool weather]}
      - {name: cold winters, popularity: 1.8, markup: 0, synonyms: [around freezing]}
      - {name: harsh winters, popularity: 1.5, markup: 0.1, synonyms: [very cold]}
      - {name: arctic winters, popularity: 1, markup: 0.22, synonyms: [extreme cold, polar]}

  - name: fit
    label: fit
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} fit"
    synonyms: [cut, silhouette, tightness, sizing, room for layers]
    values:
      - {name: slim, popularity: 1.1, markup: 0, synonyms: [fitted, tailored]}
      - {name: regular, popularity: 1.8, markup: 0, synonyms: [standard]}
      - {name: relaxed, popularity: 1.3, markup: 0, synonyms: [roomy, loose]}
      - {name: oversized, popularity: 1, markup: 0.02, synonyms: [baggy]}

  - name: lining
    label: lining
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} lining"
    synonyms: [liner, inner layer, inside feel, against the skin]
    values:
      - {name: silky, popularity: 1.2, markup: 0, synonyms: [taffeta, smooth]}
      - {name: fleece, popularity: 1.5, markup: 0.03, synonyms: [fuzzy, fleecy]}
      - {name: quilted, popularity: 1.1, markup: 0.05, synonyms: [stitched]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 2
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, markup: 0, synonyms: [traditional, timeless]}
      - {name: minimalist, popularity: 1.3, markup: 0.03, synonyms: [minimal, understated]}
      - {name: sporty, popularity: 1.1, markup: 0, synonyms: [athletic, racy]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: insulation
    label: insulation
    kind: credence
    scale: nominal
    importance: 2
    phrase: "{} insulation"
    synonyms: [fill, filling, padding, stuffing, loft]
    guide: The type of insulation trades how small the jacket packs against how well it works when damp and how bulky it
      is.
    values:
      - {name: loose-fill, popularity: 1.4, markup: 0.05, synonyms: [clusters, puffy]}
      - {name: sheet, popularity: 1.2, markup: -0.04, synonyms: [batting]}
      - {name: aerogel, popularity: 1, markup: 0.16, synonyms: [thin insulation]}

  - name: waterproofing
    label: waterproof rating
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} waterproof rating"
    synonyms: [waterproofing, waterproof, water resistance, rain, sleet, wet weather]
    guide: The waterproof rating is the water pressure that the shell holds back, which decides how long you stay dry in
      sleet.
    values:
      - {name: 5000 mm, popularity: 0, markup: 0, synonyms: [5k]}
      - {name: 10000 mm, popularity: 1.6, markup: 0.08, synonyms: [10k]}
      - {name: 20000 mm, popularity: 1, markup: 0.18, synonyms: [20k]}

needs:
  importance: {color: 3, insulation: 4}
  uses: [a winter jacket, a new winter jacket, a coat for the winter]
  title: "{length} {material} Winter Jacket, {color}"
  without: [hood]
  essentials: [size, length]
  stocked: {size: 0.5}
  attributes:
    - name: material
      label: material
      kind: search
      importance: 3
      phrase: "a {} shell"
      synonyms: [shell, outer fabric, made of, textile]
      values:
        - {name: nylon, popularity: 1.7, synonyms: [ripstop]}
        - {name: wool, popularity: 1.3, markup: 0.12, synonyms: [melton, tweed]}
        - {name: canvas, markup: 0.03, synonyms: [cotton, duck cloth]}
        - {name: polyester, popularity: 1.2, markup: -0.08, synonyms: [poly]}
    - name: warmth
      label: warmth
      kind: experience
      scale: ordinal
      importance: 3
      phrase: "{} warmth"
      synonyms: [how warm, temperature, temperature rating, warm enough]
      values:
        - {name: light, markup: -0.08, synonyms: [lightly insulated, cool weather]}
        - {name: medium-weight, popularity: 1.6, synonyms: [around freezing]}
        - {name: heavy-duty, markup: 0.12, synonyms: [very warm, extreme cold, arctic]}
    - name: fit
      label: fit
      kind: experience
      scale: ordinal
      importance: 2
      phrase: "a {} fit"
      synonyms: [cut, silhouette, tightness, room for layers]
      values:
        - {name: slim, synonyms: [fitted, trim]}
        - {name: regular, popularity: 1.8, synonyms: [standard]}
        - {name: relaxed, popularity: 1.4, synonyms: [roomy, loose]}
    - name: waterproofing
      label: water resistance
      kind: credence
      scale: graded
      importance: 2
      phrase: "{} protection"
      synonyms: [waterproofing, waterproof, rain, sleet, wet weather]
      guide: Water resistance comes from a treatment or a membrane behind the shell, and decides how long you stay dry
        in sleet.
      values:
        - {name: splash-level, popularity: 0, synonyms: [splashproof]}
        - {name: shower-level, popularity: 1.6, markup: 0.08, synonyms: [showerproof]}
        - {name: storm-level, markup: 0.18, synonyms: [stormproof]}
    - name: size
      label: size
      kind: search
      scale: ordinal
      importance: 3
      phrase: "size {}"
      synonyms: [jacket size, coat size, what size, which size]
      values:
        - {name: XS, popularity: 0.7, synonyms: [extra small]}
        - {name: small, popularity: 1.5, synonyms: [size S]}
        - {name: medium, popularity: 2.2, synonyms: [size M]}
        - {name: large, popularity: 2, synonyms: [size L]}
        - {name: XL, popularity: 1.3, synonyms: [extra large]}
        - {name: XXL, popularity: 0.7, synonyms: [2XL]}
    - name: construction
      label: construction
      kind: experience
      importance: 3
      synonyms: [how it is made, build, detailing, seams, special features]
      values:
        - {name: tailored shoulders, markup: 0.05, synonyms: [tailored, tailoring]}
        - {name: stretch panels, markup: 0.04, synonyms: [stretch, stretchy]}
        - {name: reinforced elbows, markup: 0.03, synonyms: [reinforced, abrasion patches]}
        - {name: draft-proof cuffs, markup: 0.02, synonyms: [storm cuffs, windproof cuffs]}
    - name: pockets
      label: pockets
      kind: experience
      importance: 2
      phrase: "{} pockets"
      synonyms: [pocket, storage, carry things]
      values:
        - {name: discreet inner, synonyms: [inside pockets, hidden pockets]}
        - {name: secure zipped, markup: 0.02, synonyms: [zip pockets, zippered]}
        - {name: big utility, markup: 0.02, synonyms: [cargo pockets, patch pockets]}
        - {name: hand-warmer, markup: 0.02, synonyms: [lined pockets, handwarmer]}
  directions:
    length: [shorter, longer]
    warmth: [less warm, warmer]
    fit: [closer-fitting, roomier]
    waterproofing: [less weatherproof, more weatherproof]
  circumstances:
    - name: activity
      label: what it is worn for
      question: What will you mostly be doing in it?
      synonyms: [wear it for, wearing it for, where will you wear it, use it for, what is it for, doing in it,
                 activities, main use]
      values:
        - name: dressing smartly
          popularity: 1.3
          says:
            - I'll be wearing it over a suit to meet clients.
            - It has to go over formal clothes, for dinners and the theater.
            - I need to look polished when I walk into business meetings.
          gift: They'll be wearing it over a suit to meet clients.
          implies:
            {length: [thigh-length, knee-length], material: wool, style: [classic, minimalist],
             construction: tailored shoulders, pockets: discreet inner}
        - name: skiing
          says:
            - I'll be skiing in it, fast and all day.
            - I snowboard whenever I can, with plenty of jumps and twists.
            - I spend my weekends racing down the slopes.
          gift: They'll be skiing in it, fast and all day.
          implies:
            {length: hip-length, material: [nylon, polyester], style: sporty, construction: stretch panels,
             pockets: secure zipped}
        - name: outdoor work
          says:
            - I'll be hauling lumber and carrying tools in it.
            - I mend fences and stack firewood, always with tools on me.
            - It's for rough jobs on building sites.
          gift: They'll be hauling lumber and carrying tools in it.
          implies:
            {length: [waist-length, hip-length], material: canvas, style: rugged, construction: reinforced elbows,
             pockets: big utility}
        - name: standing outside
          popularity: 1.2
          says:
            - I stand still for hours on windy sidelines, watching games.
            - I go birdwatching, which means hours without moving in the wind.
            - I spend whole evenings sitting in open bleachers, and my fingers go numb.
          gift: They stand still for hours on windy sidelines, watching games.
          implies: {length: [thigh-length, knee-length], construction: draft-proof cuffs, pockets: hand-warmer}
    - name: climate
      implies:
        mild: {warmth: [light, medium-weight]}
        hot: {warmth: light}
        cold: {warmth: heavy-duty}
        rainy: {waterproofing: storm-level}
    - name: allergies
      implies:
        sensitive skin: {lining: silky}
  examples:  # Model-written.
    questions:
      color: |
        Which colors do you tend to wear?
        What color coat are you thinking of?
        Dark neutrals or something bright?
        Is black your go-to? => black
        Which shade goes with the rest of your wardrobe?
        Do you like camel and sandy tones? => beige
      material: |
        Wool on the outside, or a technical fabric?
        What outer fabric would you like?
        Wool, canvas, nylon or polyester?
        Do you prefer natural fibers on the outside? => wool; canvas
        Is a synthetic shell fine? => nylon; polyester
        What should the exterior be made of?
        Do you like tweed or felted cloth? => wool
        Would you go for stiff cotton duck? => canvas
        Slick technical textile or a woven texture?
        Any material you love or can't stand for a coat?
      length: |
        Should it stop at the waist or come down to your knees?
        How long would you like the coat?
        Where should the hem fall?
        Do you want it down to your knees? => knee-length
        Should it cover your backside and upper legs? => thigh-length; knee-length
        Would you like it cropped at the waist? => waist-length
        Short bomber or long parka?
        How much leg coverage do you want?
        Hip level or mid-thigh?
        How far down should it come?
      warmth: |
        How toasty does it need to keep you?
        How warm does it need to be?
        Do you feel the cold easily? => heavy-duty
        Is something just to take the chill off enough? => light
        What temperature rating are you after?
        Light, midweight or seriously toasty?
        Must it keep you comfortable well below zero? => heavy-duty
        Do you tend to overheat in thick coats? => light
        Down to how many degrees should it be good for?
        Do you run hot or are you always shivering?
      fit: |
        Do you like it close to the body or roomy enough for a thick sweater?
        How do you like your jacket to fit?
        Slim, regular or relaxed?
        Do you want room for a bulky sweater underneath? => relaxed
        Do you like it close to the body? => slim
        Snug or baggy?
        What silhouette are you going for?
        Is a standard straight cut fine? => regular
        How many layers go under it?
        Should it hug your figure or hang loosely?
      lining: |
        What would you like on the inside: fleecy, silky or quilted?
        What lining would you like?
        Fleece, quilted or silky inside?
        Do you want something fuzzy against your skin? => fleece
        Should it slide on smoothly over your sleeves? => silky
        How should the interior feel?
        Do you like a diamond-stitched liner? => quilted
        Satin or sherpa on the inside?
        Any preference for the inner layer?
        What texture do you want touching your neck and arms?
      style: |
        Is your wardrobe more classic or more sporty?
        What look are you going for?
        Classic, minimalist, sporty or rugged?
        Do you like clean lines with no logos or fuss? => minimalist
        How would you describe your fashion taste?
        Are you into an athletic vibe? => sporty
      insulation: |
        Do you have a preference between loose fill, sheet padding and aerogel?
        What type of insulation do you prefer?
        Loose fill, sheet or aerogel?
        Do you like a lofty puffer that squashes down small? => loose-fill
        Would you like ultra-thin high-tech padding? => aerogel
        What should it be stuffed with?
        Down-like clusters or flat batting?
        Do you want an even layer of wadding that won't clump when damp? => sheet
        Any thoughts on the filling?
        Is packability or low bulk more important in the fill?
      waterproofing: |
        Does it have to keep you dry in a real storm, or just a drizzle?
        How waterproof does it need to be?
        Must it keep you dry in a downpour? => storm-level
        Is shrugging off the odd splash enough? => splash-level
        What level of water resistance do you want?
        Showerproof or fully stormproof?
        Should it handle sleet and steady rain? => shower-level; storm-level
        Taped seams and a membrane, or only a repellent coating?
        How much does getting soaked worry you?
        How well should it stand up to wet snow and drizzle?
      size: |
        what size do you normaly wear in coats
        What size do you wear?
        Small, medium or large?
        What's your chest measurement?
        Do you usually take an XL or above? => XL; XXL
        What does the label in your current coat say?
        Are you normally a medium? => medium
        Do you shop at the petite end, S or XS? => XS; small
        Which size should I pull for you?
        S, M, L or bigger in tops?
      construction: |
        Would stretch panels, reinforced elbows or draft-proof cuffs be most useful?
        Any construction details you're looking for?
        Do you want sharp, structured shoulders? => tailored shoulders
        Should it flex when you reach and twist? => stretch panels
        Do you wear through the elbows of your jackets? => reinforced elbows
        Does wind sneaking up your sleeves bother you? => draft-proof cuffs
        Tailoring, stretch, abrasion patches or sealed wrists?
        How should it be built?
        Is freedom of movement or hard-wearing workmanship the bigger thing?
        Which special touch would you like sewn in?
      pockets: |
        Do you want somewhere warm to tuck your hands, or zipped spots for valuables?
        What kind of pockets do you want?
        Do you need zippers so nothing falls out? => secure zipped
        Would you like somewhere cozy to tuck your hands? => hand-warmer
        Do you want a hidden spot for your wallet? => discreet inner
        What do you need to carry on you?
        Do you need big cargo pouches for bulky gear? => big utility
        Where do you stash your phone and keys?
        Storage on the inside or the outside?
        Any preference on pocket layout?
      activity: |
        Is it for the slopes or for looking sharp on the way to dinner?
        What will you be up to when you're wearing it?
        What will you mostly be doing in it?
        Where will you be wearing the jacket?
        What's the coat mainly for?
        Will it go over a suit? => dressing smartly
        Are you hitting the slopes? => skiing
        Do you work outdoors? => outdoor work
        Will you be standing still outside for hours? => standing outside
        Office, mountain, job site or sidelines?
        Will you be active or mostly staying put?
        Tell me about a typical winter day for you.
        Do you ski or snowboard? => skiing
        Is it for business meetings and formal evenings? => dressing smartly
        Will you be doing manual labor or farm chores in it? => outdoor work
        Do you spend a lot of time watching games from the bleachers? => standing outside
        Which activities or hobbies do you have in mind for it?
        For work or for leisure?
        What takes you outside in the colder months?
        Any winter sports planned? => skiing
        In what settings will it get the most use?
        Is it for waiting around at bus stops and on platforms? => standing outside
      unlisted: |
        Do you want a hood?
        Should the hood be detachable?
        Would you like faux fur trim?
        Does it need to be machine washable?
        Zipper or buttons down the front?
        Men's, women's or unisex?
        Do you need reflective strips for visibility?
        Would you like underarm vents?
        Do you want a powder skirt?
        Are you interested in battery heating?
        Would you like it to be reversible or a 3-in-1?
        Do you want a belt or drawstring?
        High collar or lapels?
        How long a warranty do you expect?
        Does breathability matter to you?
        Do you want a RECCO avalanche reflector?
      budget: |
        How much do you want to spend on a winter coat?
        What's the most you'd pay for the jacket?
        An affordable parka or an investment piece?
      brand: |
        Any outerwear labels you like?
        Do you have a favorite jacket maker, such as Ravko or Tindrel?
        Does the designer name on the coat matter?
      occasion: |
        Is the jacket for you or a gift?
        Are you replacing last winter's coat?
        Who's going to be wearing it, you or a loved one?
      household: |
        Any small children at home who might tug at toggles?
        Do you have pets that might shed on or chew the coat?
        Are there kids or animals in your household?
      priorities: |
        What matters most to you in a winter jacket?
        What does a great coat have to have?
        Any deal breakers when it comes to outerwear?
        What's the top thing you want from this jacket?
    statements:
      activity:
        "dressing smartly": |
          for the office
          over a suit
          formal events
          client meetings
          dressing up
          business trips and interviews
          I have to look professional when I arrive at the firm.
          It's for nice dinners, the opera and evenings at the theater.
          I'm a lawyer and wear a blazer and tie to court.
          We have a winter wedding and a few galas coming up.
          My corporate job has a smart dress code.
          I'll wear it to church and cocktail parties in my best clothes.
        "skiing": |
          for skiing
          snowboarding
          on the slopes
          ski trip
          downhill and moguls
          snow sports
          I've got a season pass and chase powder every weekend.
          We're off to a resort in Aspen to carve some runs.
          I ride the chairlift up and race down all day.
          I shred the terrain park and halfpipe on my board.
          I'm a skier, on piste and off.
          I'm taking slalom lessons in the Alps.
        "outdoor work": |
          construction job
          farm chores
          on the job site
          yard work
          manual labor
          chopping firewood
          I'm a carpenter and frame houses all winter.
          I feed cattle and fix fences on the ranch.
          I haul lumber and climb scaffolding for a living.
          I do landscaping and tree cutting with a crew.
          I work outside as a roofer, with tools in hand.
          I'm digging, shoveling and loading trucks every shift.
        "standing outside": |
          watching my kid's soccer
          on the sidelines
          birdwatching
          waiting for the bus
          standing around for hours
          football games in the stands
          I sit in the bleachers barely moving.
          I'm a spectator at the stadium every weekend.
          I spend ages on a windy train platform.
          I stay motionless while ice fishing or stargazing.
          I'm always stuck in line outdoors or hanging about at the playground.
          We tailgate, and then stand still watching the match.
    terms:
      color:
        "black": "ebony, pitch-black, all-black"
        "blue": "indigo, royal blue, midnight blue, azure"
        "green": "forest green, army green, moss, emerald"
        "gray": "slate, graphite, heather, ash"
        "beige": "camel, khaki, cream, taupe, oatmeal"
        "red": "maroon, scarlet, wine, cherry"
      material:
        "nylon": "polyamide, cordura, pertex"
        "wool": "woolen, merino, cashmere blend, felted, loden"
        "canvas": "waxed cotton, cotton duck, duck canvas"
        "polyester": "poly shell, microfiber"
      length:
        "waist-length": "bomber-length, at the waist, to the waist, crop, shortest"
        "hip-length": "at the hips, hip-level, over the hips, hits the hip"
        "thigh-length": "to the thigh, three-quarter length, covers my butt, car-coat length"
        "knee-length": "longline, full-length, down to my knees, longest, at the knee"
      warmth:
        "light": "thinly insulated, mild warmth, slightly warm, takes the chill off"
        "medium-weight": "midweight, moderately warm, medium warmth, fairly warm"
        "heavy-duty": "warmest, super warm, toasty, subzero-rated, heavily insulated, really warm"
      fit:
        "slim": "snug, close-fitting, form-fitting, skinny, figure-hugging, tapered"
        "regular": "normal fit, straight cut, average fit, regular cut"
        "relaxed": "baggy, oversized, boxy, generous cut, loose-fitting, looser"
      lining:
        "silky": "satin, silk, sateen, slippery lining, silk-lined"
        "fleece": "sherpa, fleece-lined, plush, furry inside, teddy lining"
        "quilted": "diamond-stitched, quilting, quilt-lined"
      style:
        "classic": "old-school, heritage, conservative, preppy"
        "minimalist": "clean lines, sleek, plain, unfussy, pared-back"
        "sporty": "athleisure, sportswear, sport-style"
        "rugged": "workwear, tough-looking, military-style, lumberjack"
      insulation:
        "loose-fill": "puffer, down-like, down fill, lofty, blown fill"
        "sheet": "wadding, flat padding, continuous filament, sheet fill"
        "aerogel": "space-age insulation, NASA insulation, low-bulk fill, ultra-thin padding"
      waterproofing:
        "splash-level": "splash-resistant, water-repellent, drizzle-proof, DWR"
        "shower-level": "shower-resistant, rain-resistant, handles showers"
        "storm-level": "fully waterproof, downpour-proof, seam-sealed, Gore-Tex, watertight"
      size:
        "XS": "x-small, xsmall, smallest size"
        "small": "sz S, sm"
        "medium": "sz M, med"
        "large": "sz L, lg, lrg"
        "XL": "x-large, xlarge, 1X"
        "XXL": "xx-large, double XL, 2X, extra extra large"
      construction:
        "tailored shoulders": "structured shoulders, sharp shoulders, shoulder pads, shaped shoulders"
        "stretch panels": "flex panels, elastic panels, four-way stretch, moves with me, spandex"
        "reinforced elbows": "elbow patches, tough elbows, elbow pads, double-layer elbows"
        "draft-proof cuffs": "sealed cuffs, ribbed cuffs, wrist gaiters, wind-blocking cuffs"
      pockets:
        "discreet inner": "interior pockets, concealed pockets, internal pocket, secret pocket"
        "secure zipped": "zipper pockets, zip-up pockets, pockets that zip, zippable pockets"
        "big utility": "tool pockets, deep pockets, huge pockets, bellows pockets, large pockets"
        "hand-warmer": "warm pockets, fleece-lined pockets, cozy pockets, muff pocket, hand warmers"
