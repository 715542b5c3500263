format: 1
name: frying_pan
label: frying pan
phrase: a frying pan
synonyms: [skillet, frypan, fry pan, pan, saute pan]
uses:
  - something to fry things in
  - something to cook with on the stove
  - a piece of cookware for the stovetop
  - something to make dinner in on a burner
  - something for frying and sauteing
id_prefix: FP
title: "{diameter} {material} Frying Pan with {lid}, {color}"
products: 420
min_price_cents: 2200
max_price_cents: 20000
brands:
  Hobrin: budget
  Kembrio: budget
  Gustrel: mid
  Norvane: mid
  Ulvetta: mid
  Marzuvo: premium
  Cuvenza: premium
flags:
  pet_hazard: {label: has a factory finish whose fumes can harm pets when overheated, share: 0.22}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
  non_recyclable: {label: has fused layers that cannot be recycled, share: 0.2}
praise:
  - It never leaves the stove.
  - Still like new after a year.
  - Dinner has come out right every time.
  - Arrived well packed.
  - I ordered another for my sister.
gripes:
  - Arrived with a small dent.
  - The outside stains easily.
  - The sticker left glue behind.
  - A rivet has come loose.
  - No care instructions in the box.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} exterior"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.5, markup: 0, synonyms: [grey, charcoal]}
      - {name: red, popularity: 1.3, markup: 0, synonyms: [burgundy, crimson]}
      - {name: blue, popularity: 1.2, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} body"
    synonyms: [body, made of, metal, type of metal]
    values:
      - {name: steel, popularity: 1.7, markup: 0.06, synonyms: [stainless, carbon steel]}
      - {name: aluminum, popularity: 1.4, markup: -0.14, synonyms: [aluminium]}
      - {name: cast iron, popularity: 1.4, markup: 0, synonyms: [iron]}
      - {name: copper, popularity: 1, markup: 0.35, synonyms: [copper-clad]}

  - name: diameter
    label: diameter
    kind: search
    scale: ordinal
    importance: 2
    phrase: "a {} diameter"
    synonyms: [size, how big, inches, width, portions]
    values:
      - {name: 8-inch, phrase: an 8-inch diameter, popularity: 1, markup: -0.14, synonyms: [8 inch]}
      - {name: 10-inch, popularity: 1.8, markup: 0, synonyms: [10 inch]}
      - {name: 12-inch, popularity: 1.7, markup: 0.1, synonyms: [12 inch]}
      - {name: 14-inch, popularity: 1, markup: 0.2, synonyms: [14 inch]}

  - name: lid
    label: lid
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {}"
    synonyms: [cover, lids, top, covered]
    values:
      - {name: glass lid, popularity: 1.6, markup: 0.06, synonyms: [see-through lid]}
      - {name: domed lid, popularity: 1.1, markup: 0.09, synonyms: [high lid]}
      - {name: splatter guard, popularity: 1, markup: 0, synonyms: [splatter screen]}

  - name: heft
    label: heft
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} feel"
    synonyms: [weight, how heavy, heaviness, lifting]
    values:
      - {name: lightweight, popularity: 1.3, markup: -0.04, synonyms: [light]}
      - {name: midweight, popularity: 1.6, markup: 0, synonyms: [medium weight]}
      - {name: heavyweight, popularity: 1, markup: 0.06, synonyms: [heavy, hefty]}

  - name: handle
    label: handle
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} handle"
    synonyms: [grip, handle shape, hold, ergonomics]
    values:
      - {name: rounded, popularity: 1.3, markup: 0, synonyms: [tubular]}
      - {name: flat, popularity: 1, markup: 0, synonyms: [blade]}
      - {name: soft-grip, popularity: 1.5, markup: 0.02, synonyms: [silicone, rubberized]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, markup: 0, synonyms: [traditional, timeless]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, popularity: 1.1, markup: 0, synonyms: [minimal, understated]}
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: surface
    label: cooking surface
    kind: credence
    scale: nominal
    importance: 3
    phrase: "a {} cooking surface"
    synonyms: [surface, coating, sticking, interior, food release]
    guide: The cooking surface trades how easily food lets go against how hard it can sear and how much upkeep it needs.
    values:
      - {name: nonstick, popularity: 1.8, markup: -0.06, synonyms: [non-stick, ptfe]}
      - {name: ceramic, popularity: 1.4, markup: 0, synonyms: [sol-gel]}
      - {name: seasoned, popularity: 1.2, markup: 0, synonyms: [pre-seasoned]}
      - {name: uncoated, popularity: 1.1, markup: 0.04, synonyms: [bare metal]}
      - {name: enameled, popularity: 1, markup: 0.12, synonyms: [enamel]}

  - name: heat_response
    label: heat response
    kind: credence
    scale: ordinal
    importance: 3
    synonyms: [heat retention, responsiveness, heats up, heat control, thermal mass]
    guide: Heat response trades following the burner quickly against staying hot when cold food goes in.
    values:
      - {name: fast-reacting, phrase: a fast-reacting base, popularity: 1.2, markup: 0.03, synonyms: [responsive]}
      - {name: all-round, phrase: an all-round base, popularity: 1.5, markup: 0, synonyms: [balanced]}
      - {name: heat-holding, phrase: a heat-holding base, popularity: 1.2, markup: 0.04, synonyms: [retains heat]}

  - name: oven_rating
    label: oven rating
    kind: credence
    scale: graded
    importance: 3
    phrase: "an oven rating of {}"
    synonyms: [oven, oven safe, oven-safe, maximum temperature, broiler, degrees]
    guide: The oven rating is the most heat that the whole pan can take, which decides what dishes can move from stove
      to oven.
    values:
      - {name: 300 F, popularity: 0, markup: 0, synonyms: [300 degrees]}
      - {name: 400 F, popularity: 1.5, markup: 0.06, synonyms: [400 degrees]}
      - {name: 500 F, popularity: 1.4, markup: 0.12, synonyms: [500 degrees]}
      - {name: 600 F, popularity: 1, markup: 0.18, synonyms: [600 degrees]}

