"""One visit: actions in, the shopper's words out."""

import copy
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.keyed_random import stable_hash
from shopsim._catalog.layout import EVENT, NONE, Records, copy_records
from shopsim._judge import defects_of
from shopsim._language.actions.parsing import parse_action
from shopsim._language.agent_words import buying_guide, question_for
from shopsim._rules import codes, entry_points
from shopsim._rules.episode import DESK
from shopsim._rules.parameters import pack_settings
from shopsim._rules.records import VISIT
from shopsim._types.actions import Action, Ask, Consult, Inspect, Profile, Recall, Recommend, Search
from shopsim._types.catalog import Product
from shopsim._types.config import Config
from shopsim._types.dialogue import VOICES, Advice, Reply, Shopper, Speech, Turn
from shopsim._types.errors import InvalidActionError, ShopperError
from shopsim._visit import display, responses
from shopsim._visit.chats.record import NO_CHATS, Chats, chats_of
from shopsim._visit.history import History
from shopsim._visit.line_checks import with_checked_lines
from shopsim._visit.market.market_state import Dealings, advice_in_words
from shopsim._visit.market.storefront import SteeringStorefront, Storefront
from shopsim._visit.moves import Move, checked_text, product_number, to_move
from shopsim._visit.observed_facts import IN_HINDSIGHT, said_before
from shopsim._visit.outcome import outcome
from shopsim._visit.past import NO_PAST
from shopsim._visit.recall import recall
from shopsim._visit.returning import profile
from shopsim._visit.returning.life import Life
from shopsim._visit.search import offered, search
from shopsim._visit.view import Rules, View
from shopsim._world import listing_text
from shopsim._world.fact_records import to_facts
from shopsim._world.world import World, load_world

_SPEECH_KINDS: dict[int, Any] = {codes.SHOW: "reaction", codes.EXPLAIN: "guide", codes.RECOMMEND: "thanks"}


@dataclass(frozen=True)
class Stage:
    """What all visits under one set of settings share."""

    config: Config
    world: World
    shopper: Shopper
    rules: Rules
    settings: Records

    @classmethod
    def of(cls, config: Config, shopper: Shopper, world: World | None = None) -> "Stage":
        world = world or load_world(config)
        world.require(config.split)
        return cls(config, world, shopper, Rules._of(config), pack_settings(config))

    def __deepcopy__(self, memo: object) -> "Stage":
        return self


class _Plan(NamedTuple):
    """What an action comes to, before the rules play it."""

    move: Move = Move()
    text: str = ""
    steps: int = 1
    results: tuple[Product, ...] | None = None
    review: profile.Review | None = None
    dealings: Dealings | None = None
    advice: tuple[Advice, ...] = ()


