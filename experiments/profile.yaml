question: Does showing the shopper an editable profile save more effort later than it costs?
agents: [memory, memory(profile=True)]
tasks: 400
settings:
  visits: 8
