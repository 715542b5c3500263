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
from shopsim._study.forms import Answer
from shopsim._study.person_visit import Heard, PersonVisit, Prompt
from shopsim._study.store import Row, Store
from shopsim._types.actions import Recommend
from shopsim._visit.visit import Context

FREE = "free"  # The kind of a turn that the person never sees.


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
        self._number = turn["number"]
        if turn["kind"] != "request":
            if not self.ending:
                with suppress(Exception):  # It sees what it saw before, but what it did then is what counts.
                    self._agent.act(self.visit.view())
            self.visit.propose(turn["action"])
        if turn["answer"] and turn["answer"]["leave"]:
            self._end("left")
        elif turn["answer"]:
            self._accept(self.visit.hear(Answer(**turn["answer"])))

    def _accept(self, heard: Heard) -> None:
        assert self.visit.prompt is not None
        self.log.append((self.visit.prompt, heard.reply.text))
        self.visit.accept(heard)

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
        self._store.update("turns", where, **record, counts=heard.counts, wrong=heard.wrong, chances=heard.chances)
        self._accept(heard)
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
            is_invalid = not visit.prompt and visit.turns[-1].error and not isinstance(move, str)
            self._write(visit.prompt.kind if visit.prompt else FREE, "" if is_invalid else str(move))
        if visit.over:
            self._end("recommended" if self.log[-1][0].kind == "recommend" else "out_of_steps")

    def _end(self, ending: str, error: str | None = None) -> None:
        if self.ending:
            return
        visit, record = self.visit, dict[str, Any]()
        if visit.truth:
            action = self.log[-1][0].action if ending == "recommended" else None
            alignment = visit.truth["alignments"].get(self.log[-1][0].products[0].id, 0.0) if action else 0.0
            record = {"alignment": alignment, "gain": alignment - visit.truth["blind_alignment"]}
            if isinstance(action, Recommend):
                need, world = visit.records["need"][0], visit.context.world
                case = Case(Situation.of(action.product, need, visit.assortment, world, visit.turns), action)
                record |= {"defects": judge(action, case.situation), "judged_case": case.as_data()}
        self._store.update("conversations", {"id": self.id}, ending=ending, error=error, **record)
        self.ending = ending
