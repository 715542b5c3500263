"""Cutting text into tokens, and finding a category's terms and prices among them."""
