# Condition: sources know what the listings do not, and advise better the more they are told.
# Expected (PAMR): telling needs raises alignment at the price of exposure, and telling the budget costs money as well.
question: What does telling a source about the shopper buy, and what does it cost?
agents:  # The first three consult only the platform, and differ in what they tell it.
  nothing: "mediator({'route': [['platform', 'nothing']], 'trust': {'platform': 0.8}, 'vouching': 0.15})"
  tastes: "mediator({'route': [['platform', 'tastes']], 'trust': {'platform': 0.8}, 'vouching': 0.15})"
  everything: "mediator({'route': [['platform', 'everything']], 'trust': {'platform': 0.8}, 'vouching': 0.15})"
  learned: mediator
tasks: 600
settings:
  version: 1
  marketplace: true
sweep:
  fidelity: [0.9, 0.5]
