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
