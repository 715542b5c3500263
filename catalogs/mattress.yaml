format: 1
name: mattress
label: mattress
phrase: a mattress
synonyms: [bed, bed mattress, mattresses, sleep surface]
uses:
  - something to sleep on
  - something for a good night's sleep
  - something to go on a bed frame
  - something to lie on every night
  - the part of a bed that you lie on
id_prefix: MT
title: "{thickness} {size} Mattress with {material} Cover, {color}"
products: 420
min_price_cents: 28000
max_price_cents: 240000
brands:
  Dovrik: budget
  Kembrio: budget
  Norvane: mid
  Drevuna: mid
  Ulvetta: mid
  Halvessa: premium
  Sovrenne: premium
flags:
  pet_hazard: {label: has an inner fire barrier that can harm a pet that claws it, share: 0.18}
  animal_derived: {label: is made with animal fiber, when: {material: [wool]}}
  non_recyclable: {label: has glued layers that cannot be recycled, share: 0.28}
praise:
  - Slept through the night from day one.
  - Was ready an hour after unboxing.
  - No smell at all.
  - Delivery was quick and painless.
  - Guests ask where it came from.
gripes:
  - Smelled odd for the first week.
  - Took days to expand fully.
  - There are no handles to move it by.
  - The box was left out in the rain.
  - Customer service was slow.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} border"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: white, popularity: 1.8, markup: 0, synonyms: [ivory, snow]}
      - {name: gray, popularity: 1.5, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1.3, markup: 0, synonyms: [tan, sand]}
      - {name: blue, popularity: 1.2, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1, markup: 0, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} cover"
    synonyms: [cover, ticking, cover fabric, top fabric]
    values:
      - {name: cotton, popularity: 1.7, markup: 0, synonyms: [percale]}
      - {name: wool, popularity: 1.1, markup: 0.15, synonyms: [merino]}
      - {name: bamboo, popularity: 1.3, markup: 0.05, synonyms: [viscose]}
      - {name: polyester, popularity: 1, markup: -0.1, synonyms: [poly]}

  - name: size
    label: size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} size"
    synonyms: [dimensions, how big, width, bed size]
    values:
      - {name: twin, popularity: 1, markup: -0.25, synonyms: [single]}
      - {name: full, popularity: 1.1, markup: -0.1, synonyms: [double]}
      - {name: queen, popularity: 1.9, markup: 0.05, synonyms: [queen-size]}
      - {name: king, popularity: 1.4, markup: 0.22, synonyms: [king-size]}

  - name: thickness
    label: thickness
    kind: search
    scale: ordinal
    importance: 1
    phrase: "a {} profile"
    synonyms: [height, how thick, profile, depth, inches]
    values:
      - {name: 8-inch, phrase: an 8-inch profile, popularity: 1, markup: -0.1, synonyms: [8 inch]}
      - {name: 10-inch, popularity: 1.5, markup: 0, synonyms: [10 inch]}
      - {name: 12-inch, popularity: 1.7, markup: 0.07, synonyms: [12 inch]}
      - {name: 14-inch, popularity: 1, markup: 0.14, synonyms: [14 inch]}

  - name: firmness
    label: firmness
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} feel"
    synonyms: [how firm, how soft, softness, hardness, comfort level]
    values:
      - {name: plush, popularity: 1, markup: 0.04, synonyms: [very soft]}
      - {name: soft, popularity: 1.2, markup: 0.02, synonyms: [cushy]}
      - {name: medium, popularity: 1.8, markup: 0, synonyms: [middling]}
      - {name: firm, popularity: 1.5, markup: 0, synonyms: [supportive]}
      - {name: extra-firm, phrase: an extra-firm feel, popularity: 1, markup: 0, synonyms: [extra firm, hard]}

  - name: response
    label: response
    kind: experience
    scale: ordinal
    importance: 1
    phrase: "a {} response"
    synonyms: [bounce, responsiveness, springiness, sinkage, hug]
    values:
      - {name: slow-hugging, popularity: 1.2, markup: 0.03, synonyms: [contouring, sinking]}
      - {name: balanced, popularity: 1.5, markup: 0, synonyms: [in between]}
      - {name: bouncy, popularity: 1, markup: 0, synonyms: [springy, lively]}

  - name: temperature
    label: sleep temperature
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} surface"
    synonyms: [temperature, heat, cooling, sleep hot, breathability]
    values:
      - {name: cool, popularity: 1.7, markup: 0.1, synonyms: [cool to the touch]}
      - {name: neutral, popularity: 1.4, markup: 0, synonyms: [temperature neutral]}
      - {name: cozy, popularity: 1, markup: 0, synonyms: [warm]}

  - name: core
    label: core
    kind: credence
    scale: nominal
    importance: 3
    phrase: "a {} core"
    synonyms: [construction, inside, core type, layers, type of mattress]
    guide: The core decides how the mattress carries your weight, trading pressure relief against airflow and how far
      movement travels.
    values:
      - {name: memory foam, popularity: 1.6, markup: -0.05, synonyms: [viscoelastic]}
      - {name: pocket coil, popularity: 1.3, markup: 0, synonyms: [innerspring, springs]}
      - {name: latex, popularity: 1, markup: 0.2, synonyms: [natural rubber]}
      - {name: hybrid, popularity: 1.6, markup: 0.12, synonyms: [coils and foam]}

  - name: zoning
    label: support zoning
    kind: credence
    scale: nominal
    importance: 3
    phrase: "{} support"
    synonyms: [zoning, zones, zoned, spinal alignment, sleeping position]
    guide: Zoning varies the support along the body, and which pattern keeps a spine straight depends on how the sleeper
      lies.
    values:
      - {name: uniform, popularity: 1.2, markup: -0.05, synonyms: [unzoned, even]}
      - {name: lumbar-zoned, popularity: 1.5, markup: 0.05, synonyms: [lower back]}
      - {name: shoulder-zoned, popularity: 1.3, markup: 0.05, synonyms: [shoulder relief]}
      - {name: seven-zone, popularity: 1, markup: 0.12, synonyms: [7-zone, multi-zone]}

  - name: density
    label: foam density
    kind: credence
    scale: graded
    importance: 3
    phrase: "{} comfort foam"
    synonyms: [density, durability, sagging, longevity, body impressions]
    guide: Foam density is weight per cubic foot, and it decides how many years pass before the top layer keeps a dent,
      whatever the firmness.
    values:
      - {name: 2 lb, popularity: 0, markup: 0, synonyms: [two pound]}
      - {name: 3 lb, popularity: 1.5, markup: 0.08, synonyms: [three pound]}
      - {name: 4 lb, popularity: 1.4, markup: 0.16, synonyms: [four pound]}
      - {name: 5 lb, popularity: 1, markup: 0.25, synonyms: [five pound]}

