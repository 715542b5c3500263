"""A study: who may take part, which agent they meet, and what each of their steps does."""

import secrets
import threading
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from shopsim._language.shopper_registry import make_shopper
from shopsim._results.fingerprint import fingerprint
from shopsim._runner.references import Reference
from shopsim._runner.registry import label_agents, make_agent
from shopsim._study.answers import Answer, Words
from shopsim._study.conversation import Conversation
from shopsim._study.screens import COMPLAINTS, conversation_screen, understood
from shopsim._study.store import Row, Store
from shopsim._types.config import FILES, Strict, configure
from shopsim._types.errors import InputError, unknown
from shopsim._visit.visit import Context, Visit

AGENTS = tuple(f"responding({name!r})" for name in ("voi", "ask", "show"))
CONSENT = (Path(__file__).parent / "assets" / "consent.txt").read_text(encoding="utf-8").strip()
Stars = Annotated[int, Field(ge=1, le=5)]


class _Start(Strict):
    """A participant's choice of how to shop in their next conversation."""

    mode: Literal["card", "own"]  # With a simulated shopper's role card, or for a need of their own.
    category: str = ""  # What they shop for, if the need is their own.


class _Reading(Strict):
    """A request to see what would be understood from some words. Nothing of it is recorded."""

    read: Words


class _Rating(Strict):
    """What a participant says of a conversation once it has ended."""

    satisfaction: Stars
    ease: Stars
    complaints: tuple[str, ...] = ()  # Keys of `COMPLAINTS`.
    comment: Words = ""


class StaleError(Exception):
    """The request answers a screen that has already been answered."""


class Study:
    """A running study, which answers each participant's requests with their next screen.

    Any thread may call it. The requests of one participant are taken one at a time.
    """

    def __init__(
        self, path: Path, agents: Sequence[str], settings: Mapping[str, Any], conversations: int, consent: str
    ) -> None:
        config = configure({"split": "test", **settings})
        if config.version and not config.reveal_facts:
            raise InputError(
                "A study hands agents the facts that people confirm, so that their corrections count. "
                "Leave out reveal_facts."
            )
        if config.visits > 1 or config.marketplace:
            raise InputError("A study is of single visits to the plain shop. Leave out visits and marketplace.")
        for name in label_agents(agents):
            if isinstance(make_agent(name), Reference):
                raise InputError(f"{name} is a reference that reads the hidden state, so no person can meet it.")
        self._context = Context.of(config, make_shopper(config.shopper))
        files = {name: getattr(config, name) for name in FILES}
        located = {name: str(Path(file).expanduser().resolve()) for name, file in files.items() if file}
        design = {
            "agents": sorted(agents),
            "settings": config.model_dump(mode="json") | located,
            "conversations": conversations,
            "consent": consent,
            "fingerprint": fingerprint(config),
        }
        self.store = Store(path, design)
        stored = self.store.design | {"settings": configure(self.store.design["settings"]).model_dump(mode="json")}
        if differing := [name for name in design if stored[name] != design[name]]:
            raise InputError(
                f"{path} holds a study that differs in {', '.join(differing)}. Give the same, or a new --db."
            )
        self._live: dict[int, Conversation] = {}
        self._locks: dict[int, threading.Lock] = defaultdict(threading.Lock)
        self._dealing = threading.Lock()

    def find(self, token: str) -> int | None:
        rows = self.store.rows("SELECT id FROM participants WHERE token = ?", token)
        return rows[0]["id"] if rows else None

    def handle(self, participant: int, request: Mapping[str, Any] | None = None) -> Row:
        """Take the step that a participant sent from their last screen, if any, and return their screen now."""
        with self._dealing:
            lock = self._locks[participant]
        with lock:
            try:
                more = self._step(participant, dict(request)) if request is not None else None
                return self._screen(participant) | (more or {})
            except (InputError, StaleError):
                raise
            except BaseException:  # What is in memory may be ahead of what was written.
                self._live.pop(participant, None)
                raise

    def _conversations(self, participant: int) -> list[Row]:
        return self.store.rows("SELECT * FROM conversations WHERE participant = ? ORDER BY id", participant)

    def _screen(self, participant: int) -> Row:
        """Build the current screen. Its `at` names it, so an answer sent twice, or from a second tab, counts once."""
        status = self.store.rows("SELECT status FROM participants WHERE id = ?", participant)[0]["status"]
        rows, total = self._conversations(participant), self.store.design["conversations"]
        done = sum(row["satisfaction"] is not None for row in rows)
        if status != "consented":
            screen: Row = {"screen": "consent" if status == "invited" else status, "text": self.store.design["consent"]}
        elif done < len(rows):
            if participant not in self._live:
                self._live[participant] = Conversation(rows[-1], self._context, self.store)
            screen = conversation_screen(self._live[participant])
        else:
            categories = {name: each.label for name, each in self._context.world.catalog.categories.items()}
            screen = {"screen": "start", "categories": categories} if done < total else {"screen": "thanks"}
        return screen | {"done": done, "total": total, "at": f"{screen['screen']}-{done}-{len(screen.get('log', ()))}"}

    def _step(self, participant: int, request: Row) -> Row | None:
        """Do what a request says, and return anything that it adds to the screen."""
        if request.get("withdraw") is True:
            self._live.pop(participant, None)
            self.store.withdraw(participant)
            return None
        screen = self._screen(participant)
        if request.pop("at", None) != screen["at"]:
            raise StaleError
        if screen["screen"] in ("consent", "declined") and request in ({"agree": True}, {"agree": False}):
            self.store.update(
                "participants", {"id": participant}, status="consented" if request["agree"] else "declined"
            )
        elif screen["screen"] == "start":
            self._begin(participant, _Start._checked(request, "Please choose again"))
        elif screen["screen"] == "chat" and "read" in request:
            words = _Reading._checked(request, "Please check your words").read
            return {"understood": understood(words, self._live[participant].visit)}
        elif screen["screen"] == "chat":
            self._live[participant].answer(Answer._checked(request, "Please check your answer"))
        elif screen["screen"] == "rating":
            rating = _Rating._checked(request, "Please give both ratings")
            if odd := set(rating.complaints) - COMPLAINTS.keys():
                raise InputError(unknown("complaint", min(odd), COMPLAINTS))
            self.store.update("conversations", {"id": self._live[participant].id}, **rating.model_dump())
            del self._live[participant]
        else:
            raise InputError("There is nothing to answer here.")
        return None

    def _begin(self, participant: int, start: _Start) -> None:
        """Start a conversation, with an agent drawn among those that this person, and then everyone, has met least."""
        categories = self._context.world.catalog.categories
        if start.mode == "own" and start.category not in categories:
            raise InputError("Please choose what you are shopping for.")
        own, agents = Counter(row["agent"] for row in self._conversations(participant)), self.store.design["agents"]
        with self._dealing:
            every = self.store.rows("SELECT agent, task FROM conversations")
            met, task = Counter(row["agent"] for row in every), max((row["task"] + 1 for row in every), default=0)
            least = min((own[agent], met[agent]) for agent in agents)
            agent = secrets.choice([agent for agent in agents if (own[agent], met[agent]) == least])
            category = start.category if start.mode == "own" else Visit(self._context, task).assortment.category.name
            self.store.insert(
                "conversations", participant=participant, agent=agent, mode=start.mode, task=task, category=category
            )
