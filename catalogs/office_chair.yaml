format: 1
name: office_chair
label: office chair
phrase: an office chair
synonyms: [desk chair, task chair, computer chair, swivel chair, chair]
uses:
  - something for long hours at a desk
  - something to sit on while working
  - a seat for a workspace
  - something to pull up to a desk
  - somewhere to sit at the computer
id_prefix: OC
title: "{material} {back_height} Office Chair, {color}"
products: 420
min_price_cents: 8000
max_price_cents: 70000
brands:
  Dovrik: budget
  Kembrio: budget
  Norvane: mid
  Jaskel: mid
  Ulvetta: mid
  Halvessa: premium
  Pellomar: premium
flags:
  small_parts: {label: has small caps and screws that can come loose, share: 0.22}
  animal_derived: {label: is made with animal hide, when: {material: [leather]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
praise:
  - Went together in twenty minutes.
  - Still no creaks after a year.
  - I forget that I am sitting in it.
  - Two coworkers ordered one after trying mine.
  - Every part lined up on the first try.
gripes:
  - Started to squeak within a month.
  - The instructions were hard to follow.
  - A bolt was missing from the box.
  - It sinks a little over the day.
  - Smelled of the factory for a week.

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
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: white, popularity: 1.2, markup: 0, synonyms: [ivory, snow]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} seat"
    synonyms: [upholstery, seat material, made of, covering, seat cover]
    values:
      - {name: mesh, popularity: 1.7, markup: 0, synonyms: [netting, woven mesh]}
      - {name: fabric, popularity: 1.4, markup: -0.05, synonyms: [cloth, textile]}
      - {name: leather, popularity: 1.2, markup: 0.25, synonyms: [hide, cowhide]}
      - {name: plastic, popularity: 1, markup: -0.15, synonyms: [polypropylene, molded plastic]}

  - name: back_height
    label: back height
    kind: search
    scale: ordinal
    importance: 2
    synonyms: [backrest, backrest height, chair back, how tall, height]
    values:
      - {name: low-back, phrase: a low backrest, popularity: 1, markup: -0.08, synonyms: [low back, short back]}
      - {name: mid-back, phrase: a mid-height backrest, popularity: 1.6, markup: 0, synonyms: [mid back]}
      - {name: high-back, phrase: a high backrest, popularity: 1.5, markup: 0.1, synonyms: [high back, tall back]}

  - name: armrests
    label: armrests
    kind: search
    scale: nominal
    importance: 2
    phrase: "{} armrests"
    synonyms: [arms, armrest, arm rests, arm support, elbow support]
    values:
      - {name: adjustable, popularity: 1.8, markup: 0.1, synonyms: [adjustable arms, movable arms]}
      - {name: fixed, popularity: 1, markup: 0, synonyms: [fixed arms, stationary arms]}
      - {name: flip-up, popularity: 1.1, markup: 0.04, synonyms: [flip-up arms, folding arms]}
      - {name: armless, phrase: an armless frame, popularity: 1, markup: -0.08, synonyms: [no arms, without arms]}

  - name: lumbar_support
    label: lumbar support
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "{} lumbar support"
    synonyms: [lumbar, back support, lower back, spine, posture]
    values:
      - {name: gentle, popularity: 1, markup: 0, synonyms: [subtle, light support]}
      - {name: moderate, popularity: 1.5, markup: 0.03, synonyms: [middling support]}
      - {name: pronounced, popularity: 1.3, markup: 0.07, synonyms: [strong support, deep curve]}

  - name: cushion
    label: cushion firmness
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} cushion"
    synonyms: [cushioning, padding, firmness, softness, seat feel]
    values:
      - {name: plush, popularity: 1, markup: 0.05, synonyms: [pillowy, very soft]}
      - {name: soft, popularity: 1.3, markup: 0.02, synonyms: [cushy]}
      - {name: medium-firm, popularity: 1.6, markup: 0, synonyms: [medium firm]}
      - {name: firm, popularity: 1.1, markup: 0, synonyms: [hard]}

  - name: recline
    label: recline
    kind: experience
    scale: ordinal
    importance: 1
    synonyms: [reclining, lean back, leaning, recline angle, sitting position]
    values:
      - {name: upright, phrase: an upright sitting position, popularity: 1, markup: -0.04,
         synonyms: [straight, no recline]}
      - {name: slight recline, phrase: a slight recline, popularity: 1.5, markup: 0, synonyms: [leans a little]}
      - {name: deep recline, phrase: a deep recline, popularity: 1.1, markup: 0.08, synonyms: [leans far back]}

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
      - {name: sporty, popularity: 1, markup: 0.05, synonyms: [athletic, racy]}

  - name: mechanism
    label: tilt mechanism
    kind: credence
    scale: nominal
    importance: 1
    phrase: "a {} mechanism"
    synonyms: [tilt, tilt type, pivot, rocking action, tilting]
    guide: The tilt mechanism sets where the chair pivots, and so whether the seat rocks with the back, follows it
      partway or keeps your feet planted.
    values:
      - {name: synchro-tilt, popularity: 1.5, markup: 0.1, synonyms: [synchronized tilt]}
      - {name: center-tilt, popularity: 1, markup: -0.05, synonyms: [swivel tilt]}
      - {name: knee-tilt, popularity: 1.1, markup: 0.07, synonyms: [front pivot]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will replace the gas lift and other moving parts, which wear out first.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 3-year, popularity: 1.5, markup: 0.07, synonyms: [3 years]}
      - {name: 5-year, popularity: 1, markup: 0.14, synonyms: [5 years]}
      - {name: 10-year, popularity: 0.8, markup: 0.2, synonyms: [10 years]}

