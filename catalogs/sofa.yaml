format: 1
name: sofa
label: sofa
phrase: a sofa
synonyms: [couch, settee, davenport, sofas, couches]
uses:
  - something to sit on in a living room
  - somewhere to lounge in front of the TV
  - the main seating for a lounge
  - something to sink onto in the evening
  - a piece of furniture to relax on together
id_prefix: SF
title: "{size} {material} Sofa with {legs} Legs, {color}"
products: 420
min_price_cents: 40000
max_price_cents: 340000
brands:
  Dovrik: budget
  Kembrio: budget
  Norvane: mid
  Jaskel: mid
  Ulvetta: mid
  Halvessa: premium
  Pellomar: premium
flags:
  pet_hazard: {label: has exposed staples underneath that could hurt a pet, share: 0.22}
  animal_derived: {label: is made with animal hide or down, share: 0.05, when: {material: [leather]}}
  non_recyclable: {label: has bonded parts that cannot be recycled, share: 0.2}
praise:
  - The delivery crew was careful and on time.
  - Just like the photos.
  - Everyone heads straight for it.
  - The seams are straight and tidy.
  - Took ten minutes to set up.
gripes:
  - Delivery slipped twice.
  - Creaks at one end.
  - Arrived with a scuff on the back.
  - Took a week to air out.
  - The bolt holes did not line up.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} color"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.8, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1.5, markup: 0, synonyms: [tan, sand]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.2, markup: 0, synonyms: [olive, sage]}
      - {name: brown, popularity: 1, markup: 0, synonyms: [chocolate, chestnut]}
      - {name: black, popularity: 1, markup: 0, synonyms: [jet, onyx]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 3
    phrase: "{} upholstery"
    synonyms: [upholstery, made of, covering, textile]
    values:
      - {name: fabric, popularity: 1.8, markup: -0.08, synonyms: [cloth, woven]}
      - {name: leather, popularity: 1.4, markup: 0.35, synonyms: [hide, cowhide]}
      - {name: velvet, popularity: 1.1, markup: 0.08, synonyms: [velour]}
      - {name: canvas, popularity: 1, markup: -0.05, synonyms: [cotton, duck cloth]}

  - name: size
    label: size
    kind: search
    scale: ordinal
    importance: 3
    synonyms: [seats, how many seats, length, how big, width]
    values:
      - {name: two-seat, phrase: two seats, popularity: 1.3, markup: -0.15, synonyms: [loveseat, two seater]}
      - {name: three-seat, phrase: three seats, popularity: 1.9, markup: 0, synonyms: [three seater]}
      - {name: four-seat, phrase: four seats, popularity: 1.2, markup: 0.14, synonyms: [four seater]}
      - {name: five-seat, phrase: five seats, popularity: 1, markup: 0.28, synonyms: [sectional, five seater]}

  - name: legs
    label: legs
    kind: search
    scale: nominal
    importance: 1
    phrase: "{} legs"
    synonyms: [feet, leg, base, leg shape]
    values:
      - {name: tapered, popularity: 1.5, markup: 0.02, synonyms: [angled, splayed]}
      - {name: block, popularity: 1.3, markup: 0, synonyms: [square feet]}
      - {name: hairpin, popularity: 1, markup: 0, synonyms: [wire]}
      - {name: turned, popularity: 1, markup: 0.04, synonyms: [spindle, carved]}

  - name: firmness
    label: firmness
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} seat"
    synonyms: [softness, seat feel, how firm, how soft, comfort]
    values:
      - {name: plush, popularity: 1.2, markup: 0.05, synonyms: [sink-in, very soft]}
      - {name: soft, popularity: 1.4, markup: 0.02, synonyms: [cushy]}
      - {name: medium-firm, popularity: 1.6, markup: 0, synonyms: [medium firm]}
      - {name: firm, popularity: 1, markup: 0, synonyms: [hard]}

  - name: seat_depth
    label: seat depth
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} seat"
    synonyms: [depth, how deep, legroom, sitting position]
    values:
      - {name: shallow, popularity: 1, markup: -0.03, synonyms: [upright]}
      - {name: mid-depth, popularity: 1.6, markup: 0, synonyms: [standard depth]}
      - {name: deep, popularity: 1.4, markup: 0.06, synonyms: [loungey]}

  - name: arms
    label: arm shape
    kind: experience
    scale: nominal
    importance: 1
    phrase: "{} arms"
    synonyms: [arms, armrests, armrest, arm, sides]
    values:
      - {name: squared, popularity: 1.5, markup: 0, synonyms: [track arms, boxy]}
      - {name: rolled, popularity: 1.1, markup: 0.04, synonyms: [scroll, round arms]}
      - {name: sloped, popularity: 1, markup: 0.02, synonyms: [swooping, curved]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: modern, popularity: 1.5, markup: 0, synonyms: [contemporary, sleek]}
      - {name: classic, popularity: 1.3, markup: 0.03, synonyms: [traditional, timeless]}
      - {name: minimalist, popularity: 1.1, markup: 0, synonyms: [minimal, understated]}
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: filling
    label: cushion filling
    kind: credence
    scale: nominal
    importance: 1
    phrase: "{} filling"
    synonyms: [filling, fill, stuffing, inside the cushions, cushion core]
    guide: The filling decides whether cushions spring back by themselves or mold to you and need plumping.
    values:
      - {name: foam, popularity: 1.6, markup: 0, synonyms: [polyurethane]}
      - {name: fiber, popularity: 1, markup: -0.06, synonyms: [polyfill, hollow fiber]}
      - {name: latex, popularity: 1.1, markup: 0.12, synonyms: [natural rubber]}

  - name: suspension
    label: suspension
    kind: credence
    scale: nominal
    importance: 1
    phrase: "{} suspension"
    synonyms: [springs, springing, under the cushions, support system, sagging]
    guide: The suspension under the cushions sets how much the seat bounces and how much you feel a neighbor move.
    values:
      - {name: sinuous-spring, popularity: 1.4, markup: 0, synonyms: [zigzag springs, s-springs]}
      - {name: webbed, popularity: 1, markup: -0.06, synonyms: [webbing, straps]}
      - {name: hand-tied, popularity: 1.1, markup: 0.16, synonyms: [eight-way, coil]}

