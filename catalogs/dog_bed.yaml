format: 1
since_version: 1
name: dog_bed
label: dog bed
phrase: a dog bed
synonyms: [pet bed, dog basket, dog cushion, bed for a dog]
uses: [a dog bed, a new dog bed, a bed for a dog]
id_prefix: DB
title: "{size} {material} {shape} Dog Bed, {color}"
min_price_cents: 3000
max_price_cents: 23000
brands:
  Wagsby: budget
  Snoofle: budget
  Houndrel: mid
  Pawvane: mid
  Tailmere: mid
  Lurchwell: premium
  Borzanne: premium
flags:
  pet_hazard: {label: has zipper pulls that a pet could swallow, share: 0.2}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.24}
  non_recyclable: {label: has bonded layers that cannot be recycled, share: 0.22}
praise:
  - Ours was asleep in it within minutes.
  - We have the couch back at last.
  - Stays put on a wooden floor.
  - We ordered a second for upstairs.
  - Just like the pictures.
gripes:
  - It smelled of the factory for a week.
  - Took three days to unfold.
  - Hair clings to it.
  - The tag was sewn on crooked.
  - Delivery was slow.

attributes:
  - name: color
    label: color
    kind: search
    importance: 3
    phrase: "a {} color"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.8, synonyms: [grey, charcoal]}
      - {name: brown, popularity: 1.4, synonyms: [chocolate, chestnut]}
      - {name: beige, popularity: 1.3, synonyms: [tan, sand]}
      - {name: blue, popularity: 1.1, synonyms: [navy, cobalt]}
      - {name: green, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    importance: 1
    phrase: "a {} cover"
    synonyms: [cover, cover material, textile, made of]
    values:
      - {name: fabric, popularity: 1.6, synonyms: [microfiber, cloth]}
      - {name: canvas, popularity: 1.3, markup: 0.06, synonyms: [cotton duck]}
      - {name: nylon, markup: -0.03, synonyms: [ripstop]}

  - name: size
    label: size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} size"
    synonyms: [bed size, dimensions, what size, which size, length]
    values:
      - {name: small, popularity: 1.6, markup: -0.15, synonyms: [little]}
      - {name: medium, popularity: 1.8, synonyms: [mid-size]}
      - {name: large, popularity: 1.8, markup: 0.15, synonyms: [big]}
      - {name: extra-large, markup: 0.3, synonyms: [extra large, xl]}

  - name: shape
    label: shape
    kind: search
    importance: 3
    phrase: "a {} shape"
    synonyms: [form, sides, edges, rim, type of bed]
    values:
      - {name: flat mat, popularity: 1.4, markup: -0.08, synonyms: [pad, slab]}
      - {name: bolster, popularity: 1.5, markup: 0.08, synonyms: [couch-style]}
      - {name: donut, markup: 0.02, synonyms: [doughnut, nest]}

  - name: firmness
    label: firmness
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} feel"
    synonyms: [feel, softness, how firm, how soft, support]
    values:
      - {name: soft, popularity: 1.4, synonyms: [plush, squishy]}
      - {name: medium-firm, popularity: 1.5, synonyms: [in between]}
      - {name: firm, markup: 0.04, synonyms: [supportive]}

  - name: warmth
    label: warmth
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} surface"
    synonyms: [temperature, how warm, insulation, sleeping surface, season]
    values:
      - {name: cooling, markup: 0.06, synonyms: [cool-touch]}
      - {name: all-season, popularity: 1.8, synonyms: [year-round]}
      - {name: self-warming, popularity: 1.1, markup: 0.06, synonyms: [thermal, insulated]}

  - name: style
    label: style
    kind: experience
    importance: 2
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, synonyms: [traditional, timeless]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, popularity: 1.2, synonyms: [minimal, understated]}
      - {name: rugged, markup: 0.03, synonyms: [utilitarian, outdoorsy]}

  - name: fill
    label: filling
    kind: credence
    importance: 2
    phrase: "a {} filling"
    synonyms: [stuffing, padding, core, foam, what is inside]
    guide: Memory foam spreads a dog's weight, loose fiber lets it burrow, and quilting leaves little to pull out.
    values:
      - {name: memory foam, popularity: 1.5, markup: 0.2, synonyms: [orthopedic]}
      - {name: fluffy fiber, popularity: 1.3, markup: -0.08, synonyms: [polyfill, fiberfill]}
      - {name: thin quilted, markup: -0.05, synonyms: [quilted, batting]}

  - name: toughness
    label: toughness
    kind: credence
    scale: graded
    importance: 1
    phrase: "{} seams"
    synonyms: [durability, seams, stitching, how tough, sturdiness]
    guide: Beds mostly fail at the seams, where teeth and claws get a hold.
    values:
      - {name: ordinary, popularity: 0, synonyms: [single-stitched]}
      - {name: reinforced, popularity: 1.8, markup: 0.06, synonyms: [double-stitched]}
      - {name: chew-proof, markup: 0.18, synonyms: [chew proof, indestructible]}

  - name: liner
    label: liner
    kind: credence
    importance: 1
    phrase: "a {} liner"
    synonyms: [lining, inner cover, waterproofing, moisture barrier]
    guide: The liner under the cover either keeps liquid out of the filling or lets air through it, and none does both.
    values:
      - {name: breathable, synonyms: [airy, ventilated]}
      - {name: waterproof, popularity: 1.2, markup: 0.06, synonyms: [leakproof]}

  - name: washing
    label: washing
    kind: credence
    scale: graded
    importance: 1
    synonyms: [cleaning, washable, laundry, care, machine wash]
    guide: Any wash takes out dirt and smells, and a hot one also kills mites and flea eggs.
    values:
      - {name: spot clean, phrase: spot cleaning, popularity: 0, synonyms: [wipe clean]}
      - {name: cold wash, phrase: a cold-washable cover, popularity: 1.7, markup: 0.04, synonyms: [gentle cycle]}
      - {name: hot wash, phrase: a hot-washable cover, markup: 0.09, synonyms: [hot cycle]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage]
    guide: The warranty says how long the maker will replace a bed that has gone flat, which is how most of them end.
    values:
      - {name: 1-year, popularity: 0, synonyms: [1 year]}
      - {name: 3-year, popularity: 1.6, markup: 0.07, synonyms: [3 years]}
      - {name: 5-year, markup: 0.14, synonyms: [5 years]}