needs:
  importance: {color: 3}
  uses: [a new office chair, an office chair, a desk chair]
  without: [mechanism]  # It follows from the recline.
  attributes:
    - name: color
      label: color
      kind: search
      importance: 2
      phrase: "a {} finish"
      synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
      values:
        - {name: black, popularity: 1.8, synonyms: [jet, onyx]}
        - {name: gray, popularity: 1.5, synonyms: [grey, charcoal]}
        - {name: blue, popularity: 1.3, synonyms: [navy, cobalt]}
        - {name: white, popularity: 1.2, synonyms: [ivory, snow]}
        - {name: beige, popularity: 1, synonyms: [tan, sand]}
        - {name: green, popularity: 1, synonyms: [olive, sage]}
    - name: material
      label: material
      kind: search
      importance: 3
      phrase: "{} upholstery"
      synonyms: [upholstery, seat material, made of, covering, seat cover]
      values:
        - {name: mesh, phrase: a mesh back, popularity: 1.7, markup: 0, synonyms: [netting, woven mesh]}
        - {name: fabric, popularity: 1.4, markup: -0.05, synonyms: [cloth, textile]}
        - {name: leather, popularity: 1.2, markup: 0.25, synonyms: [hide, cowhide]}
        - {name: velvet, popularity: 0.6, markup: 0.03, synonyms: [velour]}
    - name: seat_depth
      label: seat depth
      kind: experience
      scale: ordinal
      importance: 2
      phrase: "a {} seat"
      synonyms: [depth, how deep, seat pan, seat length, thigh support]
      values:
        - {name: shallow, popularity: 0.6, markup: -0.02, synonyms: [petite]}
        - {name: mid-depth, popularity: 2, markup: 0, synonyms: [standard depth]}
        - {name: deep, popularity: 0.8, markup: 0.04, synonyms: [long seat]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will replace the gas lift and other moving parts, which wear out
        first.
      values:
        - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
        - {name: 3-year, popularity: 1.5, markup: 0.07, synonyms: [3 years]}
        - {name: 5-year, popularity: 1, markup: 0.14, synonyms: [5 years]}
        - {name: 10-year, popularity: 0.8, markup: 0.2, synonyms: [10 years]}
  directions:
    back_height: [with a lower backrest, with a higher backrest]
    lumbar_support: [gentler on the lower back, with more lower-back support]
    cushion: [softer, firmer]
    recline: [more upright, that leans further back]
    seat_depth: [shallower in the seat, deeper in the seat]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: desk_activity
      label: use of the chair
      question: What will you mostly be doing in the chair?
      synonyms: [use it for, how will you use, what is it for, doing in it, kind of work, how many hours,
                 how long do you sit, at your desk]
      values:
        - name: typing all day
          popularity: 2
          says:
            - I'm at the keyboard for nine hours a day.
            - I write code from morning to night, shifting a little as I go.
            - I'll be in it full time, typing up reports and spreadsheets.
          gift: They're at the keyboard for nine hours a day.
          implies: {armrests: adjustable, back_height: [mid-back, high-back], cushion: medium-firm,
                    recline: slight recline}
        - name: kicking back
          popularity: 1.2
          says:
            - I like to kick back with a controller and my feet up.
            - It's for watching films at my computer, and I often nod off.
            - I mostly stretch out in it and stream shows all evening.
          gift: They like to kick back with a controller and their feet up.
          implies: {back_height: high-back, cushion: [plush, soft], recline: deep recline}
        - name: playing music
          popularity: 0.7
          says:
            - I sit in it to practice guitar, and I need my elbows and shoulders free.
            - I'll be playing the cello in it, perched on the front edge.
            - It's for my music corner, where I sit up with a guitar on my knee.
          gift: They sit in it to practice guitar, and need their elbows and shoulders free.
          implies: {armrests: [armless, flip-up], back_height: [low-back, mid-back], cushion: [medium-firm, firm],
                    recline: upright}
        - name: short sittings
          popularity: 0.9
          says:
            - I only sit down to pay the bills, and then push it right under the table.
            - It's for ten minutes of email, and has to tuck away under the desk after.
            - I'll use it now and then, and slide it out of sight beneath the desktop.
          gift: They only sit down to pay the bills, and then push it right under the table.
          implies: {armrests: [armless, flip-up], back_height: low-back, recline: [upright, slight recline]}
    - name: back
      implies:
        bad back: {lumbar_support: pronounced}
    - name: height
      implies:
        short: {seat_depth: shallow}
        average: {seat_depth: mid-depth}
        tall: {seat_depth: deep}
    - name: climate
      implies:
        hot: {material: mesh}
  examples:  # Model-written.
    questions:
      color: |
        What color would work in your office?
        What color chair would you like?
        Dark or pale, to go with your desk?
        Which shade fits your workspace palette?
        Is standard black okay? => black
        Fancy a pop of blue or green? => blue; green
      material: |
        Mesh, leather, or something softer like velvet?
        What upholstery do you prefer?
        Mesh, fabric, leather or velvet?
        Do you want a breathable back that lets air through? => mesh
        Do you like the smell and feel of real hide? => leather
        What should it be covered in?
        Woven cloth or something smooth that wipes clean?
        Would a luxurious velour texture appeal? => velvet
        Which textile do you want against your skin?
        Netted and ventilated, or upholstered?
      back_height: |
        Should the backrest come all the way up to your head?
        How tall should the backrest be?
        Low, mid or high back?
        Do you want it to reach your head and neck? => high-back
        How far up your body should the chair come?
        Is one that stops at the shoulder blades about right? => mid-back
        Towering executive back or a short task-chair one?
        Should the top stay below desk level? => low-back
        How much of your upper back and shoulders should it cover?
        Full-length backrest or half?
      armrests: |
        Do you want somewhere to rest your elbows, or would arms get in the way?
        What kind of armrests do you want?
        Do you need arms on it? => adjustable; fixed; flip-up
        Fixed, adjustable, flip-up or none at all?
        Should the arms fold up out of the way? => flip-up
        Where do you like to rest your elbows?
        Do you want to raise, lower and pivot the arm pads? => adjustable
        How do you feel about going armless?
        What sort of support do your forearms need?
        4D arms or simple stationary loops?
      lumbar_support: |
        How much of a push do you like in the small of your back?
        How much lumbar support do you want?
        A subtle curve or a strong push in the small of your back?
        Do you like to really feel it pressing into your lower spine? => pronounced
        How much help do you need with posture?
        Does an aggressive lumbar bump annoy you? => gentle
        How contoured should it be at the waist?
        Do you need it to stop you slouching? => pronounced
        Lower back support: light, middling or serious?
        How prominent should the ergonomic bulge behind you be?
      cushion: |
        Pillowy seat or a firm one?
        How firm should the seat cushion be?
        Soft or hard to sit on?
        Do you like sinking into thick padding? => plush; soft
        How much give do you want under your bottom?
        Would a solid, bench-like feel suit you? => firm
        Squishy foam or dense foam?
        How padded does it need to be for your tailbone?
        Should it feel like sitting on a pillow? => plush
        What level of cushioning is comfiest for you?
      recline: |
        do you like to lean way back
        How far should it recline?
        Do you like to lean back? => slight recline; deep recline
        Bolt upright or tipped way back?
        How much tilt do you want?
        Should it go nearly flat? => deep recline
        What angle do you like the backrest at?
        Do you prefer it locked straight at ninety degrees? => upright
        A little rocking or none?
        How much range should the tilting mechanism have?
      style: |
        Are you going for a racing-seat look or something more boardroom?
        What look are you going for in a chair?
        Sleek contemporary or traditional boardroom?
        Do you like the racing-seat aesthetic? => sporty
        What design would suit your office decor?
        Should it be simple and visually unobtrusive? => minimalist
      warranty: |
        Does a ten-year guarantee matter to you?
        How long a warranty do you want?
        One, three, five or ten years of coverage?
        Is twelve months of protection enough? => 1-year
        How many years do you expect to keep the chair?
        Do you want it guaranteed for a decade? => 10-year
        If the gas lift fails, how long should the maker be on the hook?
        Is long-term peace of mind on repairs worth it to you? => 5-year; 10-year
        How important is free replacement of broken parts?
        Minimum guarantee period?
      seat_depth: |
        How much seat do you want under your thighs, front to back?
        How deep should the seat be?
        Shallow, standard or long seat pan?
        Does the front edge usually dig in behind your knees? => shallow
        How much thigh support do you need?
        Do most seats feel too short under your legs? => deep
        How much room from front to back?
        Is a regular depth usually fine? => mid-depth
        How far forward should the seat extend?
        When you scoot all the way in, where should the seat end?
      desk_activity: |
        Is it for typing nine to five, or the odd ten minutes here and there?
        What will you mostly be doing while you're sitting in it?
        What will you mostly be doing in the chair?
        How many hours a day do you sit?
        Is it for work or for relaxing?
        Do you work at a computer full time? => typing all day
        Will you be gaming or watching movies in it? => kicking back
        Do you play an instrument while seated? => playing music
        Is it only for occasional, quick use? => short sittings
        What does a typical day at your desk look like?
        What's the chair for?
        Long sessions or a few minutes here and there?
        What's your job?
        Do you work from home nine to five? => typing all day
        Which activities happen at that desk?
        Home office, game room or studio?
        Will you be practicing guitar or cello on it? => playing music
        How often will it get sat in?
        Tell me how you plan to use it.
        Is it mainly somewhere to unwind after hours? => kicking back
        What keeps you in your seat?
        How long do you stay put before getting up?
      unlisted: |
        Do you need casters for carpet or hardwood?
        Should it swivel all the way around?
        Would you like a pull-out footrest?
        What weight capacity do you need?
        Are you happy to assemble it yourself?
        Do you want wheels that lock?
        Would you like a massage function?
        Interested in a heated seat?
        Chrome base or nylon base?
        Do you need a floor mat as well?
        Will it be paired with a standing desk, like a drafting stool?
        Do you want a coat hanger or cup holder attached?
        Must it be BIFMA certified?
        Have you considered a kneeling or saddle stool?
        How soon do you need it shipped?
        Do you need it to stack for storage?
      budget: |
        How much do you want to spend on a desk chair?
        Is there a price cap or a work stipend for the chair?
        Cheap and cheerful seating, or a premium outlay?
      brand: |
        Any chair manufacturer you favor?
        Are there office furniture brands you avoid?
        Do names like Jaskel or Pellomar mean anything to you?
      occasion: |
        Who are we finding a chair for today?
        Who will be sitting in it, you or someone else?
        Is it replacing a chair that broke?
        Is the chair a present for somebody?
      household: |
        Do kids come in and spin on your chair?
        Any pets that might claw it or nap by the wheels?
        Are there small children or animals around your home office?
      priorities: |
        What should I put first when I'm comparing chairs for you?
        What matters most to you in an office chair?
        What does a desk chair absolutely have to get right?
        Which features top your wish list for seating?
        Describe your ideal chair.
    statements:
      desk_activity:
        "typing all day": |
          wfh full time
          coding all day
          8+ hours at the computer
          desk job, nine to five
          data entry
          long workdays typing
          I'm a software developer and rarely leave my keyboard.
          I work remotely, forty hours a week.
          I'm an accountant glued to spreadsheets from breakfast to dinner.
          I do ten-hour shifts of customer support on a PC.
          I'm writing my dissertation and study from dawn till dusk.
          I'm a programmer, so I'm parked there for the entire workday.
        "kicking back": |
          gaming
          netflix and youtube
          just chilling
          relaxing with my feet up
          watching movies
          lounging after work
          I play console games with a controller all evening.
          I binge shows and sometimes doze off.
          It's where I unwind and scroll on my phone.
          I like to veg out with anime and snacks.
          I laze around and take the odd nap there.
          It's purely for leisure, Xbox and downtime.
        "playing music": |
          guitar practice
          playing cello
          for my music studio
          piano lessons
          jamming on bass
          rehearsing my instrument
          I'm a musician and record songs sitting down.
          I strum my acoustic or banjo in it.
          I run through scales on the violin each morning.
          I play saxophone and clarinet at a music stand.
          I need somewhere to sit while bowing for orchestra rehearsal.
          I learn my band's set on the ukulele and accordion.
        "short sittings": |
          occasional use
          just paying bills
          a few minutes at a time
          quick email checks
          now and then
          half an hour tops
          I rarely sit there, maybe once or twice a week.
          I perch briefly to sort the mail and then get up.
          It's a spare that stays tucked under the table.
          I only pop in to print something or sign a form.
          It'll hardly get used, just the odd bit of household admin.
          I do my makeup there for ten minutes and slide it away.
    terms:
      color:
        "black": jet black, ebony, all-black
        "gray": slate, graphite, silver, gunmetal
        "blue": royal blue, indigo, sky blue
        "white": off-white, pearl, pure white
        "beige": cream, taupe, oatmeal, khaki
        "green": emerald, forest green, moss, mint
      material:
        "mesh": breathable back, ventilated, netted, airy weave
        "fabric": linen, tweed, woven cloth, cloth-covered
        "leather": real leather, full-grain, top-grain, nappa, leathery
        "velvet": velvety, velveteen, crushed velvet
      back_height:
        "low-back": short backrest, lowback, half back, lowest backrest
        "mid-back": medium backrest, midback, shoulder-blade height, mid-height back
        "high-back": tall backrest, highback, full-height back, head support, neck support
      armrests:
        "adjustable": 4d arms, 3d arms, height-adjustable arms, arms that move, sliding arms
        "fixed": static arms, rigid arms, loop arms, arms that stay put
        "flip-up": fold-away arms, flip arms, retractable arms, swing-up arms, arms that lift up
        "armless": no armrests, without armrests, arm-free, open sides
      lumbar_support:
        "gentle": mild lumbar, light lumbar, slight curve, minimal lumbar
        "moderate": medium lumbar, some lumbar, average lumbar, mid-level support
        "pronounced": strong lumbar, aggressive lumbar, lots of back support, prominent curve
      cushion:
        "plush": cloud-like, softest, super soft, overstuffed, sink-in, ultra padded
        "soft": softer, cushiony, squishy, softish
        "medium-firm": semi-firm, fairly firm, firm with some give, medium cushion
        "firm": firmer, firmest, stiff seat, solid seat, dense foam
      recline:
        "upright": sits straight, bolt upright, vertical, non-reclining, ninety degrees
        "slight recline": reclines a bit, small tilt, leans back slightly, little recline, mild tilt
        "deep recline": reclines a lot, leans right back, lies back, full recline, goes nearly flat
      style:
        "modern": futuristic, trendy, designer look, up-to-date
        "minimalist": clean lines, plain-looking, pared-down, scandi, simple design
        "classic": executive look, boardroom, old-fashioned, stately, banker's style
        "sporty": racing style, racer, bucket-seat, gamer look, race car
      warranty:
        "1-year": one year, 12 months, twelve months, 1 yr
        "3-year": three years, 36 months, 3 yr, three-year
        "5-year": five years, 60 months, 5 yr, five-year
        "10-year": ten years, decade, 10 yr, ten-year, longest warranty
      seat_depth:
        "shallow": shallower, short seat, short seat pan, compact seat
        "mid-depth": medium depth, regular depth, average depth, normal depth
        "deep": deeper seat, extra depth, long seat pan, extended seat
