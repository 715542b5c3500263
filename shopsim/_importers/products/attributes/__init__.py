"""Inferring a category's attributes and their values from the columns and the text of its products."""
