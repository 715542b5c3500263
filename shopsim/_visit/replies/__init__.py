"""Turning what the rules disclose into the shopper's reply."""
