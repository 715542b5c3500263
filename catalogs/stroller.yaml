format: 1
since_version: 1
name: stroller
label: stroller
phrase: a stroller
synonyms: [strollers, pushchair, buggy, pram, baby carriage]
uses: [a stroller, a new stroller, a good stroller]
id_prefix: STR
title: "{seats} Stroller with {wheels} Wheels, {color}"
min_price_cents: 12000
max_price_cents: 95000
brands:
  Tottwell: budget
  Pramlio: budget
  Wendlo: mid
  Nimbary: mid
  Ludovel: mid
  Cosmerre: premium
  Bellisk: premium
flags:
  small_parts: {label: has clip-on trim that can come off, share: 0.08}
  animal_derived: {label: has a handle wrapped in animal hide, share: 0.15}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
praise:
  - Ours naps in it every time.
  - Still like new after a year.
  - It took ten minutes to put together.
  - The covers wash well.
  - Other parents keep asking about it.
gripes:
  - It started to squeak after a month.
  - The cup holder keeps falling off.
  - The manual is all pictures.
  - Crumbs get into every seam.
  - The box came dented.

attributes:
  - name: color
    label: color
    kind: search
    importance: 3
    phrase: "a {} colorway"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.7, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.6, synonyms: [grey, charcoal]}
      - {name: blue, popularity: 1.2, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.1, synonyms: [olive, sage]}
      - {name: beige, synonyms: [tan, sand]}

  - name: material
    label: material
    kind: search
    importance: 1
    phrase: "{} upholstery"
    synonyms: [upholstery, seat fabric, made of, textile, covers]
    values:
      - {name: polyester, popularity: 1.3, markup: -0.04, synonyms: [poly]}
      - {name: nylon, popularity: 1.2, synonyms: [ripstop]}
      - {name: canvas, markup: 0.05, synonyms: [cotton]}

  - name: seats
    label: number of seats
    kind: search
    importance: 3
    synonyms: [seats, how many seats, single or double, how many riders]
    values:
      - {name: single, phrase: a single seat, popularity: 4, synonyms: [one seat]}
      - {name: double, phrase: two seats, markup: 0.3, synonyms: [twin, tandem]}

  - name: wheels
    label: wheels
    kind: search
    scale: ordinal
    importance: 3
    phrase: "{} wheels"
    synonyms: [wheel, wheel size, tires, tyres]
    values:
      - {name: small, markup: -0.1, synonyms: [little wheels]}
      - {name: mid-size, popularity: 1.3, synonyms: [medium wheels]}
      - {name: large air-filled, markup: 0.12, synonyms: [big wheels, pneumatic, all-terrain]}

  - name: steering
    label: steering
    kind: experience
    importance: 3
    phrase: "{} steering"
    synonyms: [handling, maneuverability, turning, how it pushes, swivel]
    values:
      - {name: tight-turning, popularity: 1.4, synonyms: [nimble, agile]}
      - {name: straight-tracking, markup: 0.03, synonyms: [fixed front wheel, stable at speed]}
      - {name: swivel-or-lock, markup: 0.05, synonyms: [lockable, switchable]}

  - name: fold
    label: fold
    kind: experience
    importance: 2
    phrase: "a {} fold"
    synonyms: [folding, folds, folded size, collapse]
    values:
      - {name: ultra-compact, markup: 0.06, synonyms: [smallest fold, tiny fold]}
      - {name: self-standing, markup: 0.02, synonyms: [stands folded]}
      - {name: flat, synonyms: [folds flat, slim fold]}

  - name: basket
    label: basket
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} basket"
    synonyms: [storage, underseat, cargo space, room for bags]
    values:
      - {name: slim, popularity: 0.6, markup: -0.03, synonyms: [small basket]}
      - {name: medium, popularity: 1.6, synonyms: [average basket]}
      - {name: extra-large, markup: 0.04, synonyms: [big basket, huge basket]}

  - name: handlebar
    label: handlebar
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} handlebar"
    synonyms: [handle, handles, handle height, push bar]
    values:
      - {name: low, popularity: 0.3, synonyms: [low handle]}
      - {name: mid-height, popularity: 3, synonyms: [standard handle]}
      - {name: high, popularity: 0.3, synonyms: [tall handle]}

  - name: canopy
    label: canopy
    kind: experience
    importance: 2
    phrase: "a {} canopy"
    synonyms: [hood, sunshade, cover, weather protection]
    values:
      - {name: ventilated, popularity: 1.3, markup: 0.02, synonyms: [vented, breathable]}
      - {name: waterproof, popularity: 1.2, markup: 0.03, synonyms: [rainproof]}
      - {name: insulated, popularity: 0.5, markup: 0.04, synonyms: [quilted, thermal]}

  - name: weight
    label: weight
    kind: experience
    scale: graded
    importance: 2
    phrase: "a {} frame"
    synonyms: [how heavy, how light, heft, pounds, easy to lift]
    values:
      - {name: standard-weight, popularity: 0, synonyms: [ordinary weight]}
      - {name: fairly light, popularity: 1.8, markup: 0.06, synonyms: [lightish]}
      - {name: very light, markup: 0.14, synonyms: [ultralight, featherweight]}

  - name: suspension
    label: suspension
    kind: credence
    scale: graded
    importance: 3
    phrase: "{} suspension"
    synonyms: [shock absorbers, shocks, springs, bumps, smooth ride]
    guide: Suspension keeps jolts from reaching the child, and does so better the more of the wheels are sprung.
    values:
      - {name: basic, popularity: 0, synonyms: [minimal suspension]}
      - {name: rear-wheel, popularity: 1.8, markup: 0.05, synonyms: [rear suspension]}
      - {name: all-wheel, markup: 0.12, synonyms: [full suspension]}

  - name: harness
    label: harness
    kind: credence
    importance: 4
    phrase: "a {} harness"
    synonyms: [straps, buckle, seat belt, restraint]
    guide: A magnetic harness is quickest to fasten, a no-rethread one slides up as the child grows, and an escape-proof
      one takes two hands to open.
    values:
      - {name: magnetic, markup: 0.05, synonyms: [magnetic buckle]}
      - {name: no-rethread, popularity: 1.3, markup: 0.03, synonyms: [sliding straps]}
      - {name: escape-proof, synonyms: [two-step buckle]}

