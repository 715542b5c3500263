"""One person's conversation with one agent, written down as it goes and resumed from what was written."""

import traceback
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from shopsim._audits.judges.cases import Case
from shopsim._judge import judge
from shopsim._judge.situation import Situation
from shopsim._llm.failures import redact
from shopsim._runner.play import agents_rng
from shopsim._runner.registry import make_agent
from shopsim._study.answers import Answer
from shopsim._study.person_visit import PersonVisit
from shopsim._study.prompts import Prompt
from shopsim._study.store import Row, Store
from shopsim._types.actions import Recommend
from shopsim._types.dialogue import Fact
from shopsim._visit.visit import Context

FREE = "free"  # The kind of a turn that the person never sees.
TAKE = "take"  # The kind of a last turn in which they buy a shown product. Its `action` is the product's id.


class Conversation:
    """Runs an agent until the person must answer, and stores every turn. Building one replays what is stored."""

    def __init__(self, row: Row, context: Context, store: Store) -> None:
        self.id, self.ending, self._store = row["id"], row["ending"], store
        self.visit = PersonVisit(context, row["task"], row["category"] if row["mode"] == "own" else None)
        self.log: list[tuple[Prompt, str]] = []
        self._agent, self._number = make_agent(row["agent"]), -1
        self._agent.rng = agents_rng(self.visit, 0)
        with suppress(Exception):  # Its next call fails too, and that is recorded.
            self._agent.reset(self._agent.rng)
        for turn in store.rows("SELECT * FROM turns WHERE conversation = ? ORDER BY number", self.id):
            self._replay(turn)
        if self._number < 0:
            self._write("request", "")
        self._advance()

    def _replay(self, turn: Row) -> None:
        """Apply a stored turn. Its words are not read again, so a change to the reader never changes the past."""
        self._number = turn["number"]
        if turn["kind"] == TAKE:
            self._end("taken", bought=turn["action"])
            return
        if turn["kind"] != "request":
            if not self.ending:
                with suppress(Exception):  # It sees what it saw before, but what it did then is what counts.
                    self._agent.act(self.visit.view())
            self.visit.propose(turn["action"])
        if turn["kind"] == FREE and self.visit.prompt:
            self.visit.withhold()
        elif turn["answer"] and turn["answer"]["leave"]:
            self._end("left")
        elif turn["answer"]:
            self._accept(turn["reply"], tuple(Fact(**fact) for fact in turn["facts"]))

    def _accept(self, text: str, facts: tuple[Fact, ...]) -> None:
        assert self.visit.prompt is not None
        self.log.append((self.visit.prompt, text))
        self.visit.accept(text, facts)

    def _write(self, kind: str, action: str) -> None:
        self._number += 1
        prompt = self.visit.prompt.words if self.visit.prompt else ""
        text = {"action": action, "prompt": prompt}
        safe = {name: each.encode(errors="replace").decode() for name, each in text.items()}
        self._store.insert("turns", conversation=self.id, number=self._number, kind=kind, **safe)

    def answer(self, answer: Answer) -> None:
        record: Row = {"answer": answer.model_dump(), "seconds": answer.seconds}
        where = {"conversation": self.id, "number": self._number}
        if answer.leave:
            self._store.update("turns", where, **record)
            self._end("left")
            return
        heard = self.visit.hear(answer)
        record |= {"reply": heard.reply.text, "facts": list(map(asdict, heard.reply.facts))}
        with self._store.transaction():
            self._store.update("turns", where, **record, counts=heard.counts, wrong=heard.wrong, chances=heard.chances)
            self._accept(heard.reply.text, heard.reply.facts)
            if answer.take:
                self._write(TAKE, answer.take)
        if answer.take:
            self._end("taken", bought=answer.take)
        self._advance()

    def _advance(self) -> None:
        """Let the agent act until the person is needed, or the conversation ends."""
        visit = self.visit
        while not (self.ending or visit.prompt or visit.over):
            try:
                move = self._agent.act(visit.view())
                visit.propose(move)
            except (Exception, SystemExit):
                self._end("agent_error", redact(traceback.format_exc()))
                return
            if visit.prompt and visit.repeats.is_exhausted(visit.prompt):
                visit.withhold()
            is_invalid = not visit.prompt and visit.turns[-1].error and not isinstance(move, str)
            self._write(visit.prompt.kind if visit.prompt else FREE, "" if is_invalid else str(move))
        if visit.over and self.log[-1][0].kind == "recommend":
            self._end("recommended", bought=self.log[-1][0].products[0].id)
        elif visit.over:
            self._end("out_of_steps")

    def _end(self, ending: str, error: str | None = None, bought: str | None = None) -> None:
        """Record how the conversation ended. With a role card, also score what was bought and judge any response."""
        if self.ending:
            return
        visit, record = self.visit, dict[str, Any]()
        if visit.truth:
            alignment = visit.truth["alignments"].get(bought, 0.0)
            record = {"alignment": alignment, "gain": alignment - visit.truth["blind_alignment"]}
            if ending == "recommended" and isinstance(action := self.log[-1][0].action, Recommend):
                need, world = visit.records["need"][0], visit.context.world
                disclosed = visit.disclosed if visit.context.config._preset.needs else ()
                case = Case(Situation.of(action.product, need, visit.assortment, world, visit.turns, disclosed), action)
                record |= {"defects": judge(action, case.situation), "judged_case": case.as_data()}
        self._store.update("conversations", {"id": self.id}, ending=ending, error=error, **record)
        self.ending = ending
