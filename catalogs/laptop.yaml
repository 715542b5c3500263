format: 1
name: laptop
label: laptop
phrase: a laptop
synonyms: [notebook, notebook computer, portable computer, computer, pc]
uses:
  - a machine for getting things done online
  - something to run programs on
  - something to type and browse on
  - a machine that folds shut and goes in a bag
  - something for email and everything else
id_prefix: LT
title: "{screen_size} {material} Laptop, {memory} RAM, {color}"
products: 420
min_price_cents: 38000
max_price_cents: 280000
brands:
  Quillix: budget
  Wexlo: budget
  Zentrova: mid
  Orbexa: mid
  Teklund: mid
  Ixorra: premium
  Myrvox: premium
flags:
  small_parts: {label: has key caps that can be pried off, share: 0.18}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.28}
  non_recyclable: {label: is glued shut and cannot be recycled, share: 0.22}
praise:
  - Was up and running in ten minutes.
  - Has not crashed once.
  - Wakes the moment I open the lid.
  - The wireless never drops.
  - Came with no junk software.
gripes:
  - Needed three updates out of the box.
  - The hinge has started to creak.
  - Support took a week to answer.
  - The charger cable is too short.
  - It sometimes fails to wake.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.8, markup: 0, synonyms: [grey, charcoal]}
      - {name: black, popularity: 1.5, markup: 0, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.3, markup: 0, synonyms: [ivory, snow]}
      - {name: blue, popularity: 1.2, markup: 0, synonyms: [navy, cobalt]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} chassis"
    synonyms: [chassis, casing, shell, body, made of]
    values:
      - {name: aluminum, popularity: 1.8, markup: 0.1, synonyms: [aluminium, metal]}
      - {name: plastic, popularity: 1, markup: -0.15, synonyms: [polycarbonate]}
      - {name: magnesium, popularity: 1, markup: 0.12, synonyms: [magnesium alloy]}
      - {name: carbon fiber, popularity: 1.1, markup: 0.18, synonyms: [carbon, carbon fibre]}

  - name: screen_size
    label: screen size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} screen"
    synonyms: [size, inches, display size, how big, diagonal]
    values:
      - {name: 13-inch, popularity: 1.3, markup: -0.03, synonyms: [13 inch]}
      - {name: 14-inch, popularity: 1.8, markup: 0, synonyms: [14 inch]}
      - {name: 15-inch, popularity: 1.5, markup: 0.02, synonyms: [15 inch]}
      - {name: 17-inch, popularity: 1, markup: 0.1, synonyms: [17 inch]}

  - name: memory
    label: memory
    kind: search
    scale: graded
    importance: 3
    phrase: "{} of memory"
    synonyms: [ram, gigabytes, gb, multitasking]
    values:
      - {name: 8 GB, popularity: 0, markup: 0, synonyms: [8gb]}
      - {name: 16 GB, popularity: 1.9, markup: 0.12, synonyms: [16gb]}
      - {name: 24 GB, popularity: 1.3, markup: 0.24, synonyms: [24gb]}
      - {name: 32 GB, popularity: 1, markup: 0.42, synonyms: [32gb]}

  - name: key_travel
    label: key travel
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [keyboard, keys, typing, typing feel, keystroke]
    values:
      - {name: shallow keys, phrase: shallow low-profile keys, popularity: 1, markup: 0, synonyms: [short travel]}
      - {name: mid-travel keys, popularity: 1.5, markup: 0, synonyms: [medium travel]}
      - {name: deep keys, phrase: deep long-travel keys, popularity: 1.2, markup: 0.03, synonyms: [long travel]}

  - name: display_coating
    label: display coating
    kind: experience
    scale: nominal
    importance: 2
    phrase: "a {} display"
    synonyms: [coating, glare, reflections, screen finish, display finish]
    values:
      - {name: matte, popularity: 1.5, markup: 0, synonyms: [anti-glare, non-reflective]}
      - {name: satin, popularity: 1, markup: 0.04, synonyms: [semi-gloss]}
      - {name: glossy, popularity: 1.2, markup: 0.02, synonyms: [shiny, reflective]}

  - name: tuning
    label: performance tuning
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [fan, fans, fan noise, cooling, performance, speed]
    values:
      - {name: silent, phrase: silent fanless cooling, popularity: 1.2, markup: 0, synonyms: [fanless, quiet]}
      - {name: balanced, phrase: a balance of speed and quiet, popularity: 1.6, markup: 0.03, synonyms: [all-round]}
      - {name: full-power, phrase: full-power performance with audible fans, popularity: 1.1, markup: 0.15,
         synonyms: [fastest, high performance]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: minimalist, popularity: 1.5, markup: 0, synonyms: [minimal, understated]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: classic, popularity: 1.1, markup: 0, synonyms: [traditional, timeless]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: battery_life
    label: battery life
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} of battery life"
    synonyms: [battery, runtime, charge, unplugged, hours of battery]
    guide: Battery life is measured on light browsing, so heavy work away from an outlet gets about half the stated
      hours.
    values:
      - {name: 6 hours, popularity: 0, markup: 0, synonyms: [six hours]}
      - {name: 10 hours, popularity: 1.6, markup: 0.06, synonyms: [ten hours]}
      - {name: 15 hours, popularity: 1.3, markup: 0.12, synonyms: [fifteen hours]}
      - {name: 20 hours, popularity: 1, markup: 0.18, synonyms: [twenty hours]}

  - name: panel
    label: panel type
    kind: credence
    scale: nominal
    importance: 1
    phrase: "an {} panel"
    synonyms: [panel, display technology, screen technology, contrast, backlight]
    guide: The panel type trades evenness and a long life against deep contrast and peak brightness.
    values:
      - {name: IPS, popularity: 1.4, markup: -0.05, synonyms: [lcd]}
      - {name: OLED, popularity: 1.4, markup: 0.12, synonyms: [amoled]}
      - {name: mini-LED, phrase: a mini-LED panel, popularity: 1, markup: 0.14, synonyms: [mini led]}