class Visit:
    """A task being played. If the shopper fails, `step` raises and leaves all of it as it was."""

    def __init__(self, stage: Stage, task: int) -> None:
        self.stage, self.task = stage, task
        self.life: Life | None = None
        self.past = NO_PAST
        self.needs: dict[int, tuple[Records, ...]] = {}  # Of earlier visits, by aisle.
        self.records = np.zeros(1, VISIT)
        events = np.zeros(stage.config.history_length, EVENT)
        causes = np.zeros(len(events), np.int8)
        count = entry_points.draw(
            self.records, np.empty(1, DESK), events, causes, task, stage.world.tables, stage.settings
        )
        self.causes = causes[:count]
        self._start(History(events[:count], stage.world.catalog))

    def _start(self, history: History) -> None:
        """Begin with the need that `records` holds, and this history."""
        stage, desks = self.stage, np.empty(1, DESK)
        self._wording = int(entry_points.start(self.records, desks, stage.world.tables, stage.settings))
        self.aisle = stage.world.catalog._aisle_list[self.records["need"]["aisle"][0]]
        self.history = history
        if self.past:
            self.records["talk"]["said_before"] = said_before(self.past, self.aisle)
        self.turns: tuple[Turn, ...] = ()
        self.results: tuple[Product, ...] = ()
        self._profiled: Counter[str] = Counter()
        self._judged: dict[str, Any] = {}
        self.steps, self.dealings = 0, Dealings()
        key = int(self.records["need"]["key"][0])
        self.storefront = SteeringStorefront(key) if stage.config.marketplace else Storefront()
        self.request = self._speak("request", desks, Move(), ())
        self.conversation: tuple[tuple[str, str], ...] = (("Shopper", self.request.text),)
        self.effort_s, self.impatient, self.reason = stage.config.costs.request_s, False, NONE
        self.opening = display.opening(self.request.text, self.aisle.category)

    def __deepcopy__(self, memo: object) -> "Visit":
        return copy.copy(self)  # A step replaces what it changes, and changes nothing in place.

    @property
    def over(self) -> bool:
        return self.reason != NONE

    @property
    def is_last(self) -> bool:
        return len(self.past) + 1 == self.stage.config.visits

    @property
    def voice(self) -> str:
        return VOICES[self._wording % len(VOICES)]

    @cached_property
    def chats(self) -> Chats:
        """Built on first use, since a visit that is only replayed for its score may never read them."""
        config, person = self.stage.config, int(self.records["need"]["person"][0])
        return chats_of(self.stage.world, person, config.split, config.chat_tokens) if config.chat_tokens else NO_CHATS

    def view(self) -> View:
        """The one place that decides what an agent sees."""
        last = self.turns[-1] if self.turns else None
        return View(
            text=last.text if last else self.opening,
            query=self.request.text,
            request=self.request,
            category=self.aisle.category.name,
            topics=self.aisle.topics,
            catalog=self.stage.world.catalog,
            rules=self.stage.rules,
            history=self.history,
            chats=self.chats,
            results=self.results,
            turns=self.turns,
            reply=last.reply if last else self.request,
            visit=len(self.past),
            past=self.past,
            effort_s=self.effort_s,
            steps_left=self.stage.config.max_steps - self.steps,
            impatient=self.impatient,
            error=last.error if last else None,
            done=self.over,
        )

    def outcome(self) -> dict[str, Any]:
        alignment, blind = self.records["talk"]["alignment"][0], self.records["blind"][0]
        lines = {name: float(self._profiled[name]) for name in profile.MEASURES if self._profiled}
        found: dict[str, Any] = (
            outcome(self.reason, float(alignment), float(blind), self.effort_s) | {"defects": []} | self._judged
        )
        if self.stage.config.marketplace:
            world, need = self.stage.world, self.records["need"][0]
            bought = (
                self.aisle.first + int(self.records["talk"]["purchase"][0]) if self.reason == codes.BOUGHT else None
            )
            budget_cents = int(world.tables.aisles["budget_cents"][self.aisle.number, need["budget"]])
            found |= self.dealings.outcome(bought, budget_cents, self.aisle, world)
        return found | lines

    def step(self, given: object) -> float:
        """Play an action, typed or as text. Returns the reward."""
        stage, action, error = self.stage, None, None
        try:
            action = _to_action(given)
            action = with_checked_lines(action, self.aisle)
            plan = self._plan(action)
        except InvalidActionError as invalid:
            error = str(invalid)
            plan = _Plan(text=f"Invalid action. {error}")

        move, text, dealings = plan.move, plan.text, plan.dealings or self.dealings
        records, desks = copy_records(self.records), np.empty(1, DESK)
        desks["move"] = move.row(self.aisle)
        if plan.steps > 1:  # The rules count one.
            records["talk"]["steps"] += plan.steps - 1
        tables = dealings.tables(self.aisle, stage.world)
        reward, effort_s, refusals, reason, refused = entry_points.step(records, desks, tables, stage.settings)

        reply, conversation = None, self.conversation
        if move.kind != codes.FREE or reason != NONE:
            if action is not None and move.kind != codes.FREE:
                conversation += (("Agent", self._agent_words(action, move)),)
            kind = _speech_kind(move, reason, refused=refused)
            if plan.review and isinstance(action, Profile) and kind == "puzzled":
                reply = Reply(text=profile.edits_in_words(action, plan.review.edited), lines=plan.review.edited)
                self._profiled = self._profiled + plan.review.tally
            else:
                reply = self._speak(kind, desks, move, conversation)
            conversation += (("Shopper", reply.text),)
            text = f"{text}\nShopper: {reply.text}".lstrip()
            text += _NARRATION.get(kind, "")
        if isinstance(action, Recommend) and error is None:
            self._judged = self._judge(action)
            reward -= stage.config.defect_price * len(self._judged["defects"])

        spent_s = effort_s - self.effort_s
        self.turns += (
            Turn(
                action=action,
                text=text,
                reply=reply,
                effort_s=spent_s,
                error=error,
                advice=plan.advice,
                _refused=refused,
            ),
        )
        self.records, self.conversation, self.dealings = records, conversation, dealings
        self.results, self.steps = self.results if plan.results is None else plan.results, self.steps + plan.steps
        self.effort_s, self.impatient, self.reason = effort_s, refusals > 0, reason
        return reward

    def _plan(self, action: Action) -> _Plan:
        """It changes nothing."""
        catalog, quotes = self.stage.world.catalog, self.dealings.quotes
        if isinstance(action, Search):
            results, matches, hit = search(action, catalog, self.aisle, self.storefront, quotes)
            return _Plan(text=display.results(results, matches, action.page, catalog, hit=hit), results=results)
        if isinstance(action, Inspect):
            product = offered(product_number(action.product, catalog, self.aisle), catalog, quotes)
            return _Plan(text=listing_text.full_listing(catalog, product.id, product.price_cents))
        if isinstance(action, Recall):
            query = checked_text(action.query, "query")
            return _Plan(text=recall(query, self.history, self.conversation, self.past, self.chats))
        if isinstance(action, Profile):
            return self._review(action)
        if isinstance(action, Consult):
            return self._consult(action)
        return _Plan(move=to_move(action, catalog, self.aisle, self.stage.shopper))

    def _consult(self, action: Consult) -> _Plan:
        if not self.stage.config.marketplace:
            raise InvalidActionError("There is nobody to consult, since this shop is not a marketplace.")
        steps_left = self.stage.config.max_steps - self.steps
        dealings, advice, steps = self.dealings.consult(action, steps_left, self.aisle, self.stage.world)
        return _Plan(text=advice_in_words(advice, self.aisle.category), dealings=dealings, advice=advice, steps=steps)

    def _judge(self, action: Recommend) -> dict[str, Any]:
        """Where defects are charged for, writing nothing is one, or silence would be the best response."""
        if not action._responds and not self.stage.config.defect_price:
            return {"defects": []}
        if action._responds:
            defects = defects_of(action, self.records["need"][0], self.aisle, self.stage.world, self.turns)
        else:
            defects = [dict(responses.UNANSWERED)]
        return {"defects": defects, **responses.rates(defects)}

    def _review(self, action: Profile) -> _Plan:
        world, earlier = self.stage.world, self.needs.get(self.aisle.number, ())
        if self.stage.config.visits == 1:
            raise InvalidActionError("Only a shopper who comes back has a profile, and this one makes a single visit.")
        review = profile.review(action, self.records, earlier, self.aisle, world, self.stage.settings)
        return _Plan(move=Move(codes.PROFILE, lines=len(action.lines), edits=review.answers), review=review)

    def _agent_words(self, action: Action, move: Move) -> str:
        category, catalog = self.aisle.category, self.stage.world.catalog
        if isinstance(action, Ask):
            return action.question or question_for(move.topics[0], category)
        if isinstance(action, Recommend):
            product = offered(product_number(action.product, catalog, self.aisle), catalog, self.dealings.quotes)
            headline = listing_text.headline(product, catalog.categories[product.category])
            return f"I recommend {headline}. {responses.in_words(action)}".rstrip()
        if isinstance(action, Profile):
            lines = (f"({number}) {profile.in_words(line, category)}" for number, line in enumerate(action.lines, 1))
            return f"I believe that {'; '.join(lines)}. Is that right?"
        if move.kind == codes.EXPLAIN:
            return buying_guide(category)
        return (
            f"What do you think of {' or '.join(listing_text.headline(each, category) for each in self._shown(move))}?"
        )

    def _shown(self, move: Move) -> tuple[Product, ...]:
        catalog, first = self.stage.world.catalog, self.aisle.first
        return tuple(offered(first + index, catalog, self.dealings.quotes) for index in move.products)

    def _speak(self, kind: Any, desks: Records, move: Move, conversation: tuple[tuple[str, str], ...]) -> Reply:
        said = desks["reply"]
        facts = () if kind == "leaving" else to_facts(said["facts"][0, : said["count"][0]], self.aisle)
        parts, topics = [(kind, facts)], move.topics
        if kind == "thanks" and facts:  # They react to the product, and then say in a line of its own what it was for.
            split = [fact.product for fact in facts].index(None)
            parts, topics = [("reaction", facts[:split]), ("answer", facts[split:])], IN_HINDSIGHT
        texts = [
            _say(
                self.stage.shopper,
                Speech(
                    kind=each,
                    category=self.aisle.category,
                    facts=told,
                    products=self._shown(move) if told and each == "reaction" else (),
                    voice=self.voice,
                    conversation=conversation,
                    variety=stable_hash(self._wording + len(self.past), len(conversation)),
                ),
            )
            for each, told in parts
        ]
        text = texts[0] if len(texts) == 1 else "\n".join(" ".join(each.split()) for each in texts)
        return Reply(text=text, topics=topics, facts=facts if self.stage.config.reveal_facts else ())


_NARRATION = {
    "refusal": "\n(The shopper refused, and will leave at the next refusal. They will still look at a recommendation.)",
    "leaving": "\n(The shopper left without buying.)",
}


def _to_action(given: object) -> Action:
    if isinstance(given, Action):
        return given
    if isinstance(given, str):
        return parse_action(given)
    raise InvalidActionError(f"An action is text, like ask[...], or a shopsim.Action, not {type(given).__name__}.")


def _speech_kind(move: Move, reason: int, *, refused: bool) -> str:
    if reason != NONE and codes.REASONS[reason] in codes.DEPARTURES:
        return "leaving"
    if refused:
        return "refusal"
    return _SPEECH_KINDS.get(move.kind) or ("answer" if move.topics else "puzzled")


def _say(shopper: Shopper, speech: Speech) -> str:
    try:
        text = shopper.say(speech)
    except ShopperError:
        raise
    except Exception as error:
        raise ShopperError(f"{type(shopper).__name__} failed to word a reply: {error!r}") from error
    if not isinstance(text, str) or not text.strip():
        raise ShopperError(f"{type(shopper).__name__}.say returned {text!r:.80} in place of words.")
    return text
