question: Does history still help when most of it is noise, and does more of it help?
agents: [vqra, history, blind]
tasks: 1500
sweep:
  history_noise: [0, 0.35, 0.65, 0.85, 1]
  history_length: [15, 60, 240]
