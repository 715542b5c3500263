"""A policy learned by PPO on the numeric environment, run with NumPy alone. `experiments/train_ppo.py` makes one."""

import os
import zipfile
from functools import cache
from pathlib import Path

import gymnasium as gym
import numpy as np

import shopsim

FORMAT = 1
TRAINED, TRAINED_ON_VERSION_1 = Path(__file__).with_suffix(".npz"), Path(__file__).with_name("ppo_v1.npz")


class Ppo(shopsim.Agent):
    """Takes the likeliest valid action of a ReLU network. `weights` is a file that the training script wrote.

    Without one, it plays each version with the built-in weights for it.
    """

    def __init__(self, weights: str | os.PathLike[str] | None = None) -> None:
        self._is_built_in, weights = weights is None, TRAINED if weights is None else weights
        try:
            with np.lib.npyio.NpzFile(Path(weights).open("rb"), own_fid=True, allow_pickle=False) as file:
                stored = dict(file)
            if stored["format"] != FORMAT:
                raise ValueError(f"they are of format {stored['format']}, so upgrade shopsim")
            self.layers = [(stored[f"weight_{n}"], stored[f"bias_{n}"]) for n in range(int(stored["layers"]))]
            self.version = int(stored.get("version", 0))  # That of the environment that they were trained on.
            self._check(stored["features"].tolist(), stored["actions"].tolist())
            self.recommends = np.char.startswith(stored["actions"], "recommend")
        except KeyError as missing:
            raise ValueError(f"Cannot use the weights in {weights}: the file has no array {missing}.") from None
        except (OSError, TypeError, ValueError, zipfile.BadZipFile, gym.error.Error) as error:
            raise ValueError(f"Cannot use the weights in {weights}: {error}.") from None

    def _check(self, features: list[str], actions: list[str]) -> None:
        """Raise a ValueError unless the network fits the environment's features and actions."""
        environment = f"shopsim/Shop-v{self.version}"
        env = gym.make(environment)
        for kind, names in (("feature", features), ("action", actions)):
            if tuple(names) != env.get_wrapper_attr(f"{kind}_names"):
                raise ValueError(f"they were trained for other {kind}s than {environment} has, so train again")
        inputs = [len(features), *(len(bias) for _, bias in self.layers)]
        if any(weight.shape != (len(bias), size) for (weight, bias), size in zip(self.layers, inputs, strict=False)):
            raise ValueError("the shapes of their layers do not fit together")
        logits = self.logits(np.ones(len(features), np.float32))
        if logits.shape != (len(actions),) or not np.isfinite(logits).all():
            raise ValueError("they do not give a finite number for each action")

    def logits(self, observation: np.typing.NDArray[np.float32]) -> np.typing.NDArray[np.float64]:
        """Run the network on an observation, and return a score for each action."""
        # In double precision, so that another machine's order of adding does not change a choice.
        signal = observation.astype(np.float64)
        for depth, (weight, bias) in enumerate(self.layers):
            signal = np.einsum("oi,i->o", weight, np.maximum(signal, 0) if depth else signal) + bias
        return signal

    def act(self, view: shopsim.View) -> shopsim.Action:
        if self._is_built_in and view.rules.version:
            return _built_in_for_version_1().act(view)
        if view.rules.version < self.version:
            raise ValueError(f"These weights were trained on version {self.version}, so set version={self.version}.")
        # A version's features and actions are the first of the next one's, so older weights still play.
        observation, mask = shopsim.encode(view)
        observation, mask = observation[: self.layers[0][0].shape[1]], mask[: len(self.recommends)]
        # Training seldom came near these limits, so it has not learned to stop for them.
        if view.steps_left <= 1 or (self.version and view.impatient):
            mask &= self.recommends
        return shopsim.decode(view, int(np.where(mask, self.logits(observation), -np.inf).argmax()))


@cache
def _built_in_for_version_1() -> Ppo:
    return Ppo(TRAINED_ON_VERSION_1)
