format: 1
name: coffee_maker
label: coffee maker
phrase: a coffee maker
synonyms: [coffee machine, coffeemaker, brewer, coffee brewer, coffee pot]
uses:
  - something to brew coffee with
  - a way to get a morning cup without going out
  - something for a coffee drinker's kitchen
  - something that turns beans into a hot drink
  - a kitchen fix for a caffeine habit
id_prefix: CM
title: "{capacity} {material} {brew_method} Coffee Maker, {color}"
products: 420
min_price_cents: 4500
max_price_cents: 42000
brands:
  Hobrin: budget
  Wexlo: budget
  Gustrel: mid
  Teklund: mid
  Norvane: mid
  Marzuvo: premium
  Cuvenza: premium
flags:
  small_parts: {label: has small removable valves and seals, share: 0.22}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
  non_recyclable: {label: makes waste that cannot be recycled, share: 0.05, when: {brew_method: [capsule]}}
praise:
  - Has worked every morning without fail.
  - Rinses clean in seconds.
  - Never spills a drop.
  - Guests always ask about it.
  - The manual is short and clear.
gripes:
  - The lid came loose after a month.
  - Leaves a puddle on the counter.
  - The cord is too short.
  - The first few cups tasted odd.
  - Spare parts are hard to find.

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
      - {name: white, popularity: 1.3, markup: 0, synonyms: [ivory, snow]}
      - {name: red, popularity: 1.2, markup: 0, synonyms: [burgundy, crimson]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} body"
    synonyms: [body, housing, casing, made of]
    values:
      - {name: steel, popularity: 1.8, markup: 0.12, synonyms: [stainless, stainless steel]}
      - {name: plastic, popularity: 1, markup: -0.18, synonyms: [polymer]}
      - {name: glass, popularity: 1.2, markup: 0, synonyms: [borosilicate]}
      - {name: ceramic, popularity: 1, markup: 0.08, synonyms: [porcelain, stoneware]}

  - name: brew_method
    label: brew method
    kind: search
    scale: nominal
    importance: 3
    phrase: "{} brewing"
    synonyms: [brewing, brewing method, kind of coffee, type of coffee, type of machine]
    values:
      - {name: drip, popularity: 1.8, markup: -0.1, synonyms: [batch brew]}
      - {name: espresso, popularity: 1.5, markup: 0.35, synonyms: [shots, pump]}
      - {name: capsule, popularity: 1.2, markup: -0.03, synonyms: [pod, pods]}
      - {name: pour-over, popularity: 1, markup: 0, synonyms: [pour over, pourover]}
      - {name: cold-steep, popularity: 1, markup: -0.08, synonyms: [cold brew, iced coffee]}

  - name: capacity
    label: capacity
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} capacity"
    synonyms: [cups, how many cups, size, servings, volume]
    values:
      - {name: 2-cup, popularity: 1.2, markup: -0.08, synonyms: [two cups]}
      - {name: 4-cup, popularity: 1.5, markup: 0, synonyms: [four cups]}
      - {name: 8-cup, popularity: 1.5, markup: 0.06, synonyms: [eight cups]}
      - {name: 12-cup, popularity: 1, markup: 0.12, synonyms: [twelve cups]}

  - name: controls
    label: controls
    kind: experience
    scale: nominal
    importance: 2
    synonyms: [buttons, interface, control panel, operation, settings]
    values:
      - {name: one button, phrase: a single start button, popularity: 1.5, markup: -0.05,
         synonyms: [one-touch, single button]}
      - {name: dials, phrase: hands-on dials, popularity: 1.2, markup: 0.03, synonyms: [knobs]}
      - {name: touchscreen, phrase: a touchscreen, popularity: 1, markup: 0.14, synonyms: [touch screen, digital]}

  - name: strength
    label: cup strength
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} cup"
    synonyms: [strength, taste, flavor, intensity, how strong]
    values:
      - {name: mild, popularity: 1, markup: 0, synonyms: [delicate, light]}
      - {name: balanced, popularity: 1.6, markup: 0, synonyms: [medium]}
      - {name: bold, popularity: 1.4, markup: 0.03, synonyms: [strong, intense]}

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
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: filter
    label: filter type
    kind: credence
    scale: nominal
    importance: 1
    phrase: "a {} filter"
    synonyms: [filter, filters, filtration, sediment, oils]
    guide: The filter decides how much oil and sediment reach the cup, trading clarity against body and rinsing against
      refills.
    values:
      - {name: paper, popularity: 1.4, markup: -0.02, synonyms: [disposable]}
      - {name: metal, popularity: 1.4, markup: 0.03, synonyms: [permanent, gold-tone]}
      - {name: cloth, popularity: 1, markup: 0.02, synonyms: [flannel]}

  - name: heater
    label: heater type
    kind: credence
    scale: nominal
    importance: 1
    phrase: "a {} heater"
    synonyms: [heater, heating, heating system, warm-up, heats up]
    guide: The heater trades how soon the first cup is ready against how steady the water stays over several cups.
    values:
      - {name: thermoblock, popularity: 1.5, markup: 0, synonyms: [on-demand]}
      - {name: boiler, popularity: 1.2, markup: 0.12, synonyms: [tank heater]}
      - {name: thick-film, popularity: 1, markup: 0.06, synonyms: [flash heater]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will cover leaks and scale damage, which tend to show after a year or
      two.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 2-year, popularity: 1.5, markup: 0.07, synonyms: [2 years]}
      - {name: 5-year, popularity: 1, markup: 0.14, synonyms: [5 years]}

