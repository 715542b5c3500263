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

needs:
  importance: {color: 2, material: 2, storage: 3, panel: 4}
  uses: [a new laptop, a laptop, a laptop computer]
  attributes:
    - name: tuning
      label: performance tuning
      kind: experience
      scale: ordinal
      importance: 2
      synonyms: [fan, fans, fan noise, cooling, performance, speed]
      values:
        - {name: near-silent, phrase: near-silent running at modest speed, popularity: 1.2, synonyms: [silent, quiet]}
        - {name: balanced, phrase: a balance of speed and quiet, popularity: 1.6, markup: 0.03, synonyms: [all-round]}
        - {name: full-power, phrase: full-power performance with audible fans, popularity: 1.1, markup: 0.15,
           synonyms: [fastest, high performance]}
    - name: panel
      label: panel type
      kind: credence
      importance: 2
      phrase: "an {} panel"
      synonyms: [panel, display technology, screen technology, contrast, backlight]
      guide: The panel type trades evenness and a long life against deep contrast and peak brightness.
      values:
        - {name: IPS, popularity: 1.4, markup: -0.05, synonyms: [lcd]}
        - {name: OLED, popularity: 1.4, markup: 0.12, synonyms: [amoled]}
        - {name: mini-LED, phrase: a mini-LED panel, markup: 0.14, synonyms: [mini led]}
    - name: picture
      label: picture tuning
      kind: credence
      importance: 2
      phrase: "a {} picture"
      synonyms: [picture, refresh rate, color accuracy, calibration, eye strain, blue light]
      guide: A picture can be tuned to keep fast motion sharp, to show colors exactly or to spare the eyes over hours of
        text, and each costs some of the others.
      values:
        - {name: high-refresh, markup: 0.06, synonyms: [high refresh, 144 hz]}
        - {name: color-accurate, markup: 0.08, synonyms: [color accurate, calibrated]}
        - {name: eye-comfort, phrase: a picture that is easy on the eyes, popularity: 1.5,
           synonyms: [eye comfort, flicker-free]}
    - name: storage
      label: storage
      kind: search
      scale: graded
      importance: 2
      phrase: "{} of storage"
      synonyms: [ssd, disk, disk space, hard drive, room for files]
      values:
        - {name: 512 GB, popularity: 0, synonyms: [512gb]}
        - {name: 1 TB, popularity: 1.9, markup: 0.08, synonyms: [1tb, one terabyte]}
        - {name: 2 TB, markup: 0.2, synonyms: [2tb, two terabytes]}
  directions:
    screen_size: [with a smaller screen, with a bigger screen]
    memory: [with less memory, with more memory]
    key_travel: [with shallower keys, with deeper keys]
    tuning: [quieter, more powerful]
    battery_life: [with a smaller battery, that lasts longer on a charge]
    storage: [with less storage, with more storage]
  circumstances:
    - name: computing
      label: main use
      question: What will you mostly do on it?
      synonyms: [use it for, using it for, do on it, do with it, what kind of work, which programs, what software,
                 mainly for]
      values:
        - name: gaming
          says:
            - I play the latest big shooters, and stream my matches as I go.
            - I'm into huge new action games, with mods and a stream running alongside.
            - I compete in fast online games and broadcast them live.
          gift: They play the latest big shooters, and stream their matches as they go.
          implies: {tuning: full-power, picture: high-refresh, memory: [24 GB, 32 GB]}
        - name: video editing
          says:
            - I cut and grade 4K films for clients.
            - I edit hours of wedding footage, and the skin tones have to come out right.
            - I render 3D animation and retouch enormous photos for print.
          gift: They cut and grade 4K films for clients.
          implies: {tuning: full-power, picture: color-accurate, memory: 32 GB}
        - name: writing
          says:
            - I'm writing a novel, so I do nothing but type for hours in total peace.
            - I type thousands of words a day in a library where you could hear a pin drop.
            - I draft long manuscripts from morning to night, and the least hum distracts me.
          gift: They're writing a novel, and do nothing but type for hours in total peace.
          implies: {tuning: near-silent, picture: eye-comfort, key_travel: deep keys}
        - name: office work
          popularity: 1.5
          says:
            - My days are spreadsheets, video calls and a dozen browser tabs.
            - I do ordinary desk work all day, mostly reports, slides and meetings.
            - I keep the books for a small business, with email and a few documents open.
          gift: Their days are spreadsheets, video calls and a dozen browser tabs.
          implies: {tuning: balanced, picture: eye-comfort, memory: 16 GB}
    - name: travel
      implies:
        often: {screen_size: [13-inch, 14-inch], battery_life: [15 hours, 20 hours]}
    - name: daylight
      label: light where you sit
      question: What is the light like where you usually sit?
      synonyms: [lighting, the light, sunlight, by a window, where do you sit, bright room, dark room, outdoors]
      importance: 2
      changes_with_a_move: true
      values:
        - name: ordinary light
          popularity: 5
          says: ["The light where I sit is nothing special.", "I sit in a room that's neither bright nor dark."]
        - name: sunny
          popularity: 3
          says: ["I usually sit with a sunny window right behind me.", "The sun pours onto my desk most of the day."]
          implies: {display_coating: matte}
        - name: dim
          popularity: 1.5
          says:
            - I keep the blinds down and the lamps low, and I love a vivid image.
            - I sit in a dark room, where I like things to really pop.
          implies: {display_coating: glossy}
