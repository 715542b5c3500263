"""Spreading jobs over a back end's slots, and finding the one to blame when a worker dies."""

import queue
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from itertools import islice

import cloudpickle

from shopsim._language.shopper import RulesShopper
from shopsim._runner.backends import Slot, WorkerDiedError
from shopsim._runner.plan import Job, Plan
from shopsim._runner.play import lost
from shopsim._runner.worker import Played, placed
from shopsim._types.errors import InputError
from shopsim._visit.visit import Context

CHUNK_S = 0.5  # About this much of each worker's time is lost if the run is killed.
WAVES = 10  # With concurrency, a chunk waits for its slowest episode, so it holds this many for each thread.
STARTS = 3


class _Dispatcher:
    """The state that the slots' threads share: the jobs still to play, and a queue of finished episodes."""

    def __init__(self, plan: Plan, jobs: Iterator[Job], slots: int) -> None:
        self.plan, self.jobs, self.lock, self.stopped = plan, jobs, threading.Lock(), False
        self.least = 1 if plan.concurrency == 1 else min(WAVES * plan.concurrency, -(-plan.job_count // slots))
        self.finished: queue.SimpleQueue[list[Played] | BaseException | None] = queue.SimpleQueue()
        self.room = threading.Semaphore(2 * slots)
        try:
            self.parcel = cloudpickle.dumps((plan, plan.sources()))
        except Exception as error:
            raise InputError(
                f"Cannot send the agents to a worker: {error}. Open files, locks and connections inside __init__."
            ) from None

    def serve(self, slot: Slot) -> None:
        try:
            size = self.least
            while chunk := self._take(size):
                started = time.monotonic()
                try:
                    self._hand_in(slot.play(self.parcel, chunk))
                except WorkerDiedError:
                    for job in chunk:
                        self._hand_in(self._alone(slot, job))
                size = max(int(size * min(CHUNK_S / (time.monotonic() - started + 1e-9), 2)), self.least)
            self.finished.put(None)
        except BaseException as error:
            self.finished.put(error)

    def _take(self, size: int) -> list[Job]:
        with self.lock:
            return [] if self.stopped else list(islice(self.jobs, size))

    def _hand_in(self, played: list[Played]) -> None:
        while not self.stopped and not self.room.acquire(timeout=0.1):
            pass
        self.finished.put(played)

    def _get_ready(self, slot: Slot) -> None:
        for _ in range(STARTS):
            try:
                slot.play(self.parcel, [])
                return
            except WorkerDiedError:
                if self.stopped:
                    raise
        raise InputError(
            f"A worker died {STARTS} times while it was starting or building the agents. Check the memory."
        )

    def _alone(self, slot: Slot, job: Job) -> list[Played]:
        """Play one job by itself after a worker died, to learn whether that job was the cause.

        A worker may be killed from outside, so a job is to blame only if it dies twice alone, or hangs.
        """
        reason, error = "worker_died", "It ended its worker process, twice."
        for _ in range(2):
            self._get_ready(slot)
            started = time.monotonic()
            try:
                return slot.play(self.parcel, [job])
            except WorkerDiedError:
                if time.monotonic() - started >= self.plan.timeout_s:
                    reason, error = "timeout", f"One call to it took over {self.plan.timeout_s:g} s (timeout_s)."
                    break
        cell = self.plan.cells[job.cell]
        context = Context.of(cell.config, RulesShopper(), cell.world)  # The run's own shopper may call a model.
        return placed(job, lost(context, job.task, job.repeat, reason, error))


def dispatch(plan: Plan, jobs: Iterator[Job], slots: Sequence[Slot]) -> Generator[list[Played], None, None]:
    """Play the jobs in the slots, and yield batches of episodes as they finish, in no fixed order."""
    dispatcher, serving = _Dispatcher(plan, jobs, len(slots)), len(slots)
    for slot in slots:
        threading.Thread(target=dispatcher.serve, args=(slot,), daemon=True).start()
    try:
        while serving:
            played = dispatcher.finished.get()
            if isinstance(played, BaseException):
                raise played
            if played is None:
                serving -= 1
            else:
                dispatcher.room.release()
                yield played
    finally:
        dispatcher.stopped = True
