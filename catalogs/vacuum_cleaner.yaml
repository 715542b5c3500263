format: 1
since_version: 1
name: vacuum_cleaner
label: vacuum cleaner
phrase: a vacuum cleaner
synonyms: [vacuum, vac, vacuums, hoover, floor cleaner]
uses: [a new vacuum cleaner, a vacuum cleaner, a vacuum]
id_prefix: VC
title: "{power} {format} Vacuum Cleaner, {collection}, {color}"
min_price_cents: 7000
max_price_cents: 75000
brands:
  Swivrok: budget
  Dustrel: budget
  Aervund: mid
  Kolvatt: mid
  Brisquon: mid
  Vantheim: premium
  Zephrane: premium
flags:
  small_parts: {label: has small clips and caps that come off, share: 0.18}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
  non_recyclable: {label: has a sealed motor unit that cannot be recycled, share: 0.22}
praise:
  - Clicked together in two minutes.
  - Still going after two years.
  - Spare parts were easy to order.
  - Came very well packed.
  - I ordered another for my parents.
gripes:
  - A wheel squeaks.
  - One of the clips snapped in the first month.
  - The manual is only pictures.
  - Smelled of new plastic for a week.
  - The casing scuffs easily.

attributes:
  - name: color
    label: color
    kind: search
    importance: 2
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.6, synonyms: [grey, charcoal]}
      - {name: black, popularity: 1.5, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.3, synonyms: [ivory, snow]}
      - {name: blue, popularity: 1.1, synonyms: [navy, cobalt]}
      - {name: red, popularity: 1, synonyms: [burgundy, crimson]}

  - name: format
    label: format
    kind: search
    importance: 3
    phrase: "a {} design"
    synonyms: [type of vacuum, kind of vacuum, form factor, shape, body type]
    values:
      - {name: upright, popularity: 1.4, markup: 0, synonyms: [stand-up]}
      - {name: canister, popularity: 1, markup: 0.06, synonyms: [cylinder]}
      - {name: stick, popularity: 1.5, markup: -0.04, synonyms: [wand]}

  - name: power
    label: power source
    kind: search
    importance: 2
    phrase: "a {} motor"
    synonyms: [cord, cable, battery, corded or cordless, plug]
    values:
      - {name: corded, phrase: a power cord, popularity: 1.2, markup: -0.08, synonyms: [plug-in, mains]}
      - {name: cordless, phrase: cordless power, popularity: 1.3, markup: 0.14, synonyms: [rechargeable]}

  - name: collection
    label: dirt collection
    kind: search
    importance: 2
    phrase: "{} dirt collection"
    synonyms: [bag, bags, bagged or bagless, emptying]
    values:
      - {name: bagless, popularity: 1.7, markup: 0, synonyms: [no bags, cyclonic]}
      - {name: bagged, popularity: 1, markup: 0, synonyms: [dust bags]}

  - name: tool
    label: extra tool
    kind: search
    importance: 1
    phrase: "a {}"
    synonyms: [tools, attachment, attachments, accessories, accessory]
    values:
      - {name: crevice nozzle, popularity: 1.6, markup: 0, synonyms: [crevice tool]}
      - {name: dusting brush, popularity: 1.2, markup: 0, synonyms: [duster]}
      - {name: extension hose, popularity: 1, markup: 0.02, synonyms: [long hose]}
      - {name: hair-lifting turbo brush, popularity: 0.5, markup: 0.06, synonyms: [turbo brush, pet tool]}

  - name: suction
    label: suction
    kind: experience
    scale: graded
    importance: 2
    phrase: "{} suction"
    synonyms: [suction power, how powerful, air watts, airflow, pickup]
    values:
      - {name: modest, popularity: 0, markup: 0, synonyms: [weak]}
      - {name: moderate, popularity: 1.6, markup: 0.08, synonyms: [decent]}
      - {name: strong, popularity: 1, markup: 0.18, synonyms: [powerful]}

  - name: capacity
    label: dirt capacity
    kind: experience
    scale: ordinal
    importance: 1
    phrase: "a {} dirt compartment"
    synonyms: [capacity, bin, bin size, how much it holds, dust cup]
    values:
      - {name: compact, popularity: 1, markup: -0.04, synonyms: [small bin]}
      - {name: mid-size, popularity: 1.7, markup: 0, synonyms: [medium bin]}
      - {name: large, popularity: 1.2, markup: 0.05, synonyms: [big bin]}

  - name: noise
    label: noise level
    kind: experience
    scale: graded
    importance: 2
    phrase: "a {} motor"
    synonyms: [noise, how loud, loudness, decibels, quietness]
    values:
      - {name: loud, popularity: 0, markup: 0, synonyms: [noisy]}
      - {name: fairly quiet, popularity: 1.7, markup: 0.06, synonyms: [not too loud]}
      - {name: very quiet, popularity: 1, markup: 0.14, synonyms: [hushed]}

  - name: floor_head
    label: floor head
    kind: credence
    importance: 3
    phrase: "a {} head"
    synonyms: [head, cleaner head, brush bar, brushroll, roller, beater bar]
    guide: The floor head trades beating grit out of fibers against gliding over a smooth surface without scratching it.
    values:
      - {name: stiff-bristle, popularity: 1.2, markup: 0.02, synonyms: [stiff bristles]}
      - {name: soft-roller, popularity: 1.2, markup: 0.04, synonyms: [soft roller, fluffy]}
      - {name: multi-surface, popularity: 1.5, markup: 0.06, synonyms: [combination, all-floor]}

  - name: filtration
    label: filtration
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} filtration"
    synonyms: [filter, filters, hepa, exhaust, allergens]
    guide: Filtration decides how much of the finest dust stays inside, and how much is blown back into the room.
    values:
      - {name: basic, popularity: 0, markup: 0, synonyms: [foam filter]}
      - {name: fine-particle, popularity: 1.8, markup: 0.05, synonyms: [microfilter]}
      - {name: sealed HEPA, popularity: 1, markup: 0.13, synonyms: [true hepa]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will replace a failed motor, which can cost as much as a new machine.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 3-year, popularity: 1.6, markup: 0.06, synonyms: [3 years]}
      - {name: 5-year, popularity: 1, markup: 0.13, synonyms: [5 years]}

