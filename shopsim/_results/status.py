"""How an episode went, as the `status` column has it."""

OK, AGENT_ERROR, SIMULATOR_ERROR, UNFINISHED = "ok", "agent_error", "simulator_error", "unfinished"
SCORED = (OK, AGENT_ERROR)  # An episode with any other status has no score, and is left out for every agent.
