"""Catalogs and personas: generating them, loading them and packing them into arrays."""
