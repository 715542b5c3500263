format: 1
people:
- {id: c1, budget: 150 to 400, household: "2 adults, kids aged 2 and 7, a dog", avoided_brands: [Nowhere], ethics: [vegan]}
- {id: c2, budget: high, household: alone, tastes: {color: [black]}, patience: 1.5}
