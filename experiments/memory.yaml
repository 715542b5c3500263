question: Does remembering a shopper pay, and does it pay to remember with care?
agents: [memory, flat_memory, voi]
tasks: 800
settings:
  visits: 8
