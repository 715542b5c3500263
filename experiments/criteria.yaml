# Condition: a history with many choices, most of them the shopper's own.
# Expected (PARL): checking sets of criteria against what was passed over helps once there are enough choices.
question: Do criteria that were checked against a shopper's own choices rank better than unchecked ones?
agents: [rubric, rubric(verifying=False), vqra]
tasks: 500
settings:
  version: 1
sweep:
  history_length: [60, 600]
  history_noise: [0.75, 0.25]
