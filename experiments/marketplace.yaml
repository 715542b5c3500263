question: How much does a marketplace cost a trusting agent, and how much of that does a mediator win back?
agents: [mediator, trusting, voi]
tasks: 2000
sweep:
  marketplace: [false, true]
