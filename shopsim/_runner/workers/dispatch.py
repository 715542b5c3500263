"""Spreading jobs over a back end's slots, and finding the one to blame when a worker dies."""

import queue
import threading
import time
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from itertools import islice

import cloudpickle

from shopsim._language.shopper import RulesShopper
from shopsim._results.status import SCORED
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.plan import Job, Plan
from shopsim._runner.play import lost
from shopsim._runner.worker import Played, placed
from shopsim._runner.workers.attempts import Attempts, FileLog
from shopsim._runner.workers.backends import Slot, WorkerDiedError
from shopsim._types.errors import InputError
from shopsim._visit.visit import Context

CHUNK_S = 0.5  # About this much of each worker's time is lost if the run is killed.
WAVES = 10  # With concurrency, a chunk waits for its slowest episode, so it holds this many for each thread.
STARTS = 3
DEATHS = 3  # From this many deaths of one slot's workers under an agent, each is that agent's failure.


class _Dispatcher:
    """The state that the slots' threads share: the jobs still to play, and a queue of finished episodes."""

    def __init__(self, plan: Plan, jobs: Iterator[Job], slots: int, attempts: Attempts) -> None:
        self.plan, self.jobs, self.attempts, self.lock, self.stopped = plan, jobs, attempts, threading.Lock(), False
        self.least = 1 if plan.concurrency == 1 else min(WAVES * plan.concurrency, -(-plan.job_count // slots))
        self.finished: queue.SimpleQueue[tuple[list[Played], FileLog | None] | BaseException | None] = (
            queue.SimpleQueue()
        )
        self.room = threading.Semaphore(2 * slots)
        try:
            self.parcel = cloudpickle.dumps((plan, plan.sources()))
        except Exception as error:
            raise InputError(
                f"Cannot send the agents to a worker: {error}. Open files, locks and connections inside __init__."
            ) from None

    def serve(self, slot: Slot) -> None:
        deaths: Counter[str] = Counter()  # Of this slot's workers, by the agent that was playing.
        try:
            size = self.least
            while chunk := self._take(size):
                started = time.monotonic()
                if (under_way := self._try(slot, chunk, deaths)) is not None:
                    for job in chunk:
                        is_to_blame = job in under_way and deaths[job.agent] >= DEATHS
                        self._give_up(job, under_way[job]) if is_to_blame else self._alone(slot, job, deaths)
                size = max(int(size * min(CHUNK_S / (time.monotonic() - started + 1e-9), 2)), self.least)
            self.finished.put(None)
        except BaseException as error:
            self.finished.put(error)

    def _take(self, size: int) -> list[Job]:
        with self.lock:
            return [] if self.stopped else list(islice(self.jobs, size))

    def _try(self, slot: Slot, jobs: list[Job], deaths: Counter[str]) -> dict[Job, bool] | None:
        """Play the jobs and hand them in. If the worker dies, return those to blame, each with whether it hung."""
        log, earlier = self.attempts.new_log(), self.attempts.by_place
        for job in (job for job in jobs if job.place in earlier):
            earlier[job.place].is_under_way = False
        try:
            played = slot.play(self.parcel, [job._replace(earlier=earlier.get(job.place)) for job in jobs], log)
        except WorkerDiedError:
            self.attempts.read(log)
            under_way = [job for job in jobs if job.place in earlier and earlier[job.place].is_under_way]
            if len(agents := {job.agent for job in under_way}) != 1:
                return {}
            deaths.update(agents)
            return {job: time.time() - earlier[job.place].heard_at >= self.plan.timeout_s for job in under_way}
        # An episode with no score is played again when the run resumes, so its log is kept.
        self._hand_in(played, log if all(episode.row["status"] in SCORED for _, episode in played) else None)
        return None

    def _hand_in(self, played: list[Played], log: FileLog | None) -> None:
        while not self.stopped and not self.room.acquire(timeout=0.1):
            pass
        self.finished.put((played, log))

    def _get_ready(self, slot: Slot) -> None:
        for _ in range(STARTS):
            try:
                slot.play(self.parcel, [], self.attempts.new_log())
                return
            except WorkerDiedError:
                if self.stopped:
                    raise
        raise InputError(
            f"A worker died {STARTS} times while it was starting or building the agents. Check the memory."
        )

    def _alone(self, slot: Slot, job: Job, deaths: Counter[str]) -> None:
        """Play one job by itself after a worker died, to learn whether that job was the cause.

        A worker may be killed from outside, so a job is to blame only if it hangs, dies twice alone, or is of an
        agent under which workers keep dying.
        """
        for _ in range(2):
            self._get_ready(slot)
            if (under_way := self._try(slot, [job], deaths)) is None:
                return
            if (has_hung := under_way.get(job, False)) or deaths[job.agent] >= DEATHS:
                break
        self._give_up(job, has_hung)

    def _give_up(self, job: Job, has_hung: bool) -> None:
        reason, error = "worker_died", "Its worker process kept ending under it."
        if has_hung:
            reason, error = "timeout", f"One call to it took over {self.plan.timeout_s:g} s (timeout_s)."
        cell = self.plan.cells[job.cell]
        session = AgentSession(Context.of(cell.config, RulesShopper(), cell.world))  # The run's own may call a model.
        session.earlier = self.attempts.by_place[job.place]
        self._hand_in(placed(job, lost(session, job.task, job.repeat, reason, error), session.earlier.starts), None)


def dispatch(
    plan: Plan, jobs: Iterator[Job], slots: Sequence[Slot], attempts: Attempts
) -> Generator[list[Played], None, None]:
    """Play the jobs in the slots, and yield batches of episodes as they finish, in no fixed order.

    The caller saves each batch before it takes the next, since that batch's log is then deleted.
    """
    dispatcher, serving = _Dispatcher(plan, jobs, len(slots), attempts), len(slots)
    for slot in slots:
        threading.Thread(target=dispatcher.serve, args=(slot,), daemon=True).start()
    try:
        while serving:
            finished = dispatcher.finished.get()
            if isinstance(finished, BaseException):
                raise finished
            if finished is None:
                serving -= 1
                continue
            played, log = finished
            dispatcher.room.release()
            yield played
            if log:
                log.path.unlink(missing_ok=True)
    finally:
        dispatcher.stopped = True
