question: Does learning which memories to retrieve beat the same retrieval without learning?
agents: [vars, vars(learning=False)]
tasks: 400
settings:
  visits: 8
