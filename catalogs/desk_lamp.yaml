format: 1
name: desk_lamp
label: desk lamp
phrase: a desk lamp
synonyms: [task lamp, table lamp, reading lamp, desk light, lamp]
uses:
  - something to light a desk
  - some light to work by
  - something to read by at a table
  - a way to light up a workspace
  - something for a dark corner of a desk
id_prefix: DL
title: "{material} {arm} Desk Lamp with {mount}, {color}"
products: 420
min_price_cents: 2500
max_price_cents: 22000
brands:
  Dovrik: budget
  Wexlo: budget
  Norvane: mid
  Teklund: mid
  Jaskel: mid
  Halvessa: premium
  Pellomar: premium
flags:
  small_parts: {label: has small thumbscrews that come off, share: 0.2}
  pet_hazard: {label: has a thin cord that a pet could chew through, share: 0.18}
  non_recyclable: {label: has sealed parts that cannot be recycled, share: 0.24}
praise:
  - Took two minutes to set up.
  - No buzz at all.
  - Has been on daily for a year without trouble.
  - Came very well packed.
  - I ordered a second one.
gripes:
  - Gives off a faint hum.
  - The cord is too short.
  - Arrived with a scratch.
  - The plug blocks the next outlet.
  - A screw keeps working loose.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.5, markup: 0, synonyms: [ivory, snow]}
      - {name: gray, popularity: 1.3, markup: 0, synonyms: [grey, charcoal]}
      - {name: green, popularity: 1.2, markup: 0, synonyms: [olive, sage]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}
      - {name: red, popularity: 1, markup: 0, synonyms: [burgundy, crimson]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} body"
    synonyms: [body, made of, housing, casing]
    values:
      - {name: aluminum, popularity: 1.6, markup: 0.05, synonyms: [aluminium]}
      - {name: steel, popularity: 1.4, markup: 0.03, synonyms: [stainless]}
      - {name: wood, popularity: 1.3, markup: 0.14, synonyms: [wooden, oak]}
      - {name: plastic, popularity: 1, markup: -0.2, synonyms: [polymer]}
      - {name: brass, popularity: 1, markup: 0.22, synonyms: [bronze]}

  - name: arm
    label: arm
    kind: search
    scale: nominal
    importance: 2
    synonyms: [neck, stem, adjustability, reach, positioning]
    values:
      - {name: swing-arm, phrase: a swing arm, popularity: 1.7, markup: 0.08, synonyms: [architect, articulated]}
      - {name: gooseneck, phrase: a gooseneck, popularity: 1.2, markup: -0.06, synonyms: [bendy, flexible]}
      - {name: fixed-stem, phrase: a fixed stem, popularity: 1, markup: -0.02, synonyms: [rigid, stationary]}

  - name: mount
    label: mount
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {}"
    synonyms: [mounting, base, stand, attach, footprint]
    values:
      - {name: weighted base, popularity: 1.8, markup: 0.04, synonyms: [freestanding]}
      - {name: edge clamp, popularity: 1.3, markup: 0, synonyms: [clamp, clip-on]}
      - {name: wall bracket, popularity: 1, markup: 0, synonyms: [wall-mounted]}

  - name: light_tone
    label: light tone
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "{} light"
    synonyms: [color temperature, warmth, kelvin, warm or cool, tone]
    values:
      - {name: amber, popularity: 1, markup: 0, synonyms: [candlelight]}
      - {name: warm, popularity: 1.7, markup: 0, synonyms: [yellowish]}
      - {name: neutral, popularity: 1.5, markup: 0, synonyms: [natural]}
      - {name: cool, popularity: 1.1, markup: 0, synonyms: [daylight, bluish]}

  - name: brightness
    label: brightness
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} glow"
    synonyms: [how bright, lumens, output, intensity, wattage]
    values:
      - {name: soft, popularity: 1, markup: -0.05, synonyms: [dim, gentle]}
      - {name: moderate, popularity: 1.7, markup: 0, synonyms: [medium]}
      - {name: intense, popularity: 1.3, markup: 0.1, synonyms: [very bright, powerful]}

  - name: beam
    label: beam
    kind: experience
    scale: ordinal
    importance: 1
    phrase: "a {} beam"
    synonyms: [spread, beam angle, coverage, pool of light]
    values:
      - {name: focused, popularity: 1.1, markup: 0, synonyms: [spot, narrow]}
      - {name: mid-width, popularity: 1.4, markup: 0, synonyms: [medium spread]}
      - {name: wide, popularity: 1.3, markup: 0.05, synonyms: [flood, broad]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: minimalist, popularity: 1.5, markup: 0, synonyms: [minimal, understated]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: classic, popularity: 1.1, markup: 0, synonyms: [traditional, timeless]}
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: color_rendering
    label: color rendering
    kind: credence
    scale: graded
    importance: 1
    phrase: "{} color rendering"
    synonyms: [cri, rendering, color accuracy, true colors]
    guide: The color rendering index says how closely things under the lamp match the way they appear in daylight.
    values:
      - {name: CRI 80, popularity: 0, markup: 0, synonyms: [80 cri]}
      - {name: CRI 90, popularity: 1.6, markup: 0.07, synonyms: [90 cri]}
      - {name: CRI 97, popularity: 1, markup: 0.16, synonyms: [97 cri]}

  - name: light_source
    label: light source
    kind: credence
    scale: nominal
    importance: 1
    synonyms: [bulb, bulbs, bulb type, led, emitter]
    guide: The light source trades a slim head and an even glow against being able to swap it when it fails.
    values:
      - {name: built-in panel, phrase: a built-in LED panel, popularity: 1.3, markup: 0.05, synonyms: [integrated]}
      - {name: screw-in bulb, phrase: a screw-in bulb, popularity: 1.5, markup: -0.06,
         synonyms: [standard socket, e26]}
      - {name: plug-in module, phrase: a plug-in LED module, popularity: 1, markup: 0.08, synonyms: [cartridge]}

