"""Past conversations with preferences planted in them, and questions that test whether a reader finds them."""
