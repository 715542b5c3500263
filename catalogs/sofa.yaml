format: 1
name: sofa
label: sofa
phrase: a sofa
synonyms: [couch, settee, davenport, sofas, couches]
uses:
  - something to sit on in a living room
  - somewhere to lounge in front of the TV
  - the main seating for a lounge
  - something to sink onto in the evening
  - a piece of furniture to relax on together
id_prefix: SF
title: "{size} {material} Sofa with {legs} Legs, {color}"
products: 420
min_price_cents: 40000
max_price_cents: 340000
brands:
  Dovrik: budget
  Kembrio: budget
  Norvane: mid
  Jaskel: mid
  Ulvetta: mid
  Halvessa: premium
  Pellomar: premium
flags:
  pet_hazard: {label: has exposed staples underneath that could hurt a pet, share: 0.22}
  animal_derived: {label: is made with animal hide or down, share: 0.05, when: {material: [leather]}}
  non_recyclable: {label: has bonded parts that cannot be recycled, share: 0.2}
praise:
  - The delivery crew was careful and on time.
  - Just like the photos.
  - Everyone heads straight for it.
  - The seams are straight and tidy.
  - Took ten minutes to set up.
gripes:
  - Delivery slipped twice.
  - Creaks at one end.
  - Arrived with a scuff on the back.
  - Took a week to air out.
  - The bolt holes did not line up.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} color"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.8, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1.5, markup: 0, synonyms: [tan, sand]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.2, markup: 0, synonyms: [olive, sage]}
      - {name: brown, popularity: 1, markup: 0, synonyms: [chocolate, chestnut]}
      - {name: black, popularity: 1, markup: 0, synonyms: [jet, onyx]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 3
    phrase: "{} upholstery"
    synonyms: [upholstery, made of, covering, textile]
    values:
      - {name: fabric, popularity: 1.8, markup: -0.08, synonyms: [cloth, woven]}
      - {name: leather, popularity: 1.4, markup: 0.35, synonyms: [hide, cowhide]}
      - {name: velvet, popularity: 1.1, markup: 0.08, synonyms: [velour]}
      - {name: canvas, popularity: 1, markup: -0.05, synonyms: [cotton, duck cloth]}

  - name: size
    label: size
    kind: search
    scale: ordinal
    importance: 3
    synonyms: [seats, how many seats, length, how big, width]
    values:
      - {name: two-seat, phrase: two seats, popularity: 1.3, markup: -0.15, synonyms: [loveseat, two seater]}
      - {name: three-seat, phrase: three seats, popularity: 1.9, markup: 0, synonyms: [three seater]}
      - {name: four-seat, phrase: four seats, popularity: 1.2, markup: 0.14, synonyms: [four seater]}
      - {name: five-seat, phrase: five seats, popularity: 1, markup: 0.28, synonyms: [sectional, five seater]}

  - name: legs
    label: legs
    kind: search
    scale: nominal
    importance: 1
    phrase: "{} legs"
    synonyms: [feet, leg, base, leg shape]
    values:
      - {name: tapered, popularity: 1.5, markup: 0.02, synonyms: [angled, splayed]}
      - {name: block, popularity: 1.3, markup: 0, synonyms: [square feet]}
      - {name: hairpin, popularity: 1, markup: 0, synonyms: [wire]}
      - {name: turned, popularity: 1, markup: 0.04, synonyms: [spindle, carved]}

  - name: firmness
    label: firmness
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} seat"
    synonyms: [softness, seat feel, how firm, how soft, comfort]
    values:
      - {name: plush, popularity: 1.2, markup: 0.05, synonyms: [sink-in, very soft]}
      - {name: soft, popularity: 1.4, markup: 0.02, synonyms: [cushy]}
      - {name: medium-firm, popularity: 1.6, markup: 0, synonyms: [medium firm]}
      - {name: firm, popularity: 1, markup: 0, synonyms: [hard]}

  - name: seat_depth
    label: seat depth
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} seat"
    synonyms: [depth, how deep, legroom, sitting position]
    values:
      - {name: shallow, popularity: 1, markup: -0.03, synonyms: [upright]}
      - {name: mid-depth, popularity: 1.6, markup: 0, synonyms: [standard depth]}
      - {name: deep, popularity: 1.4, markup: 0.06, synonyms: [loungey]}

  - name: arms
    label: arm shape
    kind: experience
    scale: nominal
    importance: 1
    phrase: "{} arms"
    synonyms: [arms, armrests, armrest, arm, sides]
    values:
      - {name: squared, popularity: 1.5, markup: 0, synonyms: [track arms, boxy]}
      - {name: rolled, popularity: 1.1, markup: 0.04, synonyms: [scroll, round arms]}
      - {name: sloped, popularity: 1, markup: 0.02, synonyms: [swooping, curved]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: modern, popularity: 1.5, markup: 0, synonyms: [contemporary, sleek]}
      - {name: classic, popularity: 1.3, markup: 0.03, synonyms: [traditional, timeless]}
      - {name: minimalist, popularity: 1.1, markup: 0, synonyms: [minimal, understated]}
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: filling
    label: cushion filling
    kind: credence
    scale: nominal
    importance: 1
    phrase: "{} filling"
    synonyms: [filling, fill, stuffing, inside the cushions, cushion core]
    guide: The filling decides whether cushions spring back by themselves or mold to you and need plumping.
    values:
      - {name: foam, popularity: 1.6, markup: 0, synonyms: [polyurethane]}
      - {name: fiber, popularity: 1, markup: -0.06, synonyms: [polyfill, hollow fiber]}
      - {name: latex, popularity: 1.1, markup: 0.12, synonyms: [natural rubber]}

  - name: suspension
    label: suspension
    kind: credence
    scale: nominal
    importance: 1
    phrase: "{} suspension"
    synonyms: [springs, springing, under the cushions, support system, sagging]
    guide: The suspension under the cushions sets how much the seat bounces and how much you feel a neighbor move.
    values:
      - {name: sinuous-spring, popularity: 1.4, markup: 0, synonyms: [zigzag springs, s-springs]}
      - {name: webbed, popularity: 1, markup: -0.06, synonyms: [webbing, straps]}
      - {name: hand-tied, popularity: 1.1, markup: 0.16, synonyms: [eight-way, coil]}

