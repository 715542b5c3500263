"""The one client for language models, with its provider calls, cache and accounting."""
