"""Reading facts back out of words: queries, replies and reactions."""