needs:
  importance: {filling: 3, legs: 2, style: 4}
  uses: [a new sofa, a sofa, a couch]
  essentials: [size]
  without: [arms]  # Their shape follows from the style.
  attributes:
    - name: legs
      label: legs
      kind: search
      importance: 1
      phrase: "{} legs"
      synonyms: [feet, leg, base, leg finish]
      values:
        - {name: oak, popularity: 1.5, markup: 0, synonyms: [light wood]}
        - {name: walnut, popularity: 1.3, markup: 0.04, synonyms: [dark wood]}
        - {name: steel, popularity: 1, markup: 0, synonyms: [chrome]}
        - {name: brass, popularity: 0.8, markup: 0.04, synonyms: [gold]}
    - name: filling
      label: cushion filling
      kind: credence
      importance: 2
      phrase: "{} filling"
      synonyms: [filling, fill, stuffing, inside the cushions, cushion core]
      guide: The filling decides whether cushions spring back by themselves or mold to you and need plumping.
      values:
        - {name: foam, popularity: 1.6, markup: 0, synonyms: [polyurethane]}
        - {name: fiber-wrapped, popularity: 1.1, markup: 0.04, synonyms: [fiber, polyfill]}
        - {name: latex, popularity: 1, markup: 0.12, synonyms: [natural rubber]}
    - name: stain_resistance
      label: stain resistance
      kind: credence
      scale: graded
      importance: 1
      phrase: "{} stain resistance"
      synonyms: [stains, spills, stain protection, easy to clean, cleaning]
      guide: Stain resistance is how long a spill sits on the surface, where it can be wiped off, before it soaks in.
      values:
        - {name: basic, popularity: 0, markup: 0}
        - {name: moderate, popularity: 1.6, markup: 0.05}
        - {name: high, popularity: 1, markup: 0.1}
  directions:
    size: [smaller, bigger]
    firmness: [softer, firmer]
    seat_depth: [shallower in the seat, deeper in the seat]
    stain_resistance: [less protected against stains, better protected against stains]
  circumstances:
    - name: sitting
      label: use of the sofa
      question: How will the sofa mostly be used?
      importance: 2
      synonyms: [use it for, how will you use, how do you sit, what is it for, do on it, lounging, entertaining,
                 which room]
      values:
        - name: lounging
          popularity: 2
          says:
            - I like to sink in with my legs tucked up and watch movies.
            - I spend whole Sundays sprawled out under a blanket.
            - It's for flopping onto and dozing in front of the TV.
          gift: They like to sink in with their legs tucked up and watch movies.
          implies: {firmness: [plush, soft], seat_depth: deep}
        - name: receiving visitors
          says:
            - It's for a formal room, where visitors sit up with a cup of tea.
            - My elderly relatives visit a lot, and they struggle to get up again.
            - It's for company to perch on and chat, with their feet on the floor.
          gift: It's for their formal room, where visitors sit up with a cup of tea.
          implies: {firmness: [medium-firm, firm], seat_depth: shallow}
        - name: a bit of everything
          popularity: 1.4
          says:
            - It'll get a bit of everything, some sitting up and some leaning back.
            - I'll read on it, eat on it and answer the odd email.
            - It has to suit all comers, from morning coffee to the evening news.
          gift: They'll use it for a bit of everything, some sitting up and some leaning back.
          implies: {firmness: medium-firm, seat_depth: mid-depth}
    - name: family_size
      implies:
        one: {size: [two-seat, three-seat]}
        two: {size: [two-seat, three-seat]}
        three or four: {size: [three-seat, four-seat]}
        five or more: {size: five-seat}
    - name: pets
      implies:
        cat: {material: velvet}
        dog: {material: [leather, canvas]}
    - name: children
      implies:
        toddler: {stain_resistance: high}
        school age: {stain_resistance: [moderate, high]}
