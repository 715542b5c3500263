"""The contract for agents."""

from abc import ABC, abstractmethod

import numpy as np

from shopsim._types.actions import Action
from shopsim._visit.view import View


class Agent(ABC):
    """A policy. Only `act` is required. One is built for each worker, and it meets many shoppers in turn."""

    rng: np.random.Generator
    division: str = "view"  # How much of a view `bench` hands it: "text", "raw" or "view".

    def reset(self, rng: np.random.Generator) -> None:
        """A new shopper arrives: forget everything. Draw all randomness from `rng`, which is kept as `self.rng`."""
        self.rng = rng

    @abstractmethod
    def act(self, view: View) -> Action | str:
        """Choose the next move, typed or as text."""

    def end_visit(self, view: View) -> None:  # noqa: B027
        """Called with the last view of each visit, for an agent that learns from it."""
