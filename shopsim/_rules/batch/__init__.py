"""Many episodes side by side, one to a lane: the calls behind the numeric and the raw environments."""
