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
  examples:  # Model-written.
    questions:
      color: |
        Should the fly blend in with the trees or be easy to spot?
        What color tent would you like?
        Blend into the landscape or stand out brightly?
        Would you like a green rainfly? => green
        Any favorite shade for the flysheet?
        Do you want a vivid red that's easy to spot? => red
      material: |
        Nylon or polyester for the walls?
        What fabric do you want for the walls?
        Nylon or polyester?
        Are you set on silnylon or ripstop? => nylon
        Would poly cloth be fine? => polyester
        Any preference on what the outer is made of?
        Do you want a textile that doesn't sag when damp or fade in the sun? => polyester
        Which material for the canopy and fly?
        Is tear strength or UV resistance the bigger deal in the fabric?
        What should the tent's skin be sewn from?
      capacity: |
        How many does it need to sleep?
        How many people does it need to sleep?
        What size tent are you after?
        Will it be just you in there? => 1-person
        Do you need room for four or more? => 4-person; 6-person
        One-man, two-man or family size?
        How many sleeping bags have to fit side by side?
        Is a two-berth right for you? => 2-person
        What's the headcount at bedtime?
        How big a group should it hold, counting adults and kids?
      season: |
        Do you need a four-season model, or will three do?
        Three-season or four-season?
        What time of year will it be out?
        Does it have to be winter rated? => 4-season
        Is spring through fall enough? => 3-season
        Should it stand up to snow loading? => 4-season
        Which months does it need to cover?
        What season rating are you looking for?
        Summer only or year-round?
        Must it cope with freezing temperatures? => 4-season
      doors: |
        Would you like an entrance on each side so nobody has to climb over anyone?
        How many doors would you like?
        Entrance at the end or on the side?
        Do you want a separate exit for each sleeper? => two doors
        Is a single door okay? => end door; side door
        Would climbing over someone to get out at night bother you? => two doors
        How do you like to get in and out?
        Where should the opening be?
        Happy to crawl in head first from the front? => end door
        Any preferred entry layout?
      weight: |
        Are you counting every ounce?
        How light does the tent need to be?
        Ultralight or heavy-duty?
        Are you counting every ounce? => ultralight
        Would you accept extra pounds for a burlier build? => heavy-duty
        What trail weight are you aiming for?
        How much are you willing to lug?
        Is something middling on the scales fine? => midweight
        Sturdiness or saving grams, which wins?
        Any limit in kilos for the packed bag?
      headroom: |
        Do you want to be able to stand up inside?
        How much headroom do you want?
        Do you want to stand up inside? => high
        Is sitting upright enough? => mid-height
        Low and streamlined, or lofty?
        What peak height are you after?
        Are you fine with a roof close to your face? => low-profile
        Do you mind crouching to get dressed? => high
        How tall should the ceiling be?
        Any feelings about space overhead?
      pitch: |
        Would you like one that pops up in moments, or are you happy staking out a tunnel?
        What kind of setup do you prefer?
        Dome, tunnel or geodesic?
        Do you want one that pops up in seconds? => quick-pitch
        Does it need to stand without stakes? => freestanding dome; geodesic
        How long are you willing to spend putting it up?
        Are you happy pegging out hoops and guylines? => staked tunnel
        How confident are you at pitching?
        Instant assembly, or a more involved structure?
        Which shape do you find easiest to erect and take down?
      floor_length: |
        Do you need extra length to stretch out in?
        How long should the floor be?
        Do you need extra legroom? => extra-long
        Do your feet usually touch the end wall? => extra-long
        Compact, regular or extended sleeping length?
        How much room do you want to stretch out?
        Would a shorter floor do? => compact
        How many inches from head to toe when lying down?
        What length is your sleeping pad or cot?
        Do you sleep curled up or sprawled full length?
      waterproofing: |
        How heavy a rain does it have to keep out?
        How waterproof does it need to be?
        What hydrostatic head are you looking for?
        Must it stay dry through a torrential downpour? => 5000 mm
        Is protection from light drizzle enough? => 1500 mm
        1500, 3000 or 5000 mm?
        How worried are you about leaks?
        Should it hold off hours of steady rain? => 3000 mm; 5000 mm
        What level of water resistance on the coating?
        How bad would it be to wake up with soaked gear?
      groundsheet: |
        How tough should the bottom be against stones and thorns?
        How tough should the groundsheet be?
        Are you worried about thorns or sharp stones poking through? => reinforced; puncture-proof
        Is a basic floor okay? => basic
        What denier do you want underneath?
        Standard, reinforced or puncture-proof base?
        How thick does the bottom need to be?
        Do you need the most rip-resistant floor there is? => puncture-proof
        How much scuffing and abrasion will the underside take?
        Have holes in the floor been a problem for you? => reinforced; puncture-proof
      poles: |
        carbon poles or is aluminium ok
        What kind of poles would you like?
        Aluminum, carbon or composite?
        Do you want metal poles that you can splint in the field? => aluminum
        Is carbon fiber worth it to you? => carbon fiber
        Would you like rods that flex and spring back? => composite
        What should the frame be made of?
        Stiff supports or bendy ones?
        Any preference on pole material, say alloy or fiberglass?
        Would you rather the skeleton bent or snapped under strain?
      camping: |
        Festival field or mountain ridge?
        What kind of trips have you got planned for it?
        What kind of camping do you do?
        Where are you planning to take the tent?
        What will you mainly use it for?
        Are you backpacking on your own? => solo trekking
        Will you drive to a campground and stay a while? => campground vacations
        Is it for alpine climbs or expeditions? => mountaineering
        Are you heading to a music festival? => festivals
        Tell me about your next trip.
        Car camping or hiking in?
        Backcountry wilderness or established campsites?
        Is this for a family vacation? => campground vacations
        Will you be up above the tree line, on glaciers or ridges? => mountaineering
        Are you planning a thru-hike? => solo trekking
        What sort of adventures do you have in mind?
        How do you usually get to where you camp?
        Do you move on each morning or settle in one spot?
        Will you be sleeping in a field after watching bands? => festivals
        What do you get up to during the day when you're away?
        Mountains, lakeside, trails or gigs?
        What's the destination, and what does a typical outing look like?
      unlisted: |
        Do you need a vestibule or porch for gear?
        How important are vents and avoiding condensation?
        Would you like a blackout bedroom?
        Single-wall or double-wall?
        Do you want a room divider?
        Do you need interior pockets or a gear loft?
        Is bug mesh to keep mosquitoes out a must?
        Would you like windows or a skylight for stargazing?
        Do you need a stove jack?
        Is a port for an electric hookup useful?
        How long a warranty do you expect?
        Do you want a lantern hook or built-in lights?
        Should it come with a repair kit and mallet?
        Does it need to be fire retardant?
        Do you want an awning to sit under?
        Are glow-in-the-dark zipper pulls of interest?
      budget: |
        What's your budget for the tent?
        How much do you want to put toward a shelter?
        A cheap starter tent, or are you ready to invest more?
      brand: |
        Any tent makers you like?
        Are you loyal to an outdoor brand, such as Pegwick or Vindhelm?
        Is there a camping gear company you steer clear of?
      occasion: |
        Is the tent for you, or are you kitting out someone else?
        Is the tent for you or a present for a camper you know?
        Are you replacing an old tent?
        Are you buying it for yourself or on someone's behalf?
      household: |
        Do you have kids who'd be around the tent?
        Any dog or other pet that might come along?
        Are there toddlers or animals in the family?
      priorities: |
        What do you value most in a tent?
        What matters most to you in a tent?
        What's the one thing your shelter has to get right?
        Any must-have features for a good night in camp?
        What would make or break a tent for you?
    statements:
      camping:
        "solo trekking": |
          backpacking alone
          thru-hiking
          solo treks
          PCT this year
          just me on the trail
          multi-day hikes by myself
          I'm doing the Appalachian Trail on my own.
          I carry everything in my rucksack and wild camp wherever I end up.
          I walk long distances and sleep somewhere new each night.
          I like to disappear into the backcountry for some solitude.
          I'm section hiking through the wilderness, with no company.
          I'll be fastpacking the Camino unaccompanied.
        "campground vacations": |
          family camping
          car camping
          campsite holidays
          a week at the lake
          state park campgrounds
          summer vacation with the kids
          We load up the minivan and stay put for two weeks.
          We book a site with showers, hookups and a picnic table.
          The whole family goes to a KOA every July.
          It's our home base for swimming, barbecues and s'mores.
          We drive to a holiday park by the beach with the cousins.
          We road trip with relatives and park right beside our spot.
        "mountaineering": |
          alpine climbing
          high-altitude expeditions
          summit attempts
          winter ascents
          glacier camps
          above the tree line
          My rope partner and I are going for Denali.
          We'll be dug in on an exposed ridge in a blizzard.
          I climb big peaks with crampons and an ice axe.
          It's for base camp and higher in the Himalayas.
          We're mountaineers and often wait out gales on the snow.
          We're scaling mountains in the Alps and Andes.
        "festivals": |
          music festivals
          for Coachella
          Glastonbury with a mate
          weekend raves
          gigs and partying
          fest season
          We've got tickets to Bonnaroo.
          I just need somewhere to crash after the headliner.
          My friend and I camp in a field to see our favorite bands.
          It's for a three-day outdoor concert.
          We'll be dancing at the stages until late and stumbling back.
          I follow DJs around the summer EDM circuit.
    terms:
      color:
        "green": "forest green, moss, army green, emerald"
        "blue": "azure, sky blue, royal blue, indigo"
        "gray": "slate, graphite, ash"
        "red": "scarlet, maroon, cherry, ruby"
        "beige": "khaki, cream, taupe, coyote"
      material:
        "nylon": "polyamide, sil-nylon, siliconized nylon"
        "polyester": "silpoly, polyester fabric"
      capacity:
        "1-person": "one-man, 1 man, sleeps one, single berth, 1 berth, single-person"
        "2-person": "two-man, 2 man, sleeps two, 2 berth, fits two, sleeps 2"
        "4-person": "four-man, 4 man, sleeps four, 4 berth, fits four, sleeps 4"
        "6-person": "six-man, 6 man, sleeps six, 6 berth, fits six, sleeps 6"
      season:
        "3-season": "three seasons, 3 seasons, spring through autumn, summer-rated"
        "4-season": "four seasons, winter-rated, year-round, snow-rated, winter-proof"
      doors:
        "end door": "end entry, head-end door, front entrance, front opening, door at the foot"
        "side door": "side entrance, side opening, side access, door on the long side"
        "two doors": "dual doors, twin doors, two entrances, door on each side, double doors"
      weight:
        "ultralight": "UL, super light, lightest, featherlight, ultra-light, very light"
        "midweight": "mid-weight, moderate weight, average weight, middling weight"
        "heavy-duty": "bombproof, beefy, heavyweight, robust, built like a tank"
      headroom:
        "low-profile": "low-slung, low ceiling, close to the ground, aerodynamic, squat"
        "mid-height": "sitting height, room to sit up, medium height, moderate headroom"
        "high": "standing height, room to stand, high ceiling, lots of headroom, walk-in"
      pitch:
        "quick-pitch": "fast setup, popup, quick setup, up in seconds, self-erecting, easy-up"
        "freestanding dome": "self-supporting, free-standing, igloo, dome-shaped"
        "staked tunnel": "hooped, pegged out, non-freestanding, tunnel-shaped"
        "geodesic": "geo, semi-geodesic, crisscrossing poles, geodetic"
      floor_length:
        "compact": "shorter floor, short length, short sleeping area"
        "regular-length": "normal length, average length, regular floor"
        "extra-long": "longer floor, extra legroom, extended length, XL length, lots of legroom"
      waterproofing:
        "1500 mm": "1500 HH, 1.5k, drizzle-proof, basic waterproofing"
        "3000 mm": "3000 HH, 3k, mid-level waterproofing"
        "5000 mm": "5000 HH, 5k, most waterproof, downpour-proof, monsoon-proof"
      groundsheet:
        "basic": "standard groundsheet, thin floor, simple groundsheet"
        "reinforced": "thicker floor, strengthened base, double-layer floor, durable floor"
        "puncture-proof": "thorn-proof, puncture-resistant, rip-proof floor, thickest floor"
      poles:
        "aluminum": "metal poles, alu, metal frame, DAC poles"
        "carbon fiber": "carbon fibre, CF poles, stiffest poles"
        "composite": "fiberglass, fibreglass, bendy poles, springy poles"
