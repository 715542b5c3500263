"""`shopsim audit-market`: how far a marketplace steers an agent."""
