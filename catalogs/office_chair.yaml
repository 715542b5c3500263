format: 1
name: office_chair
label: office chair
phrase: an office chair
synonyms: [desk chair, task chair, computer chair, swivel chair, chair]
uses:
  - something for long hours at a desk
  - something to sit on while working
  - a seat for a workspace
  - something to pull up to a desk
  - somewhere to sit at the computer
id_prefix: OC
title: "{material} {back_height} Office Chair, {color}"
products: 420
min_price_cents: 8000
max_price_cents: 70000
brands:
  Dovrik: budget
  Kembrio: budget
  Norvane: mid
  Jaskel: mid
  Ulvetta: mid
  Halvessa: premium
  Pellomar: premium
flags:
  small_parts: {label: has small caps and screws that can come loose, share: 0.22}
  animal_derived: {label: is made with animal hide, when: {material: [leather]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
praise:
  - Went together in twenty minutes.
  - Still no creaks after a year.
  - I forget that I am sitting in it.
  - Two coworkers ordered one after trying mine.
  - Every part lined up on the first try.
gripes:
  - Started to squeak within a month.
  - The instructions were hard to follow.
  - A bolt was missing from the box.
  - It sinks a little over the day.
  - Smelled of the factory for a week.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.5, markup: 0, synonyms: [grey, charcoal]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: white, popularity: 1.2, markup: 0, synonyms: [ivory, snow]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} seat"
    synonyms: [upholstery, seat material, made of, covering, seat cover]
    values:
      - {name: mesh, popularity: 1.7, markup: 0, synonyms: [netting, woven mesh]}
      - {name: fabric, popularity: 1.4, markup: -0.05, synonyms: [cloth, textile]}
      - {name: leather, popularity: 1.2, markup: 0.25, synonyms: [hide, cowhide]}
      - {name: plastic, popularity: 1, markup: -0.15, synonyms: [polypropylene, molded plastic]}

  - name: back_height
    label: back height
    kind: search
    scale: ordinal
    importance: 2
    synonyms: [backrest, backrest height, chair back, how tall, height]
    values:
      - {name: low-back, phrase: a low backrest, popularity: 1, markup: -0.08, synonyms: [low back, short back]}
      - {name: mid-back, phrase: a mid-height backrest, popularity: 1.6, markup: 0, synonyms: [mid back]}
      - {name: high-back, phrase: a high backrest, popularity: 1.5, markup: 0.1, synonyms: [high back, tall back]}

  - name: armrests
    label: armrests
    kind: search
    scale: nominal
    importance: 2
    phrase: "{} armrests"
    synonyms: [arms, armrest, arm rests, arm support, elbow support]
    values:
      - {name: adjustable, popularity: 1.8, markup: 0.1, synonyms: [adjustable arms, movable arms]}
      - {name: fixed, popularity: 1, markup: 0, synonyms: [fixed arms, stationary arms]}
      - {name: flip-up, popularity: 1.1, markup: 0.04, synonyms: [flip-up arms, folding arms]}
      - {name: armless, phrase: an armless frame, popularity: 1, markup: -0.08, synonyms: [no arms, without arms]}

  - name: lumbar_support
    label: lumbar support
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "{} lumbar support"
    synonyms: [lumbar, back support, lower back, spine, posture]
    values:
      - {name: gentle, popularity: 1, markup: 0, synonyms: [subtle, light support]}
      - {name: moderate, popularity: 1.5, markup: 0.03, synonyms: [middling support]}
      - {name: pronounced, popularity: 1.3, markup: 0.07, synonyms: [strong support, deep curve]}

  - name: cushion
    label: cushion firmness
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} cushion"
    synonyms: [cushioning, padding, firmness, softness, seat feel]
    values:
      - {name: plush, popularity: 1, markup: 0.05, synonyms: [pillowy, very soft]}
      - {name: soft, popularity: 1.3, markup: 0.02, synonyms: [cushy]}
      - {name: medium-firm, popularity: 1.6, markup: 0, synonyms: [medium firm]}
      - {name: firm, popularity: 1.1, markup: 0, synonyms: [hard]}

  - name: recline
    label: recline
    kind: experience
    scale: ordinal
    importance: 1
    synonyms: [reclining, lean back, leaning, recline angle, sitting position]
    values:
      - {name: upright, phrase: an upright sitting position, popularity: 1, markup: -0.04,
         synonyms: [straight, no recline]}
      - {name: slight recline, phrase: a slight recline, popularity: 1.5, markup: 0, synonyms: [leans a little]}
      - {name: deep recline, phrase: a deep recline, popularity: 1.1, markup: 0.08, synonyms: [leans far back]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 2
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: modern, popularity: 1.5, markup: 0, synonyms: [contemporary, sleek]}
      - {name: minimalist, popularity: 1.3, markup: 0.03, synonyms: [minimal, understated]}
      - {name: classic, popularity: 1.1, markup: 0, synonyms: [traditional, timeless]}
      - {name: sporty, popularity: 1, markup: 0.05, synonyms: [athletic, racy]}

  - name: mechanism
    label: tilt mechanism
    kind: credence
    scale: nominal
    importance: 1
    phrase: "a {} mechanism"
    synonyms: [tilt, tilt type, pivot, rocking action, tilting]
    guide: The tilt mechanism sets where the chair pivots, and so whether the seat rocks with the back, follows it
      partway or keeps your feet planted.
    values:
      - {name: synchro-tilt, popularity: 1.5, markup: 0.1, synonyms: [synchronized tilt]}
      - {name: center-tilt, popularity: 1, markup: -0.05, synonyms: [swivel tilt]}
      - {name: knee-tilt, popularity: 1.1, markup: 0.07, synonyms: [front pivot]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will replace the gas lift and other moving parts, which wear out first.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 3-year, popularity: 1.5, markup: 0.07, synonyms: [3 years]}
      - {name: 5-year, popularity: 1, markup: 0.14, synonyms: [5 years]}
      - {name: 10-year, popularity: 0.8, markup: 0.2, synonyms: [10 years]}

