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
  examples:  # Model-written.
    questions:
      color: |
        What shade of pot would suit the room?
        What color should the pot be?
        A white planter or a black one?
        Any tone for the container that would match your walls?
        Would you like a pale pot? => white; beige
        Blue, gray or beige for the vessel?
      material: |
        Ceramic, concrete, or a simple plastic planter?
        What should the pot be made of?
        Ceramic, plastic, concrete or metal?
        Does the planter need to be unbreakable? => plastic; steel
        Do you like glazed pottery? => ceramic
        What kind of container should it come in?
        Is a heavy, stone-like planter okay? => concrete
        Fired clay or something synthetic?
        Would a galvanized tin appeal? => steel
        Planter material, any thoughts?
      size: |
        Something little in a four-inch pot, or a big statement piece?
        How big a plant do you want?
        Four, six or twelve inch pot?
        Are you after a large statement specimen? => 12-inch
        Should it be small enough for a tabletop? => 4-inch; 6-inch
        What pot diameter would fit?
        A baby starter or something full-grown?
        Would a tiny one that fits in your palm do? => 4-inch
        How much space can it occupy?
        Mini, medium or large on arrival?
      light: |
        Do you need a shade lover or one that can take full sun?
        What light level should it be suited to?
        How much sunlight will it get?
        Does it need to tolerate shade? => low light
        Should it be able to take direct rays? => direct sun
        Low, indirect or full sun?
        Do you want one that thrives in filtered daylight? => indirect light
        How many hours of sunshine can you give it?
        Sun lover or shade dweller?
        What exposure must it cope with, north or south?
      foliage: |
        Plain green leaves, or would you like some streaks or purple in them?
        What should the leaves look like?
        Solid green or patterned?
        Do you like variegation, with stripes or splashes? => variegated
        Any leaf color you're drawn to?
        Would you like something other than plain green? => variegated; silvery; purple-tinged
        Does a frosted, metallic sheen appeal? => silvery
        How about plum or burgundy tints in the foliage? => purple-tinged
        Dark and glossy, or speckled with cream?
        What markings do you want on the greenery?
      habit: |
        Do you picture it standing tall or spilling over the edge?
        What growth habit do you prefer?
        Upright, bushy or trailing?
        Do you want vines that hang down? => trailing
        Should it stand straight like a little tree? => upright
        What overall shape should the plant have?
        Do you like a full, dense mound? => bushy
        Should it grow up, out or down?
        Architectural and vertical, or loose and cascading?
        Which silhouette do you picture?
      style: |
        For the pot, do you lean modern or more vintage?
        What style of pot do you like?
        A contemporary planter or a traditional one?
        Do you go for mid-century, vintage pieces? => retro
        What decor should the container fit in with?
        Should the pot be simple and unadorned? => minimalist
      humidity: |
        Should I look for one that likes dry air or moist air?
        What humidity should it be happy in?
        Is the air dry or damp where it'll be?
        Does it need to put up with parched, heated air? => dry air
        Do you want a tropical type that loves moisture in the air? => moist air
        Would you mist it or run a humidifier? => moist air
        Desert type or rainforest type?
        Is one for ordinary household air right? => average air
        How muggy does it get, in percent?
        Arid, normal or steamy conditions?
      growth_rate: |
        Do you want it to shoot up quickly or stay more or less as it is?
        How fast should it grow?
        Slow grower or quick?
        Do you want to see new leaves every week? => fast
        Should it stay about the same size for years? => slow
        How do you feel about repotting and pruning?
        Are you impatient for it to fill out? => fast
        What pace of growth suits you?
        Is gradual, regular progress about right? => steady
        How vigorous do you want it?
      drought_tolerance: |
        how long does it need to last between waterings
        How often do you want to water?
        How long should it last without a drink?
        Are you likely to forget watering? => 10-day; 3-week
        Can you water twice a week? => 4-day
        Must it survive weeks of dry soil? => 3-week
        Thirsty or drought tolerant?
        What watering schedule is realistic for you?
        Every few days, weekly or nearly monthly with the can?
        How well should it cope with drying out?
      resilience: |
        Would you like one that bounces back from mistakes?
        How hardy does it need to be?
        Do you want something hard to kill? => high
        Are you okay with a fussy diva? => low
        How forgiving should it be of mistakes?
        Easy care or a challenge?
        Should it bounce back from drafts and overwatering? => moderate; high
        How low-maintenance are you hoping for?
        Delicate or bulletproof?
        What difficulty level are you up for?
      pest_resistance: |
        How worried are you about gnats and spider mites?
        How important is pest resistance?
        Are you worried about bugs? => good; excellent
        Must it shrug off spider mites and mealybugs? => excellent
        Would you mind treating it with neem oil now and then?
        How much would gnats or aphids bother you?
        Is basic defense against insects enough? => basic
        Any concern about an infestation spreading?
        How well should it fend off scale and thrips?
        Creepy-crawlies, a big deal or not?
      plant_spot: |
        Is it headed for a windowsill, a desk, or the bathroom shelf?
        Where in your home is it going to live?
        Where will the plant go?
        Which room is it for?
        Do you have a spot picked out?
        Is it going on your desk at work? => dim desk
        Will it sit on a windowsill? => sunny sill
        Is it for the bathroom? => bathroom shelf
        Are you filling a corner of the living room? => bright corner
        Is it for an entryway or corridor? => dark hallway
        Shelf, ledge, desk or floor?
        Describe the place where it'll live.
        Will it stand on the floor? => bright corner; dark hallway
        Whereabouts in the home are you thinking?
        What will it be next to?
        Which area are you trying to liven up?
        Will it be near the shower or tub? => bathroom shelf
        Office, kitchen, lounge or hall?
        Where do you plan to display it?
        Got a location in mind?
        What part of the house needs some greenery?
        Where would you set it down when it arrives?
      plant_experience: |
        Have you kept plants before?
        Be honest, how green is your thumb?
        How experienced are you with plants?
        Do you have a green thumb? => practiced
        Is this your first houseplant? => beginner
        How have your previous plants fared?
        Do plants tend to die on you? => beginner
        Novice or seasoned grower?
        Do you already have a thriving collection? => practiced
        What's your track record as a plant parent?
        How confident are you at indoor gardening?
      unlisted: |
        Do you want one that flowers?
        Is air purifying important to you?
        Should it be fragrant?
        Do you want something edible, like herbs?
        Does the pot need a drainage hole and saucer?
        Would you like fertilizer included?
        Any particular species, such as monstera or pothos?
        Real or artificial?
        Do you want to propagate cuttings from it?
        Do you need a stand or macrame hanger with it?
        Are thorns or spines a problem?
        Are you looking for a rare collector's variety?
        Does the potting mix need to be organic or peat-free?
        Would you like a care guide in the box?
        Should we add a heat pack for winter shipping?
        Is feng shui or symbolism a consideration?
      budget: |
        How much would you like to spend on a plant?
        What's your price limit, pot included?
        A few dollars on some greenery, or a real splurge?
      brand: |
        Do you have a preferred nursery?
        Any grower whose plants you trust?
        Have you bought from Sprigwick, Fernhallow or Verdamere?
      occasion: |
        Is the plant for you or a present?
        Are you replacing one that died?
        Is it a housewarming or thank-you gift?
      household: |
        Do you have cats or dogs that nibble leaves?
        Any small children who might dig in the soil?
        Are there pets or kids who could get at the plant?
      priorities: |
        What matters most to you in a houseplant?
        What are you hoping for from an indoor plant?
        What would your dream plant be like?
        Any must-haves before I suggest some greenery?
    statements:
      plant_spot:
        "dim desk": |
          my desk
          office cubicle
          next to my monitor
          windowless office
          workstation under the AC vent
          basement study
          It'll sit by my laptop, nowhere near a window.
          There's a gap between my keyboard and the printer.
          I work under fluorescent tubes and want company on the desk.
          It's for my dorm desk at the gloomy end of the room.
          My home office is stuffy and dim, and the desktop is crowded.
          I'm taking it to work to put beside my computer.
        "sunny sill": |
          windowsill
          south-facing window
          kitchen window ledge
          sunny sill
          right up against the glass
          ledge over the radiator
          It'll go in the window where the sun beats down all afternoon.
          I have a narrow sill that bakes in summer.
          The spot is a west window that gets scorching.
          It's for the bay window seat, a real suntrap.
          There's a strip behind the sink that catches the midday glare.
          It's going on the window sill in my sunroom.
        "bathroom shelf": |
          bathroom
          shelf by the shower
          above the tub
          on top of the medicine cabinet
          in the ensuite
          high up in the washroom
          It'll be over the bath, where it gets steamy.
          There's a frosted pane and a free shelf above the toilet.
          I want my shower room to feel like a spa.
          It's going over the vanity, where the mirror fogs up.
          The master bath has an empty perch under the skylight.
          It'll live above the towel rack in our restroom.
        "bright corner": |
          living room corner
          next to the sofa
          bright empty corner
          lounge floor
          beside the TV in the family room
          airy nook by the armchair
          It'll stand near a big window with sheer curtains.
          There's a bare gap by the couch with plenty of daylight but no glare.
          It's for the floor of our light-filled dining room.
          I want to fill a corner of my open-plan loft.
          It's going a few feet back from the patio doors.
          Our well-lit sitting room needs a focal point by the bookcase.
        "dark hallway": |
          hallway
          dark entryway
          by the front door
          upstairs landing
          gloomy corridor
          in the foyer
          It'll stand at the foot of the stairs, where daylight never reaches.
          Our entrance hall is narrow and shadowy.
          It's for the passage between the bedrooms.
          It goes on the floor beside the coat rack as you come in.
          The stairwell is murky and could use some life.
          There's a dingy vestibule leading to the mudroom.
      plant_experience:
        "practiced": |
          green thumb
          experienced plant parent
          I have dozens, all thriving
          longtime gardener
          My apartment is a jungle and I propagate my own cuttings.
          I've kept orchids and ferns going for years.
          I know what I'm doing, I used to work at a nursery.
        "beginner": |
          total newbie
          first plant ever
          black thumb
          serial plant killer
          I even managed to kill a cactus.
          I'm a novice with no clue how to care for one.
          Everything I bring home wilts and dies.
    terms:
      color:
        "white": off-white, chalk white, pearl
        "gray": slate, graphite, ash gray
        "black": matte black, ebony, pitch black
        "beige": cream pot, taupe, oatmeal, khaki
        "blue": teal, indigo, turquoise, sky blue
      material:
        "ceramic": pottery, porcelain, clay, earthenware, terracotta
        "plastic": polymer, polypropylene, recycled plastic
        "concrete": cast stone, stone-like, cast concrete
        "steel": stainless, galvanized, tin, metal pot
      size:
        "4-inch": four inch, 4in, 10 cm, mini, tiny, smallest
        "6-inch": six inch, 6in, 15 cm, medium-sized, mid-size
        "12-inch": twelve inch, 12in, 30 cm, large, floor-sized, biggest
      light:
        "low light": shade-tolerant, shade-loving, little light, low-light tolerant
        "indirect light": dappled light, diffused light, medium light, partial sun, indirect sun
        "direct sun": sun-loving, direct sunlight, direct light, lots of sun, strong sun
      foliage:
        "deep green": solid green, rich green, emerald, glossy green, all-green
        "variegated": variegation, speckled, patterned leaves, two-tone, mottled, streaked
        "silvery": silver-leaved, frosted leaves, gray-green, metallic sheen
        "purple-tinged": purplish, violet, plum, burgundy leaves, maroon leaves
      habit:
        "upright": tree-like, columnar, erect, grows straight up, tall and slim
        "bushy": shrubby, full and dense, bushier, clumping, mounded
        "trailing": vine, vining, draping, dangling, spills over, trails
      style:
        "modern": geometric, trendy, modernist
        "minimalist": plain pot, clean lines, simple design, Scandinavian
        "classic": elegant, urn-style, formal look
        "retro": mid-century, seventies, nostalgic, throwback
      humidity:
        "dry air": low humidity, desert type, drier air, tolerates dry air
        "average air": average humidity, moderate humidity, normal room air, household humidity
        "moist air": humidity-loving, tropical, likes steam, damp air, rainforest type
      growth_rate:
        "slow": slow grower, grows slowly, stays small, slower-growing
        "steady": steady grower, medium growth, grows steadily, average growth
        "fast": fast grower, grows quickly, rapid growth, quick-growing, shoots up
      drought_tolerance:
        "4-day": four days, water twice a week, frequent watering
        "10-day": ten days, weekly watering, water every week or so
        "3-week": three weeks, 21 days, very drought-tolerant, rarely needs water, drought-proof
      resilience:
        "low": delicate, finicky, temperamental, high-maintenance, diva
        "moderate": fairly forgiving, reasonably tough, moderately hardy
        "high": unkillable, indestructible, bulletproof, foolproof, very hardy, very forgiving
      pest_resistance:
        "basic": standard pest resistance, basic bug resistance
        "good": fairly pest-resistant, decent bug resistance
        "excellent": pest-proof, bug-proof, pest-free, highly pest-resistant, mite-proof
