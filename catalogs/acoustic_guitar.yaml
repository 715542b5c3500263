format: 1
since_version: 1
name: acoustic_guitar
label: acoustic guitar
phrase: an acoustic guitar
synonyms: [guitar, six-string, acoustic]
uses: [an acoustic guitar, a new guitar, a new acoustic guitar]
id_prefix: AG
title: "{body_size} {strings}-String Acoustic Guitar, {color}"
min_price_cents: 18000
max_price_cents: 140000
brands:
  Strumwick: budget
  Cordelo: budget
  Fretham: mid
  Aldovar: mid
  Tavrenna: mid
  Belcorvo: premium
  Orrowmere: premium
flags:
  small_parts: {label: has small pins and buttons that pull out, share: 0.2}
  animal_derived: {label: is made with bone or hide glue, share: 0.26}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
praise:
  - Stays in tune for days.
  - I pick it up every evening.
  - Not a trace of stray glue inside.
  - My teacher was impressed.
  - Arrived without a scratch.
gripes:
  - One tuner slips.
  - The fret ends were a little sharp.
  - It smelled of varnish for weeks.
  - A strap button worked loose.
  - The box was badly packed.

attributes:
  - name: color
    label: color
    kind: search
    importance: 3
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, stain, color scheme]
    values:
      - {name: beige, phrase: a natural beige finish, popularity: 2, synonyms: [natural, blond]}
      - {name: brown, popularity: 1.7, synonyms: [chestnut, tobacco]}
      - {name: black, popularity: 1.2, synonyms: [jet, onyx]}
      - {name: red, synonyms: [cherry, burgundy]}

  - name: strings
    label: string type
    kind: search
    importance: 3
    phrase: "{} strings"
    synonyms: [kind of strings, type of strings, stringing, steel or nylon]
    values:
      - {name: steel, popularity: 2, synonyms: [steel-string, bronze]}
      - {name: nylon, markup: -0.03, synonyms: [nylon-string, gut]}

  - name: body_size
    label: body size
    kind: search
    scale: ordinal
    importance: 2
    phrase: "a {} body"
    synonyms: [body, size, body shape, how big]
    values:
      - {name: compact, markup: -0.05, synonyms: [small, parlor]}
      - {name: mid-size, popularity: 1.6, synonyms: [concert, auditorium]}
      - {name: large, popularity: 1.4, markup: 0.05, synonyms: [dreadnought, jumbo]}

  - name: shoulder
    label: shoulder
    kind: search
    importance: 2
    synonyms: [cutaway or not, upper bout, upper frets, high frets, outline]
    values:
      - {name: full shoulder, phrase: a full shoulder, popularity: 1.3, synonyms: [non-cutaway, uncut]}
      - {name: cutaway, phrase: a cutaway, markup: 0.06, synonyms: [cut-away]}

  - name: case
    label: case
    kind: search
    importance: 1
    phrase: "a {}"
    synonyms: [carrying case, bag, what it comes in]
    values:
      - {name: gig bag, popularity: 1.4, synonyms: [soft case]}
      - {name: hard case, markup: 0.1, synonyms: [hard shell, flight case]}

  - name: tone
    label: tone
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} tone"
    synonyms: [sound, voice, timbre, how it sounds]
    values:
      - {name: warm, popularity: 1.4, synonyms: [mellow, dark]}
      - {name: balanced, popularity: 1.6, synonyms: [even]}
      - {name: bright, synonyms: [crisp, ringing]}

  - name: neck
    label: neck width
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} neck"
    synonyms: [nut width, fretboard, fingerboard, string spacing]
    values:
      - {name: slim, popularity: 1.2, synonyms: [narrow, thin]}
      - {name: standard, popularity: 1.6, synonyms: [regular]}
      - {name: wide, markup: 0.02, synonyms: [broad]}

  - name: action
    label: action
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [string height, setup, playability, fret buzz]
    values:
      - {name: low, phrase: an easy low action, popularity: 1.7, markup: 0.03, synonyms: [low action]}
      - {name: medium, phrase: a medium action, popularity: 1.7, synonyms: [middling]}
      - {name: high, phrase: a buzz-free high action, synonyms: [high action]}

  - name: style
    label: style
    kind: experience
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.7, synonyms: [traditional, timeless]}
      - {name: retro, popularity: 1.2, markup: 0.05, synonyms: [vintage, old-school]}
      - {name: modern, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, synonyms: [minimal, understated]}

  - name: construction
    label: construction
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} construction"
    synonyms: [wood, woods, tonewood, solid or laminate, made of]
    guide: Solid wood vibrates more freely than layered wood and opens up with age, and the top matters most.
    values:
      - {name: laminate, popularity: 0, synonyms: [layered, plywood]}
      - {name: solid-top, popularity: 1.8, markup: 0.15, synonyms: [solid top]}
      - {name: all-solid, markup: 0.4, synonyms: [all solid]}

  - name: pickup
    label: pickup
    kind: credence
    importance: 2
    synonyms: [electronics, plug in, amplification, preamp, amp]
    guide: A pickup feeds an amplifier and adds a battery and some weight. A piezo resists feedback, and a microphone
      sounds more natural.
    values:
      - {name: no pickup, phrase: a purely acoustic build, popularity: 1.5, markup: -0.04, synonyms: [unamplified]}
      - {name: piezo, phrase: a piezo pickup, popularity: 1.3, markup: 0.08, synonyms: [undersaddle]}
      - {name: internal mic, phrase: an internal microphone, markup: 0.15, synonyms: [built-in mic]}

