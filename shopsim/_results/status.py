"""How an episode went, as the `status` column has it. Only the first two have a score."""

OK, AGENT_ERROR, SIMULATOR_ERROR, UNFINISHED = "ok", "agent_error", "simulator_error", "unfinished"
