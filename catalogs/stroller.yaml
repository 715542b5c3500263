format: 1
since_version: 1
name: stroller
label: stroller
phrase: a stroller
synonyms: [strollers, pushchair, buggy, pram, baby carriage]
uses: [a stroller, a new stroller, a good stroller]
id_prefix: STR
title: "{seats} Stroller with {wheels} Wheels, {color}"
min_price_cents: 12000
max_price_cents: 95000
brands:
  Tottwell: budget
  Pramlio: budget
  Wendlo: mid
  Nimbary: mid
  Ludovel: mid
  Cosmerre: premium
  Bellisk: premium
flags:
  small_parts: {label: has clip-on trim that can come off, share: 0.08}
  animal_derived: {label: has a handle wrapped in animal hide, share: 0.15}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
praise:
  - Ours naps in it every time.
  - Still like new after a year.
  - It took ten minutes to put together.
  - The covers wash well.
  - Other parents keep asking about it.
gripes:
  - It started to squeak after a month.
  - The cup holder keeps falling off.
  - The manual is all pictures.
  - Crumbs get into every seam.
  - The box came dented.

attributes:
  - name: color
    label: color
    kind: search
    importance: 3
    phrase: "a {} colorway"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.7, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.6, synonyms: [grey, charcoal]}
      - {name: blue, popularity: 1.2, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.1, synonyms: [olive, sage]}
      - {name: beige, synonyms: [tan, sand]}

  - name: material
    label: material
    kind: search
    importance: 1
    phrase: "{} upholstery"
    synonyms: [upholstery, seat fabric, made of, textile, covers]
    values:
      - {name: polyester, popularity: 1.3, markup: -0.04, synonyms: [poly]}
      - {name: nylon, popularity: 1.2, synonyms: [ripstop]}
      - {name: canvas, markup: 0.05, synonyms: [cotton]}

  - name: seats
    label: number of seats
    kind: search
    importance: 3
    synonyms: [seats, how many seats, single or double, how many riders]
    values:
      - {name: single, phrase: a single seat, popularity: 4, synonyms: [one seat]}
      - {name: double, phrase: two seats, markup: 0.3, synonyms: [twin, tandem]}

  - name: wheels
    label: wheels
    kind: search
    scale: ordinal
    importance: 3
    phrase: "{} wheels"
    synonyms: [wheel, wheel size, tires, tyres]
    values:
      - {name: small, markup: -0.1, synonyms: [little wheels]}
      - {name: mid-size, popularity: 1.3, synonyms: [medium wheels]}
      - {name: large air-filled, markup: 0.12, synonyms: [big wheels, pneumatic, all-terrain]}

  - name: steering
    label: steering
    kind: experience
    importance: 3
    phrase: "{} steering"
    synonyms: [handling, maneuverability, turning, how it pushes, swivel]
    values:
      - {name: tight-turning, popularity: 1.4, synonyms: [nimble, agile]}
      - {name: straight-tracking, markup: 0.03, synonyms: [fixed front wheel, stable at speed]}
      - {name: swivel-or-lock, markup: 0.05, synonyms: [lockable, switchable]}

  - name: fold
    label: fold
    kind: experience
    importance: 2
    phrase: "a {} fold"
    synonyms: [folding, folds, folded size, collapse]
    values:
      - {name: ultra-compact, markup: 0.06, synonyms: [smallest fold, tiny fold]}
      - {name: self-standing, markup: 0.02, synonyms: [stands folded]}
      - {name: flat, synonyms: [folds flat, slim fold]}

  - name: basket
    label: basket
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} basket"
    synonyms: [storage, underseat, cargo space, room for bags]
    values:
      - {name: slim, popularity: 0.6, markup: -0.03, synonyms: [small basket]}
      - {name: medium, popularity: 1.6, synonyms: [average basket]}
      - {name: extra-large, markup: 0.04, synonyms: [big basket, huge basket]}

  - name: handlebar
    label: handlebar
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} handlebar"
    synonyms: [handle, handles, handle height, push bar]
    values:
      - {name: low, popularity: 0.3, synonyms: [low handle]}
      - {name: mid-height, popularity: 3, synonyms: [standard handle]}
      - {name: high, popularity: 0.3, synonyms: [tall handle]}

  - name: canopy
    label: canopy
    kind: experience
    importance: 2
    phrase: "a {} canopy"
    synonyms: [hood, sunshade, cover, weather protection]
    values:
      - {name: ventilated, popularity: 1.3, markup: 0.02, synonyms: [vented, breathable]}
      - {name: waterproof, popularity: 1.2, markup: 0.03, synonyms: [rainproof]}
      - {name: insulated, popularity: 0.5, markup: 0.04, synonyms: [quilted, thermal]}

  - name: weight
    label: weight
    kind: experience
    scale: graded
    importance: 2
    phrase: "a {} frame"
    synonyms: [how heavy, how light, heft, pounds, easy to lift]
    values:
      - {name: standard-weight, popularity: 0, synonyms: [ordinary weight]}
      - {name: fairly light, popularity: 1.8, markup: 0.06, synonyms: [lightish]}
      - {name: very light, markup: 0.14, synonyms: [ultralight, featherweight]}

  - name: suspension
    label: suspension
    kind: credence
    scale: graded
    importance: 3
    phrase: "{} suspension"
    synonyms: [shock absorbers, shocks, springs, bumps, smooth ride]
    guide: Suspension keeps jolts from reaching the child, and does so better the more of the wheels are sprung.
    values:
      - {name: basic, popularity: 0, synonyms: [minimal suspension]}
      - {name: rear-wheel, popularity: 1.8, markup: 0.05, synonyms: [rear suspension]}
      - {name: all-wheel, markup: 0.12, synonyms: [full suspension]}

  - name: harness
    label: harness
    kind: credence
    importance: 4
    phrase: "a {} harness"
    synonyms: [straps, buckle, seat belt, restraint]
    guide: A magnetic harness is quickest to fasten, a no-rethread one slides up as the child grows, and an escape-proof
      one takes two hands to open.
    values:
      - {name: magnetic, markup: 0.05, synonyms: [magnetic buckle]}
      - {name: no-rethread, popularity: 1.3, markup: 0.03, synonyms: [sliding straps]}
      - {name: escape-proof, synonyms: [two-step buckle]}