needs:
  uses: [a stroller, a new stroller, a good stroller]
  held_out: true
  households: [toddler]
  essentials: [seats, wheels]
  directions:
    wheels: [with smaller wheels, with bigger wheels]
    basket: [with a smaller basket, with a bigger basket]
    handlebar: [with a lower handle, with a higher handle]
    weight: [heavier, lighter]
    suspension: [with simpler suspension, smoother over bumps]
  circumstances:
    - name: outings
      label: kind of outings
      question: Where will you mostly be taking it?
      synonyms: [where will you take it, where will you use it, where do you walk, what kind of outings, use it for,
                 what is it for, main use, terrain]
      values:
        - name: running
          says:
            - I'll be pushing it on my morning runs.
            - I'm training for a half marathon, and it's coming with me.
            - I want to jog five miles at a time behind it.
          gift: They'll be pushing it on their morning runs.
          implies: {wheels: large air-filled, steering: [straight-tracking, swivel-or-lock], suspension: all-wheel}
        - name: flying
          says:
            - It has to get through crowded airports and into the overhead bin.
            - We'll be taking it on planes, and down their narrow aisles.
            - It's for vacations abroad, as hand luggage.
          gift: They need to get it through crowded airports and into the overhead bin.
          implies: {wheels: small, steering: tight-turning, fold: ultra-compact, basket: [slim, medium]}
        - name: shopping
          popularity: 1.4
          says:
            - I do the whole week's groceries with it, up and down narrow aisles.
            - I'll be weaving through busy stores and bringing lots of bags home.
            - It's for daily errands on foot, in and out of cramped shops, loaded with purchases.
          gift: They do the whole week's groceries on foot, up and down narrow aisles.
          implies: {wheels: [small, mid-size], steering: tight-turning, basket: extra-large}
        - name: country walks
          says:
            - We stroll along rutted farm tracks, and then round the village.
            - Our walks wind over gravel, grass and tree roots.
            - I take it down bumpy woodland paths, as well as on the sidewalk.
          gift: They stroll along rutted farm tracks, and then round the village.
          implies: {wheels: large air-filled, steering: swivel-or-lock, suspension: all-wheel}
    - name: climate
      implies:
        hot: {canopy: ventilated}
        cold: {canopy: insulated}
        rainy: {canopy: waterproof}
    - name: height
      implies:
        short: {handlebar: low}
        tall: {handlebar: high}
    - name: home
      implies:
        small apartment: {weight: very light}
  examples:  # Model-written.
    questions:
      color: |
        Do you like beige, or would you rather go darker?
        Which color would you like the stroller in?
        Dark shades that hide stains, or something pale and neutral?
        Would classic black suit you? => black
        Any colorway you're drawn to, maybe navy or sage?
        Are you after an earthy cream or oatmeal tone? => beige
      material: |
        Any preference for the seat fabric?
        What fabric would you like on the seat?
        Polyester, nylon or canvas upholstery?
        Do you prefer natural fibers next to baby's skin? => canvas
        Is a synthetic textile okay? => polyester; nylon
        How should the cloth feel, slick and wipeable or soft and woven?
        Any thoughts on what the seat pad is made from?
        Would you like a cotton weave? => canvas
        Which material do you find easiest to sponge clean after spills?
        Ripstop or plain poly for the covers?
      seats: |
        Single or double?
        How many children will be riding in it?
        Single or double?
        Are you expecting twins? => double
        Is it for just one baby? => single
        Will a sibling need a spot too? => double
        One seat or two?
        How many little passengers are you pushing at once?
        Do you need a tandem or side-by-side? => double
        Does it have to carry one kid or a pair?
      wheels: |
        Would you like big air-filled tires or neat little ones?
        What size wheels are you after?
        Little plastic casters or big pneumatic tires?
        Do you want air-filled tires? => large air-filled
        Would small wheels be enough? => small
        Are you okay pumping up a tire and fixing the odd flat? => large air-filled
        How chunky should the tread be?
        Foam or inflatable rubber to roll on?
        Any preference on wheel diameter?
        Should it roll on something like bicycle tyres, or something daintier?
      steering: |
        Should it turn on a dime or hold a straight line?
        How would you like it to steer?
        Swiveling front wheel or a fixed one?
        Does it need to spin on a dime? => tight-turning
        Do you want to be able to lock and unlock the front wheel? => swivel-or-lock
        Nimble around corners, or steady in a straight line?
        How important is maneuverability?
        Should it hold its course without veering or wobbling? => straight-tracking; swivel-or-lock
        What kind of handling feels right when you push?
        Is a small turning circle a big deal, or is directional stability?
      fold: |
        How small does it need to collapse?
        How do you want it to fold?
        Should it stand up by itself once collapsed? => self-standing
        Does it need to pack down really tiny? => ultra-compact
        Would you like it to lie flat in the trunk? => flat
        How will you stow it when it's not in use?
        Propped upright in the hallway or slid under a bed?
        Any limit on folded dimensions?
        How much room is there in your car boot for it?
        What sort of folding mechanism do you have in mind?
      basket: |
        How much do you want to be able to stash underneath?
        How much storage do you want underneath?
        Do you need a huge basket? => extra-large
        Just a diaper bag below, or a whole lot more?
        How much stuff do you tend to haul along?
        Would a slim tray for keys and wipes be enough? => slim
        What size of under-seat bin?
        Is lots of cargo room a must? => extra-large
        Where will the toys, snacks and spare clothes go, and how many are there?
        Roomy basket or a modest one?
      handlebar: |
        Do you like the push bar set high or low?
        What handlebar height is comfortable for you?
        Do you want a higher handle so you don't stoop? => high
        Low, middle or high push bar?
        Where do you like your hands to rest while pushing?
        Do most handles feel too far up to reach comfortably? => low
        Grip at hip level or nearer your chest?
        Does a standard handle position work? => mid-height
        How far off the ground should the bar sit?
        Any trouble with hunching over the grips on other strollers?
      canopy: |
        Should the hood be breezy, rainproof or insulated?
        What kind of canopy do you need?
        Should the hood keep rain out? => waterproof
        Would you like mesh panels for airflow? => ventilated
        Do you want a padded hood that traps warmth? => insulated
        Vented, rainproof or thermal on top?
        What should the sunshade protect your little one from?
        Any preference for the cover over baby's head?
        Is it more important that the awning breathes or that it sheds water?
        How much shelter from the elements should the top give?
      weight: |
        You'll be lifting it a lot, so how light does it need to be?
        How light does the stroller need to be?
        Will you be lugging it up and down stairs? => very light
        Is a heavier frame okay? => standard-weight
        How many pounds can you comfortably lift?
        Do you need to pick it up with one arm while holding the baby? => very light
        Featherweight or a regular build?
        Does weight matter much?
        How often will you be hoisting it in and out of the car?
        Any cap in kilos on what you'd carry?
      suspension: |
        How much shock absorption do you want over bumps?
        How smooth does the ride need to be?
        Do you want shock absorbers on every wheel? => all-wheel
        Is basic suspension enough? => basic
        Springs at the rear only, or all around?
        Do jolts wake your baby up? => rear-wheel; all-wheel
        How well should it soak up bumps?
        What level of suspension are you looking for?
        Cushioned and plush, or is a bit of rattle fine?
        How much do you care about damping vibration and jostling?
      harness: |
        would magnetic buckles help or do you want escape proof straps
        What type of harness would you like?
        Is your toddler an escape artist who undoes buckles? => escape-proof
        Would you like a buckle that snaps shut with magnets? => magnetic
        Do you want straps that slide up as your child grows? => no-rethread
        Quick to fasten, easy to adjust or hard to wriggle out of?
        How do you want to strap them in?
        Any preference on the five-point safety belt?
        What annoys you most about clipping a squirming kid in?
        Which restraint system do you have in mind?
      outings: |
        Is it more for shopping trips or muddy country lanes?
        Are you planning to jog with it?
        Where will you and the little one be heading most days?
        Where will you mostly be taking the stroller?
        What kind of outings do you have planned?
        What will you mainly use it for?
        Do you plan to jog with it? => running
        Will it be going on planes? => flying
        Is it mostly for errands and grocery trips? => shopping
        Will you head off-road on dirt paths and fields? => country walks
        What terrain will you be covering?
        City sidewalks or rural trails?
        Tell me about a typical day out with your little one.
        Are you a runner hoping to work out with the baby? => running
        Will you be going through airports and checking it at the gate? => flying
        Do you spend a lot of time in malls and supermarkets? => shopping
        Where do you usually walk?
        Exercise, vacations or everyday stuff around town?
        What sort of ground is on your usual route, pavement, gravel or mud?
        How does it fit into your family's routine and lifestyle?
        Do you like rambling through the countryside? => country walks
        What activities will you two be getting up to?
        Main purpose, and the places you'll go?
      unlisted: |
        Does it need to take an infant car seat?
        Do you want a bassinet or carrycot for a newborn?
        Should the seat recline fully for naps?
        Parent-facing or forward-facing?
        Do you need a cup holder?
        Would you like a snack tray or bumper bar?
        Hand brake or foot brake?
        How old is your baby?
        What maximum child weight should it be rated for?
        Is an adjustable footrest important?
        Do you want a footmuff or mosquito net included?
        How long a warranty are you hoping for?
        Would you add a ride-along board later?
        Do you need reflective trim for after dark?
        Should it arrive assembled?
        Any safety certifications you look for?
      budget: |
        How much are you hoping to spend on a stroller?
        What's your price ceiling for the buggy?
        Entry-level pushchair, or is there money for a premium one?
      brand: |
        Is there a stroller brand you trust?
        Have other parents recommended a maker, like Tottwell or Bellisk?
        Any baby gear labels you'd rather avoid?
      occasion: |
        Is the stroller for your own baby or someone else's?
        Is this a baby shower or registry gift?
        Are you replacing a worn-out pram?
      priorities: |
        What matters most to you in a stroller?
        Any must-haves or deal breakers for the buggy?
        What would your ideal pushchair get right?
        As a parent, which features top your list?
    statements:
      outings:
        "running": |
          for jogging
          mostly runs
          5k training
          keeping fit, cardio with the baby
          parkrun on saturdays
          daily workouts
          I'm a runner and the little one comes along.
          I want to get my mileage back up after the birth.
          We're preparing for a marathon, so I'll be doing laps at pace.
          I jog along the river before breakfast.
          I do sprints and intervals around the track for exercise.
          I lace up and pound out a 10k with my running club.
        "flying": |
          for air travel
          lots of flights
          airports mostly
          as a carry-on
          vacations overseas
          taking it on the plane
          We fly to see the grandparents every couple of months.
          It's coming into the cabin and going in the overhead locker.
          I'm dreading security and boarding with a toddler.
          We've got an international trip with two layovers.
          I don't want the airline to make me gate check it.
          We'll be dashing between terminals on our holiday abroad.
        "shopping": |
          for errands
          grocery trips
          mostly the mall
          supermarket and back
          popping to the shops
          around town, stores and cafes
          I do all our food shopping on foot.
          We go to the farmers market and come home loaded with produce.
          I'm in and out of the pharmacy, bakery and post office all day.
          I browse boutiques downtown with the baby.
          It's for squeezing past shelves and checkout lines.
          I pick up the week's groceries at Target or Costco.
        "country walks": |
          mostly trails
          countryside strolls
          off-road
          muddy fields and lanes
          hikes in the woods
          gravel and dirt paths
          We live in a rural spot surrounded by farm tracks.
          On Sundays we ramble through the forest.
          We wander over grass, rocks and tree roots.
          I like long nature walks across the hills and meadows.
          Our route is rough, uneven and unpaved.
          We amble along the bridleway to the next village.
    terms:
      color:
        "black": "ebony, pitch-black, blacked-out"
        "gray": "slate, graphite, heather, pewter"
        "blue": "indigo, denim, azure, sky blue"
        "green": "emerald, moss, forest green, mint"
        "beige": "cream, oatmeal, taupe, camel"
      material:
        "polyester": "polyester fabric, microfiber"
        "nylon": "cordura, polyamide, ballistic fabric"
        "canvas": "natural fibers, natural fabric, duck cloth"
      seats:
        "single": "one-seater, single-seater, mono, seats one, one rider"
        "double": "two-seater, side-by-side, duo, twins, seats two, dual seats"
      wheels:
        "small": "tiny wheels, mini wheels, casters, small tires, compact wheels"
        "mid-size": "midsize wheels, medium tires, average wheels, regular wheels"
        "large air-filled": "air tires, inflatable tires, big tires, large wheels, bike-style tires"
      steering:
        "tight-turning": "turns on a dime, maneuverable, tight turns, small turning circle, zippy"
        "straight-tracking": "tracks straight, fixed wheel, holds a straight line, stays on course"
        "swivel-or-lock": "locking front wheel, swivel lock, locks and unlocks, lockable swivel"
      fold:
        "ultra-compact": "folds small, folds up tiny, compact fold, packs down small, cabin-size"
        "self-standing": "stands on its own, freestanding, standing fold, stands upright"
        "flat": "flat-folding, collapses flat, packs flat, thin when folded"
      basket:
        "slim": "little basket, minimal storage, shallow basket, narrow basket"
        "medium": "mid-size basket, regular basket, moderate storage"
        "extra-large": "XL basket, large basket, lots of storage, roomy basket, giant basket"
      handlebar:
        "low": "short handle, lower handlebar, low push bar, low grips"
        "mid-height": "medium handle, regular handlebar, average handle height, mid handle"
        "high": "higher handlebar, raised handle, tall push bar, high handle"
      canopy:
        "ventilated": "mesh hood, airy, airflow, air vents, mesh panels"
        "waterproof": "keeps rain out, water-resistant, rain hood, showerproof, watertight"
        "insulated": "warm hood, padded hood, fleece-lined, cozy canopy, traps heat"
      weight:
        "standard-weight": "normal weight, regular weight, average weight"
        "fairly light": "reasonably light, pretty light, moderately light, on the light side"
        "very light": "super light, lightest, featherlight, ultra-lightweight, really light"
      suspension:
        "basic": "simple suspension, entry-level suspension, basic shocks"
        "rear-wheel": "back-wheel suspension, rear shocks, rear springs, sprung back wheels"
        "all-wheel": "four-wheel suspension, shocks all around, smoothest ride, fully sprung"
      harness:
        "magnetic": "magnets, magnet clasp, self-snapping buckle, quickest to fasten"
        "no-rethread": "no rethreading, slide-adjust straps, straps that slide up, easy-adjust harness"
        "escape-proof": "childproof buckle, anti-escape, Houdini-proof, toddler-proof, tamper-proof"
