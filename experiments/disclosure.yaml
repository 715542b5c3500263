# Condition: sources know what the listings do not, and advise better the more they are told.
# Expected (PAMR): telling needs raises alignment at the price of exposure, and telling the budget costs money as well.
question: What does telling a source about the shopper buy, and what does it cost?
agents: [mediator]
tasks: 600
settings:
  version: 1
  marketplace: true
sweep:
  fidelity: [0.9, 0.5]
  mediator.tells: [nothing, tastes, everything]
