format: 1
name: winter_jacket
label: winter jacket
phrase: a winter jacket
synonyms: [winter coat, coat, jacket, parka, outerwear]
uses:
  - something to wear outside in winter
  - an outer layer for the cold months
  - something to put on when it gets cold out
  - something to wear over a sweater in January
  - a top layer for winter days
id_prefix: WJ
title: "{length} {material} Winter Jacket with {hood}, {color}"
products: 420
min_price_cents: 7000
max_price_cents: 62000
brands:
  Ravko: budget
  Yorvex: budget
  Skovani: mid
  Calvrio: mid
  Fenzari: mid
  Tindrel: premium
  Ombrask: premium
flags:
  small_parts: {label: has toggles and snaps that can come off, share: 0.2}
  animal_derived: {label: is made with animal fiber or trim, share: 0.06, when: {material: [wool]}}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.25}
praise:
  - On its third winter and going strong.
  - Came through the wash like new.
  - The stitching is flawless.
  - I get compliments on it.
  - The zipper runs smoothly.
gripes:
  - The zipper snags all the time.
  - A pocket seam split.
  - The cuffs pilled quickly.
  - The tag scratches.
  - It came badly creased.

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
      - {name: blue, popularity: 1.5, markup: 0, synonyms: [navy, cobalt]}
      - {name: green, popularity: 1.3, markup: 0, synonyms: [olive, sage]}
      - {name: gray, popularity: 1.2, markup: 0, synonyms: [grey, charcoal]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}
      - {name: red, popularity: 1, markup: 0, synonyms: [burgundy, crimson]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 2
    phrase: "a {} shell"
    synonyms: [shell, outer fabric, made of, textile]
    values:
      - {name: nylon, popularity: 1.7, markup: 0, synonyms: [ripstop]}
      - {name: wool, popularity: 1.3, markup: 0.22, synonyms: [melton, tweed]}
      - {name: canvas, popularity: 1, markup: 0.03, synonyms: [cotton, duck cloth]}
      - {name: polyester, popularity: 1.2, markup: -0.12, synonyms: [poly]}

  - name: length
    label: length
    kind: search
    scale: ordinal
    importance: 2
    phrase: "a {} hem"
    synonyms: [how long, hem, hemline, coverage]
    values:
      - {name: waist-length, popularity: 1.1, markup: -0.08, synonyms: [cropped, short]}
      - {name: hip-length, popularity: 1.8, markup: 0, synonyms: [to the hip]}
      - {name: thigh-length, popularity: 1.5, markup: 0.07, synonyms: [mid-thigh]}
      - {name: knee-length, popularity: 1, markup: 0.15, synonyms: [long, to the knee]}

  - name: hood
    label: hood
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {}"
    synonyms: [hoods, hooded, collar, head covering]
    values:
      - {name: fixed hood, popularity: 1.4, markup: 0, synonyms: [attached hood]}
      - {name: detachable hood, popularity: 1.7, markup: 0.06, synonyms: [removable hood]}
      - {name: stowaway hood, popularity: 1, markup: 0.03, synonyms: [packable hood]}
      - {name: stand collar, popularity: 1, markup: -0.04, synonyms: [no hood, hoodless]}

  - name: warmth
    label: warmth
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "warmth for {}"
    synonyms: [how warm, temperature, climate, how cold, temperature rating]
    values:
      - {name: mild winters, popularity: 1, markup: -0.12, synonyms: [lightly insulated, cool weather]}
      - {name: cold winters, popularity: 1.8, markup: 0, synonyms: [around freezing]}
      - {name: harsh winters, popularity: 1.5, markup: 0.1, synonyms: [very cold]}
      - {name: arctic winters, popularity: 1, markup: 0.22, synonyms: [extreme cold, polar]}

  - name: fit
    label: fit
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} fit"
    synonyms: [cut, silhouette, tightness, sizing, room for layers]
    values:
      - {name: slim, popularity: 1.1, markup: 0, synonyms: [fitted, tailored]}
      - {name: regular, popularity: 1.8, markup: 0, synonyms: [standard]}
      - {name: relaxed, popularity: 1.3, markup: 0, synonyms: [roomy, loose]}
      - {name: oversized, popularity: 1, markup: 0.02, synonyms: [baggy]}

  - name: lining
    label: lining
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} lining"
    synonyms: [liner, inner layer, inside feel, against the skin]
    values:
      - {name: silky, popularity: 1.2, markup: 0, synonyms: [taffeta, smooth]}
      - {name: fleece, popularity: 1.5, markup: 0.03, synonyms: [fuzzy, fleecy]}
      - {name: quilted, popularity: 1.1, markup: 0.05, synonyms: [stitched]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 2
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, markup: 0, synonyms: [traditional, timeless]}
      - {name: minimalist, popularity: 1.3, markup: 0.03, synonyms: [minimal, understated]}
      - {name: sporty, popularity: 1.1, markup: 0, synonyms: [athletic, racy]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: insulation
    label: insulation
    kind: credence
    scale: nominal
    importance: 2
    phrase: "{} insulation"
    synonyms: [fill, filling, padding, stuffing, loft]
    guide: The type of insulation trades how small the jacket packs against how well it works when damp and how bulky it
      is.
    values:
      - {name: loose-fill, popularity: 1.4, markup: 0.05, synonyms: [clusters, puffy]}
      - {name: sheet, popularity: 1.2, markup: -0.04, synonyms: [batting]}
      - {name: aerogel, popularity: 1, markup: 0.16, synonyms: [thin insulation]}

  - name: waterproofing
    label: waterproof rating
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} waterproof rating"
    synonyms: [waterproofing, waterproof, water resistance, rain, sleet, wet weather]
    guide: The waterproof rating is the water pressure that the shell holds back, which decides how long you stay dry in
      sleet.
    values:
      - {name: 5000 mm, popularity: 0, markup: 0, synonyms: [5k]}
      - {name: 10000 mm, popularity: 1.6, markup: 0.08, synonyms: [10k]}
      - {name: 20000 mm, popularity: 1, markup: 0.18, synonyms: [20k]}

