format: 1
name: wristwatch
label: wristwatch
phrase: a wristwatch
synonyms: [watch, wrist watch, timepiece, watches]
uses:
  - something to tell the time with
  - a way to check the time without a phone
  - something for the wrist that keeps time
  - something to wear that shows the hour
  - a wearable way to keep track of time
id_prefix: WW
title: "Wristwatch, {case_size}, {color} Dial, {material} Strap"
products: 420
min_price_cents: 8000
max_price_cents: 78000
brands:
  Quillix: budget
  Yorvex: budget
  Orbexa: mid
  Calvrio: mid
  Fenzari: mid
  Sovrenne: premium
  Ombrask: premium
flags:
  small_parts: {label: has small pins that can come loose, share: 0.26}
  animal_derived: {label: is made with animal hide, when: {material: [leather]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
praise:
  - Has not left my wrist since it came.
  - Came in a lovely box.
  - Even nicer than in the photos.
  - People keep asking about it.
  - Setting it took seconds.
gripes:
  - The clasp is fiddly.
  - The crown is stiff.
  - The manual is tiny.
  - The box came dented.
  - Support was slow to reply.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} dial"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.5, markup: 0, synonyms: [ivory, snow]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.2, markup: 0, synonyms: [olive, sage]}
      - {name: gray, popularity: 1, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} strap"
    synonyms: [strap, band, bracelet, strap material, made of]
    values:
      - {name: steel, popularity: 1.7, markup: 0.15, synonyms: [stainless, metal]}
      - {name: leather, popularity: 1.6, markup: 0.08, synonyms: [hide, calfskin]}
      - {name: nylon, popularity: 1, markup: -0.1, synonyms: [nato, webbing]}
      - {name: rubber, popularity: 1, markup: -0.06, synonyms: [silicone]}

  - name: case_size
    label: case size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} case"
    synonyms: [size, diameter, how big, millimeters, wrist size]
    values:
      - {name: 34 mm, popularity: 1, markup: -0.03, synonyms: [34mm]}
      - {name: 38 mm, popularity: 1.6, markup: 0, synonyms: [38mm]}
      - {name: 41 mm, popularity: 1.7, markup: 0.02, synonyms: [41mm]}
      - {name: 44 mm, popularity: 1, markup: 0.05, synonyms: [44mm]}

  - name: complication
    label: extra function
    kind: search
    scale: nominal
    importance: 1
    synonyms: [complication, complications, functions, subdials, extras]
    values:
      - {name: time-only, phrase: a time-only display, popularity: 1.4, markup: -0.08,
         synonyms: [three-hand, just the time]}
      - {name: date window, phrase: a date window, popularity: 1.7, markup: 0, synonyms: [date, calendar]}
      - {name: chronograph, phrase: a chronograph, popularity: 1.2, markup: 0.18, synonyms: [stopwatch, chrono]}
      - {name: dual time, phrase: a second time zone, popularity: 1, markup: 0.12, synonyms: [gmt, travel time]}

  - name: markers
    label: hour markers
    kind: experience
    scale: nominal
    importance: 2
    synonyms: [markers, numerals, indices, numbers, legibility]
    values:
      - {name: Arabic numerals, popularity: 1.4, markup: 0, synonyms: [arabic, digits]}
      - {name: Roman numerals, popularity: 1, markup: 0.02, synonyms: [roman]}
      - {name: baton markers, popularity: 1.5, markup: 0, synonyms: [batons, sticks]}
      - {name: dot markers, popularity: 1, markup: 0, synonyms: [dots]}

  - name: heft
    label: heft
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} feel"
    synonyms: [weight, how heavy, thickness, bulk, wrist presence]
    values:
      - {name: featherlight, popularity: 1.2, markup: 0, synonyms: [light, thin]}
      - {name: midweight, popularity: 1.6, markup: 0, synonyms: [medium weight]}
      - {name: substantial, popularity: 1, markup: 0.05, synonyms: [heavy, chunky]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, markup: 0, synonyms: [traditional, timeless]}
      - {name: minimalist, popularity: 1.3, markup: 0.03, synonyms: [minimal, understated]}
      - {name: sporty, popularity: 1.1, markup: 0, synonyms: [athletic, racy]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: movement
    label: movement
    kind: credence
    scale: nominal
    importance: 3
    phrase: "a {} movement"
    synonyms: [caliber, calibre, mechanism, winding, power source]
    guide: The movement is what drives the hands, and it trades accuracy and low upkeep against mechanical craft and
      never needing a battery.
    values:
      - {name: quartz, popularity: 1.5, markup: -0.15, synonyms: [battery-powered]}
      - {name: automatic, popularity: 1.7, markup: 0.25, synonyms: [self-winding]}
      - {name: solar, popularity: 1.2, markup: 0, synonyms: [light-powered]}
      - {name: hand-wound, popularity: 1, markup: 0.18, synonyms: [manual wind]}

  - name: crystal
    label: crystal
    kind: credence
    scale: nominal
    importance: 2
    phrase: "a {} crystal"
    synonyms: [glass, lens, scratch resistance, scratches, shatter]
    guide: The crystal covers the dial, and harder ones resist scratches while softer ones resist shattering and can be
      polished.
    values:
      - {name: acrylic, popularity: 1, markup: -0.06, synonyms: [hesalite, plexiglass]}
      - {name: mineral, popularity: 1.2, markup: 0, synonyms: [hardened glass]}
      - {name: sapphire, popularity: 1.8, markup: 0.14, synonyms: [corundum]}

  - name: water_resistance
    label: water resistance
    kind: credence
    scale: graded
    importance: 3
    phrase: "{} of water resistance"
    synonyms: [water, waterproof, swimming, depth rating, diving]
    guide: Water resistance is tested in still water, so the real depth that a watch can stand is far less than the
      stated one.
    values:
      - {name: 30 m, popularity: 0, markup: 0, synonyms: [3 atm]}
      - {name: 50 m, popularity: 1.4, markup: 0.04, synonyms: [5 atm]}
      - {name: 100 m, popularity: 1.6, markup: 0.09, synonyms: [10 atm]}
      - {name: 200 m, popularity: 1, markup: 0.16, synonyms: [20 atm]}

needs:
  importance: {color: 3, movement: 4}
  uses: [a wristwatch, a new watch, a nice watch]
  attributes:
    - name: color
      label: color
      kind: search
      importance: 3
      phrase: "a {} dial"
      synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
      values:
        - {name: black, popularity: 1.8, synonyms: [jet, onyx]}
        - {name: white, popularity: 1.5, synonyms: [ivory, snow]}
        - {name: blue, popularity: 1.3, synonyms: [navy, cobalt]}
        - {name: green, popularity: 1.2, synonyms: [olive, sage]}
        - {name: gray, synonyms: [grey, charcoal]}
        - {name: beige, synonyms: [tan, sand]}
    - name: complication
      label: extra function
      kind: search
      importance: 2
      synonyms: [complication, complications, functions, subdials, extras]
      values:
        - {name: time-only, phrase: a time-only display, popularity: 1.4, markup: -0.08,
           synonyms: [three-hand, just the time]}
        - {name: date window, phrase: a date window, popularity: 1.7, synonyms: [date, calendar]}
        - {name: chronograph, phrase: a chronograph, popularity: 1.2, markup: 0.18, synonyms: [stopwatch, chrono]}
        - {name: dual time, phrase: a second time zone, popularity: 0.6, markup: 0.12, synonyms: [gmt, travel time]}
    - name: water_resistance
      label: water resistance
      kind: credence
      scale: graded
      importance: 3
      phrase: "{} of water resistance"
      synonyms: [water, waterproof, depth rating]
      guide: Water resistance is tested in still water, so the real depth that a watch can stand is far less than the
        stated one.
      values:
        - {name: 50 m, popularity: 0, synonyms: [5 atm]}
        - {name: 100 m, popularity: 2, markup: 0.05, synonyms: [10 atm]}
        - {name: 200 m, markup: 0.12, synonyms: [20 atm]}
    - name: lume
      label: glow in the dark
      kind: experience
      scale: graded
      importance: 2
      phrase: "a {} glow on the hands"
      synonyms: [lume, luminous, glow, read in the dark, luminescence]
      values:
        - {name: brief, popularity: 0, synonyms: [faint lume]}
        - {name: three-hour, popularity: 1.6, markup: 0.03, synonyms: [3-hour]}
        - {name: all-night, markup: 0.07, synonyms: [strong lume]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will repair the works, which is otherwise costly.
      values:
        - {name: 1-year, popularity: 0, synonyms: [1 year]}
        - {name: 3-year, popularity: 1.5, markup: 0.05, synonyms: [3 years]}
        - {name: 5-year, markup: 0.1, synonyms: [5 years]}
  directions:
    case_size: [smaller, bigger]
    heft: [lighter, heavier]
    water_resistance: [less water-resistant, more water-resistant]
    lume: [dimmer in the dark, that glows for longer]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: wearing
      label: what it is worn for
      question: When will you mostly be wearing it?
      synonyms: [wear it for, wearing it for, when will you wear it, where will you wear it, use it for, what is it for,
                 main use, activities]
      importance: 2
      values:
        - name: swimming
          says:
            - I'll keep it on when I swim laps.
            - I go snorkeling whenever I can, and I won't be taking it off.
            - I surf most weekends, and it's coming with me.
          gift: They'll keep it on when they swim laps.
          implies: {water_resistance: [100 m, 200 m], material: rubber}
        - name: night shifts
          says:
            - I work long night shifts, and need the time at a glance with the lights off.
            - I'm up until dawn with a telescope, noting the exact time without a light.
            - I check the time at four in the morning, half asleep and without my glasses.
          gift: They work long night shifts, and need the time at a glance with the lights off.
          implies: {lume: all-night, markers: [Arabic numerals, baton markers]}
        - name: heirloom
          says:
            - I'm starting a collection of traditional watchmaking, to keep for life.
            - I admire the old craft of watchmaking, and want a piece to pass on unmarked.
            - I want an heirloom that a watchmaker can keep ticking for generations.
          gift: They admire the old craft of watchmaking, and will keep it for life.
          implies: {movement: [automatic, hand-wound], crystal: sapphire}
        - name: hands-on work
          says:
            - It will get knocked and scraped all day in my workshop.
            - I'll have it on while I hammer, drill and lay bricks.
            - I do rough jobs with power tools, and it will take a beating.
          gift: It will get knocked and scraped all day in their workshop.
          implies: {movement: [quartz, solar], crystal: [mineral, sapphire]}
    - name: wrist
      label: wrist
      question: How would you describe your wrists?
      synonyms: [your wrist, your wrists, wrist measurement, wrist circumference, thin wrists, thick wrists]
      values:
        - name: slender
          popularity: 2
          says: ["My wrists are very thin.", "My wrists are so slender that I punch extra holes in every band."]
          implies: {case_size: [34 mm, 38 mm]}
        - name: average
          popularity: 4
          says: ["My wrists are neither thick nor thin.", "I have pretty ordinary wrists."]
        - name: thick
          popularity: 2
          says: ["I have wrists like a blacksmith's.", "My wrists are so thick that most watches look like toys."]
          implies: {case_size: [41 mm, 44 mm]}
    - name: travel
      implies:
        often: {complication: dual time}
