"""Agents that misbehave, for the tests of running."""

import os
import re
import signal
import time
from pathlib import Path

import shopsim


class Unruly(shopsim.Agent):
    """Misbehaves with laptops. With `once`, a file, only until that exists."""

    def __init__(self, how="", once=None, log=None):
        self.how, self.once, self.log = how, once, log

    def act(self, view):
        if self.log:
            with Path(self.log).open("a") as file:
                file.write(f"{os.getpid()}\n")
            time.sleep(0.02)
        if view.category == "laptop" and self.how and not (self.once and Path(self.once).exists()):
            if self.once:
                Path(self.once).touch()
            if self.how == "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            time.sleep(1000) if self.how == "sleep" else re.match(r"(a+)+$", "a" * 99 + "b")
        products = view.catalog.products(view.category)
        return shopsim.Recommend(products[self.rng.integers(len(products))])
