# Condition: so many visits that only a few of the memories can be retrieved at a time.
# Expected (VARS): learning what to retrieve raises the return a little, mostly by saving effort, and more at later visits.
question: With a long memory, does learning what to retrieve pay?
agents: [vars, vars(learning=False), vars(retrieved=1000)]
tasks: 100
settings:
  version: 1
  visits: 48
  chat_tokens: 8000
