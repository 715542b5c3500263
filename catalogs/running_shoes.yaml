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
