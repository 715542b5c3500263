"""Checks on the simulator and on users' agents, shoppers and judges."""