needs:
  uses: [a new vacuum cleaner, a vacuum cleaner, a vacuum]
  essentials: [format]
  directions:
    suction: [with gentler suction, with stronger suction]
    capacity: [with a smaller dirt compartment, with a bigger dirt compartment]
    noise: [louder, quieter]
    filtration: [with a coarser filter, with a finer filter]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: floors
      label: what needs cleaning
      question: What will you mostly be cleaning?
      synonyms: [your floors, what floors, kind of floors, flooring, carpets, carpet or hardwood, use it for,
                 what do you clean, what surfaces]
      values:
        - name: thick carpet
          popularity: 1.3
          says:
            - I have thick carpet from wall to wall, with years of grit trodden in.
            - Every room is carpeted, and it takes a long, deep clean.
            - I spend an hour each week going over deep-pile carpet.
          gift: They have thick carpet from wall to wall, with years of grit trodden in.
          implies: {format: upright, power: corded, floor_head: stiff-bristle, suction: strong}
        - name: bare floors
          popularity: 1.3
          says:
            - It's all polished hardwood at home, and it scratches easily.
            - I only have tile and parquet, without a rug anywhere.
            - My floors are bare boards, and the dust just sits on top.
          gift: It's all polished hardwood at their place, and it scratches easily.
          implies: {format: [canister, stick], floor_head: soft-roller}
        - name: mixed floors
          popularity: 1.3
          says:
            - I go from tile to heavy rugs and back in one long, thorough session.
            - Half my floors are wood and half are thick carpet, and I do them all in one go.
            - I give everything a deep weekly clean, the boards and the shaggy rugs alike.
          gift: They go from tile to heavy rugs and back in one long, thorough session.
          implies: {format: [upright, canister], floor_head: multi-surface, suction: strong}
        - name: quick tidying
          says:
            - I just want to grab it for two minutes when crumbs land on the tile or the rug.
            - It's for quick little tidy-ups on any floor, between proper cleans.
            - I do a fast daily whip round, over boards and mats, without hunting for a socket.
          gift: They just want to grab it for two minutes when crumbs land on the tile or the rug.
          implies: {format: stick, power: cordless, floor_head: multi-surface, suction: moderate}
    - name: pets
      implies:
        cat: {tool: hair-lifting turbo brush}
        dog: {tool: hair-lifting turbo brush}
    - name: allergies
      implies:
        dust: {filtration: sealed HEPA}
    - name: home
      importance: 2
      implies:
        small apartment: {capacity: compact}
        big house: {capacity: large}
