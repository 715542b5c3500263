format: 1
name: frying_pan
label: frying pan
phrase: a frying pan
synonyms: [skillet, frypan, fry pan, pan, saute pan]
uses:
  - something to fry things in
  - something to cook with on the stove
  - a piece of cookware for the stovetop
  - something to make dinner in on a burner
  - something for frying and sauteing
id_prefix: FP
title: "{diameter} {material} Frying Pan with {lid}, {color}"
products: 420
min_price_cents: 2200
max_price_cents: 20000
brands:
  Hobrin: budget
  Kembrio: budget
  Gustrel: mid
  Norvane: mid
  Ulvetta: mid
  Marzuvo: premium
  Cuvenza: premium
flags:
  pet_hazard: {label: has a factory finish whose fumes can harm pets when overheated, share: 0.22}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
  non_recyclable: {label: has fused layers that cannot be recycled, share: 0.2}
praise:
  - It never leaves the stove.
  - Still like new after a year.
  - Dinner has come out right every time.
  - Arrived well packed.
  - I ordered another for my sister.
gripes:
  - Arrived with a small dent.
  - The outside stains easily.
  - The sticker left glue behind.
  - A rivet has come loose.
  - No care instructions in the box.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} exterior"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 1.8, markup: 0, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.5, markup: 0, synonyms: [grey, charcoal]}
      - {name: red, popularity: 1.3, markup: 0, synonyms: [burgundy, crimson]}
      - {name: blue, popularity: 1.2, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} body"
    synonyms: [body, made of, metal, type of metal]
    values:
      - {name: steel, popularity: 1.7, markup: 0.06, synonyms: [stainless, carbon steel]}
      - {name: aluminum, popularity: 1.4, markup: -0.14, synonyms: [aluminium]}
      - {name: cast iron, popularity: 1.4, markup: 0, synonyms: [iron]}
      - {name: copper, popularity: 1, markup: 0.35, synonyms: [copper-clad]}

  - name: diameter
    label: diameter
    kind: search
    scale: ordinal
    importance: 2
    phrase: "a {} diameter"
    synonyms: [size, how big, inches, width, portions]
    values:
      - {name: 8-inch, phrase: an 8-inch diameter, popularity: 1, markup: -0.14, synonyms: [8 inch]}
      - {name: 10-inch, popularity: 1.8, markup: 0, synonyms: [10 inch]}
      - {name: 12-inch, popularity: 1.7, markup: 0.1, synonyms: [12 inch]}
      - {name: 14-inch, popularity: 1, markup: 0.2, synonyms: [14 inch]}

  - name: lid
    label: lid
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {}"
    synonyms: [cover, lids, top, covered]
    values:
      - {name: glass lid, popularity: 1.6, markup: 0.06, synonyms: [see-through lid]}
      - {name: domed lid, popularity: 1.1, markup: 0.09, synonyms: [high lid]}
      - {name: splatter guard, popularity: 1, markup: 0, synonyms: [splatter screen]}

  - name: heft
    label: heft
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} feel"
    synonyms: [weight, how heavy, heaviness, lifting]
    values:
      - {name: lightweight, popularity: 1.3, markup: -0.04, synonyms: [light]}
      - {name: midweight, popularity: 1.6, markup: 0, synonyms: [medium weight]}
      - {name: heavyweight, popularity: 1, markup: 0.06, synonyms: [heavy, hefty]}

  - name: handle
    label: handle
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} handle"
    synonyms: [grip, handle shape, hold, ergonomics]
    values:
      - {name: rounded, popularity: 1.3, markup: 0, synonyms: [tubular]}
      - {name: flat, popularity: 1, markup: 0, synonyms: [blade]}
      - {name: soft-grip, popularity: 1.5, markup: 0.02, synonyms: [silicone, rubberized]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, markup: 0, synonyms: [traditional, timeless]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, popularity: 1.1, markup: 0, synonyms: [minimal, understated]}
      - {name: retro, popularity: 1, markup: 0.05, synonyms: [vintage, old-school]}

  - name: surface
    label: cooking surface
    kind: credence
    scale: nominal
    importance: 3
    phrase: "a {} cooking surface"
    synonyms: [surface, coating, sticking, interior, food release]
    guide: The cooking surface trades how easily food lets go against how hard it can sear and how much upkeep it needs.
    values:
      - {name: nonstick, popularity: 1.8, markup: -0.06, synonyms: [non-stick, ptfe]}
      - {name: ceramic, popularity: 1.4, markup: 0, synonyms: [sol-gel]}
      - {name: seasoned, popularity: 1.2, markup: 0, synonyms: [pre-seasoned]}
      - {name: uncoated, popularity: 1.1, markup: 0.04, synonyms: [bare metal]}
      - {name: enameled, popularity: 1, markup: 0.12, synonyms: [enamel]}

  - name: heat_response
    label: heat response
    kind: credence
    scale: ordinal
    importance: 3
    synonyms: [heat retention, responsiveness, heats up, heat control, thermal mass]
    guide: Heat response trades following the burner quickly against staying hot when cold food goes in.
    values:
      - {name: fast-reacting, phrase: a fast-reacting base, popularity: 1.2, markup: 0.03, synonyms: [responsive]}
      - {name: all-round, phrase: an all-round base, popularity: 1.5, markup: 0, synonyms: [balanced]}
      - {name: heat-holding, phrase: a heat-holding base, popularity: 1.2, markup: 0.04, synonyms: [retains heat]}

  - name: oven_rating
    label: oven rating
    kind: credence
    scale: graded
    importance: 3
    phrase: "an oven rating of {}"
    synonyms: [oven, oven safe, oven-safe, maximum temperature, broiler, degrees]
    guide: The oven rating is the most heat that the whole pan can take, which decides what dishes can move from stove
      to oven.
    values:
      - {name: 300 F, popularity: 0, markup: 0, synonyms: [300 degrees]}
      - {name: 400 F, popularity: 1.5, markup: 0.06, synonyms: [400 degrees]}
      - {name: 500 F, popularity: 1.4, markup: 0.12, synonyms: [500 degrees]}
      - {name: 600 F, popularity: 1, markup: 0.18, synonyms: [600 degrees]}

