"""Running agents on tasks: plans, the play loop, workers, back ends and the journal."""
