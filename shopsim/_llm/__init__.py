"""The one client for language models, and the shopper that speaks through it."""
