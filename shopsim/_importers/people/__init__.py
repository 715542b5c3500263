"""A user's own personas: reading them and the log of their events, and packing what is known of each."""
