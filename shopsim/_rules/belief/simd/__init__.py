"""Vector code that makes the ranker fast. It changes no result, so a first reading can skip it."""
