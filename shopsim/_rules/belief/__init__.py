"""The public side: inferring the need from what an agent can see, and ranking products by it."""
