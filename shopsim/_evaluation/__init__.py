"""Running agents, and the statistics and reports on what they did."""
