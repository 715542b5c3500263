# Condition: personal circumstances hold in every category, and life events make them stale.
# Expected (MyScholarQA, in spirit): a profile costs at first, and is repaid after some number of visits.
question: After how many visits does having the shopper confirm a profile pay for itself?
agents: [memory(profile=True), memory]
tasks: 150
settings:
  version: 1
  visits: 24
  drift: 0.3
