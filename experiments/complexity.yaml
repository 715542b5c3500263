question: As preferences grow harder to state, where does searching by hand stop paying?
agents: [voi, ppo, browse, blind]
tasks: 1000
sweep:
  complexity: [0, 0.25, 0.5, 0.75, 1]
