format: 1
name: headphones
label: headphones
phrase: headphones
synonyms: [headset, earphones, earbuds, cans, headphone]
uses:
  - something to listen to music on
  - a way to listen without disturbing anyone
  - something for private listening
  - something to wear for music and podcasts
  - some personal audio gear
id_prefix: HP
title: "{form} Headphones, {connection}, {color}"
products: 420
min_price_cents: 4500
max_price_cents: 42000
brands:
  Quillix: budget
  Wexlo: budget
  Zentrova: mid
  Orbexa: mid
  Teklund: mid
  Ixorra: premium
  Myrvox: premium
flags:
  small_parts: {label: has small tips and caps that come off, share: 0.1, when: {form: [in-ear]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.24}
  non_recyclable: {label: has sealed parts that cannot be recycled, share: 0.2}
praise:
  - They get used every single day.
  - Worked straight out of the box.
  - Survived several drops.
  - The controls are easy to find by touch.
  - I ended up ordering a second pair.
gripes:
  - One side cut out after a few months.
  - The buttons are fiddly.
  - The pouch feels like an afterthought.
  - The manual is useless.
  - The logo rubbed off quickly.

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
      - {name: white, popularity: 1.5, markup: 0, synonyms: [ivory, snow]}
      - {name: gray, popularity: 1.3, markup: 0, synonyms: [grey, charcoal]}
      - {name: blue, popularity: 1.2, markup: 0, synonyms: [navy, cobalt]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}
      - {name: red, popularity: 1, markup: 0, synonyms: [burgundy, crimson]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "{} housings"
    synonyms: [housing, housings, casing, shell, made of]
    values:
      - {name: plastic, popularity: 1.4, markup: -0.12, synonyms: [polymer]}
      - {name: aluminum, popularity: 1.6, markup: 0.1, synonyms: [aluminium]}
      - {name: steel, popularity: 1, markup: 0.08, synonyms: [stainless]}
      - {name: wood, popularity: 1, markup: 0.2, synonyms: [wooden, walnut]}

  - name: form
    label: form
    kind: search
    scale: nominal
    importance: 3
    phrase: "an {} fit"
    synonyms: [form factor, fit, wearing position, shape, how they are worn]
    values:
      - {name: over-ear, popularity: 1.8, markup: 0.12, synonyms: [over ear, around the ear]}
      - {name: on-ear, popularity: 1, markup: 0, synonyms: [on ear]}
      - {name: in-ear, popularity: 1.6, markup: -0.05, synonyms: [in ear, buds]}
      - {name: open-ear, popularity: 1, markup: 0.03, synonyms: [open ear, bone conduction]}

  - name: connection
    label: connection
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} connection"
    synonyms: [connectivity, connect, cable, cord, plug, wired or wireless]
    values:
      - {name: Bluetooth, popularity: 1.9, markup: 0.1, synonyms: [wireless, cordless]}
      - {name: USB-C, popularity: 1, markup: 0, synonyms: [usb, type-c]}
      - {name: 3.5 mm, popularity: 1.1, markup: -0.08, synonyms: [aux, audio jack]}

  - name: sound
    label: sound signature
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} sound"
    synonyms: [sound profile, tone, tuning, audio character, eq]
    values:
      - {name: bass-heavy, popularity: 1.4, markup: 0, synonyms: [bassy, thumping]}
      - {name: warm, popularity: 1.4, markup: 0.02, synonyms: [mellow]}
      - {name: neutral, popularity: 1.5, markup: 0.07, synonyms: [flat, reference]}
      - {name: bright, popularity: 1, markup: 0, synonyms: [crisp, sparkly]}

  - name: grip
    label: grip
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} grip"
    synonyms: [clamp, clamping force, tightness, pressure, comfort]
    values:
      - {name: relaxed, popularity: 1.3, markup: 0, synonyms: [loose]}
      - {name: moderate, popularity: 1.6, markup: 0, synonyms: [medium grip]}
      - {name: snug, popularity: 1, markup: 0, synonyms: [tight, secure]}

  - name: isolation
    label: isolation
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [noise cancelling, noise cancellation, outside noise, noise, ambient sound]
    values:
      - {name: ambient-aware, phrase: sound that lets the room in, popularity: 1, markup: -0.04,
         synonyms: [transparent, aware]}
      - {name: partial isolation, popularity: 1.3, markup: 0, synonyms: [some isolation]}
      - {name: full isolation, popularity: 1.7, markup: 0.18, synonyms: [anc, total quiet]}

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
      - {name: retro, popularity: 1.1, markup: 0, synonyms: [vintage, old-school]}
      - {name: sporty, popularity: 1, markup: 0.05, synonyms: [athletic, racy]}

  - name: driver
    label: driver type
    kind: credence
    scale: nominal
    importance: 1
    phrase: "{} drivers"
    synonyms: [driver, drivers, transducer, speaker type]
    guide: The driver is the part that moves the air, and its type trades punch against fine detail and how much power
      it draws.
    values:
      - {name: dynamic, popularity: 1.6, markup: -0.05, synonyms: [moving coil]}
      - {name: planar, popularity: 1.1, markup: 0.2, synonyms: [planar magnetic]}
      - {name: armature, popularity: 1, markup: 0.08, synonyms: [balanced armature]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will replace a pair with a dead side or a broken joint, the two usual
      faults.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 2-year, popularity: 1.5, markup: 0.07, synonyms: [2 years]}
      - {name: 3-year, popularity: 1, markup: 0.14, synonyms: [3 years]}