needs:
  held_out: true
  households: [dog]
  uses: [a dog bed, a new dog bed, a bed for a dog]
  essentials: [size]
  directions:
    size: [smaller, bigger]
    firmness: [softer, firmer]
    warmth: [cooler, warmer]
    toughness: [less heavy-duty, tougher]
    washing: [with simpler care, that takes a more thorough wash]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: dog_habits
      label: dog's age and habits
      question: What is the dog like, in age and habits?
      synonyms: [how old is the dog, how old is your dog, dog's age, temperament, how does your dog sleep,
                 how does the dog sleep, about your dog, about the dog, habits]
      values:
        - name: old and stiff
          popularity: 1.2
          says:
            - My dog is old and arthritic, and can't step over anything anymore.
            - My old dog has bad hips, and struggles to climb in and out of things.
            - My dog is getting on, with joints so stiff that even a low step is too much.
          gift: Their dog is old and arthritic, and can't step over anything anymore.
          implies: {shape: flat mat, fill: memory foam, firmness: [medium-firm, firm]}
        - name: nervous
          popularity: 1.2
          says:
            - My dog is a nervous rescue who curls into a tight ball and burrows.
            - My dog trembles at every noise, and only settles when snuggled deep in a heap of blankets.
            - My dog is anxious, and likes to sink into something and feel hugged on all sides.
          gift: Their dog is a nervous rescue who curls into a tight ball and burrows.
          implies: {shape: donut, fill: fluffy fiber, firmness: soft}
        - name: puppy
          says:
            - My puppy guts every cushion, and still has accidents in the crate.
            - My dog is a teething pup who rips the stuffing out of things and wets the crate.
            - My puppy is being crate-trained, and shreds or pees on whatever goes in there.
          gift: Their puppy guts every cushion, and still has accidents in the crate.
          implies: {shape: flat mat, fill: thin quilted, toughness: chew-proof, liner: waterproof}
        - name: lounger
          popularity: 1.2
          says:
            - My dog naps with her chin on the arm of the couch, and likes neither sinking in nor a hard floor.
            - My dog always props his head on something, and avoids both squishy and hard spots.
            - My dog sleeps with her back against a cushion, on nothing too hard or too squashy.
          gift: Their dog naps with her chin on the arm of the couch, and likes neither sinking in nor a hard floor.
          implies: {shape: bolster, firmness: medium-firm}
    - name: dog_breed
      label: dog's breed
      question: What breed is your dog?
      synonyms: [breed, what kind of dog, how big is your dog, how big is the dog, how heavy, dog's weight, weigh]
      values:
        - name: toy breed
          popularity: 1.6
          says: ["My dog is a chihuahua.", "I have a Yorkshire terrier."]
          implies: {size: small}
        - name: spaniel-sized
          popularity: 1.8
          says: ["My dog is a cocker spaniel.", "I have a beagle."]
          implies: {size: medium}
        - name: retriever-sized
          popularity: 1.8
          says: ["My dog is a Labrador.", "I have a golden retriever."]
          implies: {size: large}
        - name: giant breed
          popularity: 0.7
          says: ["My dog is a Great Dane.", "I have a Saint Bernard."]
          implies: {size: extra-large}
    - name: climate
      implies:
        hot: {warmth: cooling}
        cold: {warmth: self-warming}
    - name: allergies
      implies:
        dust: {washing: hot wash}
  examples:  # Model-written.
    questions:
      color: |
        Is there a shade that would hide the fur best?
        What color bed would you like?
        Gray, brown, or something like blue or green?
        Is there a shade that would hide shed fur best?
        Would you like an earthy tone? => brown; beige; green
        Light or dark, to match your rug?
      material: |
        Canvas, nylon or regular fabric on the outside?
        What should the cover be made of?
        Canvas, nylon or regular fabric?
        Any textile you prefer on the outside?
        Would you like heavy woven cotton, like a work jacket? => canvas
        Is a slick synthetic exterior okay? => nylon
        Do you want upholstery cloth like a sofa's? => fabric
        Which outer texture should it have?
        Microsuede or ballistic weave for the shell?
        Cover material, any thoughts?
      size: |
        Which bed size are you after, small through extra-large?
        What size bed do you need?
        Small, medium, large or XL?
        What dimensions should it have?
        Do you need one of the bigger beds? => large; extra-large
        How many inches long should the sleeping area be?
        Would the littlest one be roomy enough? => small
        How much floor space can the bed cover?
        Are you after our jumbo model? => extra-large
        What did the previous bed measure across?
      shape: |
        A flat mat, or something with raised edges to rest a chin on?
        What shape of bed are you after?
        Round or rectangular?
        Do you want raised sides? => bolster; donut
        Should it be an open pad with no rim to climb over? => flat mat
        Mat, bolster or donut?
        Would you like a sofa type with a headrest? => bolster
        A circular cuddler, walled all the way around? => donut
        How enclosed should it be?
        Pillow edges or a level mattress?
      firmness: |
        Should it be squishy or more supportive?
        How firm should the bed be?
        Squishy or supportive?
        Do you want something to really sink into? => soft
        How much give should it have?
        Should it hold solid under pressure? => firm
        Cloud-like, hard, or somewhere in the middle?
        What level of softness are you thinking?
        Is a happy medium between cushy and stiff right? => medium-firm
        How should it feel when you press on it?
      warmth: |
        Would you like a surface that cools or one that holds in heat?
        How warm should the bed be?
        Cooling or heat-retaining?
        Do you want a surface that reflects body heat? => self-warming
        Should it stay cool to the touch? => cooling
        One bed for every season, then? => all-season
        A summer bed or a winter bed?
        How much insulation should it give?
        Toasty on top, or refreshing?
        Any need for temperature regulation?
      style: |
        Since it'll be on show, what kind of look do you want it to have?
        What look do you want for the bed?
        Traditional or contemporary, to suit your decor?
        Do you like an outdoorsy, cabin aesthetic? => rugged
        Should the design be plain and discreet? => minimalist
        Any vibe it should have in your living room?
      fill: |
        memory foam inside or fluffy stuffing
        What filling would you like?
        Foam or fiber inside?
        Are you looking for an orthopedic core? => memory foam
        Do you want loose, lofty stuffing? => fluffy fiber
        Is a slim layer of stitched-down batting enough? => thin quilted
        What should it be stuffed with?
        Should the inside mold to the body and relieve pressure points? => memory foam
        Which kind of padding do you have in mind?
        Any preference for the insert: polyfill, quilting or a contouring block?
      toughness: |
        Does it need to stand up to teeth and claws?
        How durable does the bed need to be?
        Does it have to be chew-proof? => chew-proof
        Regular stitching or reinforced?
        Should it stand up to digging and scratching? => reinforced; chew-proof
        How much abuse must the seams take?
        Is everyday strength good enough? => ordinary
        How heavy-duty are we talking?
        Do you need it to resist teeth and claws? => chew-proof
        Worried about rips and tears?
      liner: |
        What kind of liner do you want?
        Waterproof or breathable?
        Does it need to keep liquids out of the stuffing? => waterproof
        Is airflow through the lining important? => breathable
        Do you want a barrier against leaks and drool? => waterproof
        What should the layer beneath the cover do?
        Sealed against moisture, or ventilated?
        Should it be protected from urine soaking through? => waterproof
        Inner lining, any preference?
      washing: |
        Do you need to be able to throw the cover in the machine?
        How do you want to clean it?
        Does it need to be machine washable? => cold wash; hot wash
        Is wiping it down with a damp cloth enough? => spot clean
        Cold cycle or hot?
        Do you want to sanitize it at high temperature? => hot wash
        How often will you launder it?
        Should the cover zip off and go in the washer? => cold wash; hot wash
        How will you deal with mud, stains and smells?
        How much does easy care matter?
      warranty: |
        Would a longer guarantee sway you?
        How long a warranty do you want?
        One, three or five years of coverage?
        Is a twelve-month guarantee enough? => 1-year
        Do you want it guaranteed for several years? => 3-year; 5-year
        For how long should the maker replace it if it goes flat?
        Would you like the longest protection plan? => 5-year
        How much does manufacturer backing matter?
        What if it sags, how long do you expect to be covered?
        Minimum guarantee period?
      dog_habits: |
        Does she tend to be anxious, or is she a laid-back snoozer?
        Is your pal a bit stiff getting up these days?
        Tell me about your dog.
        How old is your dog?
        Puppy, adult or senior?
        How does your dog like to sleep?
        Does he have arthritis or sore hips? => old and stiff
        Is she anxious or easily scared? => nervous
        Is your dog still teething? => puppy
        Does he rest his chin on things when he naps? => lounger
        What's her personality like?
        Curled up, sprawled out or leaning on something?
        Any mobility problems or trouble getting up? => old and stiff
        Does your dog burrow under blankets? => nervous
        Are you in the middle of potty or crate training? => puppy
        What life stage is your pooch at?
        Any quirks or behaviors I should know about?
        Is he a laid-back couch potato? => lounger
        How does she react to thunder or being left alone?
        Where does your furry friend snooze at the moment?
        How would you describe his temperament and energy?
        What does your dog get up to at bedtime?
      dog_breed: |
        Are we talking chihuahua or Great Dane?
        What kind of dog have you got?
        What breed is your dog?
        How much does he weigh?
        How big is your dog?
        What kind of dog do you have?
        Is she a tiny lap dog? => toy breed
        Is your dog over fifty pounds? => retriever-sized; giant breed
        Closer to a chihuahua, a beagle, a Lab or a Great Dane?
        Is he one of the giants, like a mastiff? => giant breed
        Purebred or a mix, and of what?
      unlisted: |
        Do you need a non-slip bottom?
        Would you like the name embroidered on it?
        Do you want an elevated cot on legs?
        Should it have a hood or canopy?
        Does it need to fold up for car trips?
        Would a carry handle help?
        Do you want a matching blanket or toy included?
        Are organic or recycled contents important?
        Do you need a CertiPUR or OEKO-TEX certification?
        Would you like spare covers available?
        Does it have to be made in the USA?
        Should it be UV-resistant for the patio?
        Is a lavender scent of interest?
        Are you after a plug-in electric model?
        Do you mind if it ships vacuum-packed?
        Any print, such as paws or plaid?
      budget: |
        How much would you like to spend on the dog bed?
        What's the most you'd pay for a pet bed?
        Keeping it inexpensive, or splurging on your pooch?
      brand: |
        Any pet brand you're loyal to?
        Is there a dog bed maker you prefer?
        Have you had Wagsby, Houndrel or Lurchwell before?
      occasion: |
        Is the bed for your own dog or a friend's?
        Are you replacing a worn-out bed?
        Is it a gift for a dog owner?
      priorities: |
        What's top of your wish list for this bed?
        What matters most to you in a dog bed?
        What would the ideal pet bed have to get right?
        What's top of your wish list for the bed?
        Any deal breakers when choosing a bed for your dog?
    statements:
      dog_habits:
        "old and stiff": |
          senior dog
          elderly, with arthritis
          hip dysplasia
          he's 13 and creaky
          old girl, bad joints
          geriatric, limps a lot
          She struggles to get up after lying down.
          He's gray in the muzzle and can't manage stairs anymore.
          Her back legs are weak and she trips over any step.
          My aging boy is achy and stiff in the mornings.
          The vet has him on glucosamine for his sore elbows.
          She's getting on in years and her mobility is poor.
        "nervous": |
          anxious rescue
          separation anxiety
          very timid and shy
          scared of thunder and fireworks
          skittish, hides a lot
          curls up in a tight ball
          She burrows under blankets to feel safe.
          He shakes and whimpers whenever we leave.
          My dog is fearful and startles at every sound.
          She came from a shelter and is still jumpy and stressed.
          He only calms down when he's snuggled in and hugged all around.
          She's a worrier who trembles and cowers around strangers.
        "puppy": |
          new puppy
          12 weeks old
          teething pup
          crate training
          not housebroken yet
          four months, chews everything
          He shreds cushions and pulls out the stuffing.
          She still pees indoors, we're working on potty training.
          We're bringing a baby dog home from the breeder next week.
          My youngster has destroyed three beds already.
          He's a young land shark who gnaws on whatever he finds.
          She's under a year and has accidents overnight.
        "lounger": |
          total couch potato
          lazy, naps all day
          loves to lounge
          uses the armrest as a pillow
          chin always propped up
          chill adult dog
          He dozes with his head resting on my foot.
          She likes leaning her back against the sofa cushions.
          My dog is laid-back and just loafs around the house.
          He's healthy and mellow, and snoozes draped over the couch arm.
          She always finds something to lay her head on.
          He's an easygoing guy who lazes about watching us.
      dog_breed:
        "toy breed": |
          chihuahua
          yorkie or maltese mix
          tiny lap dog, 6 lbs
          pomeranian
          She's a shih tzu who fits in my purse.
          We have a toy poodle and a papillon, each under ten pounds.
          He's a little guy, part pug and part miniature dachshund.
        "spaniel-sized": |
          cocker spaniel
          beagle, 25 lbs
          corgi
          medium-sized mutt, about 30 pounds
          She's a border collie and springer cross, knee high.
          I have a French bulldog and a whippet.
          He's somewhere between a cockapoo and a shiba inu.
        "retriever-sized": |
          lab
          golden retriever, 70 lbs
          german shepherd
          husky or boxer mix
          He's a big dog, a Labrador of about 65 pounds.
          We have a goldendoodle and a pit bull.
          She's a large breed, part doberman and part pointer.
        "giant breed": |
          great dane
          mastiff, 150 lbs
          st bernard
          newfoundland, a huge newfie
          He's an Irish wolfhound as tall as a pony.
          She's a Great Pyrenees, well over a hundred pounds.
          We have an enormous Bernese and Leonberger cross, a gentle giant.
    terms:
      color:
        "gray": slate, graphite, ash gray, pewter
        "brown": mocha, coffee-colored, espresso, dark brown
        "beige": cream, taupe, oatmeal, khaki, camel
        "blue": teal, indigo, denim blue, sky blue
        "green": forest green, moss, hunter green, emerald
      material:
        "fabric": microsuede, upholstery fabric, fleece, velour
        "canvas": duck cloth, cotton canvas, waxed canvas, sailcloth
        "nylon": ballistic nylon, cordura, rip-stop, oxford nylon
      size:
        "small": size S, petite bed, mini bed, smallest, compact
        "medium": size M, medium bed, midsize, mid-sized bed
        "large": size L, large bed, roomy
        "extra-large": xxl, x-large, jumbo, oversized, biggest, extra big
      shape:
        "flat mat": mat, mattress style, crate pad, open-sided, flat bed, rimless
        "bolster": bolstered, sofa-style, headrest, raised sides, backrest, chin rest
        "donut": round, circular, cuddler, bagel, ring-shaped
      firmness:
        "soft": softer, cushy, squashy, pillowy, cloud-like, sink-in
        "medium-firm": semi-firm, medium firmness, fairly firm, medium support
        "firm": firmer, extra firm, solid support, hard feel, firmest
      warmth:
        "cooling": cooler, stays cool, cooling gel, summer bed, cool to the touch
        "all-season": all year, four-season, any season, all-weather
        "self-warming": warmer, self-heating, heat-reflecting, toasty, winter bed, holds body heat
      style:
        "classic": elegant, heritage look, conventional look
        "modern": designer look, chic, trendy, modernist
        "minimalist": plain-looking, clean lines, simple design, Scandinavian
        "rugged": rustic, cabin look, workwear look, outdoor look
      fill:
        "memory foam": ortho, orthopaedic, viscoelastic, contouring foam, pressure-relieving foam
        "fluffy fiber": fluffy, poly fill, loose fiber, hollow fiber, fluff, down alternative
        "thin quilted": quilt, quilting, thin padding, low-loft, slim padding
      toughness:
        "ordinary": standard seams, regular stitching, normal seams
        "reinforced": double stitching, strengthened seams, stronger seams, extra stitching
        "chew-proof": chewproof, chew-resistant, bite-proof, tear-proof, toughest, rip-proof
      liner:
        "breathable": breathes, good airflow, air-permeable, mesh liner, lets air through
        "waterproof": water-resistant, pee-proof, leak-proof, watertight, moisture-proof, urine-proof
      washing:
        "spot clean": wipeable, wipe down, sponge clean, spot wash
        "cold wash": cold cycle, cool wash, cold water wash, delicate cycle
        "hot wash": boil wash, hot water wash, high-temperature wash, sanitize cycle, washes hot
      warranty:
        "1-year": one-year warranty, 12-month warranty, 1 yr guarantee
        "3-year": three-year warranty, 36-month warranty, 3 yr guarantee
        "5-year": five-year warranty, 5 yr guarantee, longest warranty
