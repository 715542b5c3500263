"""What an agent can infer from a view: `Belief`, and the numeric observation and actions."""
