format: 1
name: backpack
label: backpack
phrase: a backpack
synonyms: [rucksack, daypack, knapsack, pack, bag, bookbag]
uses:
  - something to carry things in hands-free
  - something for hauling stuff around on foot
  - a way to carry gear on two shoulders
  - something to stow a day's things in
  - something to sling over both shoulders
id_prefix: BP
title: "{capacity} {material} {opening} Backpack, {color}"
products: 420
min_price_cents: 3000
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
  pet_hazard: {label: has dangling cords that a pet could swallow, share: 0.2}
  animal_derived: {label: is made with animal hide, when: {material: [leather]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
praise:
  - The stitching is neat and even.
  - Still like new after a year.
  - It has gone everywhere with me.
  - Just as pictured.
  - The buckles click shut nicely.
gripes:
  - Loose threads on arrival.
  - The lining tore at one corner.
  - A buckle cracked in the first month.
  - Had a chemical smell at first.
  - Shipping took ages.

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
      - {name: gray, popularity: 1.5, markup: 0, synonyms: [grey, charcoal]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.2, markup: 0, synonyms: [olive, sage]}
      - {name: brown, popularity: 1, markup: 0, synonyms: [chocolate, chestnut]}
      - {name: red, popularity: 1, markup: 0, synonyms: [burgundy, crimson]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} shell"
    synonyms: [shell, made of, outer fabric, textile]
    values:
      - {name: nylon, popularity: 1.8, markup: 0, synonyms: [ripstop, ballistic]}
      - {name: canvas, popularity: 1.4, markup: 0.03, synonyms: [cotton, duck cloth]}
      - {name: leather, popularity: 1.1, markup: 0.35, synonyms: [hide, cowhide]}
      - {name: polyester, popularity: 1, markup: -0.12, synonyms: [poly]}

  - name: capacity
    label: capacity
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} capacity"
    synonyms: [size, volume, liters, litres, how big, roomy]
    values:
      - {name: 15-liter, popularity: 1, markup: -0.12, synonyms: [15l, 15 liters]}
      - {name: 22-liter, popularity: 1.8, markup: 0, synonyms: [22l, 22 liters]}
      - {name: 30-liter, popularity: 1.5, markup: 0.08, synonyms: [30l, 30 liters]}
      - {name: 40-liter, popularity: 1, markup: 0.18, synonyms: [40l, 40 liters]}

  - name: opening
    label: opening
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} opening"
    synonyms: [closure, access, how it opens, fastening, lid]
    values:
      - {name: zip-top, popularity: 1.7, markup: 0, synonyms: [zipper, zippered]}
      - {name: roll-top, popularity: 1.1, markup: 0.04, synonyms: [roll top, rolltop]}
      - {name: clamshell, popularity: 1.3, markup: 0.08, synonyms: [lay-flat, full zip]}
      - {name: flap-top, popularity: 1, markup: -0.02, synonyms: [flap, drawstring]}

  - name: straps
    label: strap padding
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "{} straps"
    synonyms: [shoulder straps, strap, padding, harness, comfort]
    values:
      - {name: slim, popularity: 1, markup: -0.04, synonyms: [thin, unpadded]}
      - {name: lightly padded, popularity: 1.5, markup: 0, synonyms: [light padding]}
      - {name: thickly padded, popularity: 1.4, markup: 0.07, synonyms: [thick padding, cushioned]}

  - name: layout
    label: pocket layout
    kind: experience
    scale: ordinal
    importance: 3
    synonyms: [pockets, compartments, organization, interior, dividers]
    values:
      - {name: one compartment, phrase: one big compartment, popularity: 1, markup: -0.06,
         synonyms: [single compartment]}
      - {name: a few pockets, popularity: 1.6, markup: 0, synonyms: [some pockets]}
      - {name: many pockets, popularity: 1.4, markup: 0.08, synonyms: [lots of pockets]}

  - name: structure
    label: structure
    kind: experience
    scale: ordinal
    importance: 1
    phrase: "a {} body"
    synonyms: [stiffness, rigidity, shape, stands up, frame]
    values:
      - {name: slouchy, popularity: 1, markup: -0.04, synonyms: [soft, packable]}
      - {name: semi-structured, popularity: 1.5, markup: 0, synonyms: [semi-rigid]}
      - {name: rigid, popularity: 1.1, markup: 0.08, synonyms: [stiff, hard-sided]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: minimalist, popularity: 1.5, markup: 0, synonyms: [minimal, understated]}
      - {name: classic, popularity: 1.3, markup: 0.03, synonyms: [traditional, timeless]}
      - {name: sporty, popularity: 1.1, markup: 0, synonyms: [athletic, racy]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: water_resistance
    label: water resistance
    kind: credence
    scale: graded
    importance: 1
    phrase: "{} protection"
    synonyms: [waterproofing, water, rain, weatherproofing, wet weather]
    guide: Water resistance depends on the coating and the seams, and decides how long the contents stay dry in the
      rain.
    values:
      - {name: splash-level, popularity: 0, markup: 0, synonyms: [splashproof]}
      - {name: shower-level, popularity: 1.6, markup: 0.06, synonyms: [showerproof]}
      - {name: storm-level, popularity: 1, markup: 0.15, synonyms: [stormproof, waterproof]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will mend burst seams and broken sliders, which usually fail first.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 5-year, popularity: 1.5, markup: 0.07, synonyms: [5 years]}
      - {name: 10-year, popularity: 1, markup: 0.14, synonyms: [10 years]}

needs:
  importance: {color: 3}
  uses: [a backpack, a new backpack, a good backpack]
  essentials: [capacity]
  attributes:
    - name: straps
      label: strap padding
      kind: experience
      scale: graded
      importance: 2
      phrase: "{} straps"
      synonyms: [shoulder straps, strap, padding, harness, comfort]
      values:
        - {name: thinly padded, popularity: 0, markup: -0.04, synonyms: [light padding]}
        - {name: moderately padded, popularity: 1.6, synonyms: [medium padding]}
        - {name: thickly padded, markup: 0.07, synonyms: [thick padding, cushioned]}
    - name: layout
      label: pocket layout
      kind: experience
      scale: ordinal
      importance: 2
      synonyms: [pockets, compartments, organization, dividers]
      values:
        - {name: one compartment, phrase: one main compartment, markup: -0.06, synonyms: [single compartment]}
        - {name: a few pockets, popularity: 1.6, synonyms: [some pockets]}
        - {name: many pockets, popularity: 1.4, markup: 0.08, synonyms: [lots of pockets]}
    - name: structure
      label: structure
      kind: experience
      scale: ordinal
      importance: 2
      phrase: "a {} body"
      synonyms: [stiffness, rigidity, shape, stands up, frame]
      values:
        - {name: soft, markup: -0.04, synonyms: [slouchy, packable]}
        - {name: semi-structured, popularity: 1.5, synonyms: [semi-rigid]}
        - {name: firm, popularity: 1.1, markup: 0.08, synonyms: [stiff, rigid]}
    - name: style
      label: style
      kind: experience
      importance: 2
      phrase: "a {} look"
      synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
      values:
        - {name: minimalist, popularity: 1.5, synonyms: [minimal, understated]}
        - {name: classic, popularity: 1.3, markup: 0.03, synonyms: [traditional, timeless]}
        - {name: sporty, popularity: 1.1, synonyms: [athletic, racy]}
        - {name: rugged, markup: 0.05, synonyms: [utilitarian, outdoorsy]}
    - name: water_resistance
      label: water resistance
      kind: credence
      scale: graded
      importance: 2
      phrase: "{} protection"
      synonyms: [waterproofing, water, rain, weatherproofing, wet weather]
      guide: Water resistance depends on the coating and the seams, and decides how long the contents stay dry in the
        rain.
      values:
        - {name: splash-level, popularity: 0, synonyms: [splashproof]}
        - {name: shower-level, popularity: 1.6, markup: 0.06, synonyms: [showerproof]}
        - {name: storm-level, markup: 0.15, synonyms: [stormproof, waterproof]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will mend burst seams and broken sliders, which usually fail first.
      values:
        - {name: 1-year, popularity: 0, synonyms: [1 year]}
        - {name: 5-year, popularity: 1.5, markup: 0.07, synonyms: [5 years]}
        - {name: 10-year, markup: 0.14, synonyms: [10 years]}
    - name: fitting
      label: inner fitting
      kind: experience
      importance: 3
      phrase: "a {}"
      synonyms: [sleeve, interior, inside, special features, built in]
      values:
        - {name: laptop sleeve, popularity: 1.5, markup: 0.04, synonyms: [computer sleeve, laptop compartment]}
        - {name: hydration sleeve, markup: 0.02, synonyms: [water bladder, reservoir]}
        - {name: clothes compression panel, markup: 0.04, synonyms: [compression, packing panel]}
        - {name: hidden anti-theft pouch, markup: 0.02, synonyms: [anti-theft, security pouch]}
    - name: back_panel
      label: back panel
      kind: experience
      importance: 2
      phrase: "a {} back panel"
      synonyms: [ventilation, airflow, sweaty, rear panel]
      values:
        - {name: flat, markup: -0.03, synonyms: [plain back]}
        - {name: contoured foam, popularity: 1.4, markup: 0.03, synonyms: [contoured, molded]}
        - {name: ventilated, popularity: 1.2, markup: 0.05, synonyms: [vented, breathable]}
  directions:
    capacity: [smaller, bigger]
    straps: [less padded, better padded]
    layout: [with fewer pockets, with more pockets]
    structure: [softer, firmer]
    water_resistance: [less weatherproof, more weatherproof]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: carrying
      label: what it will carry
      question: What will you be using it for?
      synonyms: [use it for, using it for, what is it for, what will you carry, what do you carry,
                 where will you take it, main use, purpose]
      values:
        - name: work or study
          popularity: 1.5
          says:
            - I carry a computer, chargers, pens and papers around all day.
            - I need to get my computer and all its cables and bits to meetings.
            - I take my computer, notebooks and stationery to the library most days.
          gift: They carry a computer, chargers, pens and papers around all day.
          implies:
            {capacity: 22-liter, fitting: laptop sleeve, layout: many pockets,
             structure: [semi-structured, firm]}
        - name: day hikes
          popularity: 1.2
          says:
            - I go on long, sweaty day hikes in the mountains.
            - I walk the hills from dawn to dusk, with lunch, spare layers and plenty to drink.
            - I spend my Saturdays climbing steep trails.
          gift: They go on long, sweaty day hikes in the mountains.
          implies:
            {capacity: [22-liter, 30-liter], material: [nylon, polyester], fitting: hydration sleeve,
             back_panel: ventilated, layout: [a few pockets, many pockets]}
        - name: one-bag trips
          says:
            - I want to fly with a week's clothes and check nothing in.
            - It will be my only luggage for two weeks abroad.
            - I want to pack for a whole vacation in one carry-on.
          gift: They want to fly with a week's clothes and check nothing in.
          implies:
            {capacity: 40-liter, opening: clamshell, fitting: clothes compression panel,
             structure: [semi-structured, firm]}
        - name: sightseeing
          says:
            - I'll be sightseeing in crowded cities, with just a wallet, a phone and a snack.
            - I wander busy markets with only my wallet and keys, and I've been pickpocketed before.
            - I only carry my passport and a few small things through the tourist crowds.
          gift: They go sightseeing in crowded cities, with just a wallet, a phone and a snack.
          implies:
            {capacity: 15-liter, fitting: hidden anti-theft pouch, layout: a few pockets,
             structure: [soft, semi-structured]}
    - name: climate
      implies:
        rainy: {water_resistance: storm-level}
    - name: back
      implies:
        bad back: {straps: thickly padded}
