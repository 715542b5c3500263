question: Do criteria checked against a shopper's own choices rank better than a refined query?
agents: [rubric, vqra, rubric(verifying=False)]
tasks: 400
settings:
  visits: 8
