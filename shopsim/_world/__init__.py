"""A world: a catalog and its shoppers, built once in each process, and the part of it that agents may see."""
