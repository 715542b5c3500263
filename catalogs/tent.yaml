format: 1
since_version: 1
name: tent
label: tent
phrase: a tent
synonyms: [tents, camping tent, shelter]
uses: [a tent, a new tent, a tent to go camping in]
id_prefix: TN
title: "{capacity} {season} Tent, {color}"
min_price_cents: 9000
max_price_cents: 80000
brands:
  Pegwick: budget
  Dornavo: budget
  Harrowen: mid
  Tuskeri: mid
  Brackenor: mid
  Vindhelm: premium
  Oskarra: premium
flags:
  small_parts: {label: has small cord sliders that can come off, share: 0.15}
  pet_hazard: {label: has loose cords that could tangle a pet, share: 0.15}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
  non_recyclable: {label: is made of bonded layers that cannot be recycled, share: 0.2}
praise:
  - Thirty nights in it so far and no complaints.
  - The zippers never catch.
  - Just as pictured.
  - The stitching is neat all over.
  - It goes back into its bag without a fight.
gripes:
  - Two of the pegs bent on the first night.
  - The zipper snags.
  - Had a chemical smell at first.
  - The carry bag tore.
  - Shipping took ages.

attributes:
  - name: color
    label: color
    kind: search
    importance: 2
    phrase: "a {} rainfly"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: green, popularity: 1.8, synonyms: [olive, sage]}
      - {name: blue, popularity: 1.3, synonyms: [navy, cobalt]}
      - {name: gray, popularity: 1.2, synonyms: [grey, charcoal]}
      - {name: red, synonyms: [burgundy, crimson]}
      - {name: beige, synonyms: [tan, sand]}

  - name: material
    label: material
    kind: search
    importance: 2
    phrase: "{} walls"
    synonyms: [made of, textile, cloth, wall fabric]
    values:
      - {name: nylon, popularity: 1.2, markup: 0.06, synonyms: [ripstop, silnylon]}
      - {name: polyester, synonyms: [poly]}

  - name: capacity
    label: capacity
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} capacity"
    synonyms: [size, how big, sleeps, berths, how many people, occupancy]
    values:
      - {name: 1-person, markup: -0.12, synonyms: [one person, solo, 1p]}
      - {name: 2-person, popularity: 1.3, synonyms: [two person, 2p]}
      - {name: 4-person, popularity: 1.3, markup: 0.12, synonyms: [four person, 4p]}
      - {name: 6-person, markup: 0.25, synonyms: [six person, 6p]}

  - name: season
    label: season rating
    kind: search
    importance: 3
    phrase: "a {} rating"
    synonyms: [seasons, season, time of year]
    values:
      - {name: 3-season, synonyms: [three season, spring to fall]}
      - {name: 4-season, markup: 0.2, synonyms: [four season, all-season]}

  - name: doors
    label: doors
    kind: search
    importance: 3
    synonyms: [door, entrance, entry, way in]
    values:
      - {name: end door, phrase: a door at one end, synonyms: [front door, front entry]}
      - {name: side door, phrase: a door on one side, popularity: 1.2, synonyms: [side entry]}
      - {name: two doors, popularity: 1.6, markup: 0.06, synonyms: [double entry, 2 doors]}

  - name: weight
    label: weight
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} build"
    synonyms: [how heavy, how light, heft, packed weight, sturdiness]
    values:
      - {name: ultralight, markup: 0.15, synonyms: [featherweight, lightweight]}
      - {name: midweight, popularity: 1.5, synonyms: [medium weight]}
      - {name: heavy-duty, markup: 0.05, synonyms: [sturdy, burly]}

  - name: headroom
    label: headroom
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} roof"
    synonyms: [ceiling, roof, peak height, profile, sit up]
    values:
      - {name: low-profile, synonyms: [low roof, wind-shedding]}
      - {name: mid-height, popularity: 1.4, synonyms: [medium roof]}
      - {name: high, popularity: 1.2, markup: 0.05, synonyms: [tall, lofty]}

  - name: pitch
    label: setup
    kind: experience
    importance: 2
    phrase: "a {} setup"
    synonyms: [pitch, pitching, put up, set up, assembly]
    values:
      - {name: quick-pitch, markup: 0.03, synonyms: [instant, pop-up]}
      - {name: freestanding dome, popularity: 1.4, synonyms: [freestanding, dome]}
      - {name: staked tunnel, markup: -0.03, synonyms: [tunnel, hoop]}
      - {name: geodesic, popularity: 0.5, markup: 0.1, synonyms: [crossed poles]}

  - name: floor_length
    label: floor length
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} floor"
    synonyms: [legroom, how long, length, stretch out]
    values:
      - {name: compact, popularity: 0.5, markup: -0.03, synonyms: [short floor]}
      - {name: regular-length, popularity: 2, synonyms: [standard length]}
      - {name: extra-long, markup: 0.05, synonyms: [extra long, long floor]}

  - name: waterproofing
    label: waterproof rating
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} waterproof rating"
    synonyms: [waterproofing, waterproof, water resistance, hydrostatic head, rain, leaks]
    guide: The waterproof rating is the water pressure that the fabric holds back, which decides how long a downpour
      takes to come through.
    values:
      - {name: 1500 mm, popularity: 0, synonyms: [1500mm]}
      - {name: 3000 mm, popularity: 1.6, markup: 0.05, synonyms: [3000mm]}
      - {name: 5000 mm, markup: 0.11, synonyms: [5000mm]}

  - name: groundsheet
    label: groundsheet
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} groundsheet"
    synonyms: [denier, floor thickness, floor fabric, punctures, footprint]
    guide: The groundsheet's toughness depends on its yarn and weave, and decides how soon it gets holes.
    values:
      - {name: basic, popularity: 0, synonyms: [plain floor]}
      - {name: reinforced, popularity: 1.8, markup: 0.04, synonyms: [tougher floor]}
      - {name: puncture-proof, markup: 0.09, synonyms: [toughest floor]}

  - name: poles
    label: poles
    kind: credence
    importance: 4
    phrase: "{} poles"
    synonyms: [pole, pole material, frame, rods]
    guide: Metal poles bend and can be splinted, carbon ones are stiffer but can snap, and composite ones flex and
      spring back.
    values:
      - {name: aluminum, popularity: 2, synonyms: [alloy, aluminium]}
      - {name: carbon fiber, markup: 0.12, synonyms: [carbon]}
      - {name: composite, markup: -0.04, synonyms: [flexible poles]}

