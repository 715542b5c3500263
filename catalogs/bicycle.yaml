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
  examples:  # Model-written.
    questions:
      color: |
        Now the fun part: what paint would you pick?
        What color should the bike be?
        Any paint job you've been dreaming of?
        Would you go for fire-engine red? => red
        Stealthy dark paintwork or a brighter shade?
        Blue, green, white or gray?
      material: |
        Is your heart set on carbon, or is aluminum or steel fine?
        What should the frame be made of?
        Aluminum, steel or carbon?
        Are you set on carbon fiber? => carbon
        Do you want a metal frame? => aluminum; steel
        Any preference on tubing?
        Are you a chromoly fan? => steel
        Alloy or composite?
        Frame material, any thoughts?
        Which metal or fiber should it be built from?
      bike_type: |
        Are we looking at road, mountain, city or touring bikes?
        What type of bike are you after?
        Road, mountain, city or touring?
        Are you looking for an MTB with knobby tires? => mountain
        Do you want a drop-bar racer? => road
        Is a Dutch-style town bike what you're picturing? => city
        Which category of bicycle should I show you?
        Shall we look at tourers? => touring
        Hardtail, commuter, trekking or racing model?
        What sort of machine did you have in mind?
      frame_size: |
        Do you happen to know what size frame you take?
        What frame size do you take?
        Small, medium or large?
        Do you need an extra large frame? => XL
        Do you know your bike size?
        Does an M usually fit you? => medium
        Which size was your last bike?
        Should we look at the smaller frames? => XS; small
        What did the fitter or the sizing chart recommend?
        How big a frame, from XS to XL?
      ride_feel: |
        Would you like it to soak up the bumps, or feel taut and lively?
        How should it feel to ride?
        Snappy and responsive, or plush?
        Do you want it to soak up bumps and potholes? => cushioned
        Should every pedal stroke feel instant and direct? => stiff
        How much suspension or give do you like?
        Comfort or liveliness?
        Would a middle ground between firm and forgiving suit you? => balanced
        How much vibration and chatter can you put up with?
        What ride quality are you hoping for, taut or smooth?
      mounts: |
        Planning to bolt on a rack for panniers?
        Do you need to fit a rack? => rear rack; front and rear racks
        How much cargo should it be able to take?
        Will you hang panniers on both ends? => front and rear racks
        Is a bottle cage all you need to attach? => bottle only
        Rear carrier only, or front as well?
        What luggage mounts do you want?
        Any need for eyelets or braze-ons?
        Where should bags bolt on?
        How many racks are you planning to install?
      position: |
        Do you like to sit up and see the traffic, or get down low over the bars?
        What riding position do you prefer?
        Do you like sitting up straight? => fairly upright
        Do you want to be tucked low and aero? => forward-leaning
        Relaxed or aggressive geometry?
        How high should the handlebars sit?
        What posture feels natural in the saddle?
        How far do you like to lean and stretch for the bars?
        Would halfway between hunched and upright work? => neutral
        Head up, or crouched over the front wheel?
      weight: |
        Would a few extra pounds on the bike bother you?
        How light does it need to be?
        Do you want a featherweight? => very light
        Is a heavier bike okay? => standard-weight
        Does it have to be easy to lift? => fairly light; very light
        How many pounds is too many?
        How much does weight matter to you?
        Counting grams, or relaxed about heft?
        How heavy a bike could you hoist or shoulder?
        Ultralight build or ordinary?
      style: |
        Looks-wise, timeless or racy?
        What look do you want in a bike?
        Sleek and contemporary or timeless?
        Should it look fast and racy standing still? => sporty
        Any aesthetic you lean toward?
        Bold graphics or clean, understated styling?
      gearing: |
        Would you rather have a big spread of gears or a setup you barely have to service?
        What kind of gears do you want?
        Do you need really low gears for steep climbs? => wide-range
        Would you like a drivetrain that needs almost no upkeep? => low-maintenance
        Do you want tiny steps between shifts to hold your cadence? => close-ratio
        Derailleur or internal hub?
        How many speeds?
        Tight cassette or a big spread?
        What do you expect from the shifting?
        Any groupset or ratio preferences?
      brakes: |
        hydraulic or cable breaks?
        Hydraulic or mechanical discs?
        What kind of brakes do you prefer?
        Do you want maximum stopping power from one finger? => hydraulic
        Should the brakes be fixable at the roadside with basic tools? => cable-operated
        Fluid lines or cables?
        How important is strong braking?
        Are you okay with having the calipers bled now and then? => hydraulic
        How should the levers feel when you slow down?
        Sharper bite and modulation, or simpler to adjust?
      warranty: |
        How many years would you want the guarantee to run?
        How long should the warranty run?
        Is two years of coverage enough? => 2-year
        Do you want the frame guaranteed for a decade? => 10-year
        Two, five or ten years?
        If a weld cracks, how long should the maker replace it?
        Is an extended guarantee important? => 5-year; 10-year
        How much protection against defects do you expect?
        What coverage period would give you peace of mind?
        For how many years should the manufacturer back it?
      riding: |
        Is it mostly for popping to the shops, or for keeping up with a fast club?
        Where do you picture yourself riding on a typical weekend?
        What kind of riding will you do?
        Where do you plan to ride?
        What's the bike for?
        Pavement or dirt?
        Do you race or ride with a club? => fast group rides
        Will you be going off-road? => forest trails
        Is it mainly for getting around town? => errands
        Are you planning multi-day tours with camping gear? => long journeys
        How far do you usually go?
        What terrain will you cover?
        Describe a typical ride for me.
        Do you tackle singletrack, roots and rocks? => forest trails
        Will you pedal to the store for groceries? => errands
        Fitness, transportation or adventure?
        What sort of cyclist are you?
        Are you chasing speed and Strava times? => fast group rides
        What are your local routes and surfaces like?
        Quick spins or weeks away?
        Any cycling goals or events coming up?
        Where will those two wheels take you?
      unlisted: |
        Do you want an electric motor?
        Does it need to fold?
        What wheel diameter, 27.5 or 29 inch?
        Do you want fenders or mudguards?
        Need a kickstand?
        Should lights and a bell be included?
        Clipless or platform pedals?
        Tubeless tires or inner tubes?
        Do you need a helmet or a lock too?
        Step-through or a high crossbar?
        Would you like a dropper seatpost?
        Gel or leather saddle?
        Should it arrive fully assembled?
        Do you want a GPS computer or a power meter?
        Presta or Schrader valves?
        How wide do you want the tires?
      budget: |
        How much do you want to spend on a bike?
        What's your price ceiling for the bicycle?
        Are we talking hundreds or thousands for your new ride?
      brand: |
        Any bike brands you favor?
        Does the name on the down tube matter?
        Is there a bicycle manufacturer you swear by or avoid?
      occasion: |
        Who's going to ride it, you or somebody else?
        Is the bike a birthday or holiday surprise?
        Are you replacing a stolen or worn-out bicycle?
      household: |
        Any small children who might fiddle with the parked bike?
        Do you have pets around where the bike is kept?
        Kids or animals at home that could get at the valve caps?
      priorities: |
        What matters most to you in a bike?
        What would your perfect bicycle do best?
        Any must-haves for your next ride?
        When comparing bikes, what tips the decision?
    statements:
      riding:
        "fast group rides": |
          club rides
          racing
          crits and time trials
          fast pacelines
          chasing Strava segments
          triathlon training
          I'm tired of getting dropped by the Saturday bunch.
          I want to hang with the peloton and contest the sprint.
          I do speed intervals on smooth asphalt.
          I've signed up for a gran fondo with my team.
          We draft each other at 25 mph on flat tarmac.
          I'm going for personal bests in a quick group.
        "forest trails": |
          mostly trails
          singletrack
          off-road in the woods
          downhill and enduro
          mud, roots and rocks
          jumps, berms and drops
          I grind up dirt climbs and bomb the descents.
          I ride rough forest tracks on Sundays.
          I love shredding gnarly technical terrain.
          We session the rock gardens at the bike park.
          I come home filthy from rutted, stony paths.
          I weave between trees on loose, steep slopes.
        "errands": |
          errands
          getting around town
          grocery runs
          short commute to work
          to the shops and back
          neighborhood trips instead of driving
          I'll pedal to the market, the library and the post office.
          It's just transportation, a mile or two on flat streets.
          I pop out to the bakery and bring the shopping home.
          I need to get to the train station and to class.
          Quick hops downtown along the bike lane.
          Everyday chores like the pharmacy and the school pickup.
        "long journeys": |
          bikepacking
          coast to coast
          multi-day tours
          long-distance expeditions
          weeks away with a tent
          cycling across Europe
          I'm taking a sabbatical to pedal around the world.
          I'll be self-supported, with a stove and sleeping bag.
          I'm planning months in the saddle, crossing borders and high passes.
          We go fully loaded from campsite to campsite.
          I'm doing the TransAmerica route, thousands of miles.
          An epic journey from Alaska to Patagonia.
    terms:
      color:
        "black": matte black, stealth black, blacked out, all-black
        "blue": teal, turquoise, sky blue, royal blue, azure
        "red": scarlet, cherry, maroon, ruby, fire-engine red
        "green": emerald, mint, lime, forest green, racing green
        "gray": silver, gunmetal, slate, graphite
        "white": pearl, cream, off-white
      material:
        "aluminum": alu, 6061, aluminum alloy
        "steel": cromoly, cro-mo, chrome-moly, 4130, Reynolds tubing
        "carbon": carbon fibre, full carbon, composite, CF
      bike_type:
        "road": road bike, roadie, race bike, drop-bar bike, aero bike
        "mountain": mountain bike, hardtail, off-road bike, enduro bike, mountainbike
        "city": commuter bike, Dutch bike, cruiser, townie, utility bike, hybrid
        "touring": touring bike, expedition bike, randonneur, adventure bike, travel bike
      frame_size:
        "XS": x-small, extra-small, smallest frame, xsmall
        "small": S frame, small frame, smallish frame
        "medium": M frame, med, mid-size frame, medium frame
        "large": L frame, big frame, lg, large frame
        "XL": x-large, extra-large, biggest frame, xlarge
      ride_feel:
        "stiff": lively, stiffer, rigid, taut, zippy, firm ride
        "balanced": well-rounded ride, all-around feel, even-tempered ride
        "cushioned": soaks up bumps, cushy, smooth ride, shock-absorbing, forgiving, softer ride
      mounts:
        "bottle only": bottle cage only, just a bottle holder, rackless, bottle bosses
        "rear rack": rear carrier, rack on the back, one rack, rear panniers, single rack
        "front and rear racks": two racks, racks at both ends, front and back racks, four panniers
      position:
        "fairly upright": sit up straight, sit-up, high handlebars, heads-up position, more upright
        "neutral": slight lean, moderate lean, middle position, moderate reach
        "forward-leaning": aero position, tucked, leaning forward, crouched, low handlebars, slammed
      weight:
        "standard-weight": normal weight, regular weight, average weight, standard weight
        "fairly light": reasonably light, pretty light, moderately light, on the lighter side
        "very light": super light, lightest, ultra-light, really light, featherlight, superlight
      style:
        "modern": futuristic, cutting-edge look, up-to-date look, modern-looking
        "classic": vintage, retro, old-school, heritage, old-fashioned
        "sporty": sportier, fast-looking, racing stripes, race-inspired look
        "minimalist": clean lines, plain-looking, simple look, minimalistic, unadorned
      gearing:
        "close-ratio": close ratio, tightly spaced gears, small gear steps, race gearing, corncob
        "wide-range": wide range, granny gear, low gears, big cassette, hill gears
        "low-maintenance": internal hub, IGH, belt drive, fuss-free gears, maintenance-free
      brakes:
        "hydraulic": hydraulics, hydros, fluid brakes, oil brakes
        "cable-operated": mech discs, cable-actuated, cable-pull, wire brakes, mechanicals
      warranty:
        "2-year": two years, two-year, 24 months, 2 yr
        "5-year": five years, five-year, 5 yr, 60 months
        "10-year": ten years, ten-year, 10 yr, decade of coverage, longest warranty