needs:
  importance: {color: 2, material: 3}
  uses: [a new coffee maker, a coffee machine, something to make coffee with]
  title: "{material} {brew_method} Coffee Maker, {color}"
  without: [filter]
  attributes:
    - name: material
      label: material
      kind: search
      importance: 2
      phrase: "a {} body"
      synonyms: [body, housing, casing, made of]
      values:
        - {name: steel, popularity: 1.8, markup: 0.12, synonyms: [stainless, stainless steel]}
        - {name: plastic, markup: -0.18, synonyms: [polymer]}
        - {name: aluminum, popularity: 1.1, markup: 0.06, synonyms: [aluminium]}
    - name: brew_method
      label: brew method
      kind: search
      importance: 3
      phrase: "{} brewing"
      synonyms: [brewing, brewing method, type of machine, kind of machine]
      values:
        - {name: drip, popularity: 1.8, markup: -0.1, synonyms: [batch brew]}
        - {name: espresso, popularity: 1.5, markup: 0.25, synonyms: [shots, pump]}
        - {name: capsule, popularity: 1.2, markup: -0.03, synonyms: [pod, pods]}
        - {name: pour-over, phrase: automatic pour-over brewing, synonyms: [pour over, pourover]}
    - name: capacity
      label: tank size
      kind: search
      scale: ordinal
      importance: 2
      phrase: "a {} water tank"
      synonyms: [capacity, tank, water tank, reservoir, size, volume]
      values:
        - {name: small, popularity: 1.2, markup: -0.06, synonyms: [compact]}
        - {name: mid-size, popularity: 1.6, synonyms: [midsize, medium-sized]}
        - {name: large, markup: 0.08, synonyms: [big]}
    - name: temperature
      label: temperature setting
      kind: credence
      scale: ordinal
      importance: 2
      synonyms: [temperature, brew temperature, how hot, thermostat, degrees]
      guide: Hotter water draws more out of the grounds, so a finer setting gives more say over the cup and more to get
        wrong.
      values:
        - {name: fixed, phrase: one fixed temperature, popularity: 1.4, markup: -0.04, synonyms: [factory-set]}
        - {name: three presets, phrase: three temperature presets, popularity: 1.2, markup: 0.03, synonyms: [presets]}
        - {name: to the degree, phrase: temperature control to the degree, markup: 0.12, synonyms: [pid, precise]}
    - name: descaling
      label: descaling
      kind: credence
      scale: graded
      importance: 1
      synonyms: [descale, limescale, cleaning, maintenance, upkeep]
      guide: Minerals slowly clog the heater, and machines differ in how much of the clearing they do for you.
      values:
        - {name: by hand, phrase: descaling by hand, popularity: 0, synonyms: [manual descaling]}
        - {name: reminder light, phrase: a descaling reminder light, popularity: 1.7, markup: 0.03}
        - {name: self-descaling, phrase: a self-descaling cycle, markup: 0.1, synonyms: [self-cleaning]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will cover leaks and failed pumps, which tend to show after a year or
        two.
      values:
        - {name: 1-year, popularity: 0, synonyms: [1 year]}
        - {name: 2-year, popularity: 1.5, markup: 0.07, synonyms: [2 years]}
        - {name: 5-year, markup: 0.14, synonyms: [5 years]}
  directions:
    capacity: [with a smaller tank, with a bigger tank]
    strength: [that brews milder, that brews stronger]
    temperature: [with fewer temperature settings, with finer temperature settings]
    descaling: [with less help against limescale, with more help against limescale]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: coffee_habit
      label: coffee habit
      question: How do you like to have your coffee?
      synonyms: [what do you drink, kind of coffee, type of coffee, coffee routine, take your coffee, your mornings,
                 use it for, usual order]
      values:
        - name: home barista
          popularity: 1.1
          says:
            - I want to make cafe-quality flat whites, and fuss over every variable.
            - I'm practicing latte art, and I love tinkering until the crema is perfect.
            - I used to be a barista, and I miss pulling and tweaking my own cortados.
          gift: They want to make cafe-quality flat whites, and fuss over every variable.
          implies: {brew_method: espresso, controls: dials, strength: bold, temperature: to the degree, heater: boiler}
        - name: one quick cup
          popularity: 1.2
          says:
            - I have one minute for one cup in the morning, and no patience for grounds.
            - I just want a single cup right away, with nothing to measure or wash.
            - I grab one cup on my way out, half asleep, and I won't deal with beans or mess.
          gift: They have one minute for one cup in the morning, and no patience for grounds.
          implies: {brew_method: capsule, controls: one button, temperature: fixed, heater: [thermoblock, thick-film]}
        - name: a pot all morning
          popularity: 1.4
          says:
            - I put on a pot of plain, regular coffee and top up my mug all morning.
            - I like ordinary diner coffee by the pot, with no fuss.
            - I scoop in supermarket grounds and keep a carafe going until lunch.
          gift: They put on a pot of plain, regular coffee and top up their mug all morning.
          implies: {brew_method: drip, controls: one button, strength: balanced, temperature: fixed}
        - name: tasting beans
          says:
            - I buy floral single-origin beans and adjust the recipe for each bag.
            - I chase the tea-like, fruity notes in Ethiopian beans, and log every brew.
            - I weigh out rare pale roasts and experiment until I taste the jasmine in them.
          gift: They buy floral single-origin beans and adjust the recipe for each bag.
          implies: {brew_method: pour-over, controls: [dials, touchscreen], strength: mild, temperature: to the degree}
    - name: family_size
      importance: 2
      implies:
        one: {capacity: [small, mid-size]}
        three or four: {capacity: [mid-size, large]}
        five or more: {capacity: large}
    - name: tap_water
      label: tap water
      question: What is your tap water like?
      synonyms: [your water, hard water, soft water, water hardness, minerals, chalky]
      importance: 2
      changes_with_a_move: true
      values:
        - name: soft water
          popularity: 6
          says: ["Our tap water never leaves a mark on anything.", "The water here is lovely and soft."]
        - name: hard water
          popularity: 4
          says: ["Our tap water leaves a white crust on everything.", "My kettle is crusted with limescale within a couple of weeks."]
          implies: {descaling: self-descaling}