needs:
  importance: {color: 2, material: 3}
  uses: [a new frying pan, a frying pan, a skillet]
  essentials: [diameter]
  without: [heat_response]  # It follows from the heft.
  attributes:
    # Each of these metals is sold with each of these surfaces, and in every weight.
    - name: material
      label: material
      kind: search
      importance: 2
      phrase: "a {} body"
      synonyms: [body, made of, metal, type of metal]
      values:
        - {name: steel, popularity: 1.8, markup: 0.06, synonyms: [stainless]}
        - {name: aluminum, popularity: 1.4, markup: -0.14, synonyms: [aluminium]}
        - {name: copper, popularity: 0.8, markup: 0.35, synonyms: [copper-clad]}
    - name: surface
      label: cooking surface
      kind: credence
      importance: 3
      phrase: "a {} cooking surface"
      synonyms: [surface, coating, sticking, interior, food release]
      guide: The cooking surface trades how easily food lets go against how hard it can sear and how long it lasts.
      values:
        - {name: nonstick, popularity: 1.8, markup: -0.06, synonyms: [non-stick, ptfe]}
        - {name: ceramic, popularity: 1.4, markup: 0, synonyms: [sol-gel]}
        - {name: uncoated, popularity: 1.3, markup: 0.04, synonyms: [bare metal]}
    - name: handle
      label: handle
      kind: experience
      importance: 1
      phrase: "a {} handle"
      synonyms: [grip, handle shape, hold, ergonomics]
      values:
        - {name: rounded, popularity: 1.3, markup: 0, synonyms: [tubular]}
        - {name: flat, popularity: 1, markup: 0, synonyms: [blade]}
        - {name: contoured, popularity: 1.5, markup: 0.02, synonyms: [ergonomic]}
        - {name: removable, popularity: 0.6, markup: 0.05, synonyms: [detachable]}
    - name: sides
      label: sides
      kind: experience
      importance: 2
      phrase: "{} sides"
      synonyms: [walls, sidewalls, rim, shape, how deep]
      values:
        - {name: shallow, popularity: 1, markup: -0.03, synonyms: [low sides]}
        - {name: curved, popularity: 1.5, markup: 0, synonyms: [sloped, flared]}
        - {name: tall straight, popularity: 1, markup: 0.06, synonyms: [straight, high sides]}
    - name: oven_rating
      label: oven rating
      kind: credence
      scale: graded
      importance: 2
      phrase: "an oven rating of {}"
      synonyms: [oven, oven safe, oven-safe, maximum temperature, degrees]
      guide: The oven rating is the most heat that the whole pan can take, which decides what dishes can move from
        stove to oven.
      values:
        - {name: 300 F, popularity: 0, markup: 0, synonyms: [300 degrees]}
        - {name: 400 F, popularity: 1.5, markup: 0.06, synonyms: [400 degrees]}
        - {name: 500 F, popularity: 1, markup: 0.12, synonyms: [500 degrees]}
    - name: warp_resistance
      label: warp resistance
      kind: credence
      scale: graded
      importance: 2
      phrase: "{} warp resistance"
      synonyms: [warping, warp, stays flat, buckling, durability]
      guide: Warp resistance is how well the base stays flat through years of sudden heating and cooling.
      values:
        - {name: basic, popularity: 0, markup: 0}
        - {name: moderate, popularity: 1.6, markup: 0.06}
        - {name: high, popularity: 1, markup: 0.13}
  directions:
    diameter: [smaller, bigger]
    heft: [lighter, heavier]
    oven_rating: [made for a cooler oven, made for a hotter oven]
    warp_resistance: [less resistant to warping, more resistant to warping]
  circumstances:
    - name: cooking
      label: kind of cooking
      question: What will you mostly cook in it?
      synonyms: [what do you cook, like to cook, will you cook, use it for, what is it for, what dishes, kind of food,
                 how do you cook]
      values:
        - name: eggs and pancakes
          popularity: 1.6
          says:
            - I mostly make crepes and eggs, and slide them straight onto the plate.
            - It's for pancakes and eggs over easy, so I need to get a spatula under them.
            - I make thin crepes every weekend, with hardly any butter.
          gift: They mostly make crepes and eggs, and slide them straight onto the plate.
          implies: {surface: [nonstick, ceramic], sides: shallow, heft: [lightweight, midweight]}
        - name: searing meat
          popularity: 1.3
          says:
            - I like a dark crust on a steak, and I finish it under the broiler.
            - I sear thick chops until they smoke, then roast them at full blast.
            - I brown meat as hard as I can, and put the whole pan in a scorching oven.
          gift: They like a dark crust on a steak, and finish it under the broiler.
          implies: {surface: uncoated, heft: heavyweight, oven_rating: 500 F}
        - name: stir-frying
          says:
            - I toss vegetables with a flick of the wrist over a roaring flame.
            - I stir-fry on the fiercest heat, shaking the pan the whole time.
            - I make smoking-hot fried rice, and flip it in the air as I go.
          gift: They toss vegetables with a flick of the wrist over a roaring flame.
          implies: {surface: uncoated, heft: lightweight, sides: curved}
        - name: simmered dinners
          says:
            - I make one-pan dinners that simmer in lots of sauce.
            - I mostly braise chicken in stock, covered, for an hour.
            - It's for curries and stews that bubble away slowly with the top on.
          gift: They make one-pan dinners that simmer in lots of sauce.
          implies: {sides: tall straight, heft: [midweight, heavyweight], lid: [glass lid, domed lid]}
    - name: family_size
      implies:
        one: {diameter: [8-inch, 10-inch]}
        two: {diameter: 10-inch}
        three or four: {diameter: 12-inch}
        five or more: {diameter: 14-inch}
    - name: home
      importance: 2
      implies:
        small apartment: {handle: removable}
  examples:  # Model-written.
    questions:
      color: |
        Fancy a pop of red or blue on the outside?
        What color would you like the outside?
        Basic black, or a cheerful red or blue?
        Any shade that would match your other pots?
        Do you want a colorful pan? => red; blue; green
        A dark exterior or a bright one?
      material: |
        steel aluminium or copper
        Which metal do you prefer?
        Stainless or aluminum?
        What should the pan be made of?
        Have you set your heart on copper? => copper
        Is hard-anodized your kind of cookware? => aluminum
        Any alloy you'd rather stay away from?
        Would you go for stainless like restaurants have? => steel
        What construction do you want for the body?
        Skillet material, any leaning?
      diameter: |
        Small, medium or large?
        How many inches across would you like?
        What size pan do you need?
        Eight, ten, twelve or fourteen inches?
        How wide across should it be?
        Do you want a big skillet? => 12-inch; 14-inch
        Would a mini one do? => 8-inch
        How much food has to fit in at once?
        What diameter suits your burner?
        Is the standard ten-incher right? => 10-inch
        How many centimeters from rim to rim?
      lid: |
        Do you want a see-through cover, a domed one, or just a splatter guard?
        What kind of lid do you want?
        Glass top or splatter screen?
        Do you like to see the food while it's covered? => glass lid
        Do you want a mesh guard to stop grease from spitting? => splatter guard
        How would you like to cover it?
        Should the top trap steam? => glass lid; domed lid
        Need headroom under the cover for bulky things? => domed lid
        Transparent, vaulted or perforated on top?
        Any cover preference?
      heft: |
        Do you like a pan with some weight to it, or one you can flip with one hand?
        How heavy should the pan be?
        Light and nimble, or thick and hefty?
        Do you need to lift it easily with one hand? => lightweight
        Do you like some real mass to your cookware? => heavyweight
        How much weight can your wrist manage?
        Would a few extra pounds bother you?
        Thin gauge or a chunky bottom?
        Is something of middling weight best? => midweight
        How substantial should it feel when you pick it up?
      handle: |
        Would it help if the handle came off?
        What sort of handle do you like?
        Round, flat or shaped to the hand?
        Should the handle come off for storage? => removable
        Do you want an ergonomic grip? => contoured
        How do you like to hold a skillet?
        Fixed or detachable?
        Does a tube shape sit well in your palm? => rounded
        What feels most comfortable to grab?
        Do you like a broad strip to rest your thumb on? => flat
      style: |
        Do you like a traditional look in your cookware?
        What look do you want in a pan?
        Traditional French kitchen or sleek and new?
        Do you like a nostalgic, fifties design? => retro
        Which aesthetic would you be happy to leave out on display?
        Something plain and unadorned? => minimalist
      surface: |
        How do you feel about a ceramic coating versus none at all?
        Does it have to be nonstick?
        What cooking surface do you want?
        Nonstick, ceramic or bare?
        Is it important that food doesn't stick? => nonstick; ceramic
        Are you avoiding Teflon and PFAS? => ceramic; uncoated
        How do you feel about coatings?
        Do you want to use metal utensils without scratching anything off? => uncoated
        What should the inside be finished with?
        Would you mind seasoning and scrubbing the interior?
        Slick easy release, or a surface that builds fond?
      oven_rating: |
        How hot an oven does it need to cope with?
        Does it need to be oven safe? => 400 F; 500 F
        How hot an oven should it withstand?
        What maximum temperature do you need?
        Must it survive the broiler? => 500 F
        Three, four or five hundred degrees?
        Stovetop only, or stove to oven?
        Is a low warming oven the most it has to take? => 300 F
        How heatproof should it be for baking and roasting?
        Up to what Fahrenheit should it be rated?
      sides: |
        Low sloping edges or tall straight walls?
        How deep should the pan be?
        Sloped walls or straight ones?
        Do you want a low rim so a spatula slips in? => shallow
        Should it be deep enough to hold plenty of liquid? => tall straight
        What shape of sides do you prefer?
        Do you like flared, bowl-like edges? => curved
        More like a griddle, a wok or a saute pan in profile?
        How high should the edges come up?
        Sidewall height, any preference?
      warp_resistance: |
        How important is warp resistance?
        Must the base stay dead flat for years? => high
        Would it annoy you if it wobbled or spun on the burner? => moderate; high
        Does it need to take cold water while still hot? => high
        How well should it handle thermal shock?
        Have you had pans buckle or bow?
        Basic or top protection against bending out of shape?
        How durable does the bottom need to be?
        Worried about it deforming over time?
      cooking: |
        Are you more Sunday pancakes or seared steak?
        What's going to end up in this pan most often?
        What do you cook most?
        What will be going in this pan?
        Which dishes do you make on a weeknight?
        Is it mainly for breakfast? => eggs and pancakes
        Do you sear a lot of steaks? => searing meat
        Do you toss noodles and vegetables over a big flame? => stir-frying
        Do you make saucy one-pot meals? => simmered dinners
        Omelets, chops, fried rice or curries?
        What's your signature recipe?
        How would you describe your way of cooking?
        Hot and fast, or low and slow?
        Which cuisines do you enjoy making?
        What will you use the skillet for?
        Will you be flipping crepes or frying eggs? => eggs and pancakes
        What's usually on the menu at your place?
        Do you braise or stew often? => simmered dinners
        What's the first meal you'd whip up in it?
        Any techniques you rely on at the stove?
        Is browning meat the main job? => searing meat
        What kinds of ingredients do you tend to prepare?
      unlisted: |
        Does it have to work on induction?
        Is your stove gas, electric or glass-top?
        Should it be dishwasher safe?
        Do you want pour spouts?
        A single pan or a whole set?
        Would you like a hole to hang it from a hook?
        Do rivets bother you?
        How long a warranty are you hoping for?
        Does the country of manufacture matter?
        Do you want grill ridges?
        Should a spatula or tongs be included?
        Would a preheat indicator dot be useful?
        Does it need to nest with your other cookware?
        Do you want measuring marks etched in?
        Does it need NSF commercial certification?
        Would you like a steamer insert with it?
      budget: |
        How much do you want to spend on a pan?
        What price range for the skillet?
        Bargain cookware, or willing to pay for chef quality?
      brand: |
        Do you have a favorite cookware brand?
        Any pan manufacturer you swear by?
        Hobrin, Gustrel, Marzuvo, does the name matter?
      occasion: |
        Is the pan for your own kitchen or someone else's?
        Is it replacing a scratched old skillet?
        Is this a wedding or housewarming gift?
      household: |
        Do you keep birds or other pets near the kitchen?
        Are there young children around when you cook?
        Any kids or animals underfoot at the stove?
      priorities: |
        In your own words, what makes a great pan?
        What matters most to you in a frying pan?
        What makes a great skillet, in your view?
        What's the one thing this pan has to do well?
        Which qualities do you look for first in cookware?
    statements:
      cooking:
        "eggs and pancakes": |
          mostly eggs
          breakfast stuff
          omelets
          pancakes and french toast
          crepes on sundays
          weekend brunch
          I scramble a couple of eggs every morning.
          I like them sunny side up or over easy with the yolk intact.
          I flip flapjacks for the kids on Saturdays.
          I'm trying to perfect a French omelette.
          I pour thin batter for blintzes and dosas.
          Just a quick fried egg before work.
        "searing meat": |
          steaks
          searing
          pork chops and burgers
          ribeye with a good crust
          browning meat
          smash burgers
          I finish sous vide beef with a hard sear.
          I butter-baste a thick sirloin and then put it under the broiler.
          I render duck breast and char lamb chops.
          I'm a carnivore and want steakhouse results at home.
          I like a deep caramelized bark on a filet, rare in the middle.
          I brown a roast on all sides before it goes in the oven.
        "stir-frying": |
          stir fry
          fried rice
          noodles and veggies
          wok-style dishes
          chinese takeout at home
          pad thai, lo mein
          I toss vegetables over a roaring flame.
          I flash-fry tofu and bok choy with ginger and soy.
          I keep everything moving and flip it with a flick of the wrist.
          I do a lot of quick Asian cooking, like chow mein and kung pao.
          I'm chasing that smoky wok hei flavor.
          I saute peppers and snow peas fast, shaking the whole time.
        "simmered dinners": |
          curries
          stews and braises
          one-pot meals
          pasta sauces
          risotto, chili
          low and slow saucy stuff
          I let bolognese bubble away for an hour.
          I braise chicken thighs in wine and stock.
          Mostly dal, stroganoff and things with lots of gravy.
          I simmer meatballs in marinara.
          I throw everything in with broth and leave it to cook down.
          Comfort food such as casseroles, goulash and jambalaya.
    terms:
      color:
        "black": matte black, ebony, pitch black
        "gray": slate, graphite, gunmetal, silver
        "red": cherry red, scarlet, maroon, ruby
        "blue": teal, turquoise, royal blue, indigo
        "green": emerald, mint green, forest green
      material:
        "steel": stainless steel, carbon steel, inox, 18/10
        "aluminum": alu, hard-anodized, anodized, cast aluminum
        "copper": copper core, copper-bottomed, solid copper
      diameter:
        "8-inch": eight inch, 8in, 20 cm, smallest size, mini pan, small pan
        "10-inch": ten inch, 10in, 25 cm, 26 cm, medium-sized pan
        "12-inch": twelve inch, 12in, 30 cm, large pan
        "14-inch": fourteen inch, 14in, 35 cm, 36 cm, extra-large, biggest size
      lid:
        "glass lid": clear lid, transparent lid, tempered glass, glass cover, glass top
        "domed lid": dome, dome lid, tall lid, vaulted lid, basting dome
        "splatter guard": splash guard, mesh screen, spatter shield, grease screen, mesh cover
      heft:
        "lightweight": lighter, easy to lift, featherweight, ultralight, thin gauge
        "midweight": mid-weight, moderate weight, average weight, medium heft
        "heavyweight": heavier, weighty, heavy-bottomed, thick gauge, substantial
      handle:
        "rounded": round handle, tube handle, cylindrical handle, round grip
        "flat": flat grip, flattened handle, strip handle
        "contoured": shaped grip, molded grip, sculpted handle, fits the hand
        "removable": handle comes off, clip-off handle, snap-off handle, detaches, take-off handle
      style:
        "classic": bistro style, heritage look, elegant
        "modern": modernist, trendy, futuristic, designer look
        "minimalist": clean lines, plain-looking, simple design, Scandinavian
        "retro": fifties, mid-century, nostalgic, throwback, old-fashioned
      surface:
        "nonstick": teflon, non stick, stick-resistant, easy release, teflon-coated
        "ceramic": ceramic-coated, ceramic nonstick, mineral coating, ceramic lining
        "uncoated": no coating, coating-free, raw metal, naked metal, without a coating
      oven_rating:
        "300 F": 300F, 150 C, low oven
        "400 F": 400F, 200 C, moderate oven
        "500 F": 500F, 260 C, broiler-safe, very hot oven, highest oven rating
      sides:
        "shallow": low rim, low walls, low-sided, shallower, low profile
        "curved": sloping, rounded sides, wok-shaped, bowl-shaped, slanted walls
        "tall straight": deep pan, deeper, high walls, straight-sided, vertical sides, tall sides
      warp_resistance:
        "basic": standard warp resistance, basic warp protection
        "moderate": medium warp resistance, fairly warp-resistant
        "high": warp-proof, warp-free, anti-warp, stays dead flat, very warp-resistant