needs:
  importance: {color: 3}
  uses: [a new office chair, an office chair, a desk chair]
  without: [mechanism]  # It follows from the recline.
  attributes:
    - name: color
      label: color
      kind: search
      importance: 2
      phrase: "a {} finish"
      synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
      values:
        - {name: black, popularity: 1.8, synonyms: [jet, onyx]}
        - {name: gray, popularity: 1.5, synonyms: [grey, charcoal]}
        - {name: blue, popularity: 1.3, synonyms: [navy, cobalt]}
        - {name: white, popularity: 1.2, synonyms: [ivory, snow]}
        - {name: beige, popularity: 1, synonyms: [tan, sand]}
        - {name: green, popularity: 1, synonyms: [olive, sage]}
    - name: material
      label: material
      kind: search
      importance: 3
      phrase: "{} upholstery"
      synonyms: [upholstery, seat material, made of, covering, seat cover]
      values:
        - {name: mesh, phrase: a mesh back, popularity: 1.7, markup: 0, synonyms: [netting, woven mesh]}
        - {name: fabric, popularity: 1.4, markup: -0.05, synonyms: [cloth, textile]}
        - {name: leather, popularity: 1.2, markup: 0.25, synonyms: [hide, cowhide]}
        - {name: velvet, popularity: 0.6, markup: 0.03, synonyms: [velour]}
    - name: seat_depth
      label: seat depth
      kind: experience
      scale: ordinal
      importance: 2
      phrase: "a {} seat"
      synonyms: [depth, how deep, seat pan, seat length, thigh support]
      values:
        - {name: shallow, popularity: 0.6, markup: -0.02, synonyms: [petite]}
        - {name: mid-depth, popularity: 2, markup: 0, synonyms: [standard depth]}
        - {name: deep, popularity: 0.8, markup: 0.04, synonyms: [long seat]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will replace the gas lift and other moving parts, which wear out
        first.
      values:
        - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
        - {name: 3-year, popularity: 1.5, markup: 0.07, synonyms: [3 years]}
        - {name: 5-year, popularity: 1, markup: 0.14, synonyms: [5 years]}
        - {name: 10-year, popularity: 0.8, markup: 0.2, synonyms: [10 years]}
  directions:
    back_height: [with a lower backrest, with a higher backrest]
    lumbar_support: [gentler on the lower back, with more lower-back support]
    cushion: [softer, firmer]
    recline: [more upright, that leans further back]
    seat_depth: [shallower in the seat, deeper in the seat]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: desk_activity
      label: use of the chair
      question: What will you mostly be doing in the chair?
      synonyms: [use it for, how will you use, what is it for, doing in it, kind of work, how many hours,
                 how long do you sit, at your desk]
      values:
        - name: typing all day
          popularity: 2
          says:
            - I'm at the keyboard for nine hours a day.
            - I write code from morning to night, shifting a little as I go.
            - I'll be in it full time, typing up reports and spreadsheets.
          gift: They're at the keyboard for nine hours a day.
          implies: {armrests: adjustable, back_height: [mid-back, high-back], cushion: medium-firm,
                    recline: slight recline}
        - name: kicking back
          popularity: 1.2
          says:
            - I like to kick back with a controller and my feet up.
            - It's for watching films at my computer, and I often nod off.
            - I mostly stretch out in it and stream shows all evening.
          gift: They like to kick back with a controller and their feet up.
          implies: {back_height: high-back, cushion: [plush, soft], recline: deep recline}
        - name: playing music
          popularity: 0.7
          says:
            - I sit in it to practice guitar, and I need my elbows and shoulders free.
            - I'll be playing the cello in it, perched on the front edge.
            - It's for my music corner, where I sit up with a guitar on my knee.
          gift: They sit in it to practice guitar, and need their elbows and shoulders free.
          implies: {armrests: [armless, flip-up], back_height: [low-back, mid-back], cushion: [medium-firm, firm],
                    recline: upright}
        - name: short sittings
          popularity: 0.9
          says:
            - I only sit down to pay the bills, and then push it right under the table.
            - It's for ten minutes of email, and has to tuck away under the desk after.
            - I'll use it now and then, and slide it out of sight beneath the desktop.
          gift: They only sit down to pay the bills, and then push it right under the table.
          implies: {armrests: [armless, flip-up], back_height: low-back, recline: [upright, slight recline]}
    - name: back
      implies:
        bad back: {lumbar_support: pronounced}
    - name: height
      implies:
        short: {seat_depth: shallow}
        average: {seat_depth: mid-depth}
        tall: {seat_depth: deep}
    - name: climate
      implies:
        hot: {material: mesh}
