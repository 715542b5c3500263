# Condition: the platform pays for fidelity, and chooses it for each kind of shopper to suit its own revenue.
# Expected (Dong, Luo and Xu): it may give lower fidelity to shoppers with more attention.
question: Would a platform that pays for accurate listings give less accurate ones to patient shoppers?
agents: [voi]
tasks: 800
settings:
  version: 1
  on_sight: 3
sweep:
  fidelity: [0.4, 0.6, 0.8, 1]
  attention_s: [60, 600]