needs:
  uses: [a stroller, a new stroller, a good stroller]
  held_out: true
  households: [toddler]
  essentials: [seats, wheels]
  directions:
    wheels: [with smaller wheels, with bigger wheels]
    basket: [with a smaller basket, with a bigger basket]
    handlebar: [with a lower handle, with a higher handle]
    weight: [heavier, lighter]
    suspension: [with simpler suspension, smoother over bumps]
  circumstances:
    - name: outings
      label: kind of outings
      question: Where will you mostly be taking it?
      synonyms: [where will you take it, where will you use it, where do you walk, what kind of outings, use it for,
                 what is it for, main use, terrain]
      values:
        - name: running
          says:
            - I'll be pushing it on my morning runs.
            - I'm training for a half marathon, and it's coming with me.
            - I want to jog five miles at a time behind it.
          gift: They'll be pushing it on their morning runs.
          implies: {wheels: large air-filled, steering: [straight-tracking, swivel-or-lock], suspension: all-wheel}
        - name: flying
          says:
            - It has to get through crowded airports and into the overhead bin.
            - We'll be taking it on planes, and down their narrow aisles.
            - It's for vacations abroad, as hand luggage.
          gift: They need to get it through crowded airports and into the overhead bin.
          implies: {wheels: small, steering: tight-turning, fold: ultra-compact, basket: [slim, medium]}
        - name: shopping
          popularity: 1.4
          says:
            - I do the whole week's groceries with it, up and down narrow aisles.
            - I'll be weaving through busy stores and bringing lots of bags home.
            - It's for daily errands on foot, in and out of cramped shops, loaded with purchases.
          gift: They do the whole week's groceries on foot, up and down narrow aisles.
          implies: {wheels: [small, mid-size], steering: tight-turning, basket: extra-large}
        - name: country walks
          says:
            - We stroll along rutted farm tracks, and then round the village.
            - Our walks wind over gravel, grass and tree roots.
            - I take it down bumpy woodland paths, as well as on the sidewalk.
          gift: They stroll along rutted farm tracks, and then round the village.
          implies: {wheels: large air-filled, steering: swivel-or-lock, suspension: all-wheel}
    - name: climate
      implies:
        hot: {canopy: ventilated}
        cold: {canopy: insulated}
        rainy: {canopy: waterproof}
    - name: height
      implies:
        short: {handlebar: low}
        tall: {handlebar: high}
    - name: home
      implies:
        small apartment: {weight: very light}
