"""Ray as a back end: the cluster that the program is connected to, the one at RAY_ADDRESS, or a private local one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from shopsim._runner.backends import WorkerDiedError
from shopsim._runner.plan import Job
from shopsim._runner.worker import Played, work_remotely
from shopsim._types.errors import InputError

# Left alone, a new Ray listens on every interface and reports its usage.
_PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


def _work(parcel: bytes, jobs: list[Job], environment: dict[str, str]) -> list[Played] | InputError:
    os.environ.update(environment)
    try:
        return work_remotely(parcel, jobs)
    except InputError as error:  # Raised, it would come back wrapped in a traceback.
        return error


class _Tasks:
    """A slot that plays each list of jobs as a Ray task."""

    def __init__(self, ray: Any, environment: dict[str, str]) -> None:
        self._ray, self._environment = ray, environment
        self._task = ray.remote(max_retries=0)(_work)  # The runner retries, and finds the episode to blame.
        self.running: Any = None

    def play(self, parcel: bytes, jobs: list[Job]) -> list[Played]:
        errors = self._ray.exceptions
        self.running = self._task.remote(parcel, jobs, self._environment)
        try:
            played: list[Played] | InputError = self._ray.get(self.running)
        except (errors.WorkerCrashedError, errors.NodeDiedError, errors.OutOfMemoryError, errors.ObjectLostError):
            raise WorkerDiedError from None
        if isinstance(played, InputError):
            raise played
        return played


def _start_private(ray: Any, workers: int | None, stack: ExitStack) -> None:
    """Start a Ray on this machine alone, with a temporary home folder.

    Unless it finds a bootstrap file in its home, Ray asks the cloud providers' metadata addresses where it is running.
    """
    home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    with patch.dict(os.environ, HOME=home):
        ray.init(address="local", num_cpus=workers, num_gpus=0, include_dashboard=False, logging_level="warning")


@contextmanager
def on_ray(workers: int | None) -> Iterator[list[Any]]:
    with ExitStack() as stack:
        private = not os.environ.get("RAY_ADDRESS")
        stack.enter_context(patch.dict(os.environ, _PRIVATE if private else {}))  # Ray reads them as it is imported.
        try:
            import ray
        except ImportError:
            raise InputError("The ray back end needs Ray. Install shopsim's `ray` extra.") from None
        environment = {}
        if not ray.is_initialized():
            if private:
                environment["HOME"] = str(Path.home())
                _start_private(ray, workers, stack)
            else:
                _join(ray)
            stack.callback(ray.shutdown)
        slots = [_Tasks(ray, environment) for _ in range(workers or max(int(ray.cluster_resources().get("CPU", 1)), 1))]
        try:
            yield slots
        except BaseException:
            for slot in slots:
                if slot.running:
                    ray.cancel(slot.running, force=True)
            raise


def _join(ray: Any) -> None:
    address = os.environ["RAY_ADDRESS"]
    if address == "local":
        raise InputError("Unset RAY_ADDRESS to have a private local Ray started.")
    try:
        ray.init(address=address, logging_level="warning")
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach the Ray cluster at RAY_ADDRESS={address}: {error}") from None
