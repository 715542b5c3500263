format: 1
since_version: 1
name: dog_bed
label: dog bed
phrase: a dog bed
synonyms: [pet bed, dog basket, dog cushion, bed for a dog]
uses: [a dog bed, a new dog bed, a bed for a dog]
id_prefix: DB
title: "{size} {material} {shape} Dog Bed, {color}"
min_price_cents: 3000
max_price_cents: 23000
brands:
  Wagsby: budget
  Snoofle: budget
  Houndrel: mid
  Pawvane: mid
  Tailmere: mid
  Lurchwell: premium
  Borzanne: premium
flags:
  pet_hazard: {label: has zipper pulls that a pet could swallow, share: 0.2}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.24}
  non_recyclable: {label: has bonded layers that cannot be recycled, share: 0.22}
praise:
  - Ours was asleep in it within minutes.
  - We have the couch back at last.
  - Stays put on a wooden floor.
  - We ordered a second for upstairs.
  - Just like the pictures.
gripes:
  - It smelled of the factory for a week.
  - Took three days to unfold.
  - Hair clings to it.
  - The tag was sewn on crooked.
  - Delivery was slow.

attributes:
  - name: color
    label: color
    kind: search
    importance: 3
    phrase: "a {} color"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.8, synonyms: [grey, charcoal]}
      - {name: brown, popularity: 1.4, synonyms: [chocolate, chestnut]}
      - {name: beige, popularity: 1.3, synonyms: [tan, sand]}
      - {name: blue, popularity: 1.1, synonyms: [navy, cobalt]}
      - {name: green, synonyms: [olive, sage]}

  - name: material
    label: material
    kind: search
    importance: 1
    phrase: "a {} cover"
    synonyms: [cover, cover material, textile, made of]
    values:
      - {name: fabric, popularity: 1.6, synonyms: [microfiber, cloth]}
      - {name: canvas, popularity: 1.3, markup: 0.06, synonyms: [cotton duck]}
      - {name: nylon, markup: -0.03, synonyms: [ripstop]}

  - name: size
    label: size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} size"
    synonyms: [bed size, dimensions, what size, which size, length]
    values:
      - {name: small, popularity: 1.6, markup: -0.15, synonyms: [little]}
      - {name: medium, popularity: 1.8, synonyms: [mid-size]}
      - {name: large, popularity: 1.8, markup: 0.15, synonyms: [big]}
      - {name: extra-large, markup: 0.3, synonyms: [extra large, xl]}

  - name: shape
    label: shape
    kind: search
    importance: 3
    phrase: "a {} shape"
    synonyms: [form, sides, edges, rim, type of bed]
    values:
      - {name: flat mat, popularity: 1.4, markup: -0.08, synonyms: [pad, slab]}
      - {name: bolster, popularity: 1.5, markup: 0.08, synonyms: [couch-style]}
      - {name: donut, markup: 0.02, synonyms: [doughnut, nest]}

  - name: firmness
    label: firmness
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} feel"
    synonyms: [feel, softness, how firm, how soft, support]
    values:
      - {name: soft, popularity: 1.4, synonyms: [plush, squishy]}
      - {name: medium-firm, popularity: 1.5, synonyms: [in between]}
      - {name: firm, markup: 0.04, synonyms: [supportive]}

  - name: warmth
    label: warmth
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} surface"
    synonyms: [temperature, how warm, insulation, sleeping surface, season]
    values:
      - {name: cooling, markup: 0.06, synonyms: [cool-touch]}
      - {name: all-season, popularity: 1.8, synonyms: [year-round]}
      - {name: self-warming, popularity: 1.1, markup: 0.06, synonyms: [thermal, insulated]}

  - name: style
    label: style
    kind: experience
    importance: 2
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.5, synonyms: [traditional, timeless]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, popularity: 1.2, synonyms: [minimal, understated]}
      - {name: rugged, markup: 0.03, synonyms: [utilitarian, outdoorsy]}

  - name: fill
    label: filling
    kind: credence
    importance: 2
    phrase: "a {} filling"
    synonyms: [stuffing, padding, core, foam, what is inside]
    guide: Memory foam spreads a dog's weight, loose fiber lets it burrow, and quilting leaves little to pull out.
    values:
      - {name: memory foam, popularity: 1.5, markup: 0.2, synonyms: [orthopedic]}
      - {name: fluffy fiber, popularity: 1.3, markup: -0.08, synonyms: [polyfill, fiberfill]}
      - {name: thin quilted, markup: -0.05, synonyms: [quilted, batting]}

  - name: toughness
    label: toughness
    kind: credence
    scale: graded
    importance: 1
    phrase: "{} seams"
    synonyms: [durability, seams, stitching, how tough, sturdiness]
    guide: Beds mostly fail at the seams, where teeth and claws get a hold.
    values:
      - {name: ordinary, popularity: 0, synonyms: [single-stitched]}
      - {name: reinforced, popularity: 1.8, markup: 0.06, synonyms: [double-stitched]}
      - {name: chew-proof, markup: 0.18, synonyms: [chew proof, indestructible]}

  - name: liner
    label: liner
    kind: credence
    importance: 1
    phrase: "a {} liner"
    synonyms: [lining, inner cover, waterproofing, moisture barrier]
    guide: The liner under the cover either keeps liquid out of the filling or lets air through it, and none does both.
    values:
      - {name: breathable, synonyms: [airy, ventilated]}
      - {name: waterproof, popularity: 1.2, markup: 0.06, synonyms: [leakproof]}

  - name: washing
    label: washing
    kind: credence
    scale: graded
    importance: 1
    synonyms: [cleaning, washable, laundry, care, machine wash]
    guide: Any wash takes out dirt and smells, and a hot one also kills mites and flea eggs.
    values:
      - {name: spot clean, phrase: spot cleaning, popularity: 0, synonyms: [wipe clean]}
      - {name: cold wash, phrase: a cold-washable cover, popularity: 1.7, markup: 0.04, synonyms: [gentle cycle]}
      - {name: hot wash, phrase: a hot-washable cover, markup: 0.09, synonyms: [hot cycle]}

  - name: warranty
    label: warranty
    kind: credence
    scale: graded
    importance: 2
    phrase: "a {} warranty"
    synonyms: [guarantee, warranty length, warranty period, years of coverage]
    guide: The warranty says how long the maker will replace a bed that has gone flat, which is how most of them end.
    values:
      - {name: 1-year, popularity: 0, synonyms: [1 year]}
      - {name: 3-year, popularity: 1.6, markup: 0.07, synonyms: [3 years]}
      - {name: 5-year, markup: 0.14, synonyms: [5 years]}

