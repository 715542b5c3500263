"""One visit: actions in, the shopper's words out."""

import copy
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.keyed_random import stable_hash
from shopsim._catalog.layout import EVENT, NONE, Records, copy_records
from shopsim._judge import defects_of
from shopsim._language.actions.parsing import parse_action
from shopsim._language.agent_words import buying_guide, question_for
from shopsim._rules import codes, entry_points
from shopsim._rules.belief.blind import BLIND_SCRATCH
from shopsim._rules.episode import EXCHANGE
from shopsim._rules.parameters import pack_settings
from shopsim._rules.records import VISIT
from shopsim._types.actions import Action, Ask, Consult, Custom, Inspect, Profile, Recall, Recommend, Search
from shopsim._types.catalog import Product
from shopsim._types.config import Config
from shopsim._types.dialogue import VOICES, Advice, Reply, Shopper, Speech, Turn
from shopsim._types.errors import InputError, InvalidActionError
from shopsim._types.styles import STYLES
from shopsim._visit import display, responses
from shopsim._visit.chats.record import NO_CHATS, Chats, chats_of
from shopsim._visit.history import History
from shopsim._visit.line_checks import with_checked_lines
from shopsim._visit.market.market_state import MarketState, advice_in_words
from shopsim._visit.market.storefront import SteeringStorefront, Storefront
from shopsim._visit.moves import Move, checked_text, custom_move, product_number, to_move
from shopsim._visit.observed_facts import said_before
from shopsim._visit.outcome import outcome
from shopsim._visit.past_visits import NO_PAST
from shopsim._visit.recall import recall
from shopsim._visit.replies.role_play import PLAYED_KINDS, play_role
from shopsim._visit.replies.speaking import NARRATION, speech_kind, worded
from shopsim._visit.returning import profile
from shopsim._visit.returning.life_events import Life
from shopsim._visit.returning.profile_words import edits_in_words, proposal_in_words
from shopsim._visit.search import offered, search
from shopsim._visit.view import Rules, View
from shopsim._visit.zero_score import why_zero
from shopsim._world import listing_text
from shopsim._world.fact_records import to_facts
from shopsim._world.world import World, load_world

FOR_A_GUEST = "It's for a guest who is staying with us, so I'll answer as they would."


@dataclass(frozen=True)
class Context:
    """What all visits under one set of settings share."""

    config: Config
    world: World
    shopper: Shopper
    rules: Rules  # The settings that agents may know.
    settings: Records  # `config` as the record that compiled code reads.

    @classmethod
    def of(cls, config: Config, shopper: Shopper, world: World | None = None) -> "Context":
        world = world or load_world(config)
        world.require(config.split)
        if shopper._play_role and not config.version:
            raise InputError("A shopper that plays a role needs version 1. Set version=1.")
        return cls(config, world, shopper, Rules._of(config), pack_settings(config))

    def __deepcopy__(self, memo: object) -> "Context":
        return self


class _Plan(NamedTuple):
    """What an action comes to, before the rules play it."""

    move: Move = Move()
    text: str = ""  # The observation, before any words of the shopper's.
    steps: int = 1  # How many of the visit's steps it uses.
    results: tuple[Product, ...] | None = None  # After a `Search`, the new page.
    review: profile.Review | None = None  # After a `Profile`, the shopper's edits.
    market: MarketState | None = None  # After a `Consult`, the new state of the market.
    advice: tuple[Advice, ...] = ()  # After a `Consult`, what the source said.


