"""A study in which people are the shoppers, and fitting the simulator to its records."""
