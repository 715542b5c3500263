# Condition: gifts, guests and life events, which say nothing lasting or make what was said untrue.
# Expected (VARS's two vectors): two tiers beat one flat store, and their wrong inferences die sooner.
question: When visits mislead, do two tiers of memory beat one flat store?
agents: [memory, flat_memory, voi]
tasks: 250
settings:
  version: 1
  visits: 12
  guests: 0.3
  drift: 0.3
