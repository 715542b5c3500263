format: 1
since_version: 1
name: bicycle
label: bicycle
phrase: a bicycle
synonyms: [bike, bikes, bicycles, cycle, pushbike]
uses: [a bicycle, a new bike, a good bike]
id_prefix: BK
title: "{material} {bike_type} Bicycle, {color}"
min_price_cents: 45000
max_price_cents: 320000
brands:
  Spokell: budget
  Rudvik: budget
  Velmarro: mid
  Cadenzor: mid
  Torvane: mid
  Aurelvo: premium
  Kessendal: premium
flags:
  small_parts: {label: has valve caps and end plugs that pull off, share: 0.15}
  animal_derived: {label: has a saddle covered in animal hide, share: 0.15}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
  non_recyclable: {label: has a frame that cannot be recycled, when: {material: [carbon]}}
praise:
  - A thousand miles in and not a creak.
  - It took twenty minutes to put together.
  - The paintwork is flawless.
  - I look for excuses to take it out.
  - It came very well packed.
gripes:
  - The pedals feel cheap.
  - It arrived with a scratch.
  - A wheel needed truing out of the box.
  - The manual is no help.
  - Delivery took three weeks.

attributes:
  - name: color
    label: color
    kind: search
    importance: 3
    phrase: "{} paintwork"
    synonyms: [colour, colors, shade, hue, paint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.7, synonyms: [jet, onyx]}
      - {name: blue, popularity: 1.4, synonyms: [navy, cobalt]}
      - {name: red, popularity: 1.2, synonyms: [burgundy, crimson]}
      - {name: green, popularity: 1.1, synonyms: [olive, sage]}
      - {name: gray, synonyms: [grey, charcoal]}
      - {name: white, synonyms: [ivory, snow]}

  - name: material
    label: material
    kind: search
    importance: 2
    phrase: "a {} frame"
    synonyms: [frame material, made of, tubing]
    values:
      - {name: aluminum, popularity: 2, synonyms: [alloy, aluminium]}
      - {name: steel, popularity: 1.3, synonyms: [chromoly]}
      - {name: carbon, popularity: 0.6, markup: 0.45, synonyms: [carbon fiber]}

  - name: bike_type
    label: type of bike
    kind: search
    importance: 3
    phrase: "a {} design"
    synonyms: [type, kind of bike, sort of bike, bike type]
    values:
      - {name: road, markup: 0.1, synonyms: [racer, racing bike]}
      - {name: mountain, phrase: a mountain-bike design, markup: 0.1, synonyms: [mtb, trail bike]}
      - {name: city, markup: -0.2, synonyms: [urban, town bike]}
      - {name: touring, markup: 0.05, synonyms: [tourer, trekking]}

  - name: frame_size
    label: frame size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "size {}"
    synonyms: [size, what size, which size, bike size]
    values:
      - {name: XS, popularity: 0.8, synonyms: [extra small]}
      - {name: small, popularity: 1.3, synonyms: [size S]}
      - {name: medium, popularity: 2, synonyms: [size M]}
      - {name: large, popularity: 1.3, synonyms: [size L]}
      - {name: XL, synonyms: [extra large]}

  - name: ride_feel
    label: ride feel
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} ride"
    synonyms: [comfort, stiffness, bumps, suspension, compliance]
    values:
      - {name: stiff, phrase: a stiff and lively ride, markup: 0.03, synonyms: [responsive, snappy]}
      - {name: balanced, popularity: 1.4, synonyms: [all-round]}
      - {name: cushioned, markup: 0.06, synonyms: [plush, bump-absorbing]}

  - name: mounts
    label: luggage mounts
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [mounts, rack, racks, panniers, eyelets, cargo]
    values:
      - {name: bottle only, phrase: just a bottle mount, synonyms: [no racks]}
      - {name: rear rack, phrase: a mount for one rear rack, markup: 0.02, synonyms: [back rack]}
      - {name: front and rear racks, phrase: mounts for front and rear racks, markup: 0.04, synonyms: [both racks]}

  - name: position
    label: riding position
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} riding position"
    synonyms: [posture, position, reach, geometry, handlebar height]
    values:
      - {name: fairly upright, popularity: 1.2, synonyms: [upright, relaxed]}
      - {name: neutral, popularity: 1.8, synonyms: [in between]}
      - {name: forward-leaning, popularity: 0.8, synonyms: [stretched out, aggressive]}

  - name: weight
    label: weight
    kind: experience
    scale: graded
    importance: 2
    phrase: "a {} build"
    synonyms: [how heavy, how light, heft, pounds, easy to lift]
    values:
      - {name: standard-weight, popularity: 0, synonyms: [ordinary weight]}
      - {name: fairly light, popularity: 1.8, markup: 0.08, synonyms: [lightish]}
      - {name: very light, markup: 0.18, synonyms: [ultralight, featherweight]}

  - name: style
    label: style
    kind: experience
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, aesthetic, appearance, styling, vibe]
    values:
      - {name: modern, popularity: 1.4, markup: 0.02, synonyms: [contemporary, sleek]}
      - {name: classic, popularity: 1.2, synonyms: [traditional, timeless]}
      - {name: sporty, popularity: 1.1, synonyms: [athletic, racy]}
      - {name: minimalist, synonyms: [minimal, understated]}

  - name: gearing
    label: gearing
    kind: credence
    importance: 3
    phrase: "{} gears"
    synonyms: [gears, speeds, drivetrain, cassette, shifting]
    guide: Gearing trades small steps that keep your legs at one pace against a spread that gets up steep slopes and
      against little upkeep.
    values:
      - {name: close-ratio, markup: 0.05, synonyms: [tight cassette]}
      - {name: wide-range, popularity: 1.4, markup: 0.05, synonyms: [climbing gears]}
      - {name: low-maintenance, synonyms: [simple gears, hub gears]}

  - name: brakes
    label: brakes
    kind: credence
    importance: 4
    phrase: "{} disc brakes"
    synonyms: [brake, braking, stopping power, discs]
    guide: Hydraulic brakes stop harder with a lighter touch, while cable ones can be mended anywhere with simple tools.
    values:
      - {name: hydraulic, popularity: 1.5, markup: 0.08, synonyms: [hydro]}
      - {name: cable-operated, synonyms: [mechanical, cable]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will replace a cracked frame, which is the costliest part to lose.
    values:
      - {name: 2-year, popularity: 0, synonyms: [2 years]}
      - {name: 5-year, popularity: 1.5, markup: 0.04, synonyms: [5 years]}
      - {name: 10-year, markup: 0.08, synonyms: [10 years]}

needs:
  uses: [a bicycle, a new bike, a good bike]
  essentials: [frame_size, bike_type]
  stocked: {frame_size: 0.6}
  directions:
    ride_feel: [stiffer, softer over bumps]
    mounts: [with fewer mounts, that can carry more]
    position: [more upright, more stretched out]
    weight: [heavier, lighter]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: riding
      label: kind of riding
      question: What kind of riding will you do?
      synonyms: [where do you ride, where will you ride, what kind of riding, kind of cycling, how far do you ride,
                 use it for, what is it for, main use]
      values:
        - name: fast group rides
          says:
            - I want to keep up with the fast group at my cycling club.
            - I'm entering my first races, all on smooth asphalt.
            - I chase personal bests on flat, paved loops.
          gift: They want to keep up with the fast group at their cycling club.
          implies: {bike_type: road, ride_feel: stiff, gearing: close-ratio, mounts: bottle only}
        - name: forest trails
          says:
            - I ride steep forest trails, over roots and rocks.
            - I like grinding up dirt climbs and flying down the rough side.
            - I spend Sunday mornings on rocky singletrack in the hills.
          gift: They ride steep forest trails, over roots and rocks.
          implies: {bike_type: mountain, ride_feel: cushioned, gearing: wide-range, mounts: bottle only}
        - name: errands
          popularity: 1.4
          says:
            - It's for short trips around town, with a bag of groceries.
            - I'll be running errands on flat streets, and I never want to tinker with it.
            - I just want to pedal to the store and bring the shopping home.
          gift: They make short trips around town, with a bag of groceries.
          implies: {bike_type: city, ride_feel: [balanced, cushioned], gearing: low-maintenance, mounts: rear rack}
        - name: long journeys
          popularity: 0.9
          says:
            - I'm going to ride across the country with all my camping gear.
            - I'm planning months in the saddle, over high passes, with everything I own on board.
            - I take weeks-long trips through hilly country, with four full bags.
          gift: They're going to ride across the country with all their camping gear.
          implies:
            {bike_type: touring, ride_feel: [balanced, cushioned], gearing: wide-range, mounts: front and rear racks}
    - name: height
      implies:
        short: {frame_size: [XS, small]}
        average: {frame_size: medium}
        tall: {frame_size: [large, XL]}
    - name: back
      implies:
        bad back: {position: fairly upright}
    - name: home
      implies:
        small apartment: {weight: very light}
