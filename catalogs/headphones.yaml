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
  examples:  # Model-written.
    questions:
      color: |
        White, black, or something with a bit more personality?
        What color pair would you like?
        Black, white or something bolder?
        Any shade to match your phone or outfits?
        Do you want an eye-catching color? => blue; red
        A dark finish or a pale one?
      material: |
        Do you mind plastic housings, or would you like metal?
        What should the housings be made of?
        Plastic or metal?
        Is a polymer shell fine by you? => plastic
        Do you want a metal build? => aluminum
        Does woven carbon composite appeal? => carbon fiber
        Any preference for the earcup casing?
        How premium should the construction feel in the hand?
        Machined alloy or molded resin?
        Build material, does it matter?
      form: |
        Big cups around the ears or little buds?
        Over-ear, on-ear or in-ear?
        Earbuds or full-size cans?
        Do you want cups that surround your whole ear? => over-ear
        Are you comfortable with tips inside your ear canal? => in-ear
        Is a headband okay? => over-ear; on-ear
        Which form factor do you like wearing?
        Do you like small pads that rest against the ears? => on-ear
        Something pocketable, or big and enveloping?
        How should they sit on you?
      connection: |
        Wired or wireless?
        Wired or wireless?
        How will you connect them?
        Do you need Bluetooth? => Bluetooth
        Are you fine with a cable? => USB-C; 3.5 mm
        Which port does your device have?
        Will you plug into a round headphone jack? => 3.5 mm
        Do you want to walk around untethered? => Bluetooth
        Should they use the same Type-C socket as your charger? => USB-C
        Aux lead, digital plug or pairing?
      sound: |
        Do you like a lot of thump in the low end?
        What sound signature do you like?
        Do you want lots of bass? => bass-heavy
        Punchy lows or sparkling highs?
        Are you after a flat, uncolored response? => neutral
        How do you usually set the EQ?
        Do you like a smooth, mellow tone with rich mids? => warm
        Should the treble be crisp and forward? => bright
        How should they be tuned?
        Fun and boomy, or accurate and balanced?
      grip: |
        How tightly should they hug your head?
        How tight should they feel?
        Loose and easy, or locked in place?
        Do they have to stay put however you move? => snug
        Does squeezing on your head bother you? => relaxed
        How much clamping force can you tolerate?
        Are you worried about them slipping or falling off? => snug
        What amount of pressure is comfortable?
        Is a middling hold about right? => moderate
        Gentle or firm on the temples?
      isolation: |
        Do you want to shut the world out, or still hear what's going on around you?
        How much outside noise should they block?
        Do you want noise canceling? => full isolation
        Do you need to hear what's going on around you? => ambient-aware
        Sealed off or aware of your surroundings?
        Is muffling the background a little enough? => partial isolation
        Open-back or closed-back?
        Want to shut out the world completely? => full isolation
        How important is ANC or a transparency mode?
        Should the doorbell and people talking get through? => ambient-aware
      style: |
        Should they look sporty or understated?
        What look do you like in headphones?
        Low-key and plain, or futuristic?
        Do you like a vintage hi-fi design? => retro
        Is an athletic appearance your thing? => sporty
        What fashion statement should they make?
      driver: |
        In case you're into the tech, do you have a view on planar versus dynamic?
        Any preference on driver type?
        Dynamic, planar or hybrid?
        Are you interested in planar magnetics? => planar
        Is a conventional moving-coil speaker fine? => dynamic
        What transducer technology do you want inside?
        Would you like a multi-driver setup with armatures? => hybrid
        Do you care which kind of diaphragm moves the air?
        A single cone or a combination of units?
        Particular about the speaker tech?
      warranty: |
        Would you want more than the basic one-year cover?
        How long a warranty would you like?
        One, two or three years of coverage?
        Is the standard twelve months enough? => 1-year
        Do you want an extended guarantee? => 2-year; 3-year
        If one side dies, for how long should it be replaced for free?
        Is the longest protection plan worth it to you? => 3-year
        How much does manufacturer support matter?
        How long should a snapped hinge be covered?
        Minimum guarantee against defects?
      microphone: |
        How clear does your voice need to be at the other end?
        How good does the microphone need to be?
        Is a simple mic enough? => basic
        Does your voice need to come through clearly? => clear-voice; conference-grade
        How important is call quality?
        Do you need professional, boardroom-level pickup? => conference-grade
        How should you sound to the person on the other end?
        Should the mic filter out the room when you speak? => clear-voice; conference-grade
        Basic mic or beamforming boom?
        What standard of speech capture are you after?
      case: |
        is a soft pouch ok for storing them
        What kind of carrying case do you want?
        Pouch or hard shell?
        Do they need protecting from getting crushed in a bag? => hard case
        Is a drawstring sack enough? => soft pouch
        How will you store them when they're off?
        Would you like a rigid zippered box? => hard case
        What do you want to pack them away in?
        A slim cloth sleeve or a bulkier protective one?
        Any storage accessory preference?
      listening: |
        Are they for the gym, for work calls, or just for switching off?
        When do you reach for your headphones most?
        What will you use the headphones for?
        What are you usually doing while listening?
        Are they for the gym or running? => workouts
        Do you produce or mix music? => mixing
        Will you be on Zoom meetings a lot? => calls
        Are they for relaxing at home? => unwinding
        Work, exercise or leisure?
        What do you mostly listen to?
        Where will you wear them most?
        Which genres are on your playlists?
        Will you be sweating in them? => workouts
        Walk me through a typical listening session.
        Studio, office, treadmill or sofa?
        Do you spend your day talking to customers? => calls
        Is it for professional audio or just enjoyment?
        When in the day do you reach for them?
        What's the main use case?
        Do you sit back with whole albums in the evening? => unwinding
        Will you be recording or editing tracks? => mixing
        What activity do you need them for?
      unlisted: |
        How many hours of battery life do you need?
        Do they need to be waterproof, with an IPX rating?
        Are you on iPhone or Android?
        Do you want multipoint for two devices at once?
        Do codecs like aptX or LDAC matter?
        Should they fold up?
        Do you want Siri or another voice assistant?
        Touch controls or physical buttons?
        Is spatial audio or surround important?
        Do you need fast charging?
        Would you use a companion app?
        Is low latency a concern?
        Leather or velour ear cushions, and replaceable?
        Any impedance you need, in ohms?
        Do you want a volume limiter?
        Would a find-my tracker help if they get lost?
      budget: |
        How much do you want to spend on headphones?
        What's your top price for a pair?
        Entry-level earphones or flagship money?
      brand: |
        Is there an audio brand you like?
        Any headphone makers you'd rule out?
        Are you a fan of Quillix, Orbexa or Myrvox?
      occasion: |
        Are the headphones for you or a gift?
        Replacing a pair that got lost or died?
        Who's going to be wearing them?
      household: |
        Any toddlers at home who could swallow an ear tip?
        Do you have pets that might get hold of them?
        Will kids be able to reach your headphones?
      priorities: |
        What matters most to you in headphones?
        What's your number one requirement in a pair?
        What would make you love a headset?
        Which features are essential in your next earphones?
    statements:
      listening:
        "workouts": |
          for the gym
          running
          lifting weights
          cardio and HIIT
          working out
          crossfit, spin class
          I jog every morning with a pump-up playlist.
          I sweat buckets when I exercise.
          I need motivation on the treadmill and the rowing machine.
          I'm training for a half marathon.
          I do boxing drills and burpees to EDM.
          They're for sports and fitness, lots of jumping around.
        "mixing": |
          mixing and mastering
          music production
          studio monitoring
          audio engineering
          making beats in Ableton
          editing tracks in my DAW
          I'm a producer and need to hear every flaw in a take.
          I record bands and balance the stems in Pro Tools.
          I run the soundboard at a venue.
          I do sound design and post-production for film.
          I sit at the console setting levels and compression.
          My mixes have to translate to other speakers.
        "calls": |
          zoom meetings
          work calls
          Teams all day
          call center job
          video conferencing
          remote work, lots of talking
          I'm in sales and on the phone with clients nonstop.
          I tutor students online.
          My calendar is back-to-back standups and webinars.
          I do customer support from home.
          I interview candidates over Google Meet and Skype.
          I'm constantly dialing in to speak with colleagues.
        "unwinding": |
          relaxing at home
          chilling on the couch
          jazz in the evenings
          winding down after work
          vinyl and a glass of wine
          just enjoying albums
          I put my feet up and get lost in classical music.
          I decompress in my armchair with old soul records.
          Lazy Sundays lying back with folk and blues.
          It's how I de-stress once the house is asleep.
          I close my eyes and zone out to lo-fi for hours.
          Purely for pleasure, long leisurely nights in the recliner.
    terms:
      color:
        "black": matte black, ebony, all-black
        "white": pearl, off-white, cream
        "gray": silver, graphite, gunmetal, space gray, slate
        "blue": teal, royal blue, sky blue, indigo
        "red": scarlet, cherry red, maroon, ruby
      material:
        "plastic": abs, polycarbonate, resin
        "aluminum": metal, alu, anodized, alloy, metallic
        "carbon fiber": carbon weave, carbon composite, cf shell
      form:
        "over-ear": circumaural, full-size, over the ear, big cups, covers the ears, overear
        "on-ear": supra-aural, on the ear, rests on the ears, onear
        "in-ear": iem, iems, in the ear, ear buds, in-ears, in-canal
      connection:
        "Bluetooth": bt, cable-free, wire-free, true wireless, untethered
        "USB-C": usbc, usb c, type c, digital plug
        "3.5 mm": 3.5mm, headphone jack, mini jack, analog plug, aux cable, 1/8 inch
      sound:
        "bass-heavy": lots of bass, deep bass, boomy, bass boost, punchy low end, sub-bass
        "warm": warmer, smooth-sounding, lush, rich mids, velvety
        "neutral": flat response, uncolored, accurate, balanced sound, true to the recording
        "bright": brighter, treble-forward, clear highs, trebly, airy highs
      grip:
        "relaxed": looser, light clamp, gentle clamp, low pressure, loose-fitting
        "moderate": medium clamp, average clamp, moderate hold
        "snug": tighter, stays put, firm clamp, locked in, tight-fitting
      isolation:
        "ambient-aware": open-back, transparency mode, hear my surroundings, pass-through
        "partial isolation": muffles some noise, blocks some noise, semi-open, moderate isolation
        "full isolation": active noise canceling, blocks everything, soundproof, total silence
      style:
        "minimalist": discreet, low-key, plain-looking, clean lines, simple design
        "modern": futuristic, trendy, high-tech look
        "retro": throwback, seventies, eighties, nostalgic, old-fashioned
        "sporty": sport look, sportswear style, activewear look
      driver:
        "dynamic": dynamic driver, cone driver, voice coil, conventional driver
        "planar": planars, orthodynamic, magnetic planar, isodynamic
        "hybrid": multi-driver, triple driver, dynamic plus armature, hybrids
      warranty:
        "1-year": one-year warranty, 12-month warranty, 1 yr guarantee
        "2-year": two-year warranty, 24-month warranty, 2 yr guarantee
        "3-year": three-year warranty, 36-month warranty, 3 yr guarantee, longest warranty
      microphone:
        "basic": basic mic, standard mic, ordinary mic, entry-level mic
        "clear-voice": clear mic, decent mic, good mic, clear speech
        "conference-grade": pro mic, professional mic, conference mic, business-grade mic
      case:
        "soft pouch": soft case, cloth bag, soft bag, fabric sleeve, drawstring pouch
        "hard case": hardshell, crush-proof case, protective case, molded case, sturdy case