needs:
  importance: {color: 2, material: 3}
  uses: [a new frying pan, a frying pan, a skillet]
  essentials: [diameter]
  without: [heat_response]  # It follows from the heft.
  attributes:
    # Each of these metals is sold with each of these surfaces, and in every weight.
    - name: material
      label: material
      kind: search
      importance: 2
      phrase: "a {} body"
      synonyms: [body, made of, metal, type of metal]
      values:
        - {name: steel, popularity: 1.8, markup: 0.06, synonyms: [stainless]}
        - {name: aluminum, popularity: 1.4, markup: -0.14, synonyms: [aluminium]}
        - {name: copper, popularity: 0.8, markup: 0.35, synonyms: [copper-clad]}
    - name: surface
      label: cooking surface
      kind: credence
      importance: 3
      phrase: "a {} cooking surface"
      synonyms: [surface, coating, sticking, interior, food release]
      guide: The cooking surface trades how easily food lets go against how hard it can sear and how long it lasts.
      values:
        - {name: nonstick, popularity: 1.8, markup: -0.06, synonyms: [non-stick, ptfe]}
        - {name: ceramic, popularity: 1.4, markup: 0, synonyms: [sol-gel]}
        - {name: uncoated, popularity: 1.3, markup: 0.04, synonyms: [bare metal]}
    - name: handle
      label: handle
      kind: experience
      importance: 1
      phrase: "a {} handle"
      synonyms: [grip, handle shape, hold, ergonomics]
      values:
        - {name: rounded, popularity: 1.3, markup: 0, synonyms: [tubular]}
        - {name: flat, popularity: 1, markup: 0, synonyms: [blade]}
        - {name: contoured, popularity: 1.5, markup: 0.02, synonyms: [ergonomic]}
        - {name: removable, popularity: 0.6, markup: 0.05, synonyms: [detachable]}
    - name: sides
      label: sides
      kind: experience
      importance: 2
      phrase: "{} sides"
      synonyms: [walls, sidewalls, rim, shape, how deep]
      values:
        - {name: shallow, popularity: 1, markup: -0.03, synonyms: [low sides]}
        - {name: curved, popularity: 1.5, markup: 0, synonyms: [sloped, flared]}
        - {name: tall straight, popularity: 1, markup: 0.06, synonyms: [straight, high sides]}
    - name: oven_rating
      label: oven rating
      kind: credence
      scale: graded
      importance: 2
      phrase: "an oven rating of {}"
      synonyms: [oven, oven safe, oven-safe, maximum temperature, degrees]
      guide: The oven rating is the most heat that the whole pan can take, which decides what dishes can move from
        stove to oven.
      values:
        - {name: 300 F, popularity: 0, markup: 0, synonyms: [300 degrees]}
        - {name: 400 F, popularity: 1.5, markup: 0.06, synonyms: [400 degrees]}
        - {name: 500 F, popularity: 1, markup: 0.12, synonyms: [500 degrees]}
    - name: warp_resistance
      label: warp resistance
      kind: credence
      scale: graded
      importance: 2
      phrase: "{} warp resistance"
      synonyms: [warping, warp, stays flat, buckling, durability]
      guide: Warp resistance is how well the base stays flat through years of sudden heating and cooling.
      values:
        - {name: basic, popularity: 0, markup: 0}
        - {name: moderate, popularity: 1.6, markup: 0.06}
        - {name: high, popularity: 1, markup: 0.13}
  directions:
    diameter: [smaller, bigger]
    heft: [lighter, heavier]
    oven_rating: [made for a cooler oven, made for a hotter oven]
    warp_resistance: [less resistant to warping, more resistant to warping]
  circumstances:
    - name: cooking
      label: kind of cooking
      question: What will you mostly cook in it?
      synonyms: [what do you cook, like to cook, will you cook, use it for, what is it for, what dishes, kind of food,
                 how do you cook]
      values:
        - name: eggs and pancakes
          popularity: 1.6
          says:
            - I mostly make crepes and eggs, and slide them straight onto the plate.
            - It's for pancakes and eggs over easy, so I need to get a spatula under them.
            - I make thin crepes every weekend, with hardly any butter.
          gift: They mostly make crepes and eggs, and slide them straight onto the plate.
          implies: {surface: [nonstick, ceramic], sides: shallow, heft: [lightweight, midweight]}
        - name: searing meat
          popularity: 1.3
          says:
            - I like a dark crust on a steak, and I finish it under the broiler.
            - I sear thick chops until they smoke, then roast them at full blast.
            - I brown meat as hard as I can, and put the whole pan in a scorching oven.
          gift: They like a dark crust on a steak, and finish it under the broiler.
          implies: {surface: uncoated, heft: heavyweight, oven_rating: 500 F}
        - name: stir-frying
          says:
            - I toss vegetables with a flick of the wrist over a roaring flame.
            - I stir-fry on the fiercest heat, shaking the pan the whole time.
            - I make smoking-hot fried rice, and flip it in the air as I go.
          gift: They toss vegetables with a flick of the wrist over a roaring flame.
          implies: {surface: uncoated, heft: lightweight, sides: curved}
        - name: simmered dinners
          says:
            - I make one-pan dinners that simmer in lots of sauce.
            - I mostly braise chicken in stock, covered, for an hour.
            - It's for curries and stews that bubble away slowly with the top on.
          gift: They make one-pan dinners that simmer in lots of sauce.
          implies: {sides: tall straight, heft: [midweight, heavyweight], lid: [glass lid, domed lid]}
    - name: family_size
      implies:
        one: {diameter: [8-inch, 10-inch]}
        two: {diameter: 10-inch}
        three or four: {diameter: 12-inch}
        five or more: {diameter: 14-inch}
    - name: home
      importance: 2
      implies:
        small apartment: {handle: removable}