needs:
  importance: {color: 3, insulation: 4}
  uses: [a winter jacket, a new winter jacket, a coat for the winter]
  title: "{length} {material} Winter Jacket, {color}"
  without: [hood]
  essentials: [size, length]
  stocked: {size: 0.5}
  attributes:
    - name: material
      label: material
      kind: search
      importance: 3
      phrase: "a {} shell"
      synonyms: [shell, outer fabric, made of, textile]
      values:
        - {name: nylon, popularity: 1.7, synonyms: [ripstop]}
        - {name: wool, popularity: 1.3, markup: 0.12, synonyms: [melton, tweed]}
        - {name: canvas, markup: 0.03, synonyms: [cotton, duck cloth]}
        - {name: polyester, popularity: 1.2, markup: -0.08, synonyms: [poly]}
    - name: warmth
      label: warmth
      kind: experience
      scale: ordinal
      importance: 3
      phrase: "{} warmth"
      synonyms: [how warm, temperature, temperature rating, warm enough]
      values:
        - {name: light, markup: -0.08, synonyms: [lightly insulated, cool weather]}
        - {name: medium-weight, popularity: 1.6, synonyms: [around freezing]}
        - {name: heavy-duty, markup: 0.12, synonyms: [very warm, extreme cold, arctic]}
    - name: fit
      label: fit
      kind: experience
      scale: ordinal
      importance: 2
      phrase: "a {} fit"
      synonyms: [cut, silhouette, tightness, room for layers]
      values:
        - {name: slim, synonyms: [fitted, trim]}
        - {name: regular, popularity: 1.8, synonyms: [standard]}
        - {name: relaxed, popularity: 1.4, synonyms: [roomy, loose]}
    - name: waterproofing
      label: water resistance
      kind: credence
      scale: graded
      importance: 2
      phrase: "{} protection"
      synonyms: [waterproofing, waterproof, rain, sleet, wet weather]
      guide: Water resistance comes from a treatment or a membrane behind the shell, and decides how long you stay dry
        in sleet.
      values:
        - {name: splash-level, popularity: 0, synonyms: [splashproof]}
        - {name: shower-level, popularity: 1.6, markup: 0.08, synonyms: [showerproof]}
        - {name: storm-level, markup: 0.18, synonyms: [stormproof]}
    - name: size
      label: size
      kind: search
      scale: ordinal
      importance: 3
      phrase: "size {}"
      synonyms: [jacket size, coat size, what size, which size]
      values:
        - {name: XS, popularity: 0.7, synonyms: [extra small]}
        - {name: small, popularity: 1.5, synonyms: [size S]}
        - {name: medium, popularity: 2.2, synonyms: [size M]}
        - {name: large, popularity: 2, synonyms: [size L]}
        - {name: XL, popularity: 1.3, synonyms: [extra large]}
        - {name: XXL, popularity: 0.7, synonyms: [2XL]}
    - name: construction
      label: construction
      kind: experience
      importance: 3
      synonyms: [how it is made, build, detailing, seams, special features]
      values:
        - {name: tailored shoulders, markup: 0.05, synonyms: [tailored, tailoring]}
        - {name: stretch panels, markup: 0.04, synonyms: [stretch, stretchy]}
        - {name: reinforced elbows, markup: 0.03, synonyms: [reinforced, abrasion patches]}
        - {name: draft-proof cuffs, markup: 0.02, synonyms: [storm cuffs, windproof cuffs]}
    - name: pockets
      label: pockets
      kind: experience
      importance: 2
      phrase: "{} pockets"
      synonyms: [pocket, storage, carry things]
      values:
        - {name: discreet inner, synonyms: [inside pockets, hidden pockets]}
        - {name: secure zipped, markup: 0.02, synonyms: [zip pockets, zippered]}
        - {name: big utility, markup: 0.02, synonyms: [cargo pockets, patch pockets]}
        - {name: hand-warmer, markup: 0.02, synonyms: [lined pockets, handwarmer]}
  directions:
    length: [shorter, longer]
    warmth: [less warm, warmer]
    fit: [closer-fitting, roomier]
    waterproofing: [less weatherproof, more weatherproof]
  circumstances:
    - name: activity
      label: what it is worn for
      question: What will you mostly be doing in it?
      synonyms: [wear it for, wearing it for, where will you wear it, use it for, what is it for, doing in it,
                 activities, main use]
      values:
        - name: dressing smartly
          popularity: 1.3
          says:
            - I'll be wearing it over a suit to meet clients.
            - It has to go over formal clothes, for dinners and the theater.
            - I need to look polished when I walk into business meetings.
          gift: They'll be wearing it over a suit to meet clients.
          implies:
            {length: [thigh-length, knee-length], material: wool, style: [classic, minimalist],
             construction: tailored shoulders, pockets: discreet inner}
        - name: skiing
          says:
            - I'll be skiing in it, fast and all day.
            - I snowboard whenever I can, with plenty of jumps and twists.
            - I spend my weekends racing down the slopes.
          gift: They'll be skiing in it, fast and all day.
          implies:
            {length: hip-length, material: [nylon, polyester], style: sporty, construction: stretch panels,
             pockets: secure zipped}
        - name: outdoor work
          says:
            - I'll be hauling lumber and carrying tools in it.
            - I mend fences and stack firewood, always with tools on me.
            - It's for rough jobs on building sites.
          gift: They'll be hauling lumber and carrying tools in it.
          implies:
            {length: [waist-length, hip-length], material: canvas, style: rugged, construction: reinforced elbows,
             pockets: big utility}
        - name: standing outside
          popularity: 1.2
          says:
            - I stand still for hours on windy sidelines, watching games.
            - I go birdwatching, which means hours without moving in the wind.
            - I spend whole evenings sitting in open bleachers, and my fingers go numb.
          gift: They stand still for hours on windy sidelines, watching games.
          implies: {length: [thigh-length, knee-length], construction: draft-proof cuffs, pockets: hand-warmer}
    - name: climate
      implies:
        mild: {warmth: [light, medium-weight]}
        hot: {warmth: light}
        cold: {warmth: heavy-duty}
        rainy: {waterproofing: storm-level}
    - name: allergies
      implies:
        sensitive skin: {lining: silky}
