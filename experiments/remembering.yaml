# Condition: a shopper who comes back a few times, at the default settings.
# Expected: remembering beats forgetting, and by more at each visit.
question: Does remembering a shopper pay within four visits?
agents: [memory, voi]
tasks: 500
settings:
  version: 1
  visits: 4
