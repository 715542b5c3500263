format: 1
name: running_shoes
label: running shoes
phrase: running shoes
synonyms: [runners, trainers, sneakers, jogging shoes, shoes]
uses:
  - something to wear on a run
  - footwear for jogging
  - something for a runner's feet
  - a pair to go running in
  - footwear for logging some miles
id_prefix: RS
title: "{material} {terrain} Running Shoes, {color}, {width} Width"
products: 420
min_price_cents: 4000
max_price_cents: 26000
brands:
  Ravko: budget
  Yorvex: budget
  Skovani: mid
  Calvrio: mid
  Fenzari: mid
  Tindrel: premium
  Ombrask: premium
flags:
  pet_hazard: {label: has loose insoles that a pet could swallow, share: 0.2}
  animal_derived: {label: is made with animal fiber or glue, share: 0.05, when: {material: [wool]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.25}
praise:
  - No blisters from the very first run.
  - This is my third pair.
  - Needed no breaking in.
  - Got me through a whole season of training.
  - The stitching is neat all over.
gripes:
  - The laces keep coming undone.
  - A seam opened after two months.
  - They squeak on wet floors.
  - The left one rubbed a little.
  - The box arrived crushed.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} colorway"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.5, markup: 0, synonyms: [ivory, snow]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: gray, popularity: 1.2, markup: 0, synonyms: [grey, charcoal]}
      - {name: red, popularity: 1, markup: 0, synonyms: [burgundy, crimson]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} upper"
    synonyms: [upper, upper material, made of, textile]
    values:
      - {name: mesh, popularity: 1.8, markup: 0, synonyms: [engineered mesh, netting]}
      - {name: fabric, popularity: 1.3, markup: 0.04, synonyms: [knit, cloth]}
      - {name: nylon, popularity: 1.1, markup: -0.04, synonyms: [ripstop]}
      - {name: wool, popularity: 1, markup: 0.15, synonyms: [merino]}

  - name: terrain
    label: terrain
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} outsole"
    synonyms: [surface, ground, outsole, tread, running surface]
    values:
      - {name: road, popularity: 1.9, markup: 0, synonyms: [pavement, street]}
      - {name: trail, popularity: 1.4, markup: 0.1, synonyms: [dirt, mountain]}
      - {name: track, popularity: 1, markup: 0.04, synonyms: [oval, stadium]}
      - {name: treadmill, popularity: 1, markup: -0.08, synonyms: [gym, indoor]}

  - name: width
    label: width
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} fit"
    synonyms: [fit, foot width, how wide, shoe width, sizing]
    values:
      - {name: narrow, popularity: 1, markup: 0, synonyms: [slim]}
      - {name: standard, popularity: 1.9, markup: 0, synonyms: [regular, normal width]}
      - {name: wide, popularity: 1.4, markup: 0, synonyms: [broad]}
      - {name: extra-wide, phrase: an extra-wide fit, popularity: 1, markup: 0.03, synonyms: [extra wide, very wide]}

  - name: cushioning
    label: cushioning
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "{} cushioning"
    synonyms: [cushion, padding, softness, stack height, shock absorption]
    values:
      - {name: barefoot, phrase: barefoot-thin cushioning, popularity: 1, markup: -0.08, synonyms: [barely there]}
      - {name: light, popularity: 1.3, markup: -0.03, synonyms: [low stack]}
      - {name: moderate, popularity: 1.8, markup: 0.03, synonyms: [medium cushioning]}
      - {name: maximal, popularity: 1.4, markup: 0.14, synonyms: [max cushion, plush]}

  - name: arch_support
    label: arch support
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "{} arch support"
    synonyms: [arch, arches, insole, footbed, instep]
    values:
      - {name: low, popularity: 1, markup: 0, synonyms: [flat feet, low arch]}
      - {name: medium, popularity: 1.6, markup: 0, synonyms: [medium arch]}
      - {name: high, popularity: 1.1, markup: 0.04, synonyms: [high arch]}

  - name: ride
    label: ride
    kind: experience
    scale: nominal
    importance: 2
    phrase: "a {} ride"
    synonyms: [stride feel, responsiveness, underfoot feel, energy return, bounce]
    values:
      - {name: springy, popularity: 1.5, markup: 0.1, synonyms: [bouncy, lively]}
      - {name: smooth, popularity: 1.3, markup: 0, synonyms: [rolling, rockered]}
      - {name: planted, popularity: 1, markup: 0, synonyms: [steady, grounded]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: sporty, popularity: 1.5, markup: 0, synonyms: [athletic, racy]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, popularity: 1.1, markup: 0, synonyms: [minimal, understated]}
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: heel_drop
    label: heel drop
    kind: credence
    scale: ordinal
    importance: 2
    phrase: "a {} heel drop"
    synonyms: [drop, offset, heel-to-toe drop, heel height]
    guide: Heel drop is how much higher the heel sits than the toes, which shifts the load between your calves and your
      knees.
    values:
      - {name: 0 mm, popularity: 1, markup: 0, synonyms: [zero drop]}
      - {name: 4 mm, popularity: 1.1, markup: 0, synonyms: [4mm]}
      - {name: 8 mm, phrase: an 8 mm heel drop, popularity: 1.7, markup: 0, synonyms: [8mm]}
      - {name: 12 mm, popularity: 1.2, markup: 0, synonyms: [12mm]}

  - name: lifespan
    label: rated lifespan
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} lifespan"
    synonyms: [durability, mileage, longevity, how long they last, wear out]
    guide: The rated lifespan is the distance after which the foam stops springing back, often well before the shoe
      seems worn.
    values:
      - {name: 300-mile, popularity: 0, markup: 0, synonyms: [300 miles]}
      - {name: 450-mile, popularity: 1.5, markup: 0.08, synonyms: [450 miles]}
      - {name: 600-mile, popularity: 1, markup: 0.16, synonyms: [600 miles]}

