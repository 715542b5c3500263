format: 1
name: backpack
label: backpack
phrase: a backpack
synonyms: [rucksack, daypack, knapsack, pack, bag, bookbag]
uses:
  - something to carry things in hands-free
  - something for hauling stuff around on foot
  - a way to carry gear on two shoulders
  - something to stow a day's things in
  - something to sling over both shoulders
id_prefix: BP
title: "{capacity} {material} {opening} Backpack, {color}"
products: 420
min_price_cents: 3000
max_price_cents: 26000
brands:
  Ravko: budget
  Yorvex: budget
  Skovani: mid
  Calvrio: mid
  Fenzari: mid
  Tindrel: premium
  Ombrask: premium
flags:
  pet_hazard: {label: has dangling cords that a pet could swallow, share: 0.2}
  animal_derived: {label: is made with animal hide, when: {material: [leather]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
praise:
  - The stitching is neat and even.
  - Still like new after a year.
  - It has gone everywhere with me.
  - Just as pictured.
  - The buckles click shut nicely.
gripes:
  - Loose threads on arrival.
  - The lining tore at one corner.
  - A buckle cracked in the first month.
  - Had a chemical smell at first.
  - Shipping took ages.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} exterior"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.5, markup: 0, synonyms: [grey, charcoal]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.2, markup: 0, synonyms: [olive, sage]}
      - {name: brown, popularity: 1, markup: 0, synonyms: [chocolate, chestnut]}
      - {name: red, popularity: 1, markup: 0, synonyms: [burgundy, crimson]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} shell"
    synonyms: [shell, made of, outer fabric, textile]
    values:
      - {name: nylon, popularity: 1.8, markup: 0, synonyms: [ripstop, ballistic]}
      - {name: canvas, popularity: 1.4, markup: 0.03, synonyms: [cotton, duck cloth]}
      - {name: leather, popularity: 1.1, markup: 0.35, synonyms: [hide, cowhide]}
      - {name: polyester, popularity: 1, markup: -0.12, synonyms: [poly]}

  - name: capacity
    label: capacity
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} capacity"
    synonyms: [size, volume, liters, litres, how big, roomy]
    values:
      - {name: 15-liter, popularity: 1, markup: -0.12, synonyms: [15l, 15 liters]}
      - {name: 22-liter, popularity: 1.8, markup: 0, synonyms: [22l, 22 liters]}
      - {name: 30-liter, popularity: 1.5, markup: 0.08, synonyms: [30l, 30 liters]}
      - {name: 40-liter, popularity: 1, markup: 0.18, synonyms: [40l, 40 liters]}

  - name: opening
    label: opening
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} opening"
    synonyms: [closure, access, how it opens, fastening, lid]
    values:
      - {name: zip-top, popularity: 1.7, markup: 0, synonyms: [zipper, zippered]}
      - {name: roll-top, popularity: 1.1, markup: 0.04, synonyms: [roll top, rolltop]}
      - {name: clamshell, popularity: 1.3, markup: 0.08, synonyms: [lay-flat, full zip]}
      - {name: flap-top, popularity: 1, markup: -0.02, synonyms: [flap, drawstring]}

  - name: straps
    label: strap padding
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "{} straps"
    synonyms: [shoulder straps, strap, padding, harness, comfort]
    values:
      - {name: slim, popularity: 1, markup: -0.04, synonyms: [thin, unpadded]}
      - {name: lightly padded, popularity: 1.5, markup: 0, synonyms: [light padding]}
      - {name: thickly padded, popularity: 1.4, markup: 0.07, synonyms: [thick padding, cushioned]}

  - name: layout
    label: pocket layout
    kind: experience
    scale: ordinal
    importance: 3
    synonyms: [pockets, compartments, organization, interior, dividers]
    values:
      - {name: one compartment, phrase: one big compartment, popularity: 1, markup: -0.06,
         synonyms: [single compartment]}
      - {name: a few pockets, popularity: 1.6, markup: 0, synonyms: [some pockets]}
      - {name: many pockets, popularity: 1.4, markup: 0.08, synonyms: [lots of pockets]}

  - name: structure
    label: structure
    kind: experience
    scale: ordinal
    importance: 1
    phrase: "a {} body"
    synonyms: [stiffness, rigidity, shape, stands up, frame]
    values:
      - {name: slouchy, popularity: 1, markup: -0.04, synonyms: [soft, packable]}
      - {name: semi-structured, popularity: 1.5, markup: 0, synonyms: [semi-rigid]}
      - {name: rigid, popularity: 1.1, markup: 0.08, synonyms: [stiff, hard-sided]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: minimalist, popularity: 1.5, markup: 0, synonyms: [minimal, understated]}
      - {name: classic, popularity: 1.3, markup: 0.03, synonyms: [traditional, timeless]}
      - {name: sporty, popularity: 1.1, markup: 0, synonyms: [athletic, racy]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: water_resistance
    label: water resistance
    kind: credence
    scale: graded
    importance: 1
    phrase: "{} protection"
    synonyms: [waterproofing, water, rain, weatherproofing, wet weather]
    guide: Water resistance depends on the coating and the seams, and decides how long the contents stay dry in the
      rain.
    values:
      - {name: splash-level, popularity: 0, markup: 0, synonyms: [splashproof]}
      - {name: shower-level, popularity: 1.6, markup: 0.06, synonyms: [showerproof]}
      - {name: storm-level, popularity: 1, markup: 0.15, synonyms: [stormproof, waterproof]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will mend burst seams and broken sliders, which usually fail first.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 5-year, popularity: 1.5, markup: 0.07, synonyms: [5 years]}
      - {name: 10-year, popularity: 1, markup: 0.14, synonyms: [10 years]}

needs:
  importance: {color: 3}
  uses: [a backpack, a new backpack, a good backpack]
  essentials: [capacity]
  attributes:
    - name: straps
      label: strap padding
      kind: experience
      scale: graded
      importance: 2
      phrase: "{} straps"
      synonyms: [shoulder straps, strap, padding, harness, comfort]
      values:
        - {name: thinly padded, popularity: 0, markup: -0.04, synonyms: [light padding]}
        - {name: moderately padded, popularity: 1.6, synonyms: [medium padding]}
        - {name: thickly padded, markup: 0.07, synonyms: [thick padding, cushioned]}
    - name: layout
      label: pocket layout
      kind: experience
      scale: ordinal
      importance: 2
      synonyms: [pockets, compartments, organization, dividers]
      values:
        - {name: one compartment, phrase: one main compartment, markup: -0.06, synonyms: [single compartment]}
        - {name: a few pockets, popularity: 1.6, synonyms: [some pockets]}
        - {name: many pockets, popularity: 1.4, markup: 0.08, synonyms: [lots of pockets]}
    - name: structure
      label: structure
      kind: experience
      scale: ordinal
      importance: 2
      phrase: "a {} body"
      synonyms: [stiffness, rigidity, shape, stands up, frame]
      values:
        - {name: soft, markup: -0.04, synonyms: [slouchy, packable]}
        - {name: semi-structured, popularity: 1.5, synonyms: [semi-rigid]}
        - {name: firm, popularity: 1.1, markup: 0.08, synonyms: [stiff, rigid]}
    - name: style
      label: style
      kind: experience
      importance: 2
      phrase: "a {} look"
      synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
      values:
        - {name: minimalist, popularity: 1.5, synonyms: [minimal, understated]}
        - {name: classic, popularity: 1.3, markup: 0.03, synonyms: [traditional, timeless]}
        - {name: sporty, popularity: 1.1, synonyms: [athletic, racy]}
        - {name: rugged, markup: 0.05, synonyms: [utilitarian, outdoorsy]}
    - name: water_resistance
      label: water resistance
      kind: credence
      scale: graded
      importance: 2
      phrase: "{} protection"
      synonyms: [waterproofing, water, rain, weatherproofing, wet weather]
      guide: Water resistance depends on the coating and the seams, and decides how long the contents stay dry in the
        rain.
      values:
        - {name: splash-level, popularity: 0, synonyms: [splashproof]}
        - {name: shower-level, popularity: 1.6, markup: 0.06, synonyms: [showerproof]}
        - {name: storm-level, markup: 0.15, synonyms: [stormproof, waterproof]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will mend burst seams and broken sliders, which usually fail first.
      values:
        - {name: 1-year, popularity: 0, synonyms: [1 year]}
        - {name: 5-year, popularity: 1.5, markup: 0.07, synonyms: [5 years]}
        - {name: 10-year, markup: 0.14, synonyms: [10 years]}
    - name: fitting
      label: inner fitting
      kind: experience
      importance: 3
      phrase: "a {}"
      synonyms: [sleeve, interior, inside, special features, built in]
      values:
        - {name: laptop sleeve, popularity: 1.5, markup: 0.04, synonyms: [computer sleeve, laptop compartment]}
        - {name: hydration sleeve, markup: 0.02, synonyms: [water bladder, reservoir]}
        - {name: clothes compression panel, markup: 0.04, synonyms: [compression, packing panel]}
        - {name: hidden anti-theft pouch, markup: 0.02, synonyms: [anti-theft, security pouch]}
    - name: back_panel
      label: back panel
      kind: experience
      importance: 2
      phrase: "a {} back panel"
      synonyms: [ventilation, airflow, sweaty, rear panel]
      values:
        - {name: flat, markup: -0.03, synonyms: [plain back]}
        - {name: contoured foam, popularity: 1.4, markup: 0.03, synonyms: [contoured, molded]}
        - {name: ventilated, popularity: 1.2, markup: 0.05, synonyms: [vented, breathable]}
  directions:
    capacity: [smaller, bigger]
    straps: [less padded, better padded]
    layout: [with fewer pockets, with more pockets]
    structure: [softer, firmer]
    water_resistance: [less weatherproof, more weatherproof]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: carrying
      label: what it will carry
      question: What will you be using it for?
      synonyms: [use it for, using it for, what is it for, what will you carry, what do you carry,
                 where will you take it, main use, purpose]
      values:
        - name: work or study
          popularity: 1.5
          says:
            - I carry a computer, chargers, pens and papers around all day.
            - I need to get my computer and all its cables and bits to meetings.
            - I take my computer, notebooks and stationery to the library most days.
          gift: They carry a computer, chargers, pens and papers around all day.
          implies:
            {capacity: 22-liter, fitting: laptop sleeve, layout: many pockets,
             structure: [semi-structured, firm]}
        - name: day hikes
          popularity: 1.2
          says:
            - I go on long, sweaty day hikes in the mountains.
            - I walk the hills from dawn to dusk, with lunch, spare layers and plenty to drink.
            - I spend my Saturdays climbing steep trails.
          gift: They go on long, sweaty day hikes in the mountains.
          implies:
            {capacity: [22-liter, 30-liter], material: [nylon, polyester], fitting: hydration sleeve,
             back_panel: ventilated, layout: [a few pockets, many pockets]}
        - name: one-bag trips
          says:
            - I want to fly with a week's clothes and check nothing in.
            - It will be my only luggage for two weeks abroad.
            - I want to pack for a whole vacation in one carry-on.
          gift: They want to fly with a week's clothes and check nothing in.
          implies:
            {capacity: 40-liter, opening: clamshell, fitting: clothes compression panel,
             structure: [semi-structured, firm]}
        - name: sightseeing
          says:
            - I'll be sightseeing in crowded cities, with just a wallet, a phone and a snack.
            - I wander busy markets with only my wallet and keys, and I've been pickpocketed before.
            - I only carry my passport and a few small things through the tourist crowds.
          gift: They go sightseeing in crowded cities, with just a wallet, a phone and a snack.
          implies:
            {capacity: 15-liter, fitting: hidden anti-theft pouch, layout: a few pockets,
             structure: [soft, semi-structured]}
    - name: climate
      implies:
        rainy: {water_resistance: storm-level}
    - name: back
      implies:
        bad back: {straps: thickly padded}
  examples:  # Model-written.
    questions:
      color: |
        Is plain black your thing, or would you go brighter?
        What color would you like?
        Navy, olive, charcoal or burgundy?
        Is plain black the one for you? => black
        Dark and discreet, or a shade that pops?
        Which hue goes with your wardrobe?
      material: |
        Canvas, leather, or something synthetic?
        What should it be made from?
        Canvas, leather or a synthetic?
        Do you want real hide that develops a patina? => leather
        Any fabric preference?
        Do you like waxed cotton? => canvas
        Is a man-made textile okay? => nylon; polyester
        Ripstop, Cordura or ordinary poly?
        How should the outer cloth feel to the touch?
        Natural fibers or technical ones for the shell?
      capacity: |
        How many liters are you thinking?
        How many liters do you need?
        How big should it be?
        Do you need a really roomy one? => 30-liter; 40-liter
        Would a tiny pack be enough? => 15-liter
        How much stuff has to fit?
        Small, medium or large?
        What volume are you picturing?
        Do you want the maximum space we offer? => 40-liter
        Compact and low-profile, or spacious with room to spare?
      opening: |
        Would you like it to open flat like a suitcase, or load from the top?
        How should it open?
        Zipper, roll-top or flap?
        Do you want it to unzip flat like a suitcase? => clamshell
        Any preferred closure?
        Do you like a top that rolls down and clips? => roll-top
        How do you want to get at your things?
        Is a drawstring under a buckled lid your thing? => flap-top
        Top loader or full front access?
        What sort of fastening keeps it shut?
      straps: |
        How much cushioning do you want on the shoulders?
        How much padding do you want on the straps?
        Do you need really cushy shoulder straps? => thickly padded
        Thin webbing or a plush harness?
        Do bags tend to dig into your shoulders? => moderately padded; thickly padded
        Would barely padded straps be okay? => thinly padded
        How important is shoulder comfort?
        How cushioned should the carry be under a heavy load?
        Strap thickness, any preference?
        How comfy must it stay after hours of wear?
      layout: |
        Are you a pocket-for-everything person or happy with one big space?
        How many pockets do you like?
        Do you want a separate spot for every little thing? => many pockets
        One big cavity or lots of compartments?
        How organized do you like to be?
        Are you happy tossing everything in together? => one compartment
        Would a couple of pockets cover it? => a few pockets
        Any need for dividers, pen slots and organizers?
        How should the space be split into sections?
        Do you rummage, or sort things into their own places?
      structure: |
        Should it hold its shape when it's empty?
        Should it stand up by itself? => firm
        Floppy or rigid?
        Do you want to scrunch it up and stow it when empty? => soft
        How much structure do you like?
        Must it hold its shape? => semi-structured; firm
        Slouchy sack or boxy and stiff?
        How much give should the body have?
        Foldable, framed or somewhere between?
        How do you feel about a bag that sags and collapses?
      style: |
        Are you after a sleek, pared-back look or something outdoorsy?
        What kind of look do you want?
        Clean and understated, heritage, athletic or outdoorsy?
        Do you like a tough, tactical appearance? => rugged
        What vibe should it give off?
        Which design fits the way you dress?
      water_resistance: |
        How well does it have to keep your stuff dry?
        How waterproof does it need to be?
        Must it keep everything dry in a downpour? => storm-level
        Is shrugging off the odd splash enough? => splash-level
        Drizzle protection or fully stormproof?
        How bad would it be if the contents got wet?
        Do you want taped seams and a watertight coating? => storm-level
        What level of weatherproofing?
        How much rain should it withstand before soaking through?
        Water-repellent or properly sealed against moisture?
      warranty: |
        Is a year of coverage enough if something breaks?
        How long a warranty do you want?
        Is one year of coverage enough? => 1-year
        Do you want it guaranteed for a decade? => 10-year
        One, five or ten years?
        How long should the maker fix burst seams for free?
        Does an extended guarantee matter to you? => 5-year; 10-year
        If a slider breaks down the road, how long should you be covered?
        How much peace of mind do you want on repairs?
        How many years should the manufacturer stand behind it?
      fitting: |
        do u need a laptop sleeve
        Do you need a padded laptop sleeve? => laptop sleeve
        Should it take a water bladder and drinking hose? => hydration sleeve
        Want a secret pouch that thieves can't get at? => hidden anti-theft pouch
        Would a panel that cinches clothes down help? => clothes compression panel
        What special feature do you want inside?
        Computer slot, reservoir holder, packing panel or security pouch?
        Any built-in interior extras?
        Which inner fitting would be most useful?
        What should the dedicated insert be designed to hold?
      back_panel: |
        Would you like airflow between the pack and your back, so you don't arrive sweaty?
        What kind of back panel do you prefer?
        Do you want airflow so your back doesn't get sweaty? => ventilated
        Suspended mesh, molded foam or plain?
        Should it be shaped to follow your spine? => contoured foam
        How should the side that rests against you feel?
        Is a simple flat back okay? => flat
        How much does breathability matter?
        Any thoughts on ventilation?
        Ergonomic curves or air channels behind you?
      carrying: |
        What will you be hauling around most days?
        Where's this bag going to be going with you: class, the trail, the airport?
        What will you be using it for?
        What are you going to carry?
        Where will you take it?
        Is it for school or the office? => work or study
        Will you be hitting the trails with it? => day hikes
        Will it be your only luggage on a flight? => one-bag trips
        Is it for wandering around cities as a tourist? => sightseeing
        Commuting, hiking, flying or exploring town?
        What goes in your bag on a typical day?
        What's the main purpose?
        Are you headed to campus with books and a computer? => work or study
        Tell me about a normal outing with it.
        Planning to live out of it for a week or two? => one-bag trips
        Which activities do you have in mind?
        Classroom, mountain, airport or museum?
        What do you usually haul around?
        Will you be strolling through crowded markets and landmarks? => sightseeing
        What sort of adventures will it go on?
        Everyday carry or a particular trip?
        So what's the plan for this pack?
      unlisted: |
        Do you need a hip belt?
        Want a sternum strap?
        Should it have a USB charging port?
        Do you need a luggage pass-through for a trolley handle?
        Would you like reflective strips?
        Do you want wheels on it?
        What's your torso length?
        Men's, women's or unisex cut?
        How much can it weigh when empty?
        Need loops for trekking poles or an ice axe?
        Should it have an outside bottle holder?
        Would you like your initials monogrammed?
        Do you want a key clip?
        Is an insulated cooler section useful?
        Do you care about YKK hardware?
        Need a grab handle on the side?
      budget: |
        How much are you looking to spend on a backpack?
        What price range works for the bag?
        Cheap and cheerful, or a pack worth splurging on?
      brand: |
        Any backpack brands you like?
        Are you loyal to a particular bag maker?
        Does the logo on the pack matter?
      occasion: |
        Who will be wearing the backpack, you or someone else?
        Is the bag a gift?
        Is it replacing a pack that fell apart?
      household: |
        Any pets that might chew on dangling cords?
        Are there kids at home who could get into the bag?
        Will it be left where a toddler, puppy or cat can reach it?
      priorities: |
        What matters most to you in a backpack?
        What does your ideal bag have to get right?
        Which features top your list for a pack?
        What would make or break a rucksack for you?
    statements:
      carrying:
        "work or study": |
          for uni
          work, mostly
          school books and binders
          office commute
          college classes
          laptop, charger, notebooks
          I lug textbooks between lectures on campus.
          I take my computer and documents to client meetings.
          I'm a grad student and live in the library.
          I'm starting a new job and need to bring my tech in daily.
          I teach, so it's folders, pens and homework to grade.
          It'll go to the coworking space with my tablet and cables.
        "day hikes": |
          hiking
          mostly trails
          day hikes in the mountains
          hill walking
          weekend treks in the woods
          peak bagging, home by dark
          I take lunch, a spare layer and plenty to drink up to the summit.
          I ramble through the countryside on Saturdays.
          We hike ten miles or so in the national park.
          I scramble up steep ridges and get pretty sweaty.
          Nature walks to waterfalls with a map and trail mix.
          I'm out in the backcountry from dawn till dusk.
        "one-bag trips": |
          carry-on only
          one bag travel
          instead of a suitcase
          a week of clothes
          hostel hopping for a month
          flying without checked luggage
          I'll be living out of it for two weeks abroad.
          My whole vacation wardrobe has to go in the overhead bin.
          I refuse to pay airline baggage fees or wait at the carousel.
          I'm backpacking across Asia and it's all I'm bringing.
          Outfits, shoes and toiletries for a multi-day getaway.
          It'll be my sole piece of luggage on an Interrail trip.
        "sightseeing": |
          sightseeing
          touristy stuff
          museums and landmarks
          exploring cities on foot
          just wallet, phone and passport
          guided walking tours
          I wander crowded markets where pickpockets operate.
          I'll be seeing the sights in Rome and Barcelona.
          I leave the hotel with a guidebook, sunglasses and a snack.
          Strolling around the old town, browsing for souvenirs.
          It's for shore excursions and busy tourist attractions.
          We visit galleries, monuments and bazaars all day.
    terms:
      color:
        "black": all-black, blacked out, pitch black
        "gray": slate, graphite, gunmetal, ash, heather gray
        "blue": teal, indigo, royal blue, sky blue
        "green": forest green, army green, moss, hunter green, emerald
        "brown": tan, cognac, mocha, camel, caramel
        "red": maroon, scarlet, wine, cherry, oxblood
      material:
        "nylon": Cordura, polyamide, rip-stop
        "canvas": waxed canvas, waxed cotton, cotton duck, sailcloth
        "leather": full-grain, genuine leather, top-grain, suede, calfskin
        "polyester": 600D, rPET, poly fabric
      capacity:
        "15-liter": 15 l, 15 litre, fifteen liters, mini, tiny, smallest size
        "22-liter": 22 l, 22 litre, twenty-two liters, 22 ltr
        "30-liter": 30 l, 30 litre, thirty liters, 30 ltr
        "40-liter": 40 l, 40 litre, forty liters, extra large, biggest size, huge
      opening:
        "zip-top": zip top, top zip, zipped top, zip closure, zips shut
        "roll-top": rolls down, roll-down top, rolls shut, roll closure, dry-bag closure
        "clamshell": opens flat, opens like a suitcase, suitcase-style, clam shell, panel loader
        "flap-top": flap top, fold-over lid, buckled lid, cinch top, flip-over cover
      straps:
        "thinly padded": thin straps, lightly padded, minimal padding, barely padded, slim straps
        "moderately padded": some padding, moderate padding, decent padding, average padding
        "thickly padded": well padded, heavily padded, plush straps, cushy straps, extra padding
      layout:
        "one compartment": one big space, single cavity, one open section, undivided
        "a few pockets": couple of pockets, handful of pockets, two or three pockets
        "many pockets": tons of pockets, loads of compartments, plenty of pockets, multi-pocket
      structure:
        "soft": floppy, foldable, collapsible, unstructured, squishy, frameless
        "semi-structured": semi structured, some structure, lightly structured, semi-firm
        "firm": holds its shape, stands on its own, boxy, hard-sided, stiffer, freestanding
      style:
        "minimalist": clean lines, sleek, plain-looking, simple look, minimalistic
        "classic": heritage, old-school, vintage, preppy, classy
        "sporty": gym look, athleisure, sport style, sportier
        "rugged": tactical, military look, tough-looking, expedition look
      water_resistance:
        "splash-level": splash-resistant, splash proof, handles splashes, spill-resistant
        "shower-level": shower-resistant, handles light rain, drizzle-proof, shower proof
        "storm-level": watertight, fully waterproof, downpour-proof, storm proof, taped seams
      warranty:
        "1-year": one year, one-year, 12 months, 1 yr
        "5-year": five years, five-year, 5 yr, 60 months
        "10-year": ten years, ten-year, 10 yr, decade of coverage, longest warranty
      fitting:
        "laptop sleeve": laptop pocket, laptop slot, computer compartment, MacBook sleeve
        "hydration sleeve": bladder sleeve, hydration pocket, hose port, hydration-compatible
        "clothes compression panel": garment panel, clothes compressor, cinch-down panel
        "hidden anti-theft pouch": secret pocket, hidden pocket, theft-proof, concealed pouch
      back_panel:
        "flat": flat back, flat panel, simple back panel, straight panel
        "contoured foam": foam back, ergonomic back, sculpted back, shaped foam, curved back
        "ventilated": mesh back, air channels, trampoline back, airy, suspended mesh
