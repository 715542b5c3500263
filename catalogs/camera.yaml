format: 1
since_version: 1
name: camera
label: camera
phrase: a camera
synonyms: [digital camera, camera kit, mirrorless, dslr]
uses: [a new camera, a camera, a proper camera]
id_prefix: CAM
title: "{material} Camera with {lens} Lens, {color}"
min_price_cents: 42000
max_price_cents: 320000
brands:
  Fotrell: budget
  Pixandra: budget
  Okuvane: mid
  Lenzaro: mid
  Tessivo: mid
  Halbrecht: premium
  Irisonne: premium
flags:
  small_parts: {label: has small caps and covers that come off, share: 0.24}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
  non_recyclable: {label: has bonded parts that cannot be recycled, share: 0.2}
praise:
  - Ready to shoot the moment I switch it on.
  - Has not missed a beat in two years.
  - Pictures reach my phone in seconds.
  - The strap is better than I expected.
  - Arrived well packed and half charged.
gripes:
  - The card door feels flimsy.
  - No charger in the box.
  - The phone app keeps dropping out.
  - It froze twice in the first month.
  - The rubber trim has started to peel.

attributes:
  - name: color
    label: color
    kind: search
    importance: 2
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 2, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.5, synonyms: [grey, silver]}
      - {name: white, synonyms: [ivory, snow]}
      - {name: brown, synonyms: [tan, chestnut]}

  - name: material
    label: material
    kind: search
    importance: 1
    phrase: "a {} body"
    synonyms: [body, housing, casing, made of]
    values:
      - {name: plastic, markup: -0.15, synonyms: [polycarbonate]}
      - {name: aluminum, popularity: 1.5, markup: 0.05, synonyms: [aluminium]}
      - {name: magnesium, popularity: 1.4, markup: 0.15, synonyms: [magnesium alloy]}

  - name: lens
    label: lens
    kind: search
    importance: 3
    phrase: "a {} lens"
    synonyms: [kit lens, focal length, glass, optics, zoom range]
    values:
      - {name: wide-angle, popularity: 1.3, markup: 0.05, synonyms: [wide angle, ultrawide]}
      - {name: standard zoom, popularity: 1.6, markup: -0.08, synonyms: [everyday zoom]}
      - {name: portrait prime, markup: 0.05, synonyms: [prime, 85 mm]}
      - {name: telephoto, markup: 0.2, synonyms: [long lens, tele]}

  - name: screen
    label: rear screen
    kind: search
    importance: 2
    phrase: "a {} screen"
    synonyms: [display, monitor, lcd, screen hinge]
    values:
      - {name: fixed, markup: -0.04, synonyms: [non-moving]}
      - {name: tilting, popularity: 1.6, markup: 0.02, synonyms: [tilt]}
      - {name: flip-out, popularity: 1.5, markup: 0.05, synonyms: [flip out, articulating]}

  - name: heft
    label: heft
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [weight, how heavy, bulk, grip, feel in the hand]
    values:
      - {name: light, phrase: a light and compact build, popularity: 1.5, synonyms: [lightweight, compact]}
      - {name: midweight, phrase: a midweight build, popularity: 1.6, synonyms: [medium weight]}
      - {name: hefty, phrase: a hefty build with a deep grip, markup: 0.06, synonyms: [heavy, substantial]}

  - name: controls
    label: controls
    kind: experience
    importance: 2
    synonyms: [buttons, dials, menus, interface, handling]
    values:
      - {name: guided auto, phrase: guided automatic modes, popularity: 1.3, markup: -0.06, synonyms: [automatic]}
      - {name: touch menus, phrase: phone-like touch menus, synonyms: [touch controls]}
      - {name: manual dials, phrase: a full set of manual dials, popularity: 1.3, markup: 0.08, synonyms: [manual]}

  - name: rendering
    label: rendering
    kind: experience
    importance: 2
    phrase: "{} pictures"
    synonyms: [color science, color rendering, picture profile, how the photos come out, tones]
    values:
      - {name: true-to-life, popularity: 1.6, synonyms: [natural, realistic]}
      - {name: vivid, popularity: 1.3, synonyms: [punchy, saturated]}
      - {name: film-like, markup: 0.04, synonyms: [filmic, analog]}

  - name: style
    label: style
    kind: experience
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: modern, popularity: 1.5, synonyms: [contemporary, sleek]}
      - {name: retro, popularity: 1.4, markup: 0.05, synonyms: [vintage, old-school]}
      - {name: minimalist, markup: 0.02, synonyms: [minimal, understated]}
      - {name: rugged, markup: 0.03, synonyms: [utilitarian, outdoorsy]}

  - name: sensor
    label: sensor
    kind: credence
    importance: 3
    phrase: "a {} sensor"
    synonyms: [image sensor, megapixels, resolution, iso, burst rate]
    guide: A sensor trades fine detail against clean pictures in the dark and against how many frames it takes a second.
    values:
      - {name: all-round, popularity: 1.6, markup: -0.1, synonyms: [general-purpose]}
      - {name: high-resolution, popularity: 1.3, markup: 0.18, synonyms: [high resolution, high-res]}
      - {name: low-light, popularity: 1.1, markup: 0.12, synonyms: [low light]}
      - {name: high-speed, markup: 0.18, synonyms: [high speed, stacked]}

  - name: autofocus
    label: autofocus
    kind: credence
    importance: 2
    phrase: "{} autofocus"
    synonyms: [focus, focusing, af, focus system]
    guide: Autofocus is tuned to follow fast movement, to find people's eyes or to settle exactly on one still spot.
    values:
      - {name: face-detecting, popularity: 1.6, markup: 0.03, synonyms: [face detection, eye detection]}
      - {name: motion-tracking, popularity: 1.2, markup: 0.1, synonyms: [tracking, continuous]}
      - {name: pinpoint, synonyms: [single-point, spot]}

  - name: sealing
    label: weather sealing
    kind: credence
    scale: graded
    importance: 1
    synonyms: [seals, weatherproofing, water resistance, gaskets]
    guide: Seals around the buttons and the lens mount keep out the damp and grit that slowly ruin the electronics.
    values:
      - {name: unsealed, phrase: no seals, popularity: 0, synonyms: [not sealed]}
      - {name: splash-resistant, phrase: splash resistance, popularity: 1.7, markup: 0.06, synonyms: [splashproof]}
      - {name: fully sealed, phrase: full weather sealing, markup: 0.14, synonyms: [weatherproof]}

  - name: battery_life
    label: battery life
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} per charge"
    synonyms: [battery, charge, runtime, shots per charge]
    guide: Battery life is counted in test shots, and cold days or long looks at the screen can halve it.
    values:
      - {name: 300 shots, popularity: 0}
      - {name: 500 shots, popularity: 1.6, markup: 0.04}
      - {name: 800 shots, markup: 0.1}