needs:
  importance: {color: 3, heel_drop: 4}
  uses: [a pair of running shoes, new running shoes, some shoes to run in]
  title: "{terrain} Running Shoes, {color}, {width} Width"
  essentials: [size, terrain]
  stocked: {size: 0.55}
  attributes:
    - name: color
      label: color
      kind: search
      importance: 2
      phrase: "a {} colorway"
      synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
      values:
        - {name: black, popularity: 1.8, synonyms: [jet, onyx]}
        - {name: white, popularity: 1.5, synonyms: [ivory, snow]}
        - {name: blue, popularity: 1.3, synonyms: [navy, cobalt]}
        - {name: gray, popularity: 1.2, synonyms: [grey, charcoal]}
        - {name: red, synonyms: [burgundy, crimson]}
        - {name: green, synonyms: [olive, sage]}
    - name: material
      label: material
      kind: search
      importance: 1
      phrase: "a {} upper"
      synonyms: [upper, upper material, made of, textile]
      values:
        - {name: mesh, popularity: 2, synonyms: [engineered mesh, netting]}
        - {name: fabric, phrase: a knit fabric upper, popularity: 1.4, markup: 0.04, synonyms: [knit, cloth]}
        - {name: nylon, popularity: 1.2, markup: -0.04, synonyms: [ripstop]}
        - {name: wool, phrase: a wool-blend upper, popularity: 0.3, markup: 0.15, synonyms: [merino]}
    - name: cushioning
      label: cushioning
      kind: experience
      scale: ordinal
      importance: 3
      phrase: "{} cushioning"
      synonyms: [cushion, padding, softness, stack height, shock absorption]
      values:
        - {name: light, popularity: 1.3, markup: -0.03, synonyms: [low stack]}
        - {name: moderate, popularity: 1.8, markup: 0.03, synonyms: [medium cushioning]}
        - {name: maximal, popularity: 1.4, markup: 0.1, synonyms: [max cushion, plush]}
    - name: size
      label: size
      kind: search
      scale: ordinal
      importance: 3
      phrase: "size {}"
      synonyms: [shoe size, what size, which size]
      values:
        - {name: US 6, popularity: 1, synonyms: [size 6, shoe size 6]}
        - {name: US 7, popularity: 1.5, synonyms: [size 7, shoe size 7]}
        - {name: US 8, popularity: 2, synonyms: [size 8, shoe size 8]}
        - {name: US 9, popularity: 2, synonyms: [size 9, shoe size 9]}
        - {name: US 10, popularity: 2, synonyms: [size 10, shoe size 10]}
        - {name: US 11, popularity: 1.5, synonyms: [size 11, shoe size 11]}
        - {name: US 12, popularity: 1, synonyms: [size 12, shoe size 12]}
    - name: weight
      label: weight
      kind: experience
      scale: ordinal
      importance: 2
      phrase: "a {} build"
      synonyms: [how heavy, how light, heft, ounces, sturdiness]
      values:
        - {name: featherweight, markup: 0.08, synonyms: [ultralight, lightweight]}
        - {name: midweight, popularity: 1.6, synonyms: [medium weight]}
        - {name: sturdy, markup: 0.03, synonyms: [protective, reinforced]}
  directions:
    width: [narrower, wider]
    cushioning: [less cushioned, more cushioned]
    arch_support: [flatter under the arch, higher under the arch]
    heel_drop: [lower in the heel, higher in the heel]
    lifespan: [rated for fewer miles, longer-lasting]
    weight: [lighter, sturdier]
  circumstances:
    - name: running
      label: kind of running
      question: What kind of running do you do?
      synonyms: [where do you run, where do you usually run, what kind of running, training for, how far do you run,
                 use them for, your runs, what are they for]
      values:
        - name: marathon training
          popularity: 1.3
          says:
            - I'm training for a marathon through the city.
            - I put in fifty miles a week on pavement.
            - I do a twenty-mile run along the streets every Sunday.
          gift: They're training for a marathon through the city.
          implies: {terrain: road, cushioning: maximal, ride: [smooth, springy], lifespan: 600-mile}
        - name: hill running
          popularity: 1.2
          says:
            - I run on rocky paths up in the hills.
            - Most of my runs are over roots and stones in the woods.
            - I've signed up for a race over rough mountain paths.
          gift: They run on rocky paths up in the hills.
          implies: {terrain: trail, cushioning: [moderate, maximal], ride: planted, weight: sturdy}
        - name: speed work
          says:
            - I do sprint intervals at the stadium.
            - I'm chasing a faster 800 meters with my athletics club.
            - I run flat-out laps against the stopwatch.
          gift: They do sprint intervals at the stadium.
          implies: {terrain: track, cushioning: light, ride: springy, weight: featherweight}
        - name: gym workouts
          says:
            - I jog a few easy miles at the gym.
            - I only ever run indoors, at a gentle pace, to keep fit.
            - I do an easy half hour on the running machine while I watch TV.
          gift: They jog a few easy miles at the gym.
          implies: {terrain: treadmill, cushioning: moderate, ride: smooth, weight: [featherweight, midweight]}
    - name: feet
      label: feet
      question: Is there anything particular about your feet?
      synonyms: [your feet, pronate, overpronate, pronation, gait, foot problems, foot pain, bunions]
      values:
        - name: ordinary
          popularity: 5
          says: ["My feet have never given me trouble.", "There's nothing unusual about my feet."]
        - name: rolling in
          popularity: 2.5
          says: ["My feet roll in badly when I land.", "I've been told that I overpronate a lot."]
          implies: {arch_support: high}
        - name: bunions
          popularity: 1.5
          says: ["I have bunions.", "Most shoes pinch my toes together."]
          implies: {width: [wide, extra-wide]}
    - name: climate
      implies:
        hot: {material: mesh}
  examples:  # Model-written.
    questions:
      color: |
        Are white shoes a no-go for you?
        What color shoes do you like?
        Loud colorway or a muted one?
        Any shade that goes with your running gear?
        Would all black work? => black
        Do you like them in crisp white? => white
      material: |
        For the upper, airy mesh or a knit?
        What should the upper be made of?
        Mesh, knit, nylon or wool?
        Do you want them airy and breathable? => mesh
        Do you like a stretchy, sock-like knit? => fabric
        Which textile should wrap the top of your foot?
        Does a merino blend appeal? => wool
        How much ventilation do you need?
        Tightly woven ripstop or open netting?
        Natural fibers or synthetics?
      terrain: |
        Do you need soles for pavement, dirt, track or treadmill?
        Which outsole do you need: road, trail, track or treadmill?
        What surface should the soles be built for?
        Do you need deep lugs for grip? => trail
        Are you after a road shoe? => road
        How much traction do you want?
        Knobby tread or flat rubber?
        Should the bottoms be made for an indoor belt? => treadmill
        What ground must they handle, asphalt or dirt?
        Road shoes or trail shoes?
      width: |
        Do you normally buy a wide fitting?
        What width do you take?
        Narrow, regular, wide or extra wide?
        Do you need a roomy toe box? => wide; extra-wide
        Do regular shoes feel sloppy and loose at the sides? => narrow
        B, D, 2E or 4E?
        How snug should the fit be across the forefoot?
        Does a standard fit normally work? => standard
        How much space do you like for your toes to splay?
        Slim last or a broad one?
      cushioning: |
        How much squish do you want underfoot?
        How much cushioning do you like?
        Pillowy or firm underfoot?
        Do you want to feel the ground? => light
        Do you like a thick stack of foam? => maximal
        How soft should the landing be?
        How much shock absorption do your joints need?
        Are you after that running-on-clouds feeling? => maximal
        Thin midsole, chunky midsole or in between?
        How much padding against impact?
      arch_support: |
        Do you like a lot of support under the arch?
        How much arch support do you need?
        Low, medium or high under the arch?
        Do you want a stability shoe? => high
        Neutral or motion control?
        Do you like a flat footbed with no bump? => low
        How built-up should the insole be?
        Should it prop up your instep firmly? => high
        How much structure do you want beneath the midfoot?
        How supportive do they need to be?
      ride: |
        Bouncy, or steady and planted?
        What kind of ride do you like?
        Bouncy, smooth or planted?
        Do you want lots of energy return? => springy
        How should they feel as you push off?
        Do you like a rocker that rolls you forward? => smooth
        Is feeling steady and sure-footed the main thing? => planted
        Snappy and responsive, or calm and grounded?
        How much pop and rebound do you want in your stride?
        What should the transition through each step be like?
      style: |
        Do you like the throwback sneaker look?
        What look do you want in a sneaker?
        Vintage throwback or futuristic?
        Should they look athletic and race-ready? => sporty
        Which design vibe is you?
        Do you like them plain, without big logos? => minimalist
      heel_drop: |
        Are you a zero-drop person, or do you like the heel raised a bit?
        What heel drop do you prefer?
        0, 4, 8 or 12 millimeters?
        Are you into zero-drop shoes? => 0 mm
        Do you like the heel raised well above the toes? => 8 mm; 12 mm
        What offset are you used to?
        Level platform or a steep ramp?
        Do you want extra lift to spare your calves and Achilles? => 8 mm; 12 mm
        Are you a heel striker or do you land on your forefoot?
        How much slope from back to front?
      lifespan: |
        How many miles do you expect to get out of a pair?
        How long do they need to last?
        300, 450 or 600 miles per pair?
        Do you wear through shoes quickly? => 600-mile
        How important is durability?
        How often are you willing to replace them?
        Is one season of use enough? => 300-mile
        What total mileage do you expect before the foam goes dead?
        Should they hold up for as long as possible? => 600-mile
        How hard-wearing must they be?
      size: |
        what size r you
        What's your shoe size?
        Which US size do you wear?
        What number is on the tongue label of your current pair?
        How long is your foot?
        Are you a 10 or above? => US 10; US 11; US 12
        Do you take smaller than an 8? => US 6; US 7
        Size?
        What did you measure at your last fitting?
        What do you normally take in sneakers, a 9?
      weight: |
        Something lightweight?
        A lighter or a more robust shoe?
        Do you want them so light you forget they're on?
        How light should they be?
        Featherweight or sturdy?
        Do you count every ounce? => featherweight
        Is a heavier shoe okay if it protects more? => sturdy
        How much heft can you put up with?
        Do you want to forget you have them on? => featherweight
        Any target in grams?
        Stripped-down racer or beefy and reinforced?
        How do you feel about bulk on your feet?
      running: |
        Tell me about your running style.
        What are your running habits or goals?
        Your typical distance or pace?
        Is it long marathon miles for you, or short, fast intervals?
        What are you training for?
        What kind of running do you do?
        Where do you usually run?
        What are you training for?
        Do you have a marathon coming up? => marathon training
        Do you head off-road into the hills? => hill running
        Do you do sprints or intervals? => speed work
        Is it mostly on the treadmill at the gym? => gym workouts
        How far do you go in a typical week?
        Long distance or short and fast?
        Do you run outdoors? => marathon training; hill running; speed work
        Describe your usual route.
        What will you use the shoes for?
        Any races or goals on the calendar?
        Are you just jogging casually to stay fit? => gym workouts
        Streets, woods, stadium or fitness club?
        What pace do you normally go at?
        Tell me about your workout routine.
        Do your runs involve mud, rocks and steep climbs? => hill running
        What sort of runner are you?
        How do you get your miles in?
      feet: |
        Any bunions or other foot niggles I should know about?
        Do your ankles roll inward when you run?
        Anything particular about your feet?
        Do you overpronate? => rolling in
        Do you have bunions? => bunions
        Any foot problems or pain I should know about?
        Do your ankles tip inward when you land? => rolling in
        What did a gait analysis or podiatrist tell you?
        Are your feet generally trouble-free? => ordinary
        Where do your old soles wear down first?
        Any sore spots, lumps or rubbing around the big toe joint?
      unlisted: |
        Do you need them waterproof, like Gore-Tex?
        Do you want a carbon plate?
        Laces, a BOA dial or slip-on?
        Would reflective details for night visibility help?
        Men's or women's model?
        Do you need a removable liner for custom orthotics?
        Should they be machine washable?
        Would you like socks to go with them?
        Do you want a gusseted tongue?
        Is a pull tab on the collar useful?
        Do you need gaiter attachments?
        Would you like an anti-odor treatment?
        Do you want a smart chip that syncs with your watch?
        Is last year's version okay?
        Do you want screw-in spikes?
        Is a free return window important?
      budget: |
        How much do you want to spend on a pair?
        What's your price limit for running shoes?
        What do you usually pay for sneakers?
      brand: |
        Is there a shoe brand you swear by?
        Which make have you run in before?
        Ravko, Tindrel, or open to any label?
      occasion: |
        Are the shoes for you or another runner?
        Are you replacing a worn-out pair?
        Will these be a gift?
      household: |
        Is there a dog at home that chews shoes?
        Any little kids who might get at the laces?
        Do pets or children raid your shoe rack?
      priorities: |
        What matters most to you in a running shoe?
        What makes or breaks a pair for you?
        What's the number one thing you want from new trainers?
        Any must-haves in your footwear?
      ethics: |
        Should I stick to vegan shoes?
    statements:
      running:
        "marathon training": |
          marathon training
          long road runs
          half marathon in the spring
          high mileage on pavement
          26.2 prep
          long distance on city streets
          I'm trying to qualify for Boston.
          I log sixty miles a week on asphalt.
          My Sunday long run is three hours of sidewalks.
          I'm an endurance runner pounding the concrete around town.
          I got a place in the Chicago race and my 18-week plan starts soon.
          I'm building up to my first 42k.
        "hill running": |
          mostly trails
          hills and mountains
          off-road, muddy
          fell running
          rocky singletrack
          forest paths
          I scramble up steep climbs and bomb the descents.
          I'm out in the woods dodging roots and loose stones.
          I'm doing a backcountry ultra with loads of elevation.
          I run dirt and gravel in the national park.
          My routes follow rough ridgelines and scree.
          I head up hiking routes to the summit on weekends.
        "speed work": |
          sprints
          track intervals
          speed sessions
          400m repeats
          fast laps on the oval
          tempo and fartlek drills
          I'm chasing a PR in the mile.
          I compete in track and field meets for my college.
          My coach times our all-out reps with a stopwatch.
          I'm a sprinter doing the 100 and 200 meter dash.
          I want to get quicker and shave seconds off my splits.
          I race relays at the stadium with my athletics club.
        "gym workouts": |
          treadmill mostly
          at the gym
          indoor cardio
          easy jogs to keep fit
          fitness classes
          warmup before lifting
          I do twenty minutes on the running machine after weights.
          I trot along indoors while watching TV.
          I work out at the health club a few times a week.
          I use the Peloton Tread in my basement.
          It's casual exercise at the YMCA, plus the elliptical.
          I go to Orangetheory and do some circuits.
      feet:
        "ordinary": |
          normal feet
          no foot issues
          neutral gait
          healthy feet, no pain
          My feet have never bothered me.
          The podiatrist said everything looks typical.
          I land evenly and have pretty average feet.
        "rolling in": |
          I overpronate
          ankles roll inward
          flat feet, fallen arches
          bad pronation
          My arches collapse with every step.
          My old soles are all worn down on the inside edge.
          The physio says I'm an overpronator and my ankles cave in.
        "bunions": |
          bunions
          hallux valgus
          bony bump by my big toe
          toes get squeezed
          I have a painful bunion on my left foot.
          The joint at the base of my big toe sticks out and rubs.
          A bunionette gets pinched and swollen in most shoes.
    terms:
      color:
        "black": triple black, all-black, blacked out
        "white": all-white, off-white, triple white
        "blue": royal blue, sky blue, indigo, azure
        "gray": silver, slate, graphite, ash
        "red": scarlet, maroon, cherry, ruby
        "green": lime, mint, forest green, emerald
      material:
        "mesh": breathable, airy, ventilated, perforated
        "fabric": knitted, sock-like, flyknit, stretch knit
        "nylon": polyamide, cordura, ballistic weave
        "wool": woolen, woolly, wool blend, lambswool
      terrain:
        "road": asphalt, tarmac, road shoes, sidewalk, concrete
        "trail": off-road, lugged, deep lugs, knobby tread, all-terrain, trail runners
        "track": track shoes, tartan, track flats, spikes
        "treadmill": treadmill shoes, running machine, indoor sole
      width:
        "narrow": narrower, skinny fit, slender, b width, slim-fitting
        "standard": medium width, d width, average width, regular fit
        "wide": wider, 2e, ee, roomy toe box, roomy fit
        "extra-wide": 4e, eeee, widest, super wide, x-wide, xw
      cushioning:
        "light": minimal cushioning, thin sole, ground feel, low cushion, firm underfoot
        "moderate": mid cushion, some padding, medium stack, balanced cushioning
        "maximal": maximalist, pillowy, high stack, cloud-like, lots of padding, thick sole
      arch_support:
        "low": flat footbed, minimal arch, flat insole, little arch support
        "medium": moderate arch, mid arch, some arch support, average arch
        "high": strong arch support, stability shoe, motion control, built-up arch, max support
      ride:
        "springy": responsive, snappy, peppy, propulsive, bouncier, energetic
        "smooth": fluid, rocker, gliding, smoother, easy transitions
        "planted": stable, sure-footed, secure footing, steadier
      style:
        "sporty": racing look, performance look, sportier
        "modern": futuristic, trendy, fashion-forward
        "minimalist": plain-looking, clean lines, low-key, simple design
        "retro": throwback, 80s, 90s, heritage, dad shoe
      heel_drop:
        "0 mm": 0mm, zero-drop, no drop, level sole, flat drop
        "4 mm": four mm, low drop, 4 mil, four millimeters
        "8 mm": eight mm, mid drop, 8 mil, medium drop, eight millimeters
        "12 mm": twelve mm, high drop, 12 mil, raised heel, highest drop
      lifespan:
        "300-mile": three hundred miles, 300 mi, 500 km
        "450-mile": four hundred fifty miles, 450 mi, 700 km
        "600-mile": six hundred miles, 600 mi, 1000 km, longest-lasting, most durable, hard-wearing
      size:
        "US 6": size six, sz 6, us6, 6 us
        "US 7": size seven, sz 7, us7, 7 us
        "US 8": size eight, sz 8, us8, 8 us
        "US 9": size nine, sz 9, us9, 9 us
        "US 10": size ten, sz 10, us10, 10 us
        "US 11": size eleven, sz 11, us11, 11 us
        "US 12": size twelve, sz 12, us12, 12 us
      weight:
        "featherweight": super light, lightest, featherlight, weightless, light as a feather
        "midweight": average weight, mid-weight, moderate weight, middleweight
        "sturdy": heavy-duty, beefy, burly, sturdier, robust, heavier
