format: 1
name: mattress
label: mattress
phrase: a mattress
synonyms: [bed, bed mattress, mattresses, sleep surface]
uses:
  - something to sleep on
  - something for a good night's sleep
  - something to go on a bed frame
  - something to lie on every night
  - the part of a bed that you lie on
id_prefix: MT
title: "{thickness} {size} Mattress with {material} Cover, {color}"
products: 420
min_price_cents: 28000
max_price_cents: 240000
brands:
  Dovrik: budget
  Kembrio: budget
  Norvane: mid
  Drevuna: mid
  Ulvetta: mid
  Halvessa: premium
  Sovrenne: premium
flags:
  pet_hazard: {label: has an inner fire barrier that can harm a pet that claws it, share: 0.18}
  animal_derived: {label: is made with animal fiber, when: {material: [wool]}}
  non_recyclable: {label: has glued layers that cannot be recycled, share: 0.28}
praise:
  - Slept through the night from day one.
  - Was ready an hour after unboxing.
  - No smell at all.
  - Delivery was quick and painless.
  - Guests ask where it came from.
gripes:
  - Smelled odd for the first week.
  - Took days to expand fully.
  - There are no handles to move it by.
  - The box was left out in the rain.
  - Customer service was slow.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} border"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: white, popularity: 1.8, markup: 0, synonyms: [ivory, snow]}
      - {name: gray, popularity: 1.5, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1.3, markup: 0, synonyms: [tan, sand]}
      - {name: blue, popularity: 1.2, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} cover"
    synonyms: [cover, ticking, cover fabric, top fabric]
    values:
      - {name: cotton, popularity: 1.7, markup: 0, synonyms: [percale]}
      - {name: wool, popularity: 1.1, markup: 0.15, synonyms: [merino]}
      - {name: bamboo, popularity: 1.3, markup: 0.05, synonyms: [viscose]}
      - {name: polyester, popularity: 1, markup: -0.1, synonyms: [poly]}

  - name: size
    label: size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} size"
    synonyms: [dimensions, how big, width, bed size]
    values:
      - {name: twin, popularity: 1, markup: -0.25, synonyms: [single]}
      - {name: full, popularity: 1.1, markup: -0.1, synonyms: [double]}
      - {name: queen, popularity: 1.9, markup: 0.05, synonyms: [queen-size]}
      - {name: king, popularity: 1.4, markup: 0.22, synonyms: [king-size]}

  - name: thickness
    label: thickness
    kind: search
    scale: ordinal
    importance: 1
    phrase: "a {} profile"
    synonyms: [height, how thick, profile, depth, inches]
    values:
      - {name: 8-inch, phrase: an 8-inch profile, popularity: 1, markup: -0.1, synonyms: [8 inch]}
      - {name: 10-inch, popularity: 1.5, markup: 0, synonyms: [10 inch]}
      - {name: 12-inch, popularity: 1.7, markup: 0.07, synonyms: [12 inch]}
      - {name: 14-inch, popularity: 1, markup: 0.14, synonyms: [14 inch]}

  - name: firmness
    label: firmness
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} feel"
    synonyms: [how firm, how soft, softness, hardness, comfort level]
    values:
      - {name: plush, popularity: 1, markup: 0.04, synonyms: [very soft]}
      - {name: soft, popularity: 1.2, markup: 0.02, synonyms: [cushy]}
      - {name: medium, popularity: 1.8, markup: 0, synonyms: [middling]}
      - {name: firm, popularity: 1.5, markup: 0, synonyms: [supportive]}
      - {name: extra-firm, phrase: an extra-firm feel, popularity: 1, markup: 0, synonyms: [extra firm, hard]}

  - name: response
    label: response
    kind: experience
    scale: ordinal
    importance: 1
    phrase: "a {} response"
    synonyms: [bounce, responsiveness, springiness, sinkage, hug]
    values:
      - {name: slow-hugging, popularity: 1.2, markup: 0.03, synonyms: [contouring, sinking]}
      - {name: balanced, popularity: 1.5, markup: 0, synonyms: [in between]}
      - {name: bouncy, popularity: 1, markup: 0, synonyms: [springy, lively]}

  - name: temperature
    label: sleep temperature
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} surface"
    synonyms: [temperature, heat, cooling, sleep hot, breathability]
    values:
      - {name: cool, popularity: 1.7, markup: 0.1, synonyms: [cool to the touch]}
      - {name: neutral, popularity: 1.4, markup: 0, synonyms: [temperature neutral]}
      - {name: cozy, popularity: 1, markup: 0, synonyms: [warm]}

  - name: core
    label: core
    kind: credence
    scale: nominal
    importance: 3
    phrase: "a {} core"
    synonyms: [construction, inside, core type, layers, type of mattress]
    guide: The core decides how the mattress carries your weight, trading pressure relief against airflow and how far
      movement travels.
    values:
      - {name: memory foam, popularity: 1.6, markup: -0.05, synonyms: [viscoelastic]}
      - {name: pocket coil, popularity: 1.3, markup: 0, synonyms: [innerspring, springs]}
      - {name: latex, popularity: 1, markup: 0.2, synonyms: [natural rubber]}
      - {name: hybrid, popularity: 1.6, markup: 0.12, synonyms: [coils and foam]}

  - name: zoning
    label: support zoning
    kind: credence
    scale: nominal
    importance: 3
    phrase: "{} support"
    synonyms: [zoning, zones, zoned, spinal alignment, sleeping position]
    guide: Zoning varies the support along the body, and which pattern keeps a spine straight depends on how the sleeper
      lies.
    values:
      - {name: uniform, popularity: 1.2, markup: -0.05, synonyms: [unzoned, even]}
      - {name: lumbar-zoned, popularity: 1.5, markup: 0.05, synonyms: [lower back]}
      - {name: shoulder-zoned, popularity: 1.3, markup: 0.05, synonyms: [shoulder relief]}
      - {name: seven-zone, popularity: 1, markup: 0.12, synonyms: [7-zone, multi-zone]}

  - name: density
    label: foam density
    kind: credence
    scale: graded
    importance: 3
    phrase: "{} comfort foam"
    synonyms: [density, durability, sagging, longevity, body impressions]
    guide: Foam density is weight per cubic foot, and it decides how many years pass before the top layer keeps a dent,
      whatever the firmness.
    values:
      - {name: 2 lb, popularity: 0, markup: 0, synonyms: [two pound]}
      - {name: 3 lb, popularity: 1.5, markup: 0.08, synonyms: [three pound]}
      - {name: 4 lb, popularity: 1.4, markup: 0.16, synonyms: [four pound]}
      - {name: 5 lb, popularity: 1, markup: 0.25, synonyms: [five pound]}