needs:
  importance: {thickness: 3}
  uses: [a new mattress, a mattress, a good mattress]
  essentials: [size]
  without: [response]  # It follows from the core.
  attributes:
    - name: thickness
      label: thickness
      kind: search
      scale: ordinal
      importance: 2
      phrase: "a {} profile"
      synonyms: [height, how thick, profile, depth, inches]
      values:
        - {name: 8-inch, phrase: an 8-inch profile, popularity: 0.7, markup: -0.1, synonyms: [8 inch]}
        - {name: 10-inch, popularity: 1.5, markup: 0, synonyms: [10 inch]}
        - {name: 12-inch, popularity: 1.7, markup: 0.07, synonyms: [12 inch]}
        - {name: 14-inch, popularity: 1, markup: 0.14, synonyms: [14 inch]}
    - name: zoning
      label: support zoning
      kind: credence
      importance: 2
      phrase: "{} support"
      synonyms: [zoning, zones, zoned, spinal alignment]
      guide: Zoning varies the support along the body, and which pattern keeps a spine straight depends on how the
        sleeper lies.
      values:
        - {name: uniform, popularity: 1.2, markup: -0.05, synonyms: [unzoned]}
        - {name: lumbar-zoned, popularity: 1.5, markup: 0.05, synonyms: [lumbar zone]}
        - {name: shoulder-zoned, popularity: 1.3, markup: 0.05, synonyms: [shoulder relief]}
    - name: motion_isolation
      label: motion isolation
      kind: experience
      scale: graded
      importance: 1
      phrase: "{} motion isolation"
      synonyms: [motion transfer, motion, movement, jiggle]
      values:
        - {name: basic, popularity: 0, markup: 0}
        - {name: moderate, popularity: 1.5, markup: 0.05}
        - {name: high, popularity: 1, markup: 0.1}
  directions:
    size: [smaller, bigger]
    thickness: [thinner, thicker]
    firmness: [softer, firmer]
    temperature: [cooler to sleep on, warmer to sleep on]
    density: [with lighter foam, with denser foam]
    motion_isolation: [that passes on more movement, that passes on less movement]
  circumstances:
    - name: sleeping_position
      label: sleeping position
      question: What position do you sleep in?
      synonyms: [how do you sleep, sleep position, how do you lie, side sleeper, kind of sleeper, type of sleeper,
                 sleep on your, sleeping habits]
      values:
        - name: side sleeper
          popularity: 2
          says:
            - I sleep curled up on my side, and my arm goes numb.
            - I always lie on my side, and wake with a sore hip and shoulder.
            - I'm a side sleeper, and I like to sink in where I'm bony.
          gift: They sleep curled up on their side, and wake with a sore hip and shoulder.
          implies: {firmness: [plush, soft], zoning: shoulder-zoned, core: memory foam}
        - name: back sleeper
          popularity: 1.3
          says:
            - I sleep flat on my back all night.
            - I fall asleep facing the ceiling, and wake up the same way.
            - I'm a back sleeper, and always have been.
          gift: They sleep flat on their back all night.
          implies: {firmness: [medium, firm], zoning: lumbar-zoned, core: [hybrid, pocket coil]}
        - name: stomach sleeper
          says:
            - I sleep on my stomach.
            - I can only drop off lying face down.
            - I sleep on my front, and I can't have my hips sinking.
          gift: They sleep on their stomach.
          implies: {firmness: [firm, extra-firm], zoning: [uniform, lumbar-zoned], core: [pocket coil, hybrid]}
        - name: restless sleeper
          says:
            - I change position all night, and I hate feeling stuck.
            - I roll from side to front to back until morning.
            - I never wake up in the position that I fell asleep in.
          gift: They change position all night, and hate feeling stuck.
          implies: {firmness: medium, zoning: uniform, core: [latex, hybrid]}
    - name: bed_sharing
      label: who shares the bed
      question: Does anyone share the bed?
      synonyms: [share the bed, share a bed, share your bed, sleep alone, partner, who sleeps in it, how many sleepers]
      values:
        - name: nobody
          popularity: 2
          says: ["I have the bed to myself.", "Nobody else sleeps in my bed.", "I sleep alone."]
        - name: quiet partner
          popularity: 2
          household: {without: [alone]}
          says:
            - I share the bed, and we both sleep like logs.
            - Two adults will be sleeping in it, and nothing wakes either of us.
            - My partner sleeps beside me and never stirs.
          implies: {size: [queen, king]}
        - name: fidgety partner
          popularity: 1.5
          household: {without: [alone]}
          says:
            - My partner wakes me every time they turn over.
            - I share the bed with someone who gets up at five, and I feel it every time.
            - My other half fidgets, and it keeps me awake.
          implies: {size: [queen, king], motion_isolation: high}
    - name: climate
      implies:
        hot: {temperature: cool}
        cold: {temperature: cozy}
    - name: allergies
      importance: 2
      implies:
        sensitive skin: {material: [cotton, bamboo]}
  examples:  # Model-written.
    questions:
      color: |
        It'll be under the sheets, I know, but do you care about the border color?
        What color would you like the border to be?
        Crisp white or a darker trim?
        Any shade you'd like peeking out under the sheets?
        Should the side panel match your bedroom's palette?
        Would a blue edge appeal to you? => blue
      material: |
        For the cover, do you like cotton, wool or bamboo?
        What should the cover be made from?
        Cotton, wool, bamboo or polyester?
        Do you want natural fibers against your skin? => cotton; wool; bamboo
        Is a synthetic ticking fine? => polyester
        Any preference for the outer fabric?
        Silky viscose or crisp percale on top?
        Would you enjoy a fleecy merino casing? => wool
        Which textile do you like the touch of?
        What kind of cloth should it be wrapped in?
      size: |
        Queen, king, or something smaller?
        What size mattress do you need?
        Twin, full, queen or king?
        How big is your bed frame?
        Is it for a single bed or a bunk? => twin
        How much floor space does the bedroom have for it?
        Do you want loads of room to spread out? => queen; king
        What dimensions are the sheets you already own?
        Are you after the widest one we sell? => king
        Width and length?
      thickness: |
        How tall would you like the mattress to be?
        How thick should it be?
        8, 10, 12 or 14 inches?
        Low-profile or tall and lofty?
        Do you like a bed you have to climb up into? => 12-inch; 14-inch
        How high off the ground do you want to lie?
        Does it need to be slim enough for a trundle? => 8-inch
        How deep are the pockets on your fitted sheets?
        Would a thinner slab do? => 8-inch; 10-inch
        Any limit on overall height?
      firmness: |
        Do you like sinking into a cloud or lying on something solid?
        How firm do you like your mattress?
        Soft, medium or hard?
        Do you love sinking in like it's a cloud? => plush; soft
        Would you rather lie on top of the bed or be cradled by it?
        Do you like a solid surface with hardly any give? => firm; extra-firm
        On a scale from marshmallow to plank, where are you?
        Does a squishy pillow-top feel appeal? => plush; soft
        What comfort level feels best when you lie down?
        How much cushioning do you want beneath you?
      temperature: |
        Would you like it to feel cool to lie on, or snug and warm?
        Do you sleep hot? => cool
        Cool to the touch or snug and warm?
        Do you wake up sweaty and kick off the covers? => cool
        Are you often chilly under the blankets? => cozy
        What temperature should the surface be?
        How important are breathability and airflow?
        Should it trap body heat or draw it away?
        How do you feel about cooling gel?
        Toasty, fresh or neutral at night?
      core: |
        springs or foam
        What type of mattress are you after?
        Memory foam, innerspring, latex or hybrid?
        Do you want springs inside? => pocket coil; hybrid
        Bouncy and responsive, or a slow contouring hug?
        Do you like it to mold to your shape? => memory foam
        Any preference on the internal construction?
        Does natural rubber interest you? => latex
        What should the layers in the middle consist of?
        All-foam, individually wrapped coils or a combination?
      zoning: |
        Would you like extra support built in at the shoulders or the lumbar area?
        Where do you need the most support?
        Zoned, or the same from head to toe?
        Would you like reinforcement under your lower back? => lumbar-zoned
        Do your shoulders need extra pressure relief? => shoulder-zoned
        Any areas of the body it should target?
        Is even support all over what you want? => uniform
        How should it keep your spine aligned?
        Which part of you aches in the morning, lumbar or shoulder?
        Thoughts on ergonomic zones?
      density: |
        What foam density are you looking for?
        How many years should it last?
        Are you worried about sagging? => 4 lb; 5 lb
        2, 3, 4 or 5 pound foam?
        How important is durability?
        Would a body-shaped dent after a while bother you? => 4 lb; 5 lb
        Is it just a short-term stopgap? => 2 lb
        How well must it hold its shape and resist impressions?
        Dense and long-lasting, or a lighter grade that wears out sooner?
      motion_isolation: |
        How important is it that movement doesn't carry across the bed?
        How much motion isolation do you need?
        Does movement on the bed wake you easily? => high
        How much jiggle can you tolerate?
        Should it absorb every bump so nothing reaches the other side? => high
        How important is low motion transfer?
        Is a bit of wobble acceptable? => basic; moderate
        Light sleeper or hard to disturb when the mattress shakes?
        How still should it stay when someone climbs in or out?
        How well must it dampen ripples and vibration?
      sleeping_position: |
        Do you stay in one position all night or roll all over the place?
        Side, back or front: how do you usually drift off?
        What position do you sleep in?
        Side, back or stomach?
        How do you usually lie when you drift off?
        Are you a side sleeper? => side sleeper
        Do you sleep flat on your back? => back sleeper
        Do you end up on your tummy? => stomach sleeper
        Do you toss and turn a lot? => restless sleeper
        What kind of sleeper are you?
        Which way are you facing when the alarm goes off?
        Do you curl up in a ball? => side sleeper
        Face up or face down?
        Tell me about your sleeping habits.
        Favorite posture for dozing off?
        Do you stay in one pose until morning? => side sleeper; back sleeper; stomach sleeper
        How do you settle in at bedtime?
        Fetal, starfish, log or freefall?
        Would you call yourself a combination sleeper? => restless sleeper
        How is your body arranged for most of the night?
        What's your sleep style?
        Which part of you do you rest on while asleep?
      bed_sharing: |
        Does your partner toss and turn?
        Do you have the bed to yourself?
        Does anyone share the bed with you? => quiet partner; fidgety partner
        Do you sleep alone? => nobody
        One sleeper or two?
        Is it for a couple? => quiet partner; fidgety partner
        Who else will be sleeping in it?
        Does your partner thrash around at night? => fidgety partner
        Solo, or with a spouse?
        What's your other half like as a bedmate?
        How many people will be on the mattress?
      unlisted: |
        Do you need a box spring or foundation too?
        Will it go on an adjustable base?
        How long a trial period would you like?
        Want us to haul away the old one?
        Is strong edge support important?
        Should it be flippable and double-sided?
        Is a compressed bed-in-a-box okay?
        Are you sensitive to off-gassing smells?
        Do you look for certifications such as CertiPUR or GOTS?
        Would you like a waterproof protector with it?
        Need pillows or bedding as well?
        How long a warranty do you expect?
        Do you want handles for rotating it?
        Does it have to be fiberglass-free?
        When do you need it delivered?
        Should the cover unzip for machine washing?
      budget: |
        What's your budget for a mattress?
        How much would you invest in a good night's sleep?
        Bargain bed or luxury price range?
      brand: |
        Is there a mattress company you already trust?
        Is there a mattress brand you trust?
        Any bed makers you'd rule out?
        Have you a soft spot for Norvane, Sovrenne or another company?
      occasion: |
        Is it time to retire your current mattress, or is this for someone else?
        Is the mattress for yourself or somebody else?
        Are you replacing a worn-out bed?
        Is this a wedding or housewarming gift?
      household: |
        Do little kids ever jump on the bed?
        Does a dog or cat sleep in the bedroom?
        Any children or pets who pile in on weekend mornings?
      priorities: |
        What matters most to you in a mattress?
        What would make the perfect bed for you?
        Which one thing must a new mattress get right?
        What's top of your list for a better night's rest?
    statements:
      sleeping_position:
        "side sleeper": |
          on my side
          side sleeper
          fetal position
          curled up in a ball
          left side mostly
          sideways, hugging a pillow
          I lie on my right shoulder and my arm falls asleep.
          I tuck my knees up with a bolster between them.
          My hip takes all my weight and is sore by morning.
          I drift off facing the wall with one ear down.
          I'm usually spooning all night.
          I've been a lateral sleeper since my pregnancy.
        "back sleeper": |
          on my back
          back sleeper
          face up
          supine
          flat out, staring at the ceiling
          like a mummy in a coffin
          I lie straight with my hands folded on my chest.
          I snore because I'm always flat on my back.
          I sleep like a soldier, nose pointing upward.
          I rest on my spine with my toes to the sky.
          I starfish, looking up, and wake the same way.
          I doze off lying on the back of my head and shoulder blades.
        "stomach sleeper": |
          on my stomach
          tummy sleeper
          face down
          prone
          on my belly
          front sleeper
          I faceplant into the pillow and that's it.
          I lie chest down with my head turned.
          I sleep in the freefall pose, arms under the pillow.
          I can only nod off sprawled on my front.
          I flop onto my abdomen with one leg hitched up.
          I sleep like a skydiver, nose buried in the sheets.
        "restless sleeper": |
          toss and turn
          all over the place
          combo sleeper
          every position
          pretty restless
          it varies, I move a lot
          I flip around like a rotisserie chicken.
          I keep switching between side, back and stomach.
          I'm a combination sleeper who never stays put.
          I roll over constantly and wake tangled in the sheets.
          I shift and squirm until dawn, trying to get settled.
          I start one way and end up somewhere totally different.
      bed_sharing:
        "nobody": |
          just me
          sleep alone
          solo sleeper
          no one else
          I have the whole bed to myself.
          I'm unattached, so I'm on my own at night.
          My husband and I keep separate bedrooms.
        "quiet partner": |
          me and my wife, she barely moves
          partner sleeps like a log
          two of us, both sound sleepers
          with my boyfriend, a calm sleeper
          My husband lies perfectly still and never disturbs me.
          We're a couple and both sleep peacefully right through.
          My girlfriend is out like a light and doesn't budge.
        "fidgety partner": |
          my husband tosses and turns
          restless partner
          wife kicks and wriggles
          boyfriend thrashes all night
          My spouse is up and down constantly and wakes me.
          My girlfriend has twitchy legs and keeps me awake.
          My other half works shifts and jolts me every time they climb in.
    terms:
      color:
        "white": off-white, pure white, pearl
        "gray": slate, silver, graphite, ash
        "beige": cream, oatmeal, taupe, ecru
        "blue": sky blue, indigo, powder blue
        "green": mint, forest green, emerald, moss
      material:
        "cotton": organic cotton, pure cotton, egyptian cotton
        "wool": woolen, lambswool, sheep's wool, woolly
        "bamboo": rayon, bamboo fiber, bamboo lyocell
        "polyester": synthetic cover, microfiber, man-made fabric
      size:
        "twin": twin-size, single bed, bunk size, smallest size, 38 x 75
        "full": full-size, double bed, 54 x 75
        "queen": queensize, queen bed, 60 x 80
        "king": kingsize, king bed, biggest size, widest, 76 x 80
      thickness:
        "8-inch": eight inch, 8in, thinnest, low-profile, thin, slim
        "10-inch": ten inch, 10in, ten inches thick
        "12-inch": twelve inch, 12in, foot thick
        "14-inch": fourteen inch, 14in, thickest, extra thick, extra deep, tallest
      firmness:
        "plush": cloud-like, pillowy, ultra soft, softest, super soft, marshmallowy
        "soft": softer, softish, cushiony, on the soft side
        "medium": medium-firm, mid firmness, moderately firm, medium feel
        "firm": firmer, firmish, on the firm side, fairly stiff
        "extra-firm": very firm, rock hard, firmest, super firm, like a board, ultra firm
      temperature:
        "cool": cooler, cooling gel, stays cool, breathable, heat-wicking, sleeps cool
        "neutral": even temperature, neither hot nor cold, thermally neutral
        "cozy": warmer, toasty, cosy, holds heat, insulating, warming
      core:
        "memory foam": visco, all-foam, slow-response foam, body-hugging, memoryfoam
        "pocket coil": pocket sprung, pocketed coils, spring mattress, coils, wrapped coils
        "latex": talalay, dunlop, rubber, natural latex
        "hybrid": foam and springs, foam over coils, springs plus foam, foam-coil combo
      zoning:
        "uniform": even support, same all over, single zone, non-zoned, consistent support
        "lumbar-zoned": lumbar support, lower back support, reinforced middle, center-third support
        "shoulder-zoned": shoulder zone, shoulder support, shoulder cutout, give at the shoulders
      density:
        "2 lb": 2lb, 2 pound, low-density, lightest foam
        "3 lb": 3lb, 3 pound, medium-density, mid-density
        "4 lb": 4lb, 4 pound, dense foam, high-density
        "5 lb": 5lb, 5 pound, densest, ultra-dense, highest density, most durable foam
      motion_isolation:
        "basic": minimal isolation, low isolation, entry-level isolation
        "moderate": medium isolation, decent isolation, some motion damping
        "high": zero motion transfer, low motion transfer, absorbs movement, motion-isolating
