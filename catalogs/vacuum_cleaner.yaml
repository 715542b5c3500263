format: 1
since_version: 1
name: vacuum_cleaner
label: vacuum cleaner
phrase: a vacuum cleaner
synonyms: [vacuum, vac, vacuums, hoover, floor cleaner]
uses: [a new vacuum cleaner, a vacuum cleaner, a vacuum]
id_prefix: VC
title: "{power} {format} Vacuum Cleaner, {collection}, {color}"
min_price_cents: 7000
max_price_cents: 75000
brands:
  Swivrok: budget
  Dustrel: budget
  Aervund: mid
  Kolvatt: mid
  Brisquon: mid
  Vantheim: premium
  Zephrane: premium
flags:
  small_parts: {label: has small clips and caps that come off, share: 0.18}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
  non_recyclable: {label: has a sealed motor unit that cannot be recycled, share: 0.22}
praise:
  - Clicked together in two minutes.
  - Still going after two years.
  - Spare parts were easy to order.
  - Came very well packed.
  - I ordered another for my parents.
gripes:
  - A wheel squeaks.
  - One of the clips snapped in the first month.
  - The manual is only pictures.
  - Smelled of new plastic for a week.
  - The casing scuffs easily.

attributes:
  - name: color
    label: color
    kind: search
    importance: 2
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.6, synonyms: [grey, charcoal]}
      - {name: black, popularity: 1.5, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.3, synonyms: [ivory, snow]}
      - {name: blue, popularity: 1.1, synonyms: [navy, cobalt]}
      - {name: red, popularity: 1, synonyms: [burgundy, crimson]}

  - name: format
    label: format
    kind: search
    importance: 3
    phrase: "a {} design"
    synonyms: [type of vacuum, kind of vacuum, form factor, shape, body type]
    values:
      - {name: upright, popularity: 1.4, markup: 0, synonyms: [stand-up]}
      - {name: canister, popularity: 1, markup: 0.06, synonyms: [cylinder]}
      - {name: stick, popularity: 1.5, markup: -0.04, synonyms: [wand]}

  - name: power
    label: power source
    kind: search
    importance: 2
    phrase: "a {} motor"
    synonyms: [cord, cable, battery, corded or cordless, plug]
    values:
      - {name: corded, phrase: a power cord, popularity: 1.2, markup: -0.08, synonyms: [plug-in, mains]}
      - {name: cordless, phrase: cordless power, popularity: 1.3, markup: 0.14, synonyms: [rechargeable]}

  - name: collection
    label: dirt collection
    kind: search
    importance: 2
    phrase: "{} dirt collection"
    synonyms: [bag, bags, bagged or bagless, emptying]
    values:
      - {name: bagless, popularity: 1.7, markup: 0, synonyms: [no bags, cyclonic]}
      - {name: bagged, popularity: 1, markup: 0, synonyms: [dust bags]}

  - name: tool
    label: extra tool
    kind: search
    importance: 1
    phrase: "a {}"
    synonyms: [tools, attachment, attachments, accessories, accessory]
    values:
      - {name: crevice nozzle, popularity: 1.6, markup: 0, synonyms: [crevice tool]}
      - {name: dusting brush, popularity: 1.2, markup: 0, synonyms: [duster]}
      - {name: extension hose, popularity: 1, markup: 0.02, synonyms: [long hose]}
      - {name: hair-lifting turbo brush, popularity: 0.5, markup: 0.06, synonyms: [turbo brush, pet tool]}

  - name: suction
    label: suction
    kind: experience
    scale: graded
    importance: 2
    phrase: "{} suction"
    synonyms: [suction power, how powerful, air watts, airflow, pickup]
    values:
      - {name: modest, popularity: 0, markup: 0, synonyms: [weak]}
      - {name: moderate, popularity: 1.6, markup: 0.08, synonyms: [decent]}
      - {name: strong, popularity: 1, markup: 0.18, synonyms: [powerful]}

  - name: capacity
    label: dirt capacity
    kind: experience
    scale: ordinal
    importance: 1
    phrase: "a {} dirt compartment"
    synonyms: [capacity, bin, bin size, how much it holds, dust cup]
    values:
      - {name: compact, popularity: 1, markup: -0.04, synonyms: [small bin]}
      - {name: mid-size, popularity: 1.7, markup: 0, synonyms: [medium bin]}
      - {name: large, popularity: 1.2, markup: 0.05, synonyms: [big bin]}

  - name: noise
    label: noise level
    kind: experience
    scale: graded
    importance: 2
    phrase: "a {} motor"
    synonyms: [noise, how loud, loudness, decibels, quietness]
    values:
      - {name: loud, popularity: 0, markup: 0, synonyms: [noisy]}
      - {name: fairly quiet, popularity: 1.7, markup: 0.06, synonyms: [not too loud]}
      - {name: very quiet, popularity: 1, markup: 0.14, synonyms: [hushed]}

  - name: floor_head
    label: floor head
    kind: credence
    importance: 3
    phrase: "a {} head"
    synonyms: [head, cleaner head, brush bar, brushroll, roller, beater bar]
    guide: The floor head trades beating grit out of fibers against gliding over a smooth surface without scratching it.
    values:
      - {name: stiff-bristle, popularity: 1.2, markup: 0.02, synonyms: [stiff bristles]}
      - {name: soft-roller, popularity: 1.2, markup: 0.04, synonyms: [soft roller, fluffy]}
      - {name: multi-surface, popularity: 1.5, markup: 0.06, synonyms: [combination, all-floor]}

  - name: filtration
    label: filtration
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} filtration"
    synonyms: [filter, filters, hepa, exhaust, allergens]
    guide: Filtration decides how much of the finest dust stays inside, and how much is blown back into the room.
    values:
      - {name: basic, popularity: 0, markup: 0, synonyms: [foam filter]}
      - {name: fine-particle, popularity: 1.8, markup: 0.05, synonyms: [microfilter]}
      - {name: sealed HEPA, popularity: 1, markup: 0.13, synonyms: [true hepa]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will replace a failed motor, which can cost as much as a new machine.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 3-year, popularity: 1.6, markup: 0.06, synonyms: [3 years]}
      - {name: 5-year, popularity: 1, markup: 0.13, synonyms: [5 years]}