needs:
  importance: {filling: 3, legs: 2, style: 4}
  uses: [a new sofa, a sofa, a couch]
  essentials: [size]
  without: [arms]  # Their shape follows from the style.
  attributes:
    - name: legs
      label: legs
      kind: search
      importance: 1
      phrase: "{} legs"
      synonyms: [feet, leg, base, leg finish]
      values:
        - {name: oak, popularity: 1.5, markup: 0, synonyms: [light wood]}
        - {name: walnut, popularity: 1.3, markup: 0.04, synonyms: [dark wood]}
        - {name: steel, popularity: 1, markup: 0, synonyms: [chrome]}
        - {name: brass, popularity: 0.8, markup: 0.04, synonyms: [gold]}
    - name: filling
      label: cushion filling
      kind: credence
      importance: 2
      phrase: "{} filling"
      synonyms: [filling, fill, stuffing, inside the cushions, cushion core]
      guide: The filling decides whether cushions spring back by themselves or mold to you and need plumping.
      values:
        - {name: foam, popularity: 1.6, markup: 0, synonyms: [polyurethane]}
        - {name: fiber-wrapped, popularity: 1.1, markup: 0.04, synonyms: [fiber, polyfill]}
        - {name: latex, popularity: 1, markup: 0.12, synonyms: [natural rubber]}
    - name: stain_resistance
      label: stain resistance
      kind: credence
      scale: graded
      importance: 1
      phrase: "{} stain resistance"
      synonyms: [stains, spills, stain protection, easy to clean, cleaning]
      guide: Stain resistance is how long a spill sits on the surface, where it can be wiped off, before it soaks in.
      values:
        - {name: basic, popularity: 0, markup: 0}
        - {name: moderate, popularity: 1.6, markup: 0.05}
        - {name: high, popularity: 1, markup: 0.1}
  directions:
    size: [smaller, bigger]
    firmness: [softer, firmer]
    seat_depth: [shallower in the seat, deeper in the seat]
    stain_resistance: [less protected against stains, better protected against stains]
  circumstances:
    - name: sitting
      label: use of the sofa
      question: How will the sofa mostly be used?
      importance: 2
      synonyms: [use it for, how will you use, how do you sit, what is it for, do on it, lounging, entertaining,
                 which room]
      values:
        - name: lounging
          popularity: 2
          says:
            - I like to sink in with my legs tucked up and watch movies.
            - I spend whole Sundays sprawled out under a blanket.
            - It's for flopping onto and dozing in front of the TV.
          gift: They like to sink in with their legs tucked up and watch movies.
          implies: {firmness: [plush, soft], seat_depth: deep}
        - name: receiving visitors
          says:
            - It's for a formal room, where visitors sit up with a cup of tea.
            - My elderly relatives visit a lot, and they struggle to get up again.
            - It's for company to perch on and chat, with their feet on the floor.
          gift: It's for their formal room, where visitors sit up with a cup of tea.
          implies: {firmness: [medium-firm, firm], seat_depth: shallow}
        - name: a bit of everything
          popularity: 1.4
          says:
            - It'll get a bit of everything, some sitting up and some leaning back.
            - I'll read on it, eat on it and answer the odd email.
            - It has to suit all comers, from morning coffee to the evening news.
          gift: They'll use it for a bit of everything, some sitting up and some leaning back.
          implies: {firmness: medium-firm, seat_depth: mid-depth}
    - name: family_size
      implies:
        one: {size: [two-seat, three-seat]}
        two: {size: [two-seat, three-seat]}
        three or four: {size: [three-seat, four-seat]}
        five or more: {size: five-seat}
    - name: pets
      implies:
        cat: {material: velvet}
        dog: {material: [leather, canvas]}
    - name: children
      implies:
        toddler: {stain_resistance: high}
        school age: {stain_resistance: [moderate, high]}
  examples:  # Model-written.
    questions:
      color: |
        Are you thinking a neutral, or something like deep green?
        What color sofa are you picturing?
        A neutral or a bold jewel tone?
        Which shade would go with your walls and rug?
        Would you like it dark, in black or brown? => black; brown
        What's the palette in your living room?
      material: |
        velvet, lether or plain fabric?
        What upholstery would you like?
        Leather or fabric?
        Do you love the rich pile of velvet? => velvet
        What should the couch be covered in?
        Would you like real hide that develops a patina? => leather
        Which texture do you want to touch: smooth, fuzzy or woven?
        Does a casual, heavy cotton duck appeal? => canvas
        Any textiles you love or can't bear?
        Linen-type cloth, velour or canvas?
      size: |
        How many seats should it have?
        How many seats do you need?
        Loveseat, three-seater or sectional?
        How long is the wall it's going against?
        Does it need to fit a tight space? => two-seat
        How big a couch are you after?
        Should it seat four or more at once? => four-seat; five-seat
        What width can your room take, in feet or inches?
        Do you want the largest one we have? => five-seat
        How many people should fit on it side by side?
      legs: |
        Wooden feet or metal ones?
        What kind of legs would you like?
        Wooden or metal feet?
        Do you want it standing on wood? => oak; walnut
        Oak, walnut, steel or brass?
        Would gold accents at the base appeal? => brass
        Pale timber or a dark grain underneath?
        Do you like shiny chrome feet? => steel
        Which leg finish would match your coffee table?
        Any preference for what it stands on?
      firmness: |
        Do you want to sink right in, or sit on top of the cushions?
        How firm should the seat be?
        Soft and squashy or supportive?
        Do you like to sink right in? => plush; soft
        Would you rather sit on it or be swallowed by it?
        Do you want cushions with very little give? => firm
        What comfort level do you enjoy?
        Should it feel like a cloud? => plush
        How should it feel when you plop down?
        Hard, cushy or halfway?
      seat_depth: |
        Do you like a seat deep enough to tuck your legs up?
        How deep do you want the seat?
        Shallow, standard or extra deep?
        Do you want room to pull your legs up? => deep
        Should your feet touch the floor when you sit all the way back? => shallow; mid-depth
        How much space from the front edge to the backrest?
        Do big couches leave your legs dangling? => shallow
        How much thigh support do you like?
        A narrow perch or practically a daybed?
        How far back should the cushions go?
      style: |
        Is your living room more mid-century or more traditional?
        What style of sofa do you like?
        Contemporary, traditional or mid-century?
        How is the rest of your home decorated?
        Are you drawn to clean, unfussy Scandinavian lines? => minimalist
        Do you love a vintage seventies vibe? => retro
      filling: |
        Any preference for what's inside the cushions?
        What filling do you want in the cushions?
        Foam, fiber-wrapped or latex?
        Are you happy to plump and fluff them regularly? => fiber-wrapped
        What should they be stuffed with?
        Should the cushions spring back into shape by themselves? => foam; latex
        Would you like natural rubber inside? => latex
        Neat, tailored pads or puffy, lived-in ones?
        Any preference for the inserts?
        High-resilience core or a polyfill wrap?
      suspension: |
        This one's a bit nerdy: hand-tied springs, or is webbing fine?
        What suspension do you prefer?
        Sinuous springs, webbing or eight-way hand-tied?
        Do you want springs under the cushions? => sinuous-spring; hand-tied
        How much bounce should the base have?
        Are elastic straps beneath the seat okay? => webbed
        Is traditional hand-knotted coil craftsmanship worth it to you? => hand-tied
        What support system should hold up the deck?
        How much do you mind feeling your neighbor move?
        Zigzag wire or coils underneath?
      stain_resistance: |
        How well does it need to shrug off a spilled glass of wine?
        How stain resistant does it need to be?
        Are spills likely? => moderate; high
        How important is easy cleaning?
        Should red wine or coffee wipe right off? => high
        How much mess will it have to survive?
        Do you want a liquid-repellent performance treatment? => high
        Basic protection or practically spill-proof?
        How worried are you about marks, smudges and accidents?
        How quickly could you get to a knocked-over drink?
      sitting: |
        How do you expect to use the sofa day to day?
        Is this for sprawling in front of a film or for sitting with guests?
        How will the sofa mostly be used?
        Lounging or entertaining?
        Do you like to sprawl out and nap? => lounging
        Is it mainly for hosting guests? => receiving visitors
        Will it get a bit of everything? => a bit of everything
        Which room is it going in?
        What does a typical evening on the couch look like?
        Is it for movie nights and binge-watching? => lounging
        Formal parlor or casual den?
        How do you usually sit?
        What do you tend to do on your sofa?
        Will company be sitting up on it for tea and conversation? => receiving visitors
        What's the couch for?
        Do you curl up under a blanket most nights? => lounging
        Tell me how your living room gets used.
        Relaxing, socializing or a mix?
        Does it have to be an all-purpose spot for meals, work and TV? => a bit of everything
        What role will it play in your daily life?
        Picture a Sunday afternoon: what's happening on it?
        Do you slouch, lie down or sit properly?
      unlisted: |
        Do you need a pull-out sleeper bed?
        Would you like power recliners built in?
        Do you want a chaise on the left or right?
        Need hidden storage under the seats?
        Should the slipcovers be removable?
        Rolled arms or square track arms?
        Would you like a matching ottoman or armchair?
        Does it have to come apart to get through a doorway or upstairs?
        Do you want USB ports or cup holders?
        Should it be modular so you can rearrange it?
        Do you like button tufting or nailhead trim?
        Want throw pillows included?
        Is a kiln-dried hardwood frame important?
        Do you need white-glove delivery and assembly?
        What length of warranty do you expect?
        High back or low back, with headrests?
      budget: |
        What's your budget for the sofa?
        How much have you set aside for a couch?
        Is there a price ceiling for this piece of furniture?
      brand: |
        Do you have a favorite furniture maker?
        Any sofa brands you'd rather skip?
        Partial to Halvessa, Kembrio or some other name?
      occasion: |
        Is the sofa for your own place or someone else's?
        Are you replacing a tired old couch?
        Is it a housewarming present?
      household: |
        Will kids or pets be climbing on it?
        Do you have a cat that scratches or a dog that sheds on furniture?
        Any little ones or furry friends sharing the couch?
      priorities: |
        What's the one thing your next sofa has to have?
        What matters most to you in a sofa?
        What would your dream couch be like?
        Which qualities are non-negotiable in a settee?
        What's the main thing the new sofa has to get right?
    statements:
      sitting:
        "lounging": |
          lounging
          netflix binges
          naps mostly
          movie nights
          vegging out after work
          curling up with a blanket
          I'm a couch potato who sprawls in front of the TV.
          We snuggle and cuddle up to watch shows.
          I lie down and stretch out until I fall asleep.
          It's for lazy weekends chilling in pajamas.
          I just want to crash, put my feet up and relax.
          I slump there playing video games and snoozing.
        "receiving visitors": |
          for guests
          entertaining
          formal sitting room
          hosting company
          tea and conversation
          front parlor
          My grandparents come to visit and sit up to chat.
          Clients wait on it in my reception area.
          I host a book club and cocktail parties.
          It only gets used when we have people over.
          Elderly neighbors drop by and need to stand up again easily.
          It's for social gatherings, when the in-laws or friends call on us.
        "a bit of everything": |
          bit of everything
          all-purpose
          general everyday use
          a mix of things
          all of the above
          multi-use, it varies
          We eat, read, work and watch the news on it.
          Sometimes I sit up with my laptop and sometimes I lean back.
          It's our only couch, so it has to do it all.
          Half relaxing and half having friends around.
          It's the hub for homework, snacks, phone calls, you name it.
          Just normal day-to-day living, all sorts really.
    terms:
      color:
        "gray": slate, graphite, pewter, silver, ash
        "beige": cream, oatmeal, taupe, ecru, khaki
        "blue": indigo, sapphire, denim blue, midnight blue
        "green": emerald, forest green, moss, hunter green
        "brown": cognac, mocha, espresso, caramel, saddle
        "black": ebony, jet black, pitch black
      material:
        "fabric": linen, tweed, chenille, boucle
        "leather": full-grain, top-grain, aniline, real leather, nubuck
        "velvet": velvety, velveteen, crushed velvet
        "canvas": cotton duck, sailcloth, heavy cotton, twill
      size:
        "two-seat": 2 seater, love seat, 2 seats, seats two, apartment-size, smallest sofa
        "three-seat": 3 seater, 3 seats, seats three, three-cushion
        "four-seat": 4 seater, 4 seats, seats four, four-cushion
        "five-seat": 5 seater, 5 seats, seats five, biggest sofa, huge couch
      legs:
        "oak": pale wood, blond wood, oaken, light timber
        "walnut": dark timber, dark-stained wood, darker wood
        "steel": stainless, silver legs, brushed nickel, iron legs
        "brass": golden, gold-tone, bronze, brassy, gilt
      firmness:
        "plush": cloud-like, pillowy, softest, super soft, marshmallowy, ultra soft
        "soft": softer, squishy, squashy, cushiony, softish
        "medium-firm": semi-firm, fairly firm, firm with some give, medium firmness
        "firm": firmer, firmest, stiff, solid seat, very supportive
      seat_depth:
        "shallow": shallower, short seat, compact depth, slim depth
        "mid-depth": medium depth, regular depth, average depth, normal depth
        "deep": deeper, extra deep, deep-seated, daybed-like, oversized depth
      style:
        "modern": trendy, designer look, up-to-date, urban
        "classic": chesterfield, english style, elegant, stately, old-world
        "minimalist": scandi, scandinavian, clean lines, japandi, pared-down, unfussy
        "retro": mid-century, mcm, seventies, 60s, throwback, art deco
      filling:
        "foam": high-density foam, hr foam, polyfoam, solid foam
        "fiber-wrapped": dacron, fiberfill, down alternative, batting, hollowfiber
        "latex": talalay, dunlop, rubber, natural latex
      suspension:
        "sinuous-spring": sinuous, serpentine springs, no-sag springs, s-shaped springs
        "webbed": elastic webbing, pirelli webbing, woven straps, strapped base
        "hand-tied": 8-way, eight-way hand-tied, hand-knotted, tied coils, handtied
      stain_resistance:
        "basic": untreated, minimal stain protection, low stain resistance
        "moderate": some stain protection, medium stain resistance, decent spill protection
        "high": stain-proof, spill-proof, wipe-clean, stain-repellent, scotchgard, wipeable