needs:
  held_out: true
  households: [dog]
  uses: [a dog bed, a new dog bed, a bed for a dog]
  essentials: [size]
  directions:
    size: [smaller, bigger]
    firmness: [softer, firmer]
    warmth: [cooler, warmer]
    toughness: [less heavy-duty, tougher]
    washing: [with simpler care, that takes a more thorough wash]
    warranty: [with a shorter warranty, with a longer warranty]
  circumstances:
    - name: dog_habits
      label: dog's age and habits
      question: What is the dog like, in age and habits?
      synonyms: [how old is the dog, how old is your dog, dog's age, temperament, how does your dog sleep,
                 how does the dog sleep, about your dog, about the dog, habits]
      values:
        - name: old and stiff
          popularity: 1.2
          says:
            - My dog is old and arthritic, and can't step over anything anymore.
            - My old dog has bad hips, and struggles to climb in and out of things.
            - My dog is getting on, with joints so stiff that even a low step is too much.
          gift: Their dog is old and arthritic, and can't step over anything anymore.
          implies: {shape: flat mat, fill: memory foam, firmness: [medium-firm, firm]}
        - name: nervous
          popularity: 1.2
          says:
            - My dog is a nervous rescue who curls into a tight ball and burrows.
            - My dog trembles at every noise, and only settles when snuggled deep in a heap of blankets.
            - My dog is anxious, and likes to sink into something and feel hugged on all sides.
          gift: Their dog is a nervous rescue who curls into a tight ball and burrows.
          implies: {shape: donut, fill: fluffy fiber, firmness: soft}
        - name: puppy
          says:
            - My puppy guts every cushion, and still has accidents in the crate.
            - My dog is a teething pup who rips the stuffing out of things and wets the crate.
            - My puppy is being crate-trained, and shreds or pees on whatever goes in there.
          gift: Their puppy guts every cushion, and still has accidents in the crate.
          implies: {shape: flat mat, fill: thin quilted, toughness: chew-proof, liner: waterproof}
        - name: lounger
          popularity: 1.2
          says:
            - My dog naps with her chin on the arm of the couch, and likes neither sinking in nor a hard floor.
            - My dog always props his head on something, and avoids both squishy and hard spots.
            - My dog sleeps with her back against a cushion, on nothing too hard or too squashy.
          gift: Their dog naps with her chin on the arm of the couch, and likes neither sinking in nor a hard floor.
          implies: {shape: bolster, firmness: medium-firm}
    - name: dog_breed
      label: dog's breed
      question: What breed is your dog?
      synonyms: [breed, what kind of dog, how big is your dog, how big is the dog, how heavy, dog's weight, weigh]
      values:
        - name: toy breed
          popularity: 1.6
          says: ["My dog is a chihuahua.", "I have a Yorkshire terrier."]
          implies: {size: small}
        - name: spaniel-sized
          popularity: 1.8
          says: ["My dog is a cocker spaniel.", "I have a beagle."]
          implies: {size: medium}
        - name: retriever-sized
          popularity: 1.8
          says: ["My dog is a Labrador.", "I have a golden retriever."]
          implies: {size: large}
        - name: giant breed
          popularity: 0.7
          says: ["My dog is a Great Dane.", "I have a Saint Bernard."]
          implies: {size: extra-large}
    - name: climate
      implies:
        hot: {warmth: cooling}
        cold: {warmth: self-warming}
    - name: allergies
      implies:
        dust: {washing: hot wash}
