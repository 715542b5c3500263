"""Playing in other processes: where they run, what they are given, and what is kept when one dies."""
