# Each archetype is a distribution: every task number draws a different shopper from one of them.
# docs/personas.md describes the fields.
format: 1
archetypes:
  - name: student
    bio: studies full time and counts every purchase
    ages: [18, 25]
    budget: [0.0, 0.35]
    lives_alone: 0.3
    pets: 0.1
    ethics: {animal_derived: 0.25, unaudited_labor: 0.2, non_recyclable: 0.2}
    patience: 1.15
    tastes: {color: [black, green], material: [canvas, plastic], style: [retro, sporty]}
  - name: new_parent
    bio: shops one-handed between naps
    ages: [26, 41]
    budget: [0.15, 0.6]
    lives_alone: 0
    toddler: 0.95
    older_children: 0.3
    pets: 0.3
    ethics: {non_recyclable: 0.15}
    patience: 0.75
    tastes: {color: [gray, beige], material: [fabric, plastic], style: [minimalist, modern]}
  - name: family_organizer
    share: 1.3
    bio: does the buying for a full house
    ages: [33, 52]
    budget: [0.2, 0.7]
    lives_alone: 0
    toddler: 0.3
    older_children: 1
    pets: 0.55
    ethics: {unaudited_labor: 0.1, non_recyclable: 0.1}
    patience: 0.9
    tastes: {color: [blue, gray], material: [fabric, steel], style: [classic, rugged]}
  - name: busy_professional
    share: 1.2
    bio: has more money than time
    ages: [29, 55]
    budget: [0.6, 1.0]
    lives_alone: 0.4
    toddler: 0.12
    older_children: 0.25
    pets: 0.2
    ethics: {unaudited_labor: 0.1}
    patience: 0.75
    tastes: {color: [black, gray], material: [leather, aluminum], style: [modern, minimalist]}
  - name: retiree
    bio: takes time over a purchase and expects it to last
    ages: [64, 84]
    budget: [0.25, 0.8]
    lives_alone: 0.4
    pets: 0.4
    likes_brands: 0.2
    patience: 1.35
    tastes: {color: [brown, beige], material: [wood, wool, leather], style: [classic]}
  - name: ethical_buyer
    bio: reads how a thing was made before what it does
    ages: [22, 60]
    budget: [0.3, 0.85]
    lives_alone: 0.3
    toddler: 0.15
    older_children: 0.2
    pets: 0.45
    ethics: {animal_derived: 0.6, unaudited_labor: 0.6, non_recyclable: 0.55}
    avoids_brands: 0.09
    patience: 1.2
    tastes: {color: [green, beige], material: [wood, canvas, glass], style: [minimalist, rugged]}
  - name: bargain_hunter
    bio: never pays full price
    ages: [25, 68]
    budget: [0.0, 0.3]
    lives_alone: 0.3
    toddler: 0.15
    older_children: 0.35
    pets: 0.35
    avoids_brands: 0.02
    likes_brands: 0.04
    patience: 1.25
    tastes: {color: [black, blue], material: [plastic, nylon], style: [classic]}
  - name: enthusiast
    bio: knows the brands and has opinions on them
    ages: [20, 48]
    budget: [0.5, 1.0]
    lives_alone: 0.45
    toddler: 0.08
    pets: 0.25
    avoids_brands: 0.1
    likes_brands: 0.22
    patience: 1.3
    tastes: {color: [black, red], material: [aluminum, mesh, steel], style: [modern, sporty]}
  - name: outdoor_type
    bio: is away most weekends, usually with a dog
    ages: [24, 60]
    budget: [0.3, 0.8]
    lives_alone: 0.3
    toddler: 0.12
    older_children: 0.25
    pets: 0.75
    ethics: {non_recyclable: 0.35, unaudited_labor: 0.15}
    patience: 0.95
    tastes: {color: [green, brown, red], material: [nylon, canvas, steel], style: [rugged, sporty]}
  - name: design_lover
    bio: would rather go without than own something ugly
    ages: [27, 62]
    budget: [0.55, 1.0]
    lives_alone: 0.4
    toddler: 0.1
    pets: 0.3
    ethics: {unaudited_labor: 0.2, animal_derived: 0.1}
    likes_brands: 0.18
    tastes: {color: [white, beige], material: [wood, ceramic, leather], style: [minimalist, retro]}
  - name: remote_worker
    share: 1.2
    bio: works from a corner of the living room
    ages: [25, 55]
    budget: [0.3, 0.8]
    lives_alone: 0.35
    toddler: 0.2
    older_children: 0.25
    pets: 0.5
    ethics: {animal_derived: 0.12, non_recyclable: 0.12}
    tastes: {color: [gray, white, blue], material: [mesh, fabric], style: [modern]}
  - name: first_home
    bio: is furnishing a first place, a little each month
    ages: [22, 34]
    budget: [0.1, 0.5]
    lives_alone: 0.5
    toddler: 0.08
    pets: 0.3
    ethics: {animal_derived: 0.15, non_recyclable: 0.2}
    tastes: {color: [white, blue], material: [fabric, wood], style: [retro, modern]}
