"""What a run produced: its tables, statistics, plots and fingerprint, and replaying it."""
