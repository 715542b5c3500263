"""Thin Gymnasium adapters over the rules."""