needs:
  uses: [a tent, a new tent, a tent to go camping in]
  essentials: [capacity, season]
  directions:
    capacity: [smaller, bigger]
    weight: [lighter, sturdier]
    headroom: [lower to the ground, with more headroom]
    floor_length: [shorter, with more legroom]
    waterproofing: [less waterproof, more waterproof]
    groundsheet: [thinner underneath, tougher underneath]
  circumstances:
    - name: camping
      label: kind of camping
      question: What kind of camping do you do?
      synonyms: [what kind of camping, where do you camp, where will you camp, what sort of trips, use it for,
                 what is it for, who is going, main use]
      values:
        - name: solo trekking
          popularity: 1.2
          says:
            - I'm walking a long trail alone this summer, with everything on my back.
            - I hike twenty miles a day by myself in the warm months, and camp where I stop.
            - I'm spending July crossing the backcountry on foot, on my own.
          gift: They're walking a long trail alone this summer, with everything on their back.
          implies: {capacity: 1-person, season: 3-season, weight: ultralight, headroom: [low-profile, mid-height]}
        - name: campground vacations
          popularity: 1.3
          says:
            - Four of us drive to a campground and settle in for two weeks each summer.
            - I take a carload of relatives to the lake every August, and we live in it for a week.
            - It's for long summer stays at drive-in campsites, with three or four others.
          gift: They drive to a campground with three others, and settle in for two weeks each summer.
          implies: {capacity: [4-person, 6-person], season: 3-season, weight: [midweight, heavy-duty], headroom: high}
        - name: mountaineering
          says:
            - A friend and I camp in gales and snow above the tree line.
            - My climbing partner and I are planning a winter ascent, with blizzards likely.
            - Two of us will be sitting out storms on an exposed glacier.
          gift: They camp with a friend in gales and snow above the tree line.
          implies: {capacity: 2-person, season: 4-season, weight: heavy-duty, headroom: low-profile, pitch: geodesic}
        - name: festivals
          says:
            - A friend and I go to summer music festivals, and always arrive after dark.
            - It's for two of us at summer festivals, and neither has any patience for instructions.
            - I'm going to my first summer festival with a friend, and we've never camped before.
          gift: They go to summer music festivals with a friend, and always arrive after dark.
          implies:
            {capacity: [2-person, 4-person], season: 3-season, weight: midweight,
             pitch: quick-pitch}
    - name: climate
      implies:
        rainy: {waterproofing: 5000 mm}
    - name: height
      implies:
        tall: {floor_length: extra-long}
    - name: pets
      implies:
        dog: {groundsheet: [reinforced, puncture-proof]}
