format: 1
since_version: 1
name: houseplant
label: houseplant
phrase: a houseplant
synonyms: [plant, house plant, indoor plant, potted plant, plants, houseplants]
uses: [a houseplant, an indoor plant, a potted plant]
id_prefix: PL
title: "{foliage} {habit} Houseplant in {size} {material} Pot, {color}"
min_price_cents: 1200
max_price_cents: 14000
brands:
  Sprigwick: budget
  Potterel: budget
  Fernhallow: mid
  Mossvane: mid
  Tendrilla: mid
  Orangerel: premium
  Verdamere: premium
flags:
  small_parts: {label: is topped with loose pebbles that a child could swallow, share: 0.18}
  pet_hazard: {label: has leaves that are toxic to cats and dogs, share: 0.35}
  animal_derived: {label: is potted with bone meal, share: 0.15}
  unaudited_labor: {label: comes from a nursery with no labor audit, share: 0.18}
praise:
  - Arrived without a single bent leaf.
  - The roots were white and healthy.
  - Just like the photo.
  - The care card was clear and helpful.
  - Not a pest in sight.
gripes:
  - Soil had spilled all over the box.
  - Dropped a few leaves in the first week.
  - Came with a few gnats.
  - One side was a little bare.
  - Spent an extra day in the delivery van.

attributes:
  - name: color
    label: pot color
    kind: search
    importance: 1
    phrase: "a {} pot"
    synonyms: [color, colour, colors, hue, tint, color scheme]
    values:
      - {name: white, popularity: 1.8, synonyms: [ivory, snow]}
      - {name: gray, popularity: 1.3, synonyms: [grey, charcoal]}
      - {name: black, popularity: 1.2, synonyms: [jet, onyx]}
      - {name: beige, popularity: 1.2, synonyms: [tan, sand]}
      - {name: blue, popularity: 1, synonyms: [navy, cobalt]}

  - name: material
    label: pot material
    kind: search
    importance: 1
    phrase: "a {} planter"
    synonyms: [material, planter, made of, container]
    values:
      - {name: ceramic, popularity: 1.9, markup: 0.1, synonyms: [glazed, stoneware]}
      - {name: plastic, popularity: 1, markup: -0.15, synonyms: [resin]}
      - {name: concrete, popularity: 1, markup: 0.08, synonyms: [cement]}
      - {name: steel, popularity: 0.7, markup: 0.04, synonyms: [metal]}

  - name: size
    label: size
    kind: search
    scale: ordinal
    importance: 2
    phrase: "a {} pot"
    synonyms: [how big, pot size, how large, dimensions, inches]
    values:
      - {name: 4-inch, popularity: 1.2, markup: -0.2, synonyms: [4 inch]}
      - {name: 6-inch, popularity: 1.8, markup: -0.1, synonyms: [6 inch]}
      - {name: 12-inch, popularity: 1, markup: 0.3, synonyms: [12 inch]}

  - name: light
    label: light level
    kind: search
    scale: ordinal
    importance: 3
    phrase: "leaves suited to {}"
    synonyms: [light, sunlight, light needs, light requirement, exposure]
    values:
      - {name: low light, popularity: 1.2, synonyms: [shade, dim]}
      - {name: indirect light, popularity: 1.6, synonyms: [bright indirect, filtered light]}
      - {name: direct sun, popularity: 1, synonyms: [full sun]}

  - name: foliage
    label: foliage
    kind: search
    importance: 3
    phrase: "{} foliage"
    synonyms: [leaf color, leaf pattern, markings, leaves]
    values:
      - {name: deep green, popularity: 1.8, markup: -0.05, synonyms: [plain green, dark green]}
      - {name: variegated, popularity: 1.4, markup: 0.18, synonyms: [striped, marbled]}
      - {name: silvery, popularity: 1, markup: 0.05, synonyms: [silver]}
      - {name: purple-tinged, popularity: 0.8, markup: 0.08, synonyms: [purple]}

  - name: habit
    label: growth habit
    kind: search
    importance: 2
    phrase: "a {} habit"
    synonyms: [habit, shape, form, how it grows, silhouette]
    values:
      - {name: upright, popularity: 1.4, markup: 0.04, synonyms: [vertical]}
      - {name: bushy, popularity: 1.4, markup: 0, synonyms: [mounding]}
      - {name: trailing, popularity: 1, markup: 0, synonyms: [hanging, cascading]}

  - name: style
    label: pot style
    kind: experience
    importance: 2
    phrase: "a {} look"
    synonyms: [style, look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: modern, popularity: 1.4, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, popularity: 1.4, markup: 0, synonyms: [minimal, understated]}
      - {name: classic, popularity: 1.2, markup: 0, synonyms: [traditional, timeless]}
      - {name: retro, popularity: 1, markup: 0.04, synonyms: [vintage, old-school]}

  - name: humidity
    label: humidity
    kind: credence
    scale: ordinal
    importance: 2
    phrase: "leaves that like {}"
    synonyms: [air moisture, misting, moisture, damp]
    guide: Leaves go brown at the tips in air that is drier than they like, and may rot in air that is damper.
    values:
      - {name: dry air, popularity: 1, synonyms: [arid]}
      - {name: average air, popularity: 1.8, synonyms: [normal humidity]}
      - {name: moist air, popularity: 0.8, markup: 0.04, synonyms: [humid, high humidity]}

  - name: growth_rate
    label: growth rate
    kind: credence
    scale: ordinal
    importance: 2
    phrase: "{} growth"
    synonyms: [growth, how fast it grows, vigor, repotting, pruning]
    guide: The growth rate trades filling out a space soon against how often the plant needs pruning and a bigger pot.
    values:
      - {name: slow, popularity: 1, markup: 0.06, synonyms: [slow-growing]}
      - {name: steady, popularity: 1.6, markup: 0, synonyms: [moderate growth]}
      - {name: fast, popularity: 1.1, markup: -0.03, synonyms: [fast-growing, vigorous]}

  - name: drought_tolerance
    label: drought tolerance
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} drought tolerance"
    synonyms: [watering, water, how often to water, thirsty, drying out]
    guide: Drought tolerance is how long the plant can go unwatered before it comes to harm.
    values:
      - {name: 4-day, popularity: 0, markup: 0, synonyms: [4 days]}
      - {name: 10-day, popularity: 1.8, markup: 0.03, synonyms: [10 days]}
      - {name: 3-week, popularity: 1, markup: 0.07, synonyms: [3 weeks]}

  - name: resilience
    label: resilience
    kind: credence
    scale: graded
    importance: 1
    phrase: "{} resilience"
    synonyms: [hardiness, hardy, forgiving, easy care, difficulty, hard to kill]
    guide: Resilience is how well the plant comes back from drafts, too much water and other mistakes.
    values:
      - {name: low, popularity: 0, markup: 0, synonyms: [fussy]}
      - {name: moderate, popularity: 1.7, markup: 0.03, synonyms: [fairly hardy]}
      - {name: high, popularity: 1, markup: 0.06, synonyms: [tough]}

  - name: pest_resistance
    label: pest resistance
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} pest resistance"
    synonyms: [pests, bugs, insects, spider mites, mealybugs]
    guide: Pest resistance is how seldom mites and mealybugs take hold, which can then spread to other plants.
    values:
      - {name: basic, popularity: 0, markup: 0}
      - {name: good, popularity: 1.6, markup: 0.03}
      - {name: excellent, popularity: 1, markup: 0.07}

