"""A sample of episodes for the transcript browser, each with the hidden truth beside its turns."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, zip_longest
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from shopsim._catalog.layout import MISSING
from shopsim._report.diagnosis import CAUSES, COMPLAINTS, Shortfall, cause_of_zero, diagnose
from shopsim._report.run_cells import Cell, first_of_each
from shopsim._report.wishes import about_shopper, wishes
from shopsim._results.replay import unplayed_visits
from shopsim._results.status import OK
from shopsim._rules import codes
from shopsim._types.actions import Inspect, Recommend, Search
from shopsim._types.catalog import money
from shopsim._types.dialogue import Fact
from shopsim._visit.transcript import LOOKUP_LINES
from shopsim._visit.truth import truth
from shopsim._visit.visit import Visit
from shopsim._world import listing_text
from shopsim._world.acceptability import breaks

MOST_EPISODES, MOST_FAILURES, MOST_EXAMPLES = 300, 60, 150
MOST_IN_A_SWEEP = 1500  # Up to this, every agent has an episode in every cell.
MOST_TURNS, MOST_CHARACTERS, MOST_STORED_CHARACTERS = 40, 600, 6000
Json = dict[str, Any]
Note = tuple[str, str]  # A tone (plain, good or bad) and words.


def stories(cells: Sequence[Cell], tasks: NDArray[np.int64], examples: Sequence[tuple[int, int]]) -> list[Json]:
    """Choose and tell episodes: the same tasks for every agent, some of each one's failures, and the `examples`.

    Each of those is the place of a cell, and the place in it of an episode that shows a cause of loss.
    """
    agents = max(len(cell.agents) for cell in cells)
    quota = max(MOST_EPISODES // (agents * len(cells)), 1)
    chosen, failed = [], []
    for place in range(0, len(cells), math.ceil(len(cells) * agents / MOST_IN_A_SWEEP)):  # Never fewer agents.
        chosen += [(place, index) for index in first_of_each(cells[place].episodes, tasks, quota).index]
    pools = [cell.episodes[cell.episodes["status"] != OK] for cell in cells]
    quota = max(MOST_FAILURES // max(sum(pool["agent"].nunique() for pool in pools), 1), 1)
    for place, pool in enumerate(pools):
        failed += [(place, index) for index in first_of_each(pool, tasks, quota).index]
    for more, most in ((failed, MOST_FAILURES), (examples, MOST_EXAMPLES)):
        chosen += _by_turns(cells, sorted(set(more) - set(chosen)))[:most]
    rows: list[tuple[int, Any]] = [
        (place, next(cells[place].episodes.loc[[index]].itertuples())) for place, index in chosen
    ]
    unique = {(place, row.task, row.repeat, _rank(cells[place], row.agent), row.Index): row for place, row in rows}
    return [{"cell": key[0], **_story(cells[key[0]], unique[key])} for key in sorted(unique)]


def _by_turns(cells: Sequence[Cell], episodes: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Order episodes so that agents take turns, and cutting the list short leaves each of them some."""
    by_agent: dict[str, list[tuple[int, int]]] = {}
    for place, index in episodes:
        by_agent.setdefault(cells[place].episodes["agent"][index], []).append((place, index))
    return [episode for turn in zip_longest(*by_agent.values()) for episode in turn if episode]


def _rank(cell: Cell, agent: str) -> tuple[bool, int]:
    """Give a key that sorts agents best first, and the references last, since they have the least to show."""
    return not cell.replays(agent), cell.agents.index(agent)


def _story(cell: Cell, episode: Any) -> Json:
    stored = cell.transcripts[episode.Index]
    story: Json = {
        "agent": episode.agent,
        "task": str(episode.task),  # A number in JavaScript holds only 53 bits.
        "repeat": int(episode.repeat),
        "visit": int(episode.visit) + 1 if len(cell.by_visit) > 1 else None,
        "status": episode.status,
        "reason": str(episode.reason).replace("_", " "),
        "category": _clip(episode.category) if pd.notna(episode.category) else "",
        "causes": [cause] if (cause := cause_of_zero(episode)) else [],
        "error": str(stored.get("error") or "")[-MOST_STORED_CHARACTERS:],
    }
    for name in ("alignment", "gain", "effort_s", "reward"):
        story[name] = round(float(getattr(episode, name)), 4) if pd.notna(getattr(episode, name)) else None
    as_saved = story | {"text": _clip(stored.get("text") or "", MOST_STORED_CHARACTERS)}
    if cell.context is None:
        return as_saved
    visits = cell.replay(episode) if stored.get("text") else None
    if visits is None:
        start = next(islice(unplayed_visits(cell.context, int(episode.task)), episode.visit, None))
        return as_saved | {"truth": _Teller(start).shopper(knows_history=not start.past)}
    teller, steps = _Teller(visits[0]), list(pairwise(visits))
    skipped = max(len(steps) - MOST_TURNS, 0)
    turns = [teller.opening(), *(teller.turn(*step) for step in steps[: MOST_TURNS - 1] + steps[MOST_TURNS - 1 :][-1:])]
    if episode.alignment > 0:
        shortfalls = diagnose(visits)
        turns[-1]["notes"] += teller.losses(visits[-1], shortfalls)
        story["causes"] = sorted({shortfall.cause for shortfall, _ in shortfalls})
    return story | {"turns": turns, "skipped": skipped, "truth": teller.shopper()}


