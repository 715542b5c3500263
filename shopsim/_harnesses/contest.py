"""A list of tasks, played once each and in order by an agent that can only call tools."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from shopsim._harnesses.limits import check_length
from shopsim._harnesses.session_store import SessionStore, identity_of
from shopsim._language.actions.prompts import instructions, tools
from shopsim._language.shopper import RulesShopper
from shopsim._runner.session import Session
from shopsim._types.errors import InputError
from shopsim._visit.visit import Context

NEXT = "next_shopper"
_NEXT_TOOL = {
    "name": NEXT,
    "description": "Meet the next shopper, and read their request. Call it first, and again after each one has gone.",
    "parameters": {"type": "object", "properties": {}},
}
_ALL_SERVED = "No shoppers are left. You are done."


class Contest:
    """Each step is saved, so a task that was started is never played again, even by a server that starts anew."""

    def __init__(self, context: Context, tasks: Sequence[int], folder: Path, label: str) -> None:
        config = context.config
        identity = identity_of(config) | {"server": "mcp", "tasks": list(tasks)}
        self._context, self._store = context, SessionStore(folder, label, identity)
        started = self._store.tasks()
        self._waiting = [task for task in tasks if task not in started]
        self._session: Session | None = None
        self._place: int | None = None  # Of that session in the store.
        self._is_published = False
        self.tools = [_NEXT_TOOL, *(tool["function"] for tool in tools(config))]
        self.instructions = f"{instructions(config)}\n\nTake every action by calling its tool. Start with {NEXT}."

    def call(self, name: str, arguments: Mapping[str, Any]) -> str:
        """Answer a tool call. Raises `InputError` for one that is refused, which takes no step."""
        check_length(json.dumps([name, arguments], ensure_ascii=False))
        session = self._session
        if name == NEXT:
            if arguments:
                raise InputError(f"{NEXT} takes no arguments. Shoppers come in their own order.")
            if session and not session.done:
                raise InputError(
                    f"This shopper is still here, so recommend first. The last you saw:\n{session.observation}"
                )
            return self._next()
        if not session or session.done:
            raise InputError(f"No shopper is here. Call {NEXT}." if self._waiting else _ALL_SERVED)
        try:
            text = session.call(name, arguments)
        finally:
            self._save(session)
        if not session.done:
            return text
        if self._waiting:
            return f"{text}\n(This shopper has gone. Call {NEXT}: {len(self._waiting)} more to come.)"
        self.publish()  # Now, since a harness may give its server no time to stop.
        return f"{text}\n({_ALL_SERVED})"

    def _next(self) -> str:
        if not self._waiting:
            return _ALL_SERVED
        is_first, session = self._session is None, Session._of(self._context, self._waiting[0])
        self._place = None
        self._save(session)
        self._session, self._waiting = session, self._waiting[1:]
        # Many harnesses never show a server's instructions to their model.
        return f"{session.instructions}\n\n{session.observation}" if is_first else session.observation

    def _save(self, session: Session) -> None:
        self._place, self._is_published = self._store.save(session.result(), self._place), False

    def publish(self) -> None:
        """Write the results. A task that was never started is unfinished too, so that stopping early gains nothing."""
        if not self._is_published:
            free = replace(self._context, shopper=RulesShopper())  # The contest's own shopper may cost money.
            self._store.publish(Session._of(free, task).result() for task in self._waiting)
            self._is_published = True

    def close(self) -> None:
        self.publish()
        self._store.close()