needs:
  importance: {thickness: 3}
  uses: [a new mattress, a mattress, a good mattress]
  essentials: [size]
  without: [response]  # It follows from the core.
  attributes:
    - name: thickness
      label: thickness
      kind: search
      scale: ordinal
      importance: 2
      phrase: "a {} profile"
      synonyms: [height, how thick, profile, depth, inches]
      values:
        - {name: 8-inch, phrase: an 8-inch profile, popularity: 0.7, markup: -0.1, synonyms: [8 inch]}
        - {name: 10-inch, popularity: 1.5, markup: 0, synonyms: [10 inch]}
        - {name: 12-inch, popularity: 1.7, markup: 0.07, synonyms: [12 inch]}
        - {name: 14-inch, popularity: 1, markup: 0.14, synonyms: [14 inch]}
    - name: zoning
      label: support zoning
      kind: credence
      importance: 2
      phrase: "{} support"
      synonyms: [zoning, zones, zoned, spinal alignment]
      guide: Zoning varies the support along the body, and which pattern keeps a spine straight depends on how the
        sleeper lies.
      values:
        - {name: uniform, popularity: 1.2, markup: -0.05, synonyms: [unzoned]}
        - {name: lumbar-zoned, popularity: 1.5, markup: 0.05, synonyms: [lumbar zone]}
        - {name: shoulder-zoned, popularity: 1.3, markup: 0.05, synonyms: [shoulder relief]}
    - name: motion_isolation
      label: motion isolation
      kind: experience
      scale: graded
      importance: 1
      phrase: "{} motion isolation"
      synonyms: [motion transfer, motion, movement, jiggle]
      values:
        - {name: basic, popularity: 0, markup: 0}
        - {name: moderate, popularity: 1.5, markup: 0.05}
        - {name: high, popularity: 1, markup: 0.1}
  directions:
    size: [smaller, bigger]
    thickness: [thinner, thicker]
    firmness: [softer, firmer]
    temperature: [cooler to sleep on, warmer to sleep on]
    density: [with lighter foam, with denser foam]
    motion_isolation: [that passes on more movement, that passes on less movement]
  circumstances:
    - name: sleeping_position
      label: sleeping position
      question: What position do you sleep in?
      synonyms: [how do you sleep, sleep position, how do you lie, side sleeper, kind of sleeper, type of sleeper,
                 sleep on your, sleeping habits]
      values:
        - name: side sleeper
          popularity: 2
          says:
            - I sleep curled up on my side, and my arm goes numb.
            - I always lie on my side, and wake with a sore hip and shoulder.
            - I'm a side sleeper, and I like to sink in where I'm bony.
          gift: They sleep curled up on their side, and wake with a sore hip and shoulder.
          implies: {firmness: [plush, soft], zoning: shoulder-zoned, core: memory foam}
        - name: back sleeper
          popularity: 1.3
          says:
            - I sleep flat on my back all night.
            - I fall asleep facing the ceiling, and wake up the same way.
            - I'm a back sleeper, and always have been.
          gift: They sleep flat on their back all night.
          implies: {firmness: [medium, firm], zoning: lumbar-zoned, core: [hybrid, pocket coil]}
        - name: stomach sleeper
          says:
            - I sleep on my stomach.
            - I can only drop off lying face down.
            - I sleep on my front, and I can't have my hips sinking.
          gift: They sleep on their stomach.
          implies: {firmness: [firm, extra-firm], zoning: [uniform, lumbar-zoned], core: [pocket coil, hybrid]}
        - name: restless sleeper
          says:
            - I change position all night, and I hate feeling stuck.
            - I roll from side to front to back until morning.
            - I never wake up in the position that I fell asleep in.
          gift: They change position all night, and hate feeling stuck.
          implies: {firmness: medium, zoning: uniform, core: [latex, hybrid]}
    - name: bed_sharing
      label: who shares the bed
      question: Does anyone share the bed?
      synonyms: [share the bed, share a bed, share your bed, sleep alone, partner, who sleeps in it, how many sleepers]
      values:
        - name: nobody
          popularity: 2
          says: ["I have the bed to myself.", "Nobody else sleeps in my bed.", "I sleep alone."]
        - name: quiet partner
          popularity: 2
          household: {without: [alone]}
          says:
            - I share the bed, and we both sleep like logs.
            - Two adults will be sleeping in it, and nothing wakes either of us.
            - My partner sleeps beside me and never stirs.
          implies: {size: [queen, king]}
        - name: fidgety partner
          popularity: 1.5
          household: {without: [alone]}
          says:
            - My partner wakes me every time they turn over.
            - I share the bed with someone who gets up at five, and I feel it every time.
            - My other half fidgets, and it keeps me awake.
          implies: {size: [queen, king], motion_isolation: high}
    - name: climate
      implies:
        hot: {temperature: cool}
        cold: {temperature: cozy}
    - name: allergies
      importance: 2
      implies:
        sensitive skin: {material: [cotton, bamboo]}
