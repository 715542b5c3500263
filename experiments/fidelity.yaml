question: Would a platform that pays for accurate listings give less accurate ones to patient shoppers?
agents: [voi]
tasks: 1500
sweep:
  fidelity: [0.5, 0.75, 1]
  attention_s: [30, 60, 300]
