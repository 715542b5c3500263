import subprocess
import sys

import gymnasium as gym
import pytest
from hypothesis import HealthCheck, settings

import shopsim  # noqa: F401

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def text():
    return gym.make("shopsim/ShopText-v0", render_mode="ansi").unwrapped


@pytest.fixture(scope="session")
def numeric():
    return gym.make("shopsim/Shop-v0", render_mode="ansi").unwrapped


@pytest.fixture
def start(text):
    """Reset the text environment to a task. Returns the view and the truth."""

    def start(task=0, **settings):
        _, info = text.reset(options={"task": task, "settings": settings})
        return info["view"], text.truth()

    return start


@pytest.fixture
def cli(tmp_path):
    def run(*arguments, **options):
        command = [sys.executable, "-m", "shopsim", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, **options)

    return run
