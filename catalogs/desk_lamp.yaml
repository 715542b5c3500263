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
  examples:  # Model-written.
    questions:
      color: |
        What color should the lamp itself be?
        What color should the lamp itself be?
        Black, white, or a pop of something like red or green?
        Any paint finish that would match your furniture?
        Should the outside be a dark shade or a pale one?
        Would you like a colorful one that stands out? => green; red
      material: |
        How do you feel about brass or wood?
        What should the lamp be made from?
        Metal, wood or plastic?
        Do you want an all-metal build? => aluminum; steel; brass
        Any feelings about timber versus brushed alloy?
        Is a plastic housing okay with you? => plastic
        Do you like natural grain, such as walnut or bamboo? => wood
        Which construction would feel solid rather than cheap to the touch?
        Does a golden metal that develops a patina appeal? => brass
        Body material, any preference?
      arm: |
        Do you want a neck you can bend around, or is a fixed stem fine?
        What kind of arm do you want on it?
        Do you need to reposition the head often? => swing-arm; gooseneck
        Jointed, bendable, or just a straight post?
        How adjustable does it have to be?
        Would you like a neck that you can bend into any shape? => gooseneck
        Is it fine if it stays at one height and angle? => fixed-stem
        How far should it extend, pivot or swivel?
        Want the hinged, spring-loaded drafting type? => swing-arm
        Will you tilt and aim it, or set it once and leave it?
      mount: |
        Should it stand on the desk, clip to the edge, or go on the wall?
        How would you like it mounted?
        Should it sit on the tabletop or clip to the side?
        Can you spare the surface space for a base? => weighted base
        Are you happy to drill holes and screw it to the wall? => wall bracket
        Clamp, stand or sconce?
        Does it need to keep your desktop clear? => edge clamp; wall bracket
        What would you attach or fasten it to?
        Would you like it to grip the lip of a table or headboard? => edge clamp
        How much of a footprint can it take up?
      light_tone: |
        Cozy yellowish light or crisp daylight white?
        Do you prefer warm or cool light?
        What color temperature do you like?
        Yellowish like an old incandescent, or crisp and bluish?
        Do you like a golden cast to the light? => amber; warm
        Any Kelvin number in mind, 2700K or 5000K?
        Are you trying to cut down on blue light? => amber; warm
        Should it mimic daylight? => cool
        What tint should the light have, more candle or more clinic?
        Soft white, pure white or icy white?
      brightness: |
        How much light do you want it to throw out?
        How bright should it be?
        Roughly how many lumens are you after?
        Do you need a really strong light? => intense
        A faint glimmer or full blast?
        Would a low, subdued glow be enough? => soft
        How much illumination do you need out of it?
        What wattage are you used to?
        Do most lamps seem too weak to you? => intense
        Output level: low, middling or dazzling?
      beam: |
        Do you want a tight spotlight or the whole desk lit?
        How wide should the beam be?
        Spotlight or floodlight?
        Should it cover the entire work surface? => wide
        How large an area needs to be lit?
        Do you want the light concentrated on one small patch? => focused
        A tight cone or a diffuse wash?
        Does it matter if light spills into the surroundings?
        How far out should the light spread?
        Are you after a directional pinpoint of light? => focused
      style: |
        Is your taste more traditional or contemporary?
        What look are you going for?
        Sleek and contemporary, or more traditional?
        Do you like mid-century, vintage designs? => retro
        What's the decor like that it should go with?
        Is a plain design with clean lines your taste? => minimalist
      color_rendering: |
        Is it important that colors look true under it?
        How important is color accuracy?
        Is there a CRI rating you need?
        Do hues have to appear exactly true under it? => CRI 97
        Would it bother you if things looked washed out beneath it? => CRI 90; CRI 97
        How faithfully should it show skin tones and pigments?
        Standard rendering index, or gallery-grade fidelity?
        Must you be able to tell very similar shades apart? => CRI 90; CRI 97
        Full-spectrum quality, or is ordinary rendition enough?
        High CRI a must?
      light_source: |
        Would you like to be able to screw in an ordinary bulb?
        What type of bulb do you want?
        Integrated LEDs or something replaceable?
        Do you want to be able to change it when it burns out? => screw-in bulb; plug-in module
        Would you like to use ordinary bulbs from the hardware store? => screw-in bulb
        Is a sealed LED strip that can't be swapped all right? => built-in panel
        Socket, panel or cartridge?
        What should actually produce the light?
        Any preference on the emitter inside the head?
        Would you buy a snap-in LED unit as a spare? => plug-in module
      flicker_control: |
        Is flicker-free a must for you?
        How much does flicker matter to you?
        Does it have to be flicker-free? => high
        How steady must the light be?
        Would a faint, rapid pulsing be a deal breaker? => high
        Do you care about PWM or strobing?
        Basic ripple smoothing, or the best there is?
        Should it avoid rolling bands when filmed? => moderate; high
        Can you live with a slight shimmer from the LEDs?
        What level of anti-flicker protection?
      switch: |
        how do you want to turn it on, tap or twist
        How would you like to turn it on and off?
        Touch control or a physical switch?
        Do you want to just tap it? => touch pad
        Knob, toggle or sensor?
        Do you like a dial that you rotate? => twist knob
        What sort of power button suits you?
        Would you rather have something mechanical that clicks? => twist knob; small toggle
        Is a tiny lever to flick okay? => small toggle
        Any preference for the controls?
      lamp_task: |
        Is it for getting work done or just for setting a mood?
        What will you be doing under this light?
        What will you use the lamp for?
        What do you usually do at your desk?
        Is it for work, a hobby or relaxing?
        Will you be studying or doing homework under it? => paperwork
        Is it going on a nightstand for books before sleep? => bedtime reading
        Do you make art, like drawing or watercolors? => painting
        Do you solder or tinker with tiny parts? => fine repairs
        Is it mainly for ambiance? => atmosphere
        Which room is it going in?
        Task lighting or mood lighting?
        What activities do you need to see for?
        Reading, writing, crafts, something else?
        Tell me about a typical evening with it on.
        Where will it live: office, bedroom, studio or workshop?
        What sort of projects are you busy with?
        Do you do any close-up precision jobs? => fine repairs
        What's its main purpose?
        Will you be going through documents and files? => paperwork
        What will be lying on the table in front of you?
        When do you see yourself using it most, and doing what?
      headaches: |
        Lighting can be a trigger for some people, so do you get migraines?
        Do you get headaches from lighting? => migraines
        Are you prone to migraines? => migraines
        How do your eyes feel after hours under a lamp?
        Any light sensitivity? => migraines
        Do fluorescent tubes ever make you feel unwell? => migraines
        Is eye strain or fatigue something you suffer from? => migraines
        How does your head cope with artificial light?
        Are you generally comfortable under store and office lights? => none
        Any dizziness, nausea or throbbing temples I should know about?
      hands: |
        Do you have arthritis or any stiffness in your fingers?
        Any trouble with your hands? => arthritis
        Do you have arthritis? => arthritis
        How is your dexterity?
        Is pinching or twisting small things painful? => arthritis
        Are your fingers nimble? => fine
        How's your grip strength these days?
        Any stiffness in the knuckles or wrists? => arthritis
        How do you get along with fiddly things like jar lids and shirt buttons?
        Anything about joint pain or motor skills to keep in mind?
      unlisted: |
        Do you want a USB charging port on it?
        Would a wireless phone charger be handy?
        Does it need to be dimmable?
        Should it work with Alexa, Google Home or an app?
        Corded, or rechargeable with a battery?
        How long a power cord do you need?
        Would you use an auto shut-off timer?
        Do you want a magnifying glass attached?
        Is a remote important?
        Are you interested in RGB party effects?
        Does energy efficiency or the electric bill concern you?
        Should it fold up for travel?
        How about a clock, alarm or pen holder?
        How long a warranty do you expect?
        Need motion detection?
        What voltage and plug type does your country use?
      budget: |
        How much do you want to spend on a lamp?
        What's your price ceiling for a desk light?
        A cheap and cheerful lamp, or an investment piece?
      brand: |
        Is there a lighting brand you like?
        Any lamp makers you trust or avoid?
        Leaning toward Dovrik, Teklund or Halvessa?
      occasion: |
        Is the lamp for you or for someone else?
        Are you replacing a lamp that broke?
        Is this light a present, maybe for a graduate?
      household: |
        Any little kids who might pull the lamp over?
        Do you have a cat or other pet that chews cords?
        Will children or animals be around the desk?
      priorities: |
        What matters most to you in a desk lamp?
        What would make a task light perfect for you?
        Any must-haves for the lamp?
        Which feature of a light would you never compromise on?
    statements:
      lamp_task:
        "paperwork": |
          for studying
          homework
          home office stuff
          mostly admin and bills
          college coursework
          taxes, invoices, bookkeeping
          I grade stacks of student essays.
          I'm cramming for exams with textbooks and notes everywhere.
          I review contracts and legal documents all day.
          I work from home, filling in forms and sorting files.
          It's for my cubicle, where I go through printouts and reports.
          I'm an accountant, so my desk is covered in papers and ledgers.
        "bedtime reading": |
          reading in bed
          for my nightstand
          bedside, for novels
          a chapter before sleep
          late night journaling
          bedtime stories
          I read while my wife is asleep next to me and don't want to wake her.
          I like a paperback under the covers until I nod off.
          I write in my diary just before turning in.
          A few pages propped on the pillows help me doze off.
          It's for the bedroom, so I can finish my book without disturbing my partner.
          I do a crossword once I'm tucked in for the night.
        "painting": |
          for painting
          art studio
          watercolors and acrylics
          drawing and sketching
          quilting, matching fabrics
          oils at the easel
          I'm an artist and work on big canvases.
          I mix pigments on a palette and have to judge them right.
          I illustrate picture books in gouache.
          I do portraits in pastels and colored pencil.
          I compare swatches and dyed yarn across a whole table.
          My artwork always looks wrong the next morning after I paint at night.
        "fine repairs": |
          soldering
          electronics workbench
          fixing watches
          jewelry repair
          tiny fiddly detail work
          phone and circuit board repairs
          I take clocks apart with tweezers and a loupe.
          I tinker with gadgets that have minuscule screws.
          I assemble scale models from very small parts.
          I tie fishing flies and do other close-up precision jobs.
          I'm a technician replacing components on PCBs.
          I mend intricate mechanisms under a magnifier.
        "atmosphere": |
          just ambiance
          mood lighting
          to make the room cozy
          purely decorative
          background light for movie nights
          chill evening vibes
          I hate having the overhead light on when I'm relaxing.
          It's an accent for the living room, I won't work by it.
          I want the den to feel inviting when guests come over.
          It'll sit on a sideboard and set the scene for dinner.
          I'm after a snug fireside feeling in the lounge.
          Only to give the place a calm, homey, romantic atmosphere.
      headaches:
        "none": |
          no headaches
          never had a migraine
          eyes are fine
          not light sensitive at all
          Lighting has never bothered me.
          I can sit under fluorescents all day and feel great.
          I don't get eye strain or anything like that.
        "migraines": |
          I get migraines
          frequent headaches
          very light sensitive
          photophobia, bad eye strain
          Office fluorescents leave my temples throbbing.
          Some LEDs make me dizzy and nauseous.
          Bad lighting triggers an aura and then a splitting head.
      hands:
        "fine": |
          hands are fine
          no arthritis
          good dexterity
          nimble fingers
          My grip is perfectly normal.
          I have no trouble handling little things.
          My joints are healthy and nothing hurts.
        "arthritis": |
          arthritic hands
          stiff, achy fingers
          rheumatoid arthritis
          weak grip, limited dexterity
          My knuckles are swollen and painful.
          It hurts to pinch or twist anything.
          I can barely open a jar with my bad thumb joints.
    terms:
      color:
        "black": matte black, ebony, pitch black
        "white": off-white, pearl, chalk white
        "gray": slate, graphite, gunmetal, silver
        "green": emerald, forest green, mint, racing green
        "beige": cream, taupe, khaki, oatmeal
        "red": scarlet, cherry red, maroon, ruby
      material:
        "aluminum": alu, anodized, aluminum alloy
        "steel": stainless steel, iron, brushed steel
        "wood": timber, walnut, bamboo, beech, wood grain
        "plastic": abs, polycarbonate, resin
        "brass": brassy, antique brass, gold metal
      arm:
        "swing-arm": jointed arm, hinged arm, articulating, spring-loaded arm, drafting arm, boom arm
        "gooseneck": goose neck, bendable, flexi neck, bends any way, snake neck
        "fixed-stem": fixed arm, straight stem, fixed neck, straight post, fixed pole
      mount:
        "weighted base": heavy base, free-standing, stands on its own, sits on the desk, pedestal
        "edge clamp": clamps on, clips on, c-clamp, desk clamp, clip, clamp-on
        "wall bracket": wall mount, sconce, on the wall, screws to the wall, wall-hung
      light_tone:
        "amber": orange light, candle-like, 2000K, extra warm, firelight
        "warm": warm white, 2700K, 3000K, yellow light, warmer, soft white
        "neutral": neutral white, 4000K, natural white, pure white light
        "cool": cool white, 5000K, 6500K, cold light, cooler, blue-white
      brightness:
        "soft": low light, subdued, faint glow, low lumens, low output, mellow glow
        "moderate": medium brightness, moderately bright, average brightness, mid-level output
        "intense": super bright, really bright, high lumens, strong light, brightest, high output
      beam:
        "focused": spotlight, tight beam, pinpoint, concentrated, directional, narrower
        "mid-width": medium beam, mid beam, medium-width, moderate spread
        "wide": floodlight, wide-angle, wider, diffuse, broad coverage, lights the whole desk
      style:
        "minimalist": clean lines, plain-looking, pared-back, Scandinavian, simple design
        "modern": futuristic, modernist, high-tech look
        "classic": elegant, banker's style, stately, library style
        "retro": mid-century, seventies, art deco, throwback, nostalgic
      color_rendering:
        "CRI 80": cri80, Ra 80, standard cri, basic color accuracy
        "CRI 90": cri90, Ra 90, good color accuracy
        "CRI 97": cri97, Ra 97, highest cri, truest colors, museum-grade, best color accuracy
      light_source:
        "built-in panel": led panel, built-in led, integrated leds, led strip, sealed led
        "screw-in bulb": regular bulb, normal bulb, standard bulb, Edison bulb, e27, replaceable bulb
        "plug-in module": led module, swappable module, snap-in led, modular led
      flicker_control:
        "basic": basic anti-flicker, standard flicker control
        "moderate": reduced flicker, medium flicker control, some flicker reduction
        "high": zero flicker, flickerless, rock-steady light, best anti-flicker, least flicker
      switch:
        "touch pad": touchpad, touch-sensitive, touch control, touch sensor, capacitive, tap on
        "twist knob": knob, turn knob, rotary switch, twist switch
        "small toggle": toggle switch, flick switch, rocker, little lever