needs:
  held_out: true
  uses: [a houseplant, an indoor plant, a potted plant]
  essentials: [light, size]
  directions:
    size: [smaller, bigger]
    light: [that needs less sun, that takes more sun]
    humidity: [that likes drier air, that likes damper air]
    growth_rate: [that grows more slowly, that grows faster]
    drought_tolerance: [thirstier, that needs watering less often]
    resilience: [more delicate, more forgiving]
    pest_resistance: [less resistant to pests, more resistant to pests]
  circumstances:
    - name: plant_spot
      label: spot for the plant
      question: Where will the plant go?
      synonyms: [where will it go, where will you put, where will you keep, which room, what spot, what room,
                 where is it going, placement, location]
      values:
        - name: dim desk
          popularity: 1.2
          says:
            - It's for a crowded desk far from any window, under the air conditioning, and it mustn't take over.
            - It'll sit by my monitor in a gloomy room with parched air, and there's no space for it to spread.
            - I have a little gap on a desk in a dark, stuffy, heated study, and it has to stay that small.
          gift: It's for their crowded desk, far from any window and under the air conditioning, and it mustn't spread.
          implies: {light: low light, size: [4-inch, 6-inch], humidity: dry air, growth_rate: slow}
        - name: sunny sill
          says:
            - It's for a narrow south-facing sill that bakes all afternoon.
            - It'll go on a slim window ledge above a radiator, where the sun beats in.
            - I have a thin strip of windowsill that gets hot and parched in the midday glare.
          gift: It's for their narrow south-facing sill, which bakes all afternoon.
          implies: {light: direct sun, size: [4-inch, 6-inch], humidity: dry air}
        - name: bathroom shelf
          says:
            - It's to spill down from a high shelf by the shower, near a bright frosted window.
            - I want it to hang over the bath, where it's steamy and the daylight is bright but soft.
            - It'll drape off the top of the bathroom cabinet, in the steam, beside a big frosted pane.
          gift: It's to spill down from a high shelf by their shower, near a bright frosted window.
          implies: {light: indirect light, size: [4-inch, 6-inch], humidity: moist air, habit: trailing}
        - name: bright corner
          popularity: 1.3
          says:
            - It's to stand tall on the living room floor, by a big window with sheer curtains.
            - I want something like a small tree for an airy lounge corner that the sun's rays never quite reach.
            - It has to fill a tall gap beside the sofa, in a bright room but out of the glare.
          gift: It's to stand tall on their living room floor, by a big window with sheer curtains.
          implies: {light: indirect light, size: 12-inch, humidity: average air, habit: upright}
        - name: dark hallway
          popularity: 0.7
          says:
            - It's to stand on the floor of a gloomy hallway, tall and out of the way.
            - I want something waist-high and slim for a landing that gets hardly any daylight.
            - It'll stand like a column by the front door, where it's always dusky.
          gift: It's to stand on the floor of their gloomy hallway, tall and out of the way.
          implies: {light: low light, size: 12-inch, habit: upright}
    - name: plant_experience
      label: experience with plants
      question: How have you got on with plants before?
      synonyms: [green thumb, your experience, kept plants, other plants, beginner, good with plants, first plant,
                 plants before]
      values:
        - name: practiced
          popularity: 2
          says:
            - I've kept plants happy for years.
            - I have a bit of a green thumb.
            - Most things that I grow do well.
        - name: beginner
          popularity: 1.5
          says:
            - I've killed every plant that I ever owned.
            - I've never looked after a plant, and I'm bound to make mistakes.
            - I'm hopeless at keeping green things alive.
          implies: {resilience: high}
    - name: travel
      implies:
        often: {drought_tolerance: 3-week}
    - name: children
      importance: 2
      implies:
        toddler: {material: [plastic, steel]}