needs:
  held_out: true
  essentials: [lens]
  uses: [a new camera, a camera, a proper camera]
  directions:
    heft: [lighter, heftier]
    sealing: [with less sealing, better sealed]
    battery_life: [with a smaller battery, that lasts longer on a charge]
  circumstances:
    - name: photography
      label: kind of photography
      question: What do you like to photograph?
      synonyms: [pictures of, photos of, what do you shoot, kind of photos, subjects, use it for, using it for,
                 what will you photograph]
      values:
        - name: wildlife and sports
          popularity: 1.2
          says:
            - I photograph birds in flight from across a lake.
            - I shoot soccer matches from the far end of the field.
            - I try to catch jets screaming past at air shows.
          gift: They photograph birds in flight from across a lake.
          implies: {lens: telephoto, sensor: high-speed, autofocus: motion-tracking}
        - name: landscapes
          popularity: 1.2
          says:
            - I photograph sweeping mountain views and print them wall-sized.
            - I set up a tripod for vast canyon scenes, and want every leaf and rock to show.
            - I shoot whole cathedral fronts from up close, to print huge for my walls.
          gift: They photograph sweeping mountain views and print them wall-sized.
          implies: {lens: wide-angle, sensor: high-resolution, autofocus: pinpoint}
        - name: headshots
          says:
            - I take headshots of my friends and blow them up into posters.
            - I photograph one sitter at a time against a blurred backdrop, down to each eyelash.
            - I love taking posed head-and-shoulders shots of people, to print big and frame.
          gift: They take headshots of their friends and blow them up into posters.
          implies: {lens: portrait prime, sensor: high-resolution, autofocus: face-detecting}
        - name: night skies
          popularity: 0.8
          says:
            - I stay up to photograph the Milky Way.
            - I chase the northern lights, and want the whole sky in the frame.
            - I shoot starry skies over the desert on moonless nights.
          gift: They stay up to photograph the Milky Way.
          implies: {lens: wide-angle, sensor: low-light, autofocus: pinpoint}
        - name: everyday moments
          popularity: 1.5
          says:
            - I take a bit of everything, mostly friends at birthdays and picnics.
            - I just want nice snaps of the people I love on days out.
            - I'm the one who takes the pictures at every get-together.
          gift: They take a bit of everything, mostly friends at birthdays and picnics.
          implies: {lens: standard zoom, sensor: all-round, autofocus: face-detecting}
    - name: camera_skill
      label: experience with cameras
      question: How well do you know your way around a camera?
      synonyms: [your experience, how experienced, beginner, skill level, first camera, used a camera before]
      values:
        - name: beginner
          popularity: 3
          says: ["Exposure settings are a mystery to me.", "I've never learned what aperture or shutter speed mean."]
          implies: {controls: guided auto}
        - name: some practice
          popularity: 4
          says: ["I know the basics of photography.", "I'm neither a novice nor an expert with a camera."]
        - name: seasoned
          popularity: 3
          says: ["I've set every exposure myself for years.", "I always choose my own aperture and shutter speed."]
          implies: {controls: manual dials}
    - name: climate
      implies:
        rainy: {sealing: fully sealed}
    - name: travel
      importance: 2
      implies:
        often: {heft: light}
