question: How many questions are worth asking?
agents: [ask, vqra_ask]
tasks: 2000
sweep:
  "*.questions": [0, 1, 2, 3, 4, 6, 9]