needs:
  importance: {color: 3, material: 2, driver: 4}
  uses: [a pair of headphones, new headphones, some headphones]
  essentials: [connection]
  attributes:
    - name: color
      label: color
      kind: search
      importance: 2
      phrase: "a {} finish"
      synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
      values:
        - {name: black, popularity: 1.8, synonyms: [jet, onyx]}
        - {name: white, popularity: 1.5, synonyms: [ivory, snow]}
        - {name: gray, popularity: 1.3, synonyms: [grey, charcoal]}
        - {name: blue, popularity: 1.2, synonyms: [navy, cobalt]}
        - {name: red, synonyms: [burgundy, crimson]}
    - name: material
      label: material
      kind: search
      importance: 1
      phrase: "{} housings"
      synonyms: [housing, housings, casing, shell, made of]
      values:
        - {name: plastic, popularity: 1.4, markup: -0.12, synonyms: [polymer]}
        - {name: aluminum, popularity: 1.6, markup: 0.1, synonyms: [aluminium]}
        - {name: carbon fiber, markup: 0.18, synonyms: [carbon, carbon fibre]}
    - name: form
      label: form
      kind: search
      importance: 3
      phrase: "an {} fit"
      synonyms: [form factor, fit, wearing position, shape, how they are worn]
      values:
        - {name: over-ear, popularity: 1.8, markup: 0.12, synonyms: [over ear, around the ear]}
        - {name: on-ear, synonyms: [on ear]}
        - {name: in-ear, popularity: 1.6, markup: -0.05, synonyms: [in ear, buds]}
    - name: driver
      label: driver type
      kind: credence
      importance: 2
      phrase: "{} drivers"
      synonyms: [driver, drivers, transducer, speaker type]
      guide: The driver is the part that moves the air, and its type trades punch against fine detail and how much power
        it draws.
      values:
        - {name: dynamic, popularity: 1.6, markup: -0.05, synonyms: [moving coil]}
        - {name: planar, popularity: 1.1, markup: 0.2, synonyms: [planar magnetic]}
        - {name: hybrid, markup: 0.08, synonyms: [dual driver]}
    - name: microphone
      label: microphone
      kind: credence
      scale: graded
      importance: 1
      phrase: "a {} microphone"
      synonyms: [mic, call quality, voice pickup, being heard]
      guide: The microphone decides how much of your voice, and how little of the room, reaches the other end of a call.
      values:
        - {name: basic, popularity: 0, synonyms: [simple mic]}
        - {name: clear-voice, popularity: 1.8, markup: 0.05, synonyms: [clear voice]}
        - {name: conference-grade, markup: 0.12, synonyms: [conference grade, best mic]}
    - name: case
      label: carrying case
      kind: search
      importance: 1
      phrase: "a {}"
      synonyms: [case, pouch, bag, storage]
      values:
        - {name: soft pouch, synonyms: [drawstring bag]}
        - {name: hard case, popularity: 1.3, markup: 0.04, synonyms: [hard shell, rigid case]}
  directions:
    grip: [looser, tighter]
    isolation: [that lets more noise in, that shuts more noise out]
    warranty: [with a shorter warranty, with a longer warranty]
    microphone: [with a simpler microphone, with a better microphone]
  circumstances:
    - name: listening
      label: kind of listening
      question: What will you mostly be doing while you wear them?
      synonyms: [use them for, using them for, listen to, what kind of music, when do you listen, wear them for,
                 mainly for]
      values:
        - name: workouts
          popularity: 1.4
          says:
            - I blast hip-hop to get through burpees and box jumps.
            - I do sweaty circuit training to pounding dance music.
            - I need a big beat to keep me going while I skip rope and lift.
          gift: They blast hip-hop to get through burpees and box jumps.
          implies: {form: in-ear, connection: Bluetooth, sound: bass-heavy, grip: snug}
        - name: mixing
          says:
            - I mix bands at an old analog console.
            - I master records, plugged into my studio's amp.
            - I'm a recording engineer, and I check every take at the mixing desk.
          gift: They mix bands at an old analog console.
          implies: {form: over-ear, connection: 3.5 mm, sound: neutral}
        - name: calls
          popularity: 1.2
          says:
            - I'm in online meetings for eight hours straight, and every word has to come across.
            - I take customer calls at my desk from morning to night.
            - I teach languages online all day, so we both have to catch every syllable.
          gift: They're in online meetings for eight hours straight, and every word has to come across.
          implies: {microphone: conference-grade, grip: relaxed, sound: [neutral, bright], form: [over-ear, on-ear],
                    connection: [Bluetooth, USB-C]}
        - name: unwinding
          popularity: 1.2
          says:
            - I sink into an armchair with old jazz records for whole evenings.
            - I unwind on the couch for hours with soul and slow blues.
            - I spend long nights with my feet up, lost in cello music.
          gift: They sink into an armchair with old jazz records for whole evenings.
          implies: {form: over-ear, sound: warm, grip: relaxed}
    - name: commute
      implies:
        by transit: {isolation: full isolation}
        by bike: {isolation: ambient-aware}
    - name: travel
      importance: 2
      implies:
        often: {case: hard case}
