"""Ray as a back end: the cluster that the program is connected to, the one at RAY_ADDRESS, or a private local one."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

from shopsim._runner.plan import Job
from shopsim._runner.worker import Played, work_remotely
from shopsim._runner.workers.attempts import FileLog, Log, Write
from shopsim._runner.workers.backends import WorkerDiedError
from shopsim._types.errors import InputError

# Left alone, a new Ray listens on every interface and reports its usage.
_PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


def _work(parcel: bytes, jobs: list[Job], log: Log, environment: dict[str, str]) -> list[Played] | InputError:
    os.environ.update(environment)
    try:
        return work_remotely(parcel, jobs, log)
    except InputError as error:  # Raised, it would come back wrapped in a traceback.
        return error


class _Lines:
    """An actor that holds the workers' logs, so that they outlive a node."""

    def __init__(self) -> None:
        self._logs: defaultdict[str, bytearray] = defaultdict(bytearray)

    def write(self, name: str, line: bytes) -> None:
        self._logs[name] += line

    def take(self, name: str) -> bytes:
        return bytes(self._logs.pop(name, b""))


@dataclass(frozen=True)
class _ActorLog:
    lines: Any
    name: str

    @contextmanager
    def opened(self) -> Iterator[Write]:
        import ray

        yield lambda line: ray.get(self.lines.write.remote(self.name, line))


def _start_lines(ray: Any) -> Any:
    """Start the actor on this program's own node, whose loss would end the run anyway."""
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    # A soft affinity would let a node that has only just joined take the actor for itself.
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
    return ray.remote(num_cpus=0, scheduling_strategy=here)(_Lines).remote()


class _Tasks:
    """A slot that plays each list of jobs as a Ray task."""

    def __init__(self, ray: Any, lines: Any, environment: dict[str, str]) -> None:
        self._ray, self._lines, self._environment = ray, lines, environment
        self._task = ray.remote(max_retries=0)(_work)  # The runner retries, and finds the episode to blame.
        self._running: tuple[Any, FileLog] | None = None

    def play(self, parcel: bytes, jobs: list[Job], log: FileLog) -> list[Played]:
        errors = self._ray.exceptions
        result = self._task.remote(parcel, jobs, _ActorLog(self._lines, log.path.name), self._environment)
        self._running = result, log
        try:
            played: list[Played] | InputError = self._ray.get(result)
        except (errors.WorkerCrashedError, errors.NodeDiedError, errors.OutOfMemoryError, errors.ObjectLostError):
            raise WorkerDiedError from None
        finally:
            self._save(log)
        if isinstance(played, InputError):
            raise played
        return played

    def _save(self, log: FileLog) -> None:
        if lines := self._ray.get(self._lines.take.remote(log.path.name)):
            with log.opened() as write:
                write(lines)

    def cancel(self) -> None:
        if self._running:
            self._ray.cancel(self._running[0], force=True)
            self._save(self._running[1])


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
        lines, cores = _start_lines(ray), max(int(ray.cluster_resources().get("CPU", 1)), 1)
        slots = [_Tasks(ray, lines, environment) for _ in range(workers or cores)]
        try:
            yield slots
        except BaseException:
            for slot in slots:
                slot.cancel()
            raise


def _join(ray: Any) -> None:
    address = os.environ["RAY_ADDRESS"]
    if address == "local":
        raise InputError("Unset RAY_ADDRESS to have a private local Ray started.")
    try:
        ray.init(address=address, logging_level="warning")
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach the Ray cluster at RAY_ADDRESS={address}: {error}") from None
