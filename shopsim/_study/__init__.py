"""A study in which people take the shopper's seat, and fitting the simulator to its records."""
