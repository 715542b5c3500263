"""Shoppers who come back: their life between visits, the next visit, and the profile that they can edit."""
