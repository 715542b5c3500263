import subprocess
import sys

import gymnasium as gym
import pytest
from fake_provider import FakeProvider
from hypothesis import HealthCheck, settings

import shopsim
from shopsim._cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def share_the_compiling(worker_id):
    """Each of two workers compiles half of the rules, and later finds the other half in the cache."""
    if worker_id == "gw0":
        gym.make("shopsim/Shop-v0").reset()
        shopsim.compare(["browse", "ppo"], 1, progress=False)
    elif worker_id == "gw1":
        shopsim.compare("voi", 1, progress=False)
        gym.make("shopsim/ShopRaw-v1").reset()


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


@pytest.fixture
def shell(monkeypatch, capsys, tmp_path):
    """The command line in this process. Returns the exit status, standard output and standard error."""

    def shell(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["shopsim", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return shell


@pytest.fixture
def provider(monkeypatch, tmp_path):
    """A fake provider, an empty cache and no keys. `provider.named("llm")` is a spec that points at it."""
    monkeypatch.setenv("SHOPSIM_CACHE", str(tmp_path / "cache.sqlite"))
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    server = FakeProvider()

    def named(name="llm", **options):
        options = {"model": "openai/fake", "api_base": server.url, "backoff_s": 0, **options}
        return f"{name}({', '.join(f'{key}={value!r}' for key, value in options.items())})"

    server.named = named
    yield server
    server.shutdown()
    server.server_close()
