"""`shopsim validate`: whether the problem is worth solving and cannot be gamed."""