class Visit:
    """A task being played. If the shopper fails, `step` raises and leaves all of it as it was."""

    def __init__(self, context: Context, task: int) -> None:
        self.context, self.task = context, task
        self.life: Life | Records | None = None  # What the next visit is drawn from, once they have come back.
        self.life_events: tuple[str, ...] = ()
        self.day = 0
        self.past = NO_PAST
        self.needs: dict[int, tuple[Records, ...]] = {}  # Of earlier visits, by category.
        self.records = np.zeros(1, VISIT)
        events = np.zeros(context.config.history_length, EVENT)
        causes = np.zeros(len(events), np.int8)
        tables = context.world.tables
        count = entry_points.draw(self.records, events, causes, task, np.empty(1, EXCHANGE), tables, context.settings)
        self.causes = causes[:count]
        self._start(History(events[:count], context.world.catalog))

    def _start(self, history: History) -> None:
        """Begin with the need that `records` holds, and this history."""
        context, exchanges = self.context, np.empty(1, EXCHANGE)
        self._wording = int(entry_points.start(self.records, exchanges, context.world.tables, context.settings))
        self.assortment = context.world.catalog._assortment_list[self.records["need"]["category"][0]]
        self.history, self._opening_exchange = history, exchanges
        vars(self).pop("blind", None)  # That of an earlier visit, which this one is a copy of.
        if self.past:
            self.records["dialogue"]["said_before"] = said_before(self.past, self.assortment, context.world.catalog)
        self.turns: tuple[Turn, ...] = ()
        self.results: tuple[Product, ...] = ()
        self._profiled: Counter[str] = Counter()
        self._spoken: tuple[Records, ...] = (exchanges,)  # Those in which the shopper spoke.
        self._judged: dict[str, Any] = {}
        self.steps, self.market = 0, MarketState()
        key = int(self.records["need"]["key"][0])
        self.storefront = SteeringStorefront(key) if context.config.marketplace else Storefront()
        self.request, unasked_s = self._speak("request", self.records, exchanges, Move(), ())
        if self.records["need"]["life"]["has_guest"][0]:
            self.request = replace(self.request, text=f"{self.request.text} {FOR_A_GUEST}")
        self.records["dialogue"]["effort_s"] += unasked_s
        self.conversation: tuple[tuple[str, str], ...] = (("Shopper", self.request.text),)
        self.effort_s, self.impatient, self.reason = context.config.costs.request_s + unasked_s, False, NONE
        self.opening = display.opening(self.request.text, self.assortment.category)

    def __deepcopy__(self, memo: object) -> "Visit":
        return copy.copy(self)  # A step replaces what it changes, and changes nothing in place.

    @property
    def over(self) -> bool:
        return self.reason != NONE

    @property
    def is_last(self) -> bool:
        return len(self.past) + 1 == self.context.config.visits

    @property
    def comeback(self) -> str:
        """The opening of a return visit, as it follows the last observation of the visit before."""
        return f"\n(They come back, for visit {len(self.past) + 1}.)\n{self.opening}"

    @cached_property
    def voice(self) -> str:
        return VOICES[int(self.records["dialogue"]["manner"]["voice"][0])]

    @cached_property
    def _marked_style(self) -> str | None:
        """Their style, if it shows in how they talk. It does in those who have its usual voice."""
        name = list(STYLES)[self.records["dialogue"]["manner"]["style"][0]]
        return name if self.context.config.version and STYLES[name].voice == self.voice else None

    @cached_property
    def chats(self) -> Chats:
        """The shopper's earlier chats, built on first use, since a visit replayed for its score may never read them."""
        config, person = self.context.config, int(self.records["need"]["person"][0])
        tokens = config.chat_tokens
        return chats_of(self.context.world, person, config.split, tokens) if tokens else NO_CHATS

    @cached_property
    def blind(self) -> float:
        """The alignment that gain is measured from. It takes the ranker, so it is worked out only when asked for."""
        request, tables = self._opening_exchange.view(EXCHANGE), self.context.world.tables
        scratches = np.empty(1, BLIND_SCRATCH)
        return entry_points.blind_alignment(self.records, request, scratches, tables, self.context.rules._packed)

    def view(self) -> View:
        """Build the agent's view. This is the one place that decides what an agent sees."""
        last = self.turns[-1] if self.turns else None
        return View(
            text=last.text if last else self.opening,
            query=self.request.text,
            request=self.request,
            category=self.assortment.category.name,
            topics=self.assortment.topics,
            catalog=self.context.world.catalog,
            rules=self.context.rules,
            history=self.history,
            chats=self.chats,
            results=self.results,
            turns=self.turns,
            reply=last.reply if last else self.request,
            visit=len(self.past),
            past=self.past,
            effort_s=self.effort_s,
            steps_left=self.context.config.max_steps - self.steps,
            impatient=self.impatient,
            error=last.error if last else None,
            done=self.over,
            _voice=self.voice,
        )

    def outcome(self) -> dict[str, Any]:
        """Build `info["outcome"]` for the ended visit, with the measures of any response, market and profile."""
        alignment = float(self.records["dialogue"]["alignment"][0])
        lines = {name: float(self._profiled[name]) for name in profile.MEASURES if self._profiled}
        found = {**outcome(self.reason, alignment, self.blind, self.effort_s), "defects": [], **self._judged}
        if self.context.config.marketplace:
            world, need = self.context.world, self.records["need"][0]
            purchase = int(self.records["dialogue"]["purchase"][0])
            bought = self.assortment.first + purchase if self.reason == codes.BOUGHT else None
            budget_cents = int(world.tables.categories["budget_cents"][self.assortment.number, need["budget"]])
            found |= self.market.outcome(bought, budget_cents, self.assortment, world)
        return found | lines

    def step(self, given: object) -> float:
        """Play an action, typed or as text. Returns the reward."""
        context, action, error = self.context, None, None
        try:
            action = self._read(given)
            action = with_checked_lines(action, self.assortment)
            plan = self._plan(action)
        except InvalidActionError as invalid:
            error = str(invalid)
            plan = _Plan(text=f"Invalid action. {error}")

        move, text, market = plan.move, plan.text, plan.market or self.market
        records, exchanges = copy_records(self.records), np.empty(1, EXCHANGE)
        exchanges["move"] = move.row(self.assortment)
        if plan.steps > 1:  # The rules count one.
            records["dialogue"]["steps"] += plan.steps - 1
        tables = market.tables(self.assortment, context.world)
        reward, effort_s, refusals, reason, refused = entry_points.step(records, exchanges, tables, context.settings)

        reply, conversation = None, self.conversation
        if isinstance(action, Custom) and move.kind == codes.CUSTOM and not refused and reason == NONE:
            conversation += (("Agent", action.words),)  # What comes of it is for the wrapper to say.
        elif move.kind != codes.FREE or reason != NONE:
            if action is not None and move.kind != codes.FREE:
                conversation += (("Agent", self._agent_words(action, move)),)
            kind = speech_kind(move, reason, refused=refused)
            if plan.review and isinstance(action, Profile) and kind == "puzzled":
                edited = plan.review.edited
                reply = Reply(text=edits_in_words(action, edited, self.assortment.category), lines=edited)
                self._profiled = self._profiled + plan.review.tally
            else:
                reply, unasked_s = self._speak(kind, records, exchanges, move, conversation)
                if unasked_s:
                    records["dialogue"]["effort_s"] = records["paid_s"] = effort_s = effort_s + unasked_s
                    reward -= context.config.effort_price * unasked_s / 60
            conversation += (("Shopper", reply.text),)
            text = f"{text}\nShopper: {reply.text}".lstrip()
            text += NARRATION.get(kind, "")
            if reason == NONE and context.config._preset.full_text_shop:
                text += f"\n(Their effort so far: {effort_s:.0f} seconds.)"
        if reason not in (NONE, codes.BOUGHT) and context.config._preset.full_text_shop:
            text += f"\n(This visit's alignment is 0: {why_zero(reason, records[0], self.assortment, tables)}.)"
        if isinstance(action, Recommend) and error is None:
            self._judged = self._judge(action)
            reward -= context.config.defect_price * len(self._judged["defects"])

        spent_s = effort_s - self.effort_s
        turn = Turn(
            action=action, text=text, reply=reply, effort_s=spent_s, error=error, advice=plan.advice, _refused=refused
        )
        self.turns += (turn,)
        self._spoken += (exchanges,) if reply else ()
        self.records, self.conversation, self.market = records, conversation, market
        self.results, self.steps = self.results if plan.results is None else plan.results, self.steps + plan.steps
        self.effort_s, self.impatient, self.reason = effort_s, refusals > 0, reason
        return reward

    def _read(self, given: object) -> Action:
        """The action that an agent gave, typed or as text."""
        full = self.context.config._preset.full_text_shop
        if isinstance(given, Action):
            return given._without_blanks() if full and isinstance(given, Recommend) else given
        if isinstance(given, str):
            return parse_action(given, full=full)
        raise InvalidActionError(f"An action is text, like ask[...], or a shopsim.Action, not {type(given).__name__}.")

    def _plan(self, action: Action) -> _Plan:
        """Check an action and work out what it comes to, without changing the visit."""
        catalog, quotes = self.context.world.catalog, self.market.quotes
        full = self.context.config._preset.full_text_shop
        if isinstance(action, Search):
            results, matches, hit = search(action, catalog, self.assortment, self.storefront, quotes, full=full)
            return _Plan(text=display.results(results, matches, action.page, catalog, hit=hit), results=results)
        if isinstance(action, Inspect):
            product = offered(product_number(action.product, catalog, self.assortment), catalog, quotes)
            return _Plan(text=listing_text.full_listing(catalog, product.id, product.price_cents))
        if isinstance(action, Recall):
            query = checked_text(action.query, "query")
            return _Plan(text=recall(query, self.history, self.conversation, self.past, self.chats, full=full))
        if isinstance(action, Profile):
            return self._review(action)
        if isinstance(action, Consult):
            return self._consult(action)
        if isinstance(action, Custom):
            return _Plan(move=custom_move(action, self.assortment), text=f"You: {action.words}")
        return _Plan(move=to_move(action, catalog, self.assortment, self.context.shopper))

    def _consult(self, action: Consult) -> _Plan:
        """Plan a `Consult`: the source's advice, the steps that it takes and the market's new state."""
        if not self.context.config.marketplace:
            raise InvalidActionError("There is nobody to consult, since this shop is not a marketplace.")
        steps_left = self.context.config.max_steps - self.steps
        market, advice, steps = self.market.consult(action, steps_left, self.assortment, self.context.world)
        text = advice_in_words(advice, len(action.products), self.assortment.category)
        return _Plan(text=text, market=market, advice=advice, steps=steps)

    def _judge(self, action: Recommend) -> dict[str, Any]:
        """Find the defects of a recommendation's response, and their rates.

        Where defects are charged for, writing nothing is one, or silence would be the best response.
        """
        if not action._responds and not self.context.config.defect_price:
            return {"defects": []}
        if action._responds:
            # From the records, since a reply has no facts when `reveal_facts` is off. Only needs are judged by them.
            said = [each["reply"][0] for each in self._spoken if self.context.config._preset.needs]
            facts = [fact for each in said for fact in to_facts(each["facts"][: each["count"]], self.assortment)]
            need = self.records["need"][0]
            defects = defects_of(action, need, self.assortment, self.context.world, self.turns, facts)
        else:
            defects = [dict(responses.UNANSWERED)]
        return {"defects": defects, **responses.rates(defects)}

    def _review(self, action: Profile) -> _Plan:
        """Plan a `Profile`: the shopper's edits, and the move that charges for reading and making them."""
        world, earlier = self.context.world, self.needs.get(self.assortment.number, ())
        if self.context.config.visits == 1:
            raise InvalidActionError("Only a shopper who comes back has a profile, and this one makes a single visit.")
        review = profile.review(action, self.records, earlier, self.assortment, world, self.context.settings)
        return _Plan(move=Move(codes.PROFILE, lines=len(action.lines), edits=review.answers), review=review)

    def _agent_words(self, action: Action, move: Move) -> str:
        """The agent's side of an exchange, in words for the conversation."""
        category, catalog = self.assortment.category, self.context.world.catalog
        if isinstance(action, Ask):
            return action.question or question_for(move.topics[0], category)
        if isinstance(action, Recommend):
            product = offered(product_number(action.product, catalog, self.assortment), catalog, self.market.quotes)
            headline = listing_text.headline(product, catalog.categories[product.category])
            return f"I recommend {headline}. {responses.in_words(action)}".rstrip()
        if isinstance(action, Custom):
            return action.words
        if isinstance(action, Profile):
            return proposal_in_words(action, category)
        if move.kind == codes.EXPLAIN:
            return buying_guide(category, *move.topics)
        headlines = (listing_text.headline(each, category) for each in self._shown(move))
        return f"What do you think of {' or '.join(headlines)}?"

    def _shown(self, move: Move) -> tuple[Product, ...]:
        """The listings that a move puts before the shopper, at their quoted prices."""
        catalog, first = self.context.world.catalog, self.assortment.first
        return tuple(offered(first + index, catalog, self.market.quotes) for index in move.products)

    def _told_of_gift(self) -> bool | None:
        """Whether it is a gift, or None if the shopper has told neither the occasion nor a circumstance."""
        if not self.assortment.category._version:  # Version 0's words do not depend on it.
            return None
        told = int(self.records["dialogue"]["told_topics"][0])
        is_told = told >> codes.OCCASION & 1 or told >> codes.FIRST_CIRCUMSTANCE
        return bool(self.records["need"]["occasion"][0] == codes.GIFT) if is_told else None

    def _speak(
        self, kind: Any, records: Records, exchanges: Records, move: Move, conversation: tuple[tuple[str, str], ...]
    ) -> tuple[Reply, float]:
        """Have the shopper reply in an exchange. Returns the reply, and any effort that the rules have not charged."""
        said, config, topics, unasked = exchanges["reply"], self.context.config, move.topics, 0
        if len(topics) > 1 and said["skipped"][0]:
            topics = (move.first_topic or topics[0],)
        facts = () if kind == "leaving" else to_facts(said["facts"][0, : said["count"][0]], self.assortment)
        speech = Speech(
            kind=kind,
            category=self.assortment.category,
            facts=facts,
            products=self._shown(move) if facts and kind in ("reaction", "thanks") else (),
            voice=self.voice,
            conversation=conversation,
            variety=stable_hash(self._wording + len(self.past), len(conversation)),
            _is_gift=self._told_of_gift(),
            _ends_unasked=kind == "answer" and bool(said["asides"][0]),
            _style=self._marked_style,
            _is_in_test=config.split == "test" and bool(config.version),
        )
        if (player := self.context.shopper._play_role) and kind in PLAYED_KINDS:
            reply, unasked = play_role(player, speech, topics, records[0], self.assortment, self.context.world)
        else:
            reply = worded(self.context.shopper, speech, topics)
        return reply if config.reveal_facts else replace(reply, facts=()), unasked * config.costs.volunteer_s
