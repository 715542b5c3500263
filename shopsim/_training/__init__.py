"""Adapters for training libraries, and rollouts exported as training data."""
