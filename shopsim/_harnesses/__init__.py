"""Thin adapters of `Session` for the harnesses that train and evaluate language models. Each needs its extra."""
