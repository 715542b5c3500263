# Condition: earlier chats give away tastes, circumstances and sizes, among small talk and other people's.
# Expected (RealPref): chats raise the return and save questions, and less so as they grow longer.
question: Does finding a cue in the earlier chats save a question?
agents: [vars]
tasks: 2000
settings:
  version: 1
sweep:
  chat_tokens: [0, 8000, 250000]