needs:
  held_out: true
  uses: [an acoustic guitar, a new guitar, a new acoustic guitar]
  essentials: [handedness, strings]
  title: "{handedness} {body_size} {strings}-String Acoustic Guitar, {color}"
  attributes:
    - name: handedness
      label: handedness
      kind: search
      importance: 3
      phrase: "a {} layout"
      synonyms: [which hand, left or right, right or left, dominant hand, orientation]
      values:
        - {name: right-handed, popularity: 8, synonyms: [right handed, righty]}
        - {name: left-handed, markup: 0.03, synonyms: [left handed, lefty]}
  directions:
    body_size: [with a smaller body, with a bigger body]
    tone: [mellower, brighter]
    neck: [narrower in the neck, wider in the neck]
    action: [with the strings closer to the frets, with the strings further from the frets]
    construction: [with less solid wood, with more solid wood]
  circumstances:
    - name: playing
      label: kind of music
      question: What kind of music do you play?
      synonyms: [what do you play, what music, how do you play, playing style, genre, repertoire, use it for]
      values:
        - name: classical
          says:
            - I'm working through Bach and Tarrega with a footstool.
            - I play slow Spanish romances from sheet music, the way Segovia did.
            - I'm studying classical pieces for my grade exams.
          gift: They're working through Bach and Tarrega with a footstool.
          implies: {strings: nylon, body_size: mid-size, tone: warm, neck: wide}
        - name: bluegrass
          says:
            - I flatpick fiddle tunes, and have to cut through a banjo.
            - I play fast bluegrass runs with a heavy pick.
            - I flatpick loud old-time solos that have to carry over fiddles and mandolins.
          gift: They flatpick fiddle tunes, and have to cut through a banjo.
          implies: {strings: steel, body_size: large, tone: bright, neck: [slim, standard]}
        - name: fingerpicking
          popularity: 1.2
          says:
            - I fingerpick soft, mellow country blues.
            - I pick gentle, intimate folk ballads with my bare fingers.
            - I play hushed Nick Drake songs with my fingertips, never a pick.
          gift: They fingerpick soft, mellow country blues.
          implies: {strings: steel, body_size: [compact, mid-size], tone: warm, neck: [standard, wide]}
        - name: strumming
          popularity: 1.6
          says:
            - I strum pop songs and sing along.
            - I play chords to back my own voice, a bit of rock and a bit of country.
            - I strum through whatever is on the radio.
          gift: They strum pop songs and sing along.
          implies: {strings: steel, body_size: [mid-size, large], tone: balanced, neck: [slim, standard]}
    - name: audience
      label: audience
      question: Do you ever play for an audience?
      synonyms: [perform, performing, gigs, on stage, play live, in public, who do you play for, where do you play]
      values:
        - name: nobody
          popularity: 4
          says: ["I never perform or record.", "I only play for my own enjoyment, never on a stage."]
          implies: {pickup: no pickup}
        - name: friends
          popularity: 3
          says: ["Now and then I play for friends.", "I play for a few people I know, once in a while."]
        - name: paying crowds
          popularity: 2.5
          says: ["I perform in noisy bars most weekends.", "I play on loud stages, through the house speakers."]
          implies: {pickup: piezo}
    - name: fretting_hand
      label: hands
      question: Do your hands give you any trouble?
      synonyms: [your hands, your fingers, arthritis, hand strength, sore fingers, hand pain]
      values:
        - name: untroubled
          popularity: 7
          says: ["My hands never give me trouble.", "There's nothing wrong with my fingers."]
        - name: sore fingers
          popularity: 3
          says: ["I have arthritis in my fingers.", "My fingers ache when I have to press hard."]
          implies: {action: low}
    - name: travel
      importance: 2
      implies:
        often: {case: hard case}
