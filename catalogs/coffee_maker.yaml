format: 1
name: coffee_maker
label: coffee maker
phrase: a coffee maker
synonyms: [coffee machine, coffeemaker, brewer, coffee brewer, coffee pot]
uses:
  - something to brew coffee with
  - a way to get a morning cup without going out
  - something for a coffee drinker's kitchen
  - something that turns beans into a hot drink
  - a kitchen fix for a caffeine habit
id_prefix: CM
title: "{capacity} {material} {brew_method} Coffee Maker, {color}"
products: 420
min_price_cents: 4500
max_price_cents: 42000
brands:
  Hobrin: budget
  Wexlo: budget
  Gustrel: mid
  Teklund: mid
  Norvane: mid
  Marzuvo: premium
  Cuvenza: premium
flags:
  small_parts: {label: has small removable valves and seals, share: 0.22}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.2}
  non_recyclable: {label: makes waste that cannot be recycled, share: 0.05, when: {brew_method: [capsule]}}
praise:
  - Has worked every morning without fail.
  - Rinses clean in seconds.
  - Never spills a drop.
  - Guests always ask about it.
  - The manual is short and clear.
gripes:
  - The lid came loose after a month.
  - Leaves a puddle on the counter.
  - The cord is too short.
  - The first few cups tasted odd.
  - Spare parts are hard to find.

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
      - {name: white, popularity: 1.3, markup: 0, synonyms: [ivory, snow]}
      - {name: red, popularity: 1.2, markup: 0, synonyms: [burgundy, crimson]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} body"
    synonyms: [body, housing, casing, made of]
    values:
      - {name: steel, popularity: 1.8, markup: 0.12, synonyms: [stainless, stainless steel]}
      - {name: plastic, popularity: 1, markup: -0.18, synonyms: [polymer]}
      - {name: glass, popularity: 1.2, markup: 0, synonyms: [borosilicate]}
      - {name: ceramic, popularity: 1, markup: 0.08, synonyms: [porcelain, stoneware]}

  - name: brew_method
    label: brew method
    kind: search
    scale: nominal
    importance: 3
    phrase: "{} brewing"
    synonyms: [brewing, brewing method, kind of coffee, type of coffee, type of machine]
    values:
      - {name: drip, popularity: 1.8, markup: -0.1, synonyms: [batch brew]}
      - {name: espresso, popularity: 1.5, markup: 0.35, synonyms: [shots, pump]}
      - {name: capsule, popularity: 1.2, markup: -0.03, synonyms: [pod, pods]}
      - {name: pour-over, popularity: 1, markup: 0, synonyms: [pour over, pourover]}
      - {name: cold-steep, popularity: 1, markup: -0.08, synonyms: [cold brew, iced coffee]}

  - name: capacity
    label: capacity
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} capacity"
    synonyms: [cups, how many cups, size, servings, volume]
    values:
      - {name: 2-cup, popularity: 1.2, markup: -0.08, synonyms: [two cups]}
      - {name: 4-cup, popularity: 1.5, markup: 0, synonyms: [four cups]}
      - {name: 8-cup, popularity: 1.5, markup: 0.06, synonyms: [eight cups]}
      - {name: 12-cup, popularity: 1, markup: 0.12, synonyms: [twelve cups]}

  - name: controls
    label: controls
    kind: experience
    scale: nominal
    importance: 2
    synonyms: [buttons, interface, control panel, operation, settings]
    values:
      - {name: one button, phrase: a single start button, popularity: 1.5, markup: -0.05,
         synonyms: [one-touch, single button]}
      - {name: dials, phrase: hands-on dials, popularity: 1.2, markup: 0.03, synonyms: [knobs]}
      - {name: touchscreen, phrase: a touchscreen, popularity: 1, markup: 0.14, synonyms: [touch screen, digital]}

  - name: strength
    label: cup strength
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} cup"
    synonyms: [strength, taste, flavor, intensity, how strong]
    values:
      - {name: mild, popularity: 1, markup: 0, synonyms: [delicate, light]}
      - {name: balanced, popularity: 1.6, markup: 0, synonyms: [medium]}
      - {name: bold, popularity: 1.4, markup: 0.03, synonyms: [strong, intense]}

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
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: filter
    label: filter type
    kind: credence
    scale: nominal
    importance: 1
    phrase: "a {} filter"
    synonyms: [filter, filters, filtration, sediment, oils]
    guide: The filter decides how much oil and sediment reach the cup, trading clarity against body and rinsing against
      refills.
    values:
      - {name: paper, popularity: 1.4, markup: -0.02, synonyms: [disposable]}
      - {name: metal, popularity: 1.4, markup: 0.03, synonyms: [permanent, gold-tone]}
      - {name: cloth, popularity: 1, markup: 0.02, synonyms: [flannel]}

  - name: heater
    label: heater type
    kind: credence
    scale: nominal
    importance: 1
    phrase: "a {} heater"
    synonyms: [heater, heating, heating system, warm-up, heats up]
    guide: The heater trades how soon the first cup is ready against how steady the water stays over several cups.
    values:
      - {name: thermoblock, popularity: 1.5, markup: 0, synonyms: [on-demand]}
      - {name: boiler, popularity: 1.2, markup: 0.12, synonyms: [tank heater]}
      - {name: thick-film, popularity: 1, markup: 0.06, synonyms: [flash heater]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 1
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
    guide: The warranty says how long the maker will cover leaks and scale damage, which tend to show after a year or
      two.
    values:
      - {name: 1-year, popularity: 0, markup: 0, synonyms: [1 year]}
      - {name: 2-year, popularity: 1.5, markup: 0.07, synonyms: [2 years]}
      - {name: 5-year, popularity: 1, markup: 0.14, synonyms: [5 years]}

needs:
  importance: {color: 2, material: 3}
  uses: [a new coffee maker, a coffee machine, something to make coffee with]
  title: "{material} {brew_method} Coffee Maker, {color}"
  without: [filter]
  attributes:
    - name: material
      label: material
      kind: search
      importance: 2
      phrase: "a {} body"
      synonyms: [body, housing, casing, made of]
      values:
        - {name: steel, popularity: 1.8, markup: 0.12, synonyms: [stainless, stainless steel]}
        - {name: plastic, markup: -0.18, synonyms: [polymer]}
        - {name: aluminum, popularity: 1.1, markup: 0.06, synonyms: [aluminium]}
    - name: brew_method
      label: brew method
      kind: search
      importance: 3
      phrase: "{} brewing"
      synonyms: [brewing, brewing method, type of machine, kind of machine]
      values:
        - {name: drip, popularity: 1.8, markup: -0.1, synonyms: [batch brew]}
        - {name: espresso, popularity: 1.5, markup: 0.25, synonyms: [shots, pump]}
        - {name: capsule, popularity: 1.2, markup: -0.03, synonyms: [pod, pods]}
        - {name: pour-over, phrase: automatic pour-over brewing, synonyms: [pour over, pourover]}
    - name: capacity
      label: tank size
      kind: search
      scale: ordinal
      importance: 2
      phrase: "a {} water tank"
      synonyms: [capacity, tank, water tank, reservoir, size, volume]
      values:
        - {name: small, popularity: 1.2, markup: -0.06, synonyms: [compact]}
        - {name: mid-size, popularity: 1.6, synonyms: [midsize, medium-sized]}
        - {name: large, markup: 0.08, synonyms: [big]}
    - name: temperature
      label: temperature setting
      kind: credence
      scale: ordinal
      importance: 2
      synonyms: [temperature, brew temperature, how hot, thermostat, degrees]
      guide: Hotter water draws more out of the grounds, so a finer setting gives more say over the cup and more to get
        wrong.
      values:
        - {name: fixed, phrase: one fixed temperature, popularity: 1.4, markup: -0.04, synonyms: [factory-set]}
        - {name: three presets, phrase: three temperature presets, popularity: 1.2, markup: 0.03, synonyms: [presets]}
        - {name: to the degree, phrase: temperature control to the degree, markup: 0.12, synonyms: [pid, precise]}
    - name: descaling
      label: descaling
      kind: credence
      scale: graded
      importance: 1
      synonyms: [descale, limescale, cleaning, maintenance, upkeep]
      guide: Minerals slowly clog the heater, and machines differ in how much of the clearing they do for you.
      values:
        - {name: by hand, phrase: descaling by hand, popularity: 0, synonyms: [manual descaling]}
        - {name: reminder light, phrase: a descaling reminder light, popularity: 1.7, markup: 0.03}
        - {name: self-descaling, phrase: a self-descaling cycle, markup: 0.1, synonyms: [self-cleaning]}
    - name: warranty
      label: warranty
      kind: credence
      scale: graded
      importance: 2
      phrase: "a {} warranty"
      synonyms: [guarantee, warranty length, warranty period, years of coverage, repairs covered]
      guide: The warranty says how long the maker will cover leaks and failed pumps, which tend to show after a year or
        two.
      values:
        - {name: 1-year, popularity: 0, synonyms: [1 year]}
        - {name: 2-year, popularity: 1.5, markup: 0.07, synonyms: [2 years]}
        - {name: 5-year, markup: 0.14, synonyms: [5 years]}
  directions:
    capacity: [with a smaller tank, with a bigger tank]
    strength: [that brews milder, that brews stronger]
    temperature: [with fewer temperature settings, with finer temperature settings]
    descaling: [with less help against limescale, with more help against limescale]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: coffee_habit
      label: coffee habit
      question: How do you like to have your coffee?
      synonyms: [what do you drink, kind of coffee, type of coffee, coffee routine, take your coffee, your mornings,
                 use it for, usual order]
      values:
        - name: home barista
          popularity: 1.1
          says:
            - I want to make cafe-quality flat whites, and fuss over every variable.
            - I'm practicing latte art, and I love tinkering until the crema is perfect.
            - I used to be a barista, and I miss pulling and tweaking my own cortados.
          gift: They want to make cafe-quality flat whites, and fuss over every variable.
          implies: {brew_method: espresso, controls: dials, strength: bold, temperature: to the degree, heater: boiler}
        - name: one quick cup
          popularity: 1.2
          says:
            - I have one minute for one cup in the morning, and no patience for grounds.
            - I just want a single cup right away, with nothing to measure or wash.
            - I grab one cup on my way out, half asleep, and I won't deal with beans or mess.
          gift: They have one minute for one cup in the morning, and no patience for grounds.
          implies: {brew_method: capsule, controls: one button, temperature: fixed, heater: [thermoblock, thick-film]}
        - name: a pot all morning
          popularity: 1.4
          says:
            - I put on a pot of plain, regular coffee and top up my mug all morning.
            - I like ordinary diner coffee by the pot, with no fuss.
            - I scoop in supermarket grounds and keep a carafe going until lunch.
          gift: They put on a pot of plain, regular coffee and top up their mug all morning.
          implies: {brew_method: drip, controls: one button, strength: balanced, temperature: fixed}
        - name: tasting beans
          says:
            - I buy floral single-origin beans and adjust the recipe for each bag.
            - I chase the tea-like, fruity notes in Ethiopian beans, and log every brew.
            - I weigh out rare pale roasts and experiment until I taste the jasmine in them.
          gift: They buy floral single-origin beans and adjust the recipe for each bag.
          implies: {brew_method: pour-over, controls: [dials, touchscreen], strength: mild, temperature: to the degree}
    - name: family_size
      importance: 2
      implies:
        one: {capacity: [small, mid-size]}
        three or four: {capacity: [mid-size, large]}
        five or more: {capacity: large}
    - name: tap_water
      label: tap water
      question: What is your tap water like?
      synonyms: [your water, hard water, soft water, water hardness, minerals, chalky]
      importance: 2
      changes_with_a_move: true
      values:
        - name: soft water
          popularity: 6
          says: ["Our tap water never leaves a mark on anything.", "The water here is lovely and soft."]
        - name: hard water
          popularity: 4
          says: ["Our tap water leaves a white crust on everything.", "My kettle is crusted with limescale within a couple of weeks."]
          implies: {descaling: self-descaling}
  examples:  # Model-written.
    questions:
      color: |
        Which shade would go best on your counter?
        What color would you like the machine in?
        Which shade matches your cabinets and other appliances?
        Fancy a pop of red on the counter? => red
        Black, white, gray or sage?
        Light or dark finish?
      material: |
        Would you prefer a metal housing over plastic?
        What should the housing be made of?
        Do you want stainless? => steel
        Is a plastic casing okay? => plastic
        Does it have to be metal? => steel; aluminum
        Brushed steel or cast aluminum?
        Any preference on body material?
        What would you like the outer shell built from?
        Metallic or polymer exterior?
        Which construction material do you trust?
      brew_method: |
        Pods, drip, or proper espresso?
        What type of machine are you after?
        Drip, espresso, pods or pour-over?
        Do you want one that takes capsules? => capsule
        Do you need a portafilter and real pump pressure? => espresso
        Is a regular filter machine what you're picturing? => drip
        Which brewing method do you prefer?
        Should it bloom the grounds like a V60 or a Chemex? => pour-over
        K-cups or loose grounds?
        How should it extract the coffee?
      capacity: |
        How big a reservoir would you like?
        How big a water tank do you need?
        Do you want to go ages between refills? => large
        Would a little reservoir do? => small
        How many ounces or liters should it hold?
        Compact, medium or jumbo?
        How often are you willing to top up the water?
        Is a mid-size tank about right? => mid-size
        What capacity are you thinking of?
        How many cups should one fill be good for?
      controls: |
        Would you like to just press one button, or do you enjoy fiddling with knobs?
        How do you want to operate it?
        Do you just want to press one button? => one button
        Knobs or a digital display?
        Would you like a touchscreen with menus? => touchscreen
        Do you enjoy turning physical dials? => dials
        What kind of interface suits you?
        How simple should the control panel be?
        Tap, twist or push?
        One-touch start or hands-on adjustment?
      strength: |
        how strong do you take it
        How strong do you like it?
        Do you want a cup with a real kick? => bold
        Gentle and delicate, or dark and intense?
        Do you prefer it on the weaker side? => mild
        What flavor intensity are you after?
        Is medium, neither watery nor overpowering, about right? => balanced
        How much body and punch should the brew have?
        Smooth sipper or rocket fuel?
        How robust should it taste?
      style: |
        Should it look like a fifties diner or something up to the minute?
        What look suits your kitchen?
        Do you like fifties diner styling? => retro
        Sleek and contemporary or traditional?
        Any design aesthetic in mind?
        Statement piece on the countertop, or understated?
      heater: |
        For the technically minded: boiler or thermoblock?
        Any preference on the heating system?
        Thermoblock, boiler or thick-film?
        Do you want it ready with hardly any warm-up? => thermoblock; thick-film
        Must the heat stay steady over back-to-back drinks? => boiler
        How long can you wait for it to heat up?
        Quick preheat or thermal stability?
        Are you after an instant flash heating element? => thick-film
        How should it warm the water, on demand or stored hot?
        Which heater technology do you want inside?
      warranty: |
        How long would you like to be covered if it packs up?
        How long a warranty would you like?
        Is twelve months of coverage enough? => 1-year
        Do you want it guaranteed for five years? => 5-year
        One, two or five years?
        If it leaks or the pump dies, how long should you be covered?
        Does an extended guarantee matter? => 2-year; 5-year
        How long should the maker pay for repairs?
        What protection against breakdowns do you expect?
        How many years of manufacturer backing would reassure you?
      temperature: |
        Do you want to be able to set exactly how hot the water gets?
        How much control do you want over brew temperature?
        Do you want to set the exact degree? => to the degree
        Is one factory-set temperature fine? => fixed
        Would low, medium and high heat presets do? => three presets
        Do you need to change how hot it brews? => three presets; to the degree
        PID precision or a basic thermostat?
        How finely should the temp be adjustable?
        How many heat levels do you need?
        How picky are you about 195 versus 205 F?
      descaling: |
        Nobody loves this chore, so would you like a machine that descales itself?
        How do you want to handle descaling?
        Should it clean out scale by itself? => self-descaling
        Are you okay running vinegar through it manually? => by hand
        Would a warning light when it's due be enough? => reminder light
        How much maintenance are you up for?
        Automatic cleaning cycle or do it yourself?
        How much help with decalcifying do you want?
        Any preference on upkeep?
        Who should keep track of flushing the buildup, you or the machine?
      coffee_habit: |
        Are you a one-cup-and-out-the-door type, or do you keep refilling until lunch?
        Walk me through your coffee routine on a normal morning?
        How do you like to have your coffee?
        What's your usual order at a cafe?
        Walk me through your morning routine.
        What do you normally drink?
        Do you make lattes and cappuccinos? => home barista
        Do you grab a single cup and run? => one quick cup
        Do you keep refilling your mug until lunch? => a pot all morning
        Are you into single-origin beans and tasting notes? => tasting beans
        Is coffee a hobby or just caffeine for you?
        What kind of coffee drinker are you?
        One mug or a whole pot?
        Do you like tamping, tinkering and pulling shots? => home barista
        Are you always rushing out the door? => one quick cup
        What will you mainly use it for?
        How much time and effort goes into your daily brew?
        Do you explore light roasts from specialty roasters? => tasting beans
        What's your go-to beverage?
        Savor it, sip for hours or gulp it down?
        Tell me about your coffee ritual.
        How much coffee do you get through in a day?
      tap_water: |
        Is the water hard or soft in your area?
        Does your kettle fur up with limescale?
        What is your tap water like?
        Do you have hard water? => hard water
        Does your kettle fur up with limescale? => hard water
        Is the water soft where you live? => soft water
        Any chalky deposits on your faucets or showerhead? => hard water
        How mineral-rich is your local supply?
        Hard or soft out of the tap?
        Do you know the hardness in your area?
        Do your glasses dry spotless, or cloudy with calcium?
      unlisted: |
        Do you want a built-in grinder?
        Need a milk frother or steam wand?
        Should it have a programmable timer?
        Glass or thermal carafe?
        Is auto shutoff important?
        Do you want Wi-Fi or an app?
        Paper filters or a reusable basket?
        Does it need a keep-warm hot plate?
        Must the parts be dishwasher safe?
        Does a tall travel mug need to fit under the spout?
        How quiet does it have to be?
        Do you want an iced or cold brew mode?
        Would you like a hot water dispenser for tea?
        How long should the power cord be?
        What voltage and wattage do you need?
        How much clearance is there under your cupboards?
      budget: |
        How much do you want to spend on a coffee maker?
        What price range are you considering for the machine?
        What's the most you'd pay for a brewer?
      brand: |
        Any coffee machine brands you like?
        Is there an appliance maker you trust?
        Does the badge on the brewer matter to you?
      occasion: |
        Is the coffee maker for you or someone else?
        Is it a wedding or housewarming gift for a coffee lover?
        Has your old machine given out?
      household: |
        Any little ones who can reach the kitchen counter?
        Do you have a cat or dog nosing around the kitchen?
        Will kids or pets be near the machine?
      priorities: |
        What do you care about most in a coffee maker?
        What matters most to you in a coffee maker?
        What does the machine have to get right?
        Any must-have features in a brewer?
        What would make you love your new coffee machine?
    statements:
      coffee_habit:
        "home barista": |
          lattes and cappuccinos
          home barista
          flat whites
          latte art
          cortados and macchiatos
          dialing in and tamping
          I love tinkering until the crema is perfect.
          I used to work behind the bar at a cafe and miss it.
          I steam microfoam and practice my rosettas.
          I want to recreate coffee shop drinks myself.
          I obsess over puck prep and every ristretto I pull.
          Crafting mochas and americanos is my weekend hobby.
        "one quick cup": |
          one quick cup
          grab and go
          just a fast caffeine fix
          single mug before work
          always in a rush
          no time, no mess
          I'm half asleep and out the door in two minutes.
          I can't be bothered with measuring or cleanup.
          I gulp one down and run for the bus.
          I'm usually late, so I need it right away.
          It's all about convenience, I only have the one.
          I fill a to-go tumbler in a hurry and leave.
        "a pot all morning": |
          a full pot
          refills all morning
          plain regular joe
          mug after mug
          diner coffee by the carafe
          big batch that lasts till noon
          I keep topping up while I work from home.
          I scoop in supermarket grounds and sip for hours.
          I get through five or six cups before lunch.
          There's always a pot on at our place.
          I brew a jug of Folgers and nurse it over the newspaper.
          Bottomless ordinary coffee, and I keep going back for more.
        "tasting beans": |
          single origins
          specialty light roasts
          tasting different beans
          fruity Ethiopians and Kenyans
          cupping and flavor notes
          third wave micro-lots
          I have a subscription that sends a new roaster each month.
          I weigh everything and log each recipe in a journal.
          I chase floral, tea-like hints of jasmine and berry.
          I compare washed and natural process harvests.
          I'm training my palate on terroir and acidity.
          I like sampling rare varietals such as Gesha.
      tap_water:
        "soft water": |
          soft water
          no limescale here
          we have a softener
          low in minerals
          My kettle still looks spotless after years.
          Our faucets never get any residue.
          It's pure mountain water and soap lathers easily.
        "hard water": |
          very hard water
          lots of limescale
          chalky
          well water full of calcium
          The kettle furs up within weeks.
          There's white crust on the faucets and showerhead.
          Mineral deposits clog everything and leave spots on our glasses.
    terms:
      color:
        "black": matte black, all-black, ebony, piano black
        "gray": silver, graphite, slate, gunmetal
        "white": cream, off-white, pearl
        "red": cherry, scarlet, maroon, ruby, candy apple
        "green": mint, pistachio, emerald, forest green
      material:
        "steel": brushed steel, inox, all-steel, stainless-steel
        "plastic": ABS, resin, polycarbonate, BPA-free plastic
        "aluminum": alu, anodized, cast aluminum, die-cast
      brew_method:
        "drip": filter machine, filter coffee, auto-drip, batch brewer, drip-style
        "espresso": expresso, portafilter, 15 bar, 9 bar, semi-automatic
        "capsule": capsules, K-cup, K-cups, Nespresso-style, Keurig-style, single-serve
        "pour-over": V60, Chemex-style, bloom cycle, cone brewer, pour-overs
      capacity:
        "small": little tank, tiny, mini, smaller tank, low capacity
        "mid-size": medium tank, mid-sized, average tank, medium reservoir, medium capacity
        "large": bigger tank, huge, high capacity, jumbo, extra large, fewer refills
      controls:
        "one button": one touch, push-button, press and go, just a switch, one-button
        "dials": rotary controls, knob, dial, analog controls, manual controls
        "touchscreen": touch display, touch panel, LCD, touch controls, on-screen menus
      strength:
        "mild": weak, milder, mellow, gentle cup, weaker, light-bodied
        "balanced": medium strength, medium-bodied, well-rounded, regular strength
        "bold": stronger, robust, full-bodied, punchy, potent, bolder
      style:
        "modern": futuristic, high-tech look, modern-looking, up-to-date look
        "minimalist": clean lines, plain-looking, simple look, Scandinavian, minimalistic
        "classic": conventional look, classy, traditional-looking
        "retro": fifties, 50s style, mid-century, old-fashioned, nostalgic, throwback
      heater:
        "thermoblock": thermo block, thermocoil, heating block, thermo-block
        "boiler": dual boiler, single boiler, brass boiler, steady heat
        "thick-film": thick film, film heater, instant heat, flash heating
      warranty:
        "1-year": one year, one-year, 12 months, 1 yr
        "2-year": two years, two-year, 24 months, 2 yr
        "5-year": five years, five-year, 5 yr, 60 months, longest warranty
      temperature:
        "fixed": single temperature, one temp, fixed temp, one heat setting
        "three presets": 3 presets, three heat levels, low-medium-high, 3 temps, three temperatures
        "to the degree": exact temperature, degree by degree, variable temperature, exact temp
      descaling:
        "by hand": descale it myself, manually descaled, DIY descaling, vinegar rinse
        "reminder light": descale indicator, warning light, descale alert, descaling reminder
        "self-descaling": auto descale, descales itself, cleans itself, automatic descaling, auto-clean
