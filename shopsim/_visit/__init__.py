"""One visit in plain Python: its turns, searching, and building the view."""