needs:
  uses: [a new vacuum cleaner, a vacuum cleaner, a vacuum]
  essentials: [format]
  directions:
    suction: [with gentler suction, with stronger suction]
    capacity: [with a smaller dirt compartment, with a bigger dirt compartment]
    noise: [louder, quieter]
    filtration: [with a coarser filter, with a finer filter]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: floors
      label: what needs cleaning
      question: What will you mostly be cleaning?
      synonyms: [your floors, what floors, kind of floors, flooring, carpets, carpet or hardwood, use it for,
                 what do you clean, what surfaces]
      values:
        - name: thick carpet
          popularity: 1.3
          says:
            - I have thick carpet from wall to wall, with years of grit trodden in.
            - Every room is carpeted, and it takes a long, deep clean.
            - I spend an hour each week going over deep-pile carpet.
          gift: They have thick carpet from wall to wall, with years of grit trodden in.
          implies: {format: upright, power: corded, floor_head: stiff-bristle, suction: strong}
        - name: bare floors
          popularity: 1.3
          says:
            - It's all polished hardwood at home, and it scratches easily.
            - I only have tile and parquet, without a rug anywhere.
            - My floors are bare boards, and the dust just sits on top.
          gift: It's all polished hardwood at their place, and it scratches easily.
          implies: {format: [canister, stick], floor_head: soft-roller}
        - name: mixed floors
          popularity: 1.3
          says:
            - I go from tile to heavy rugs and back in one long, thorough session.
            - Half my floors are wood and half are thick carpet, and I do them all in one go.
            - I give everything a deep weekly clean, the boards and the shaggy rugs alike.
          gift: They go from tile to heavy rugs and back in one long, thorough session.
          implies: {format: [upright, canister], floor_head: multi-surface, suction: strong}
        - name: quick tidying
          says:
            - I just want to grab it for two minutes when crumbs land on the tile or the rug.
            - It's for quick little tidy-ups on any floor, between proper cleans.
            - I do a fast daily whip round, over boards and mats, without hunting for a socket.
          gift: They just want to grab it for two minutes when crumbs land on the tile or the rug.
          implies: {format: stick, power: cordless, floor_head: multi-surface, suction: moderate}
    - name: pets
      implies:
        cat: {tool: hair-lifting turbo brush}
        dog: {tool: hair-lifting turbo brush}
    - name: allergies
      implies:
        dust: {filtration: sealed HEPA}
    - name: home
      importance: 2
      implies:
        small apartment: {capacity: compact}
        big house: {capacity: large}
  examples:  # Model-written.
    questions:
      color: |
        Bothered about what color it is?
        What color vacuum would you like?
        A dark finish or a bright one?
        Would white go with your other appliances? => white
        Any shade you'd like for the casing?
        Fancy a bold red one? => red
      format: |
        Upright, canister or one of those slim sticks?
        What type of vacuum are you after?
        Upright, canister or stick?
        Do you like pulling a little unit along behind you? => canister
        Would a slim broom-style one suit you? => stick
        Do you want the traditional kind that you push in front of you? => upright
        Which shape do you find easiest to handle?
        Any preferred form factor?
        All in one body, or a cylinder on wheels?
        What style of machine are you used to?
      power: |
        Would you mind having to plug it in?
        Corded or cordless?
        Do you mind plugging it in? => cordless
        Would you like it to run on a battery? => cordless
        Are you okay with a trailing cable? => corded
        How do you want it powered?
        Mains or rechargeable?
        Do you need to use it where there's no outlet nearby? => cordless
        Would stopping to recharge drive you crazy? => corded
        Unlimited runtime from the wall, or freedom from wires?
      collection: |
        bags or no bags
        Bagged or bagless?
        Are you happy buying replacement bags? => bagged
        Do you want to just tip the dirt into the trash? => bagless
        How would you like to dispose of what it picks up?
        Does a puff of dust when emptying bother you? => bagged
        Washable clear cup or disposable paper sacks?
        Would you rather avoid paying for refills? => bagless
        Which dirt collection system do you prefer?
        Cyclone, or a pouch that you throw away?
      tool: |
        Which attachment would you get the most use from?
        Which attachment would you use the most?
        Any accessories you need in the box?
        Do you need to get into tight gaps and between cushions? => crevice nozzle
        Want something gentle for shelves, blinds and lampshades? => dusting brush
        Do you need extra reach for ceilings and cobwebs? => extension hose
        Would a tool for pulling fur off the sofa help? => hair-lifting turbo brush
        Narrow nozzle, duster, long hose or turbo brush?
        What add-on would be handy for awkward spots?
        Which extra tool should come with it?
      suction: |
        How much pulling power do you need?
        How much suction do you need?
        Do you want the most powerful one? => strong
        Is gentle pickup enough? => modest
        How many air watts are you looking for?
        Should it pull out ground-in dirt in a single pass? => strong
        Moderate oomph or maximum pull?
        How hard does it have to suck?
        Does raw cleaning strength matter much?
        Any minimum kPa or airflow?
      capacity: |
        Do you want a big bin so you're not forever emptying it?
        How big should the dust bin be?
        Do you hate stopping to empty it? => large
        Would a small dust cup do? => compact
        How much debris should it hold?
        How many liters or quarts of capacity?
        Little tank or a big one?
        How often are you willing to empty it?
        Should it go for weeks before it fills up? => large
        What size dirt compartment suits you?
      noise: |
        Does it need to be quiet?
        How quiet does it need to be?
        Does a loud motor bother you? => fairly quiet; very quiet
        Will you be running it while someone's asleep? => very quiet
        Any decibel limit?
        Are thin walls and neighbors a concern? => fairly quiet; very quiet
        Whisper-soft, or is a roar fine?
        How sensitive are you to noise?
        Would you like to hear the TV or talk over it? => very quiet
        How much of a racket can you put up with?
      floor_head: |
        For the main head, would you like stiff bristles or a soft roller?
        What kind of floor head do you want?
        Stiff bristles or a soft roller?
        Do you want a beater bar that agitates the fibers? => stiff-bristle
        Would you like a fluffy roller that won't scratch? => soft-roller
        Should one head handle everything without swapping? => multi-surface
        Any preference on the brushroll?
        Should the main brush scrub or glide?
        Which cleaner head sounds right, specialist or combination?
        How aggressive should the spinning bar underneath be?
      filtration: |
        Is HEPA something you need?
        What level of filtration do you need?
        Is a HEPA filter a must? => sealed HEPA
        Would a basic foam filter do? => basic
        How clean should the exhaust air be?
        Does it need to trap pollen and microscopic particles? => fine-particle; sealed HEPA
        Fully sealed system or a standard one?
        Do you care about fine dust blowing back into the room? => fine-particle; sealed HEPA
        How important is indoor air quality?
        Down to how many microns should it capture?
      warranty: |
        How many years of repair cover would put your mind at rest?
        How long a warranty would you like?
        One, three or five years of coverage?
        Is a twelve-month guarantee enough? => 1-year
        Do you want the longest protection we offer? => 5-year
        How long should the maker pay for repairs?
        Would you like to be covered if the motor dies in a few years? => 3-year; 5-year
        How much does peace of mind about breakdowns count?
        Any minimum guarantee period?
        If it fails, for how long do you expect a free replacement?
      floors: |
        What will you mainly be cleaning with it?
        What's underfoot at your place, carpet or hardwood?
        What will you mostly be cleaning?
        What kind of floors do you have?
        Carpet, hardwood or a bit of both?
        Is your place carpeted wall to wall? => thick carpet
        Is it all hard flooring like tile or laminate? => bare floors
        Do you have a mix of rugs and wood? => mixed floors
        Is it just for quick pickups between proper cleans? => quick tidying
        What surfaces will it be going over?
        What's underfoot in most rooms?
        Deep weekly sessions or little daily touch-ups?
        What sort of messes are you dealing with?
        Do you have deep pile or shag throughout? => thick carpet
        Mainly crumbs and small spills? => quick tidying
        How will you be using the vacuum?
        Tell me about your cleaning routine.
        What's the main job you need it for?
        Will you go back and forth between carpeted and tiled areas? => mixed floors
        Nothing but vinyl, parquet or stone? => bare floors
        What's the flooring like in the bedrooms and living room?
        Which chores is it going to tackle?
      unlisted: |
        Do you want it to mop as well?
        Would you consider a robot?
        Should it convert to a handheld?
        Do you need LED headlights?
        Would you like a wall mount or docking station?
        Does it have to suck up liquids?
        Do you want app control or Wi-Fi?
        How heavy a machine can you lift?
        Is a self-propelled drive important?
        Do you want swivel steering?
        Would you like a digital display?
        Does the energy efficiency rating matter?
        Do you need a steam or shampoo function?
        Is a dirt sensor with auto mode of interest?
        Do you want an ergonomic handle with a trigger lock?
        Is it important that spare parts and belts are easy to get?
      budget: |
        How much would you like to spend on a vacuum?
        What price range are you thinking for the cleaner?
        A bargain vac or a top-dollar machine?
      brand: |
        Is there a vacuum brand you prefer?
        Have you had good luck with a manufacturer, like Dustrel or Vantheim?
        Any appliance makers you won't buy again?
      occasion: |
        Is the vacuum for you or a housewarming gift?
        Has your old vacuum given up?
        Is this your first one, a replacement, or for somebody else?
      household: |
        Any cats or dogs shedding around the house?
        Do you have little kids at home making messes?
        Who do you clean up after, children or pets?
      priorities: |
        What matters most to you in a vacuum cleaner?
        What does your next vac absolutely have to do well?
        Which features are top of the list for your cleaner?
        What would make a vacuum perfect for you?
    statements:
      floors:
        "thick carpet": |
          mostly carpet
          wall-to-wall carpeting
          deep pile
          shag everywhere
          plush carpets throughout
          fully carpeted
          Every room has dense, high-pile carpet.
          Your feet sink right in, and grit gets buried in the fibers.
          I need to get embedded dirt out of our wool carpeting.
          We've got thick saxony upstairs and down.
          There isn't a hard floor in the place, it's all soft pile.
          Years of sand are trodden into the fitted carpets.
        "bare floors": |
          all hardwood
          tile only
          laminate throughout
          hard floors
          vinyl plank and lino
          no carpet at all
          We have polished oak boards that mark easily.
          It's marble and stone from the front door to the back.
          I don't own a single rug.
          Dust bunnies drift across the bare parquet.
          My loft has smooth concrete everywhere.
          We ripped out the carpets and it's just wooden floorboards now.
        "mixed floors": |
          a mix of both
          carpet and hardwood
          half tile, half carpet
          wood with area rugs
          a bit of everything
          all sorts of surfaces
          The bedrooms are carpeted and downstairs is laminate.
          I switch between hard and soft flooring in one long session.
          We have a combination of vinyl and heavy rugs.
          Each room has a different type of floor.
          It's about fifty-fifty, boards and pile.
          I do a thorough weekly pass over the kitchen tiles and the lounge carpet alike.
        "quick tidying": |
          quick cleanups
          just crumbs
          spot cleaning
          daily touch-ups
          small spills
          light tidying
          I want to grab it when the cereal hits the floor.
          It's for a fast once-over before guests arrive.
          I only do a couple of minutes here and there.
          It's for little messes in between the big cleans.
          I'd use it instead of the dustpan after meals.
          I zip around picking up bits on my way out the door.
    terms:
      color:
        "gray": "silver, graphite, slate, gunmetal"
        "black": "ebony, matte black, pitch-black"
        "white": "pearl, off-white, cream"
        "blue": "azure, royal blue, indigo"
        "red": "scarlet, cherry, maroon, ruby"
      format:
        "upright": "push-along, standup, vertical, uprights"
        "canister": "pull-along, barrel, sled, cannister, drag-behind"
        "stick": "broom-style, electric broom, pole vac, stickvac"
      power:
        "corded": "wired, plugs in, wall-powered, with a cable, AC-powered"
        "cordless": "wireless, battery-powered, cord-free, battery-operated, lithium, no cord"
      collection:
        "bagless": "bag-free, cyclone, without bags, washable bin, tip-out bin"
        "bagged": "takes bags, disposable bags, paper bags, uses bags, with a bag"
      tool:
        "crevice nozzle": "narrow nozzle, gap tool, corner tool, edge tool, skinny nozzle"
        "dusting brush": "dust brush, round brush, shelf brush, dusting attachment"
        "extension hose": "stretch hose, extendable hose, extra reach, flexible hose, longer hose"
        "hair-lifting turbo brush": "pet hair attachment, fur tool, turbo tool, pet brush"
      suction:
        "modest": "gentle suction, low suction, light suction, mild suction"
        "moderate": "medium suction, average suction, mid-level suction"
        "strong": "high suction, max suction, strongest, high-powered, serious suction, sucks hard"
      capacity:
        "compact": "little bin, small dust cup, small tank, tiny bin, small capacity"
        "mid-size": "average bin, medium capacity, midsize tank, regular bin"
        "large": "huge bin, high capacity, big tank, holds a lot, XL bin, bigger dust cup"
      noise:
        "loud": "roaring, deafening, high-decibel"
        "fairly quiet": "reasonably quiet, quietish, pretty quiet, moderate noise"
        "very quiet": "silent, whisper-quiet, quietest, super quiet, ultra-quiet, near-silent"
      floor_head:
        "stiff-bristle": "hard bristles, firm bristles, carpet head, agitator, bristle brush"
        "soft-roller": "felt roller, microfiber roller, hard-floor head, gentle roller, velvet roller"
        "multi-surface": "multi-floor, all-surface, combo head, universal head, all-purpose head"
      filtration:
        "basic": "simple filter, standard filter, sponge filter, ordinary filter"
        "fine-particle": "fine filter, micro-filtration, fine dust filter"
        "sealed HEPA": "HEPA filter, fully sealed, H13, medical-grade filter, anti-allergen"
      warranty:
        "1-year": "one-year, 12 months, twelve-month, 1 yr"
        "3-year": "three-year, three years, 36 months, 3 yr"
        "5-year": "five-year, five years, 60 months, 5 yr, longest warranty"