needs:
  importance: {color: 2, material: 2, arm: 3, style: 4}
  uses: [a new desk lamp, a desk lamp, a lamp for a desk]
  attributes:
    - name: light_source
      label: light source
      kind: credence
      importance: 2
      synonyms: [bulb, bulbs, bulb type, led, emitter]
      guide: The light source trades a slim head and an even glow against being able to swap it when it fails.
      values:
        - {name: built-in panel, phrase: a built-in LED panel, popularity: 1.3, markup: 0.05, synonyms: [integrated]}
        - {name: screw-in bulb, phrase: a screw-in bulb, popularity: 1.5, markup: -0.06,
           synonyms: [standard socket, e26]}
        - {name: plug-in module, phrase: a plug-in LED module, popularity: 1, markup: 0.08, synonyms: [cartridge]}
    - name: flicker_control
      label: flicker control
      kind: credence
      scale: graded
      importance: 1
      phrase: "{} flicker control"
      synonyms: [flicker, flickering, flicker-free, steady light, strobing]
      guide: LEDs can pulse too fast to see, which some people still feel, and flicker control says how well that is
        smoothed out.
      values:
        - {name: basic, popularity: 0, markup: 0}
        - {name: moderate, popularity: 1.6, markup: 0.05}
        - {name: high, popularity: 1, markup: 0.11}
    - name: switch
      label: switch
      kind: search
      importance: 1
      phrase: "a {}"
      synonyms: [controls, turn it on, on and off, button]
      values:
        - {name: touch pad, popularity: 1.5, markup: 0.04, synonyms: [touch, tap]}
        - {name: twist knob, popularity: 1, markup: 0, synonyms: [rotary, dial]}
        - {name: small toggle, popularity: 1, markup: -0.02, synonyms: [toggle, flip switch]}
  directions:
    light_tone: [warmer in tone, cooler in tone]
    brightness: [dimmer, brighter]
    beam: [with a tighter beam, with a wider beam]
    color_rendering: [less true to color, truer to color]
    flicker_control: [with more flicker, with less flicker]
  circumstances:
    - name: lamp_task
      label: use of the lamp
      question: What will you be doing by its light?
      synonyms: [use it for, how will you use, what is it for, kind of work, what tasks, at your desk, need light for,
                 working on]
      values:
        - name: paperwork
          popularity: 1.6
          says:
            - I study for hours, with notes spread all over the desk.
            - It's for everyday office work, with papers from one end of the desk to the other.
            - I do my accounts in the daytime, with files open all around me.
          gift: They study for hours, with notes spread all over the desk.
          implies: {light_tone: [neutral, cool], brightness: moderate, beam: wide}
        - name: bedtime reading
          popularity: 1.3
          says:
            - I read a few pages last thing at night, and want the rest of the room left dark.
            - It's for winding down with a novel before sleep, lighting just the page.
            - I write in my journal at midnight, and only the notebook needs to be lit.
          gift: They read a few pages last thing at night, and like the rest of the room left dark.
          implies: {light_tone: [amber, warm], brightness: soft, beam: focused}
        - name: painting
          says:
            - I paint big watercolors, and the shades have to look as they would at noon.
            - I match fabrics for quilts across a whole table, often after dark.
            - I do large illustrations, and need to judge every pigment exactly.
          gift: They paint big watercolors, and the shades have to look as they would at noon.
          implies: {light_tone: [neutral, cool], brightness: intense, beam: wide, color_rendering: CRI 97}
        - name: fine repairs
          says:
            - I solder tiny parts onto circuit boards.
            - I repair watches, and the screws are like grains of sand.
            - I do very fiddly work with tweezers and a magnifier.
          gift: They solder tiny parts onto circuit boards.
          implies: {light_tone: [neutral, cool], brightness: intense, beam: focused}
        - name: atmosphere
          popularity: 0.8
          says:
            - It's only there to make the whole room feel snug in the evening.
            - I won't work by it, I just want the room to feel like a fireside.
            - It's for a relaxing mood all around the room when the ceiling light is off.
          gift: They only want to make the whole room feel snug in the evening.
          implies: {light_tone: [amber, warm], brightness: soft, beam: wide}
    - name: headaches
      label: headaches
      question: Does artificial light ever bother your eyes or your head?
      synonyms: [migraines, migraine, eye strain, your eyes, sensitive to light, light sensitivity, tired eyes]
      values:
        - name: none
          popularity: 3
          says: ["Lighting never bothers me.", "My eyes don't tire easily.", "I hardly ever get a headache."]
        - name: migraines
          says:
            - Cheap LEDs give me migraines.
            - Fluorescent tubes make my head pound.
            - I can sense some bulbs pulsing, and it makes me ill.
          implies: {flicker_control: high}
    - name: hands
      label: hands
      question: Do you have any trouble with your hands?
      importance: 2
      synonyms: [your hands, your fingers, arthritis, dexterity, your grip, stiff joints]
      values:
        - name: fine
          popularity: 6
          says: ["My hands are fine.", "My fingers give me no trouble.", "There's nothing wrong with my grip."]
        - name: arthritis
          says:
            - I have arthritis in my fingers.
            - Pinching and turning things hurts my hands.
            - My knuckles are stiff and sore most days.
          implies: {switch: touch pad}
    - name: home
      importance: 2
      implies:
        small apartment: {mount: [edge clamp, wall bracket]}
