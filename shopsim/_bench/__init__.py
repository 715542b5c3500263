"""The standard suite: its tracks, playing it, checking a run by replay, and the leaderboard."""
