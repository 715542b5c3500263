question: How much of a refined request can history make up for?
agents: [blind, history, vqra, vqra_ask]
tasks: 1500
settings:
  complexity: 0  # Every preference is formed, so a request could state them all.
sweep:
  request_detail: [0, 0.33, 0.67, 1]
