"""The report on a run: one page, with its figures and tables."""