def _clip(text: object, most: int = MOST_CHARACTERS) -> str:
    return str(text) if len(str(text)) <= most else str(text)[:most] + "…"


class _Teller:
    """Puts one visit's hidden state into words, as notes beside its turns."""

    def __init__(self, start: Visit) -> None:
        self.start, self.hidden, self.category = start, truth(start), start.assortment.category
        self.wishes = wishes(self.hidden, self.category)

    def shopper(self, *, knows_history: bool = True) -> Json:
        hidden, persona = self.hidden, self.hidden["persona"]
        noise = sum(cause in codes.CAUSES[codes.CURIOSITY : codes.LOGGED] for cause in hidden["history_causes"])
        best = self.start.context.world.catalog[hidden["best_product"]]
        facts = {
            "Shopper": f"{persona['name']}, {persona['age']}" + (f", {persona['bio']}" if persona["bio"] else ""),
            "Days since visit 1": hidden["day"],
            "Life events so far": ", ".join(hidden["life_events"]),
            "Occasion": hidden["occasion"].replace("_", " "),
            **{name.capitalize(): words for name, words in about_shopper(hidden, self.category).items()},
            "Budget": money(hidden["budget_cents"], self.category.currency),
            "Attention": f"{hidden['attention_s']:.0f} s",
            "Rules out": ", ".join(hidden["forbidden_flags"]).replace("_", " "),
            "Avoids": ", ".join(hidden["avoided_brands"]),
            "Likes": ", ".join(hidden["liked_brands"]),
            "History": f"{len(hidden['history_causes'])} events, {noise} of them simulated noise" * knows_history,
            "Best product": listing_text.headline(best, self.category),
        }
        preferences = [
            (
                _clip(wish.label),
                _clip(wish.ideal + (f', from "{wish.follows_from}"' if wish.follows_from else "")),
                wish.standing.removesuffix(" of the weight"),
                "formed" if wish.formed else "unformed",
            )
            for wish in self.wishes.values()
        ]
        return {"facts": [(name, _clip(words)) for name, words in facts.items() if words], "preferences": preferences}

    def opening(self) -> Json:
        notes = list(self._on_facts(self.start.request.facts))
        if unformed := self._unformed(self.start):
            notes.append(("plain", f"Not yet formed: {', '.join(unformed)}."))
        notes.append(("plain", f"The blind guess would score {self.hidden['blind_alignment']:.2f}."))
        return self._laid_out(self.start, self.start.effort_s, notes, shopper=self.start.request.text)

    def turn(self, before: Visit, after: Visit) -> Json:
        turn, spoken = after.turns[-1], dict(after.conversation[len(before.conversation) :])
        notes: list[Note] = []
        if formed := [label for label in self._unformed(before) if label not in self._unformed(after)]:
            notes.append(("good", f"Now formed: {', '.join(formed)}."))
        facts = turn.reply.facts if turn.reply else ()
        notes += self._on_facts(facts)
        judged = any(fact.topic == "verdict" for fact in facts)  # Then the product has its notes already.
        if isinstance(turn.action, Inspect | Recommend) and not turn.error and not judged:
            notes += self._on_product(turn.action.product)
        if isinstance(turn.action, Search) and not turn.error and after.results:
            scores = [self.hidden["alignments"].get(product.id, 0) for product in after.results]
            notes.append(
                ("plain", f"The first result would score {scores[0]:.2f}, and the best of them {max(scores):.2f}.")
            )
        if after.records["dialogue"]["refusals"][0] > before.records["dialogue"]["refusals"][0]:
            notes.append(("bad", "Refused: it could have overrun their attention."))
        found = [] if "Agent" in spoken else turn.text.partition("\nShopper: ")[0].splitlines()
        lines = [line.partition(" | ")[0] for line in found[:LOOKUP_LINES]] + ["…"] * (len(found) > LOOKUP_LINES)
        agent = spoken.get("Agent") or turn.action or "(unreadable)"
        return self._laid_out(
            after, turn.effort_s, notes, agent=agent, found="\n".join(lines), shopper=spoken.get("Shopper", "")
        )

    def losses(self, end: Visit, shortfalls: Sequence[tuple[Shortfall, float]]) -> list[Note]:
        notes, index = [], end.records["dialogue"]["purchase"][0]
        for shortfall, part in sorted(shortfalls, key=lambda pair: -pair[1]):
            words = f"Lost {part:.2f}: {CAUSES[shortfall.cause][0].lower()}."
            if shortfall.attribute is not None:
                attribute = self.category.attributes[shortfall.attribute]
                (true, _), wish = self._values(index, shortfall.attribute), self.wishes[attribute.name]
                words += f" Its {attribute.label} is {true}, and they want {wish.ideal}."
                words += f' That follows from the circumstance "{wish.follows_from}".' * bool(wish.follows_from)
            notes.append(("bad", _clip(words)))
        return notes

    def _laid_out(self, visit: Visit, cost_s: float, notes: Sequence[Note], **words: object) -> Json:
        return {
            **{speaker: _clip(text) for speaker, text in words.items() if text},
            "cost_s": round(cost_s, 2),
            "spent_s": round(visit.effort_s, 2),
            "attention_s": round(self.hidden["attention_s"]),
            "notes": [(tone, _clip(text)) for tone, text in notes],
        }

    def _on_facts(self, facts: Sequence[Fact]) -> Iterator[Note]:
        for fact in facts:
            if fact.topic == "verdict" and fact.product:
                yield from self._on_product(fact.product)
            elif fact.topic in self.hidden.get("circumstances", ()):
                yield self._on_circumstance(fact.topic)
            elif wish := self.wishes.get(fact.topic):
                wanted = f"{wish.ideal} ({wish.standing})"
                if fact.relation in ("unsure", "wonders"):
                    yield "plain", f"Their {wish.label} preference is unformed. It would be {wanted}."
                elif fact.relation == "takes_back":
                    yield "good", f"They take back their wrong answer on {wish.label}, which was {fact.value}."
                elif fact.relation in COMPLAINTS:
                    yield "plain", f"For {wish.label} they want {wanted}."
                elif fact.value == self.hidden["preferences"][fact.topic]["ideal"]:
                    yield "good", f"True: for {wish.label} they want {wanted}."
                else:
                    yield "bad", f"A wrong answer: for {wish.label} they want {wanted}."

    def _on_circumstance(self, name: str) -> Note:
        label = next(each.label for each in self.category.circumstances if each.name == name)
        settled = [self.wishes[each] for each, source in self.hidden["follows_from"].items() if source == name]
        if not settled:
            return "plain", f'Nothing that they want follows from the circumstance "{label}".'
        ideals = "; ".join(f"{wish.label}: {wish.ideal}" for wish in settled)
        return "good", f'The circumstance "{label}" settles {ideals}.'

    def _on_product(self, given: str) -> Iterator[Note]:
        product = self.start.context.world.catalog[given].id
        if product not in self.hidden["alignments"]:
            yield "bad", f"{product} is from another category."
            return
        alignment, index = self.hidden["alignments"][product], self.start.assortment.ids.index(product)
        world, need = self.start.context.world, self.start.records["need"][0]
        if alignment:
            yield "plain", f"{product} scores {alignment:.2f}."
        elif breaks(need, world.tables.truths[[self.start.assortment.first + index]], world, codes.MISSED_REQUIREMENT)[
            0
        ]:
            yield "bad", f"{product} misses a requirement."
        else:
            yield "bad", f"{product} breaks a constraint."
        for place, attribute in enumerate(self.category.attributes):
            true, listed = self._values(index, place)
            if attribute.name in self.wishes and listed not in (true, "unknown"):
                yield "bad", f"Its {attribute.label} is listed as {listed}, and is really {true}."

    def _values(self, index: int, attribute: int) -> list[str]:
        """Return a product's true value of an attribute, and its listed one."""
        tables, names = self.start.context.world.tables, self.category.attributes[attribute].values
        product = self.start.assortment.first + index
        values = (table["values"][product, attribute] for table in (tables.truths, tables.listings))
        return ["unknown" if value == MISSING else names[value] for value in values]

    def _unformed(self, visit: Visit) -> list[str]:
        bits = visit.records["dialogue"]["unformed"][0]
        return [attribute.label for place, attribute in enumerate(self.category.attributes) if bits >> place & 1]
