format: 1
name: wristwatch
label: wristwatch
phrase: a wristwatch
synonyms: [watch, wrist watch, timepiece, watches]
uses:
  - something to tell the time with
  - a way to check the time without a phone
  - something for the wrist that keeps time
  - something to wear that shows the hour
  - a wearable way to keep track of time
id_prefix: WW
title: "Wristwatch, {case_size}, {color} Dial, {material} Strap"
products: 420
min_price_cents: 8000
max_price_cents: 78000
brands:
  Quillix: budget
  Yorvex: budget
  Orbexa: mid
  Calvrio: mid
  Fenzari: mid
  Sovrenne: premium
  Ombrask: premium
flags:
  small_parts: {label: has small pins that can come loose, share: 0.26}
  animal_derived: {label: is made with animal hide, when: {material: [leather]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
praise:
  - Has not left my wrist since it came.
  - Came in a lovely box.
  - Even nicer than in the photos.
  - People keep asking about it.
  - Setting it took seconds.
gripes:
  - The clasp is fiddly.
  - The crown is stiff.
  - The manual is tiny.
  - The box came dented.
  - Support was slow to reply.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} dial"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.5, markup: 0, synonyms: [ivory, snow]}
      - {name: blue, popularity: 1.3, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.2, markup: 0, synonyms: [olive, sage]}
      - {name: gray, popularity: 1, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 3
    phrase: "a {} strap"
    synonyms: [strap, band, bracelet, strap material, made of]
    values:
      - {name: steel, popularity: 1.7, markup: 0.15, synonyms: [stainless, metal]}
      - {name: leather, popularity: 1.6, markup: 0.08, synonyms: [hide, calfskin]}
      - {name: nylon, popularity: 1, markup: -0.1, synonyms: [nato, webbing]}
      - {name: rubber, popularity: 1, markup: -0.06, synonyms: [silicone]}

  - name: case_size
    label: case size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} case"
    synonyms: [size, diameter, how big, millimeters, wrist size]
    values:
      - {name: 34 mm, popularity: 1, markup: -0.03, synonyms: [34mm]}
      - {name: 38 mm, popularity: 1.6, markup: 0, synonyms: [38mm]}
      - {name: 41 mm, popularity: 1.7, markup: 0.02, synonyms: [41mm]}
      - {name: 44 mm, popularity: 1, markup: 0.05, synonyms: [44mm]}

  - name: complication
    label: extra function
    kind: search
    scale: nominal
    importance: 1
    synonyms: [complication, complications, functions, subdials, extras]
    values:
      - {name: time-only, phrase: a time-only display, popularity: 1.4, markup: -0.08,
         synonyms: [three-hand, just the time]}
      - {name: date window, phrase: a date window, popularity: 1.7, markup: 0, synonyms: [date, calendar]}
      - {name: chronograph, phrase: a chronograph, popularity: 1.2, markup: 0.18, synonyms: [stopwatch, chrono]}
      - {name: dual time, phrase: a second time zone, popularity: 1, markup: 0.12, synonyms: [gmt, travel time]}

  - name: markers
    label: hour markers
    kind: experience
    scale: nominal
    importance: 2
    synonyms: [markers, numerals, indices, numbers, legibility]
    values:
      - {name: Arabic numerals, popularity: 1.4, markup: 0, synonyms: [arabic, digits]}
      - {name: Roman numerals, popularity: 1, markup: 0.02, synonyms: [roman]}
      - {name: baton markers, popularity: 1.5, markup: 0, synonyms: [batons, sticks]}
      - {name: dot markers, popularity: 1, markup: 0, synonyms: [dots]}

  - name: heft
    label: heft
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} feel"
    synonyms: [weight, how heavy, thickness, bulk, wrist presence]
    values:
      - {name: featherlight, popularity: 1.2, markup: 0, synonyms: [light, thin]}
      - {name: midweight, popularity: 1.6, markup: 0, synonyms: [medium weight]}
      - {name: substantial, popularity: 1, markup: 0.05, synonyms: [heavy, chunky]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 3
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, markup: 0, synonyms: [traditional, timeless]}
      - {name: minimalist, popularity: 1.3, markup: 0.03, synonyms: [minimal, understated]}
      - {name: sporty, popularity: 1.1, markup: 0, synonyms: [athletic, racy]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: movement
    label: movement
    kind: credence
    scale: nominal
    importance: 3
    phrase: "a {} movement"
    synonyms: [caliber, calibre, mechanism, winding, power source]
    guide: The movement is what drives the hands, and it trades accuracy and low upkeep against mechanical craft and
      never needing a battery.
    values:
      - {name: quartz, popularity: 1.5, markup: -0.15, synonyms: [battery-powered]}
      - {name: automatic, popularity: 1.7, markup: 0.25, synonyms: [self-winding]}
      - {name: solar, popularity: 1.2, markup: 0, synonyms: [light-powered]}
      - {name: hand-wound, popularity: 1, markup: 0.18, synonyms: [manual wind]}

  - name: crystal
    label: crystal
    kind: credence
    scale: nominal
    importance: 2
    phrase: "a {} crystal"
    synonyms: [glass, lens, scratch resistance, scratches, shatter]
    guide: The crystal covers the dial, and harder ones resist scratches while softer ones resist shattering and can be
      polished.
    values:
      - {name: acrylic, popularity: 1, markup: -0.06, synonyms: [hesalite, plexiglass]}
      - {name: mineral, popularity: 1.2, markup: 0, synonyms: [hardened glass]}
      - {name: sapphire, popularity: 1.8, markup: 0.14, synonyms: [corundum]}

  - name: water_resistance
    label: water resistance
    kind: credence
    scale: graded
    importance: 3
    phrase: "{} of water resistance"
    synonyms: [water, waterproof, swimming, depth rating, diving]
    guide: Water resistance is tested in still water, so the real depth that a watch can stand is far less than the
      stated one.
    values:
      - {name: 30 m, popularity: 0, markup: 0, synonyms: [3 atm]}
      - {name: 50 m, popularity: 1.4, markup: 0.04, synonyms: [5 atm]}
      - {name: 100 m, popularity: 1.6, markup: 0.09, synonyms: [10 atm]}
      - {name: 200 m, popularity: 1, markup: 0.16, synonyms: [20 atm]}

needs:
  importance: {color: 3, movement: 4}
  uses: [a wristwatch, a new watch, a nice watch]
  attributes:
    - name: color
      label: color
      kind: search
      importance: 3
      phrase: "a {} dial"
      synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
      values:
        - {name: black, popularity: 1.8, synonyms: [jet, onyx]}
        - {name: white, popularity: 1.5, synonyms: [ivory, snow]}
        - {name: blue, popularity: 1.3, synonyms: [navy, cobalt]}
        - {name: green, popularity: 1.2, synonyms: [olive, sage]}
        - {name: gray, synonyms: [grey, charcoal]}
        - {name: beige, synonyms: [tan, sand]}
    - name: complication
      label: extra function
      kind: search
      importance: 2
      synonyms: [complication, complications, functions, subdials, extras]
      values:
        - {name: time-only, phrase: a time-only display, popularity: 1.4, markup: -0.08,
           synonyms: [three-hand, just the time]}
        - {name: date window, phrase: a date window, popularity: 1.7, synonyms: [date, calendar]}
        - {name: chronograph, phrase: a chronograph, popularity: 1.2, markup: 0.18, synonyms: [stopwatch, chrono]}
        - {name: dual time, phrase: a second time zone, popularity: 0.6, markup: 0.12, synonyms: [gmt, travel time]}
    - name: water_resistance
      label: water resistance
      kind: credence
      scale: graded
      importance: 3
      phrase: "{} of water resistance"
      synonyms: [water, waterproof, depth rating]
      guide: Water resistance is tested in still water, so the real depth that a watch can stand is far less than the
        stated one.
      values:
        - {name: 50 m, popularity: 0, synonyms: [5 atm]}
        - {name: 100 m, popularity: 2, markup: 0.05, synonyms: [10 atm]}
        - {name: 200 m, markup: 0.12, synonyms: [20 atm]}
    - name: lume
      label: glow in the dark
      kind: experience
      scale: graded
      importance: 2
      phrase: "a {} glow on the hands"
      synonyms: [lume, luminous, glow, read in the dark, luminescence]
      values:
        - {name: brief, popularity: 0, synonyms: [faint lume]}
        - {name: three-hour, popularity: 1.6, markup: 0.03, synonyms: [3-hour]}
        - {name: all-night, markup: 0.07, synonyms: [strong lume]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will repair the works, which is otherwise costly.
      values:
        - {name: 1-year, popularity: 0, synonyms: [1 year]}
        - {name: 3-year, popularity: 1.5, markup: 0.05, synonyms: [3 years]}
        - {name: 5-year, markup: 0.1, synonyms: [5 years]}
  directions:
    case_size: [smaller, bigger]
    heft: [lighter, heavier]
    water_resistance: [less water-resistant, more water-resistant]
    lume: [dimmer in the dark, that glows for longer]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: wearing
      label: what it is worn for
      question: When will you mostly be wearing it?
      synonyms: [wear it for, wearing it for, when will you wear it, where will you wear it, use it for, what is it for,
                 main use, activities]
      importance: 2
      values:
        - name: swimming
          says:
            - I'll keep it on when I swim laps.
            - I go snorkeling whenever I can, and I won't be taking it off.
            - I surf most weekends, and it's coming with me.
          gift: They'll keep it on when they swim laps.
          implies: {water_resistance: [100 m, 200 m], material: rubber}
        - name: night shifts
          says:
            - I work long night shifts, and need the time at a glance with the lights off.
            - I'm up until dawn with a telescope, noting the exact time without a light.
            - I check the time at four in the morning, half asleep and without my glasses.
          gift: They work long night shifts, and need the time at a glance with the lights off.
          implies: {lume: all-night, markers: [Arabic numerals, baton markers]}
        - name: heirloom
          says:
            - I'm starting a collection of traditional watchmaking, to keep for life.
            - I admire the old craft of watchmaking, and want a piece to pass on unmarked.
            - I want an heirloom that a watchmaker can keep ticking for generations.
          gift: They admire the old craft of watchmaking, and will keep it for life.
          implies: {movement: [automatic, hand-wound], crystal: sapphire}
        - name: hands-on work
          says:
            - It will get knocked and scraped all day in my workshop.
            - I'll have it on while I hammer, drill and lay bricks.
            - I do rough jobs with power tools, and it will take a beating.
          gift: It will get knocked and scraped all day in their workshop.
          implies: {movement: [quartz, solar], crystal: [mineral, sapphire]}
    - name: wrist
      label: wrist
      question: How would you describe your wrists?
      synonyms: [your wrist, your wrists, wrist measurement, wrist circumference, thin wrists, thick wrists]
      values:
        - name: slender
          popularity: 2
          says: ["My wrists are very thin.", "My wrists are so slender that I punch extra holes in every band."]
          implies: {case_size: [34 mm, 38 mm]}
        - name: average
          popularity: 4
          says: ["My wrists are neither thick nor thin.", "I have pretty ordinary wrists."]
        - name: thick
          popularity: 2
          says: ["I have wrists like a blacksmith's.", "My wrists are so thick that most watches look like toys."]
          implies: {case_size: [41 mm, 44 mm]}
    - name: travel
      implies:
        often: {complication: dual time}
  examples:  # Model-written.
    questions:
      color: |
        Which dial shade are you drawn to?
        What color dial would you like?
        A dark face or a pale one?
        Does a blue dial appeal to you? => blue
        Any shade you favor behind the hands?
        Do you like a creamy champagne tone? => beige
      material: |
        Metal bracelet or leather band?
        What kind of strap do you want?
        Leather band or metal bracelet?
        Would you like stainless links? => steel
        Do you like soft silicone? => rubber
        Is a woven NATO your thing? => nylon
        What should the band be made of?
        Do you want a strap that softens and gains patina with age? => leather
        Which material feels best against your skin?
        Fabric, hide or steel to fasten it on?
      case_size: |
        How big a face do you like, in millimeters if you know?
        What case size do you prefer?
        How many millimeters across?
        Do you like a big face? => 41 mm; 44 mm
        Would you like it under 40 mm? => 34 mm; 38 mm
        Dainty or oversized?
        What diameter is the one you wear now?
        34, 38, 41 or 44?
        How wide should the dial be?
        Do you want the smallest one we carry? => 34 mm
      complication: |
        Should it do anything besides tell the time, like show the date or work as a stopwatch?
        Do you want any extra functions?
        Is seeing the date useful? => date window
        Do you need a stopwatch? => chronograph
        Would you like to track a second time zone? => dual time
        Just hours and minutes, nothing else? => time-only
        Which complication would you actually use?
        Chrono, GMT or calendar?
        What should it do besides tell the time?
        Any interest in subdials and pushers for timing things? => chronograph
      markers: |
        Numbers, Roman numerals or simple lines around the dial?
        What kind of hour markers do you like?
        Numbers, lines or dots?
        Do you want ordinary digits around the face? => Arabic numerals
        Do you like Roman numerals? => Roman numerals
        Are you fine reading a dial with no numbers? => baton markers; dot markers
        How should the hours be shown?
        Any preference on indices?
        XII or 12 at the top?
        Slim bars or round pips, which do you find more legible?
      heft: |
        Do you like to feel a watch on your arm, or barely notice it?
        How heavy should the watch feel?
        Do you want to forget you have it on? => featherlight
        Do you enjoy some heft on your arm? => substantial
        Thin and light or thick and chunky?
        How much wrist presence do you like?
        Is a middling weight about right? => midweight
        Does bulk bother you? => featherlight
        Any limit in grams?
        Barely there, or reassuringly solid?
      style: |
        Dressy and timeless, or tough-looking?
        What style of watch do you like?
        Classic, minimalist, sporty or rugged?
        Do you go for a clean, uncluttered design? => minimalist
        What look would suit your outfits and taste?
        Are you drawn to a tough military aesthetic? => rugged
      movement: |
        Do you enjoy the ritual of winding, or would you rather have quartz?
        What movement do you prefer?
        Quartz or mechanical?
        Would you enjoy winding it each morning? => hand-wound
        Do you like the idea of it charging from light? => solar
        Are you okay changing a battery every few years? => quartz
        Should it be powered by the motion of your arm? => automatic
        What do you want ticking inside?
        Set-and-forget accuracy or gears and springs?
        Any feelings about the caliber or mechanism?
      crystal: |
        Is sapphire glass a must?
        What kind of crystal would you like?
        Sapphire, mineral or acrylic?
        Does the glass need to be practically scratchproof? => sapphire
        Do you like a vintage plexi dome that you can polish? => acrylic
        Are scratches or shattering the bigger worry?
        What should cover the dial?
        Is regular hardened glass good enough? => mineral
        How hard does the lens need to be?
        How much would scuffs on the front bother you?
      water_resistance: |
        How deep underwater does it need to be rated for?
        How much water resistance do you need?
        50, 100 or 200 meters?
        Is surviving splashes and hand washing enough? => 50 m
        Do you need a diver's depth rating? => 200 m
        How waterproof should it be?
        Does it have to withstand being submerged? => 100 m; 200 m
        How many ATM or bar?
        How wet is it likely to get?
        To what depth should it stay sealed?
      lume: |
        do you need to read it in the dark
        Do you need it to glow in the dark? => three-hour; all-night
        How long should the hands stay luminous?
        Should it still be shining at dawn? => all-night
        Is a brief glimmer enough? => brief
        How important is lume?
        A few hours of glow or the whole night?
        How readable does it have to be with the lights off?
        Faint or bright luminescence?
        Any need for low-light visibility?
      warranty: |
        How long a guarantee would you expect on a watch?
        How long a warranty do you want?
        One, three or five years?
        Would a twelve-month guarantee do? => 1-year
        Do you want the longest coverage available? => 5-year
        For how long should repairs be free?
        Is multi-year protection against defects important? => 3-year; 5-year
        How long should the maker stand behind it?
        Any minimum guarantee in case it stops?
        How much peace of mind do you want if something breaks?
      wearing: |
        Something for the gym, or for the boardroom?
        Is this a piece to hand down one day, or one to work in?
        What will you be doing while it's on your wrist?
        When will you mostly be wearing it?
        What's the watch mainly for?
        Will you swim with it on? => swimming
        Do you work nights? => night shifts
        Is it something to hand down one day? => heirloom
        Do you work with your hands? => hands-on work
        What do you do for a living?
        What activities will it see?
        Tell me about a typical day with it on.
        Pool, workshop, late shifts or a keepsake?
        Are you into surfing, snorkeling or diving? => swimming
        Are you up and about while everyone else is asleep? => night shifts
        Are you a collector who'll keep it for life? => heirloom
        Will it get banged around tools and machinery? => hands-on work
        Where do you plan to wear it?
        Any hobbies or sports it needs to keep up with?
        Is it a piece to treasure or an everyday workhorse?
        How do you see yourself using it?
        What sort of environment will it live in?
        What role will it play in your lifestyle?
      wrist: |
        Would you call your wrists slim, average or thick?
        How would you describe your wrists?
        What's your wrist circumference?
        Are your wrists on the thin side? => slender
        Do you have big wrists? => thick
        Slim, average or broad in the wrist?
        Do you usually have to punch extra holes or take out links? => slender
        Are bracelets often too tight to close on you? => thick
        How many inches is it around your arm, just above the hand?
        Are you fine-boned or more heavily built?
      unlisted: |
        Do you want smart features like notifications?
        Do you need step counting or heart rate?
        Analog or digital?
        Would you like a rotating bezel?
        Round, square or rectangular?
        Do you want a see-through caseback?
        Do you need an alarm?
        Would you like it engraved?
        Is Swiss made important to you?
        Pin buckle or deployant clasp?
        Men's, women's or unisex?
        Do you want gold plating or diamonds?
        Do you need GPS?
        Is antimagnetic shielding a requirement?
        Would you like a presentation box?
        Are you after a numbered limited edition?
      budget: |
        What's your budget for the watch?
        How much are you comfortable paying for a timepiece?
        An inexpensive watch, or a bit of a splurge?
      brand: |
        Do you have a favorite watch brand?
        Any watchmakers you admire, like Orbexa or Sovrenne?
        Does the name on the dial matter to you?
      occasion: |
        Is the watch for yourself or a gift?
        Is it a present for a graduation, birthday or anniversary?
        Are you replacing a watch that was lost or broke?
      household: |
        Any young children who might get hold of the watch?
        Do you have pets that could knock it off the nightstand?
        Are there toddlers or animals at home?
      priorities: |
        What matters most to you in a watch?
        What do you look for first in a timepiece?
        Any must-haves for your next wristwatch?
        Which qualities would make it the perfect watch for you?
    statements:
      wearing:
        "swimming": |
          for swimming
          laps in the pool
          surfing
          snorkeling and scuba
          water sports
          in the ocean a lot
          I swim every morning and never take it off.
          I'm training for the open-water leg of a triathlon.
          I'm a lifeguard, so I'm in and out of the sea.
          I go diving on reefs whenever I can.
          I do freestyle and breaststroke at the Y.
          I'm a swimmer and take a dip in the lake most days.
        "night shifts": |
          night shifts
          I work nights
          graveyard shift
          overnight duty
          stargazing till dawn
          on call at 3am
          I'm a nurse doing rounds on a darkened ward.
          I patrol as a security guard from dusk until sunrise.
          I'm awake in the small hours and can't turn on a lamp.
          I'm on third shift, starting at midnight.
          I do astronomy and sit at the telescope in pitch darkness.
          My schedule is nocturnal, so I'm up while everyone sleeps.
        "heirloom": |
          an heirloom
          to pass down
          for my collection
          a keepsake
          to keep for life
          future family treasure
          I want my son to inherit it one day.
          I hope my grandchildren will still be wearing it.
          I'm a collector with a love of horology.
          It should be handed on through the generations.
          I'd like a legacy piece to cherish for decades.
          I appreciate the watchmaker's craft and will keep it forever.
        "hands-on work": |
          in the workshop
          construction job
          I'm a mechanic
          manual labor
          DIY and carpentry
          a work beater
          I work with my hands and bang into things constantly.
          I'm a plumber, reaching behind pipes all day.
          It'll be on while I weld, drill and hammer.
          I'm on the factory floor around heavy machinery.
          I fix engines in the garage, and it'll get knocked about.
          I'm in the trades, on building sites with power tools.
      wrist:
        "slender": |
          thin wrists
          small wrist
          skinny, about 6 inches
          tiny and bony
          I'm petite, with narrow, delicate wrists.
          I always end up on the last hole and it still slides around.
          My wrists are so slim that my thumb and finger overlap around them.
        "average": |
          average wrists
          normal wrist
          medium, about 7 inches
          somewhere in between
          My wrists are pretty typical, neither big nor small.
          I usually buckle on the middle hole.
          My wrists are ordinary, and most things fit out of the box.
        "thick": |
          big wrists
          thick wrist
          large, 8 inches or more
          wide and beefy
          I'm big-boned, with broad, muscular forearms.
          Most bands barely close around me.
          My wrists are so huge that I need extra links added.
    terms:
      color:
        "black": "ebony, blacked-out, black face"
        "white": "pearl, polar, white face"
        "blue": "midnight blue, azure, indigo, royal blue"
        "green": "emerald, forest green, jade, racing green"
        "gray": "slate, anthracite, graphite, gunmetal"
        "beige": "cream, champagne, khaki, parchment"
      material:
        "steel": "link bracelet, metal links, milanese, oyster bracelet, jubilee"
        "leather": "suede, cowhide, alligator, cordovan, croc"
        "nylon": "fabric strap, canvas strap, woven band, perlon, cloth band"
        "rubber": "resin band, FKM, polyurethane, rubberized"
      case_size:
        "34 mm": "34 millimeters, thirty-four, smallest case, dainty face"
        "38 mm": "38 millimeters, thirty-eight"
        "41 mm": "41 millimeters, forty-one"
        "44 mm": "44 millimeters, forty-four, biggest case, oversized face"
      complication:
        "time-only": "no date, no complications, only the time, three-hander, dateless"
        "date window": "date display, shows the date, day of the month, datejust"
        "chronograph": "timer, lap timing, pushers, tachymeter"
        "dual time": "two time zones, world time, worldtimer, home time, UTC hand"
      markers:
        "Arabic numerals": "regular numbers, ordinary numbers, numbered dial, 1 to 12, plain numbers"
        "Roman numerals": "romans, XII, Latin numerals, roman numbers"
        "baton markers": "line markers, bar indices, stick indices, dashes, tick marks"
        "dot markers": "round markers, pips, circular indices, dotted"
      heft:
        "featherlight": "lightweight, ultralight, barely there, weightless, lightest"
        "midweight": "moderate weight, average weight, mid-weight"
        "substantial": "hefty, weighty, heavyweight, solid feel, heaviest"
      style:
        "classic": "dressy, elegant, old-school, vintage-looking"
        "minimalist": "uncluttered, Bauhaus, sleek, clean design, Scandinavian"
        "sporty": "racing-style, sport-style, motorsport"
        "rugged": "tactical, military, field-style, tough-looking"
      movement:
        "quartz": "battery-operated, runs on a battery, takes a battery"
        "automatic": "auto, winds itself, rotor, selfwinding"
        "solar": "eco-drive, sun-powered, charges in light, solar-powered"
        "hand-wound": "wind-up, hand-winding, manually wound, wind it myself, handwound"
      crystal:
        "acrylic": "plexi, plastic crystal, perspex, polishable, shatterproof"
        "mineral": "hardlex, tempered glass, mineral glass, toughened glass"
        "sapphire": "scratchproof, scratch-proof, hardest glass, saphire"
      water_resistance:
        "50 m": "50m, 50 meters, 5 bar, splashproof, 165 feet"
        "100 m": "100m, 100 meters, 10 bar, 330 feet"
        "200 m": "200m, 200 meters, 20 bar, dive-rated, 660 feet"
      lume:
        "brief": "short glow, weak lume, dim glow, minimal lume"
        "three-hour": "glows a few hours, medium lume, moderate glow, 3 hours of glow"
        "all-night": "glows all night, glows till morning, long-lasting lume, brightest lume, tritium"
      warranty:
        "1-year": "one-year, 12 months, twelve-month, 1 yr"
        "3-year": "three-year, three years, 36 months, 3 yr"
        "5-year": "five-year, five years, 60 months, 5 yr, longest warranty"
