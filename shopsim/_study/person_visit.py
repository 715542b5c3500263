"""A visit whose shopper is a person. Agents see it as any other, with effort at the simulator's prices."""

from typing import NamedTuple

import numpy as np

from shopsim._catalog.layout import NONE, Records, copy_records
from shopsim._rules import codes
from shopsim._rules.entry_points import cost_s
from shopsim._rules.records import MOVE
from shopsim._rules.shopper.disclose import tiredness
from shopsim._study.answers import Answer, reply_of
from shopsim._study.forms import Forms, verdict_on
from shopsim._study.prompts import Prompt, read
from shopsim._study.repeats import Repeats, nothing_more
from shopsim._types.actions import Action, Recommend
from shopsim._types.config import Costs
from shopsim._types.dialogue import WISHES, Fact, Reply, Turn
from shopsim._types.errors import InvalidActionError
from shopsim._visit import display
from shopsim._visit.chats.record import NO_CHATS
from shopsim._visit.history import History
from shopsim._visit.moves import Move
from shopsim._visit.replies.role_play import as_seen
from shopsim._visit.truth import truth
from shopsim._visit.visit import Context, Visit

_KINDS = {codes.ASK: "ask", codes.SHOW: "show", codes.EXPLAIN: "explain", codes.RECOMMEND: "recommend"}
_FORMS = {"show": ("experience",), "explain": ("credence", "search"), "recommend": ("search", "experience", "credence")}
_SECONDS = [name for name in Costs.model_fields if name.endswith("_s")]
_WITHHELD = "(The shopper had nothing to add when you last did that, so it was not put to them again.)"


class Heard(NamedTuple):
    """A person's answer as a reply, with the measurements that the study takes from it."""

    reply: Reply
    counts: dict[str, float]  # How often the turn incurs each of the costs.
    wrong: int  # Answers on tastes that contradict the role card.
    chances: float  # How many of those the simulator would expect at an `answer_noise` of 1.


class PersonVisit(Visit):
    """A visit that waits for a person: the agent calls `propose`, then `hear` and `accept` take their answer."""

    def __init__(self, context: Context, task: int, own_category: str | None) -> None:
        """With a category, the need is the person's own, so there is no truth and no history."""
        super().__init__(context, task)
        self.truth = None if own_category else truth(self)
        if own_category:
            self.assortment = context.world.catalog._assortments[own_category]
            self.history = History(self.history._events[:0], context.world.catalog)
            vars(self)["chats"] = NO_CHATS
        self.prompt: Prompt | None = Prompt("request")
        self.disclosed: list[Fact] = []  # All that they have told before any recommendation.
        self.repeats = Repeats()
        self._forms = Forms(self.assortment, context.world.catalog, has_needs=context.config._preset.needs)
        self._formed: set[str] = set()  # The attributes that they have seen, or have had explained.
        self._seen: set[str] = set()

    def wishes(self) -> dict[str, str]:
        """The preferences on the role card that have formed so far, the weightiest first. No requirement is one."""
        if not self.truth:
            return {}
        ranked = sorted(self.truth["preferences"].items(), key=lambda pair: -pair[1]["weight"])
        formed = {name: each["ideal"] for name, each in ranked if each["formed"] or name in self._formed}
        return {name: ideal for name, ideal in formed.items() if name not in self.truth.get("requirements", ())}

    def propose(self, given: object) -> None:
        """Take the agent's move. One that needs the person sets `prompt`, and any other is played at once."""
        action, error = None, None
        try:
            plan = self._plan(action := self._read(given))
            if plan.move.kind == codes.CUSTOM:
                raise InvalidActionError("A person cannot be given a custom move. Ask, show, explain or recommend.")
        except InvalidActionError as invalid:
            error, text = str(invalid), f"Invalid action. {invalid}"
        else:
            if plan.move.kind != codes.FREE:
                self.prompt = self._prompt(action, plan.move)
                self._form_preferences(self.prompt)
                return
            text, self.results = plan.text, self.results if plan.results is None else plan.results
        self._end_turn(Turn(action=action, text=text, reply=None, effort_s=0.0, error=error))

    def withhold(self) -> None:
        """End the turn without the person, and tell the agent why. If it insists, it finds them impatient."""
        assert self.prompt is not None
        prompt, self.prompt = self.prompt, None
        self.impatient |= self.repeats.withhold(prompt) > 1
        facts = nothing_more(prompt.move.topics, self.disclosed) if self.context.config.reveal_facts else ()
        reply = Reply(text="", topics=prompt.move.topics, facts=facts)
        self._end_turn(Turn(action=prompt.action, text=_WITHHELD, reply=reply, effort_s=0.0, error=None))

    def _prompt(self, action: Action, move: Move) -> Prompt:
        """Build the words and the form that the person gets for a move."""
        kind, forms = _KINDS[move.kind], self._forms
        if isinstance(action, Recommend):
            product = as_seen(self.context.world.catalog[action.product], self.context.world)
            words = action.overview or "This is my recommendation."
            return Prompt(kind, words, (verdict_on(product),), (product,), action, move)
        if kind == "show":
            products = tuple(as_seen(each, self.context.world) for each in self._shown(move))
            questions = [each for one in products for each in (verdict_on(one), forms.complaint_on(one))]
            words = f"What do you think of {'these' if len(products) > 1 else 'this one'}?"
            return Prompt(kind, words, tuple(questions), products, action, move)
        if kind == "explain" and not move.topics:
            questions = forms.after_guide()
        else:
            questions = forms.about(move.topics, knows_occasion=any(f.topic == "occasion" for f in self.disclosed))
        return Prompt(kind, self._agent_words(action, move), tuple(questions), (), action, move)

    def _form_preferences(self, prompt: Prompt) -> None:
        """Form those that a look or an explanation does. Explaining one attribute forms only that one."""
        kinds, attributes = _FORMS.get(prompt.kind, ()), self.assortment.category.attributes
        formed = set(prompt.move.topics or (each.name for each in attributes if each.kind in kinds))
        if kinds and not formed <= self._formed:
            self._formed |= formed
            self.repeats.forget()

    def read(self, words: str) -> list[Fact]:
        """The facts that these words would state in answer to the present prompt."""
        assert self.prompt is not None
        return read(words, self.prompt, self.assortment, self.context.world.catalog)

    def hear(self, answer: Answer) -> Heard:
        """Read the person's answer, without changing the visit. An incomplete one raises an InputError."""
        assert self.prompt is not None
        reply = reply_of(answer, self.prompt, self.read(answer.words), self.assortment.category, self.steps)
        if self.prompt.kind == "request":
            return Heard(reply, {"request_s": 1}, 0, 0.0)
        return Heard(reply, self._counts(self.prompt, reply.facts), *self._slips(reply.facts))

    def _cost_s(self, prompt: Prompt, facts: tuple[Fact, ...], rules: Records) -> float:
        """What the rules charge for this exchange, apart from what a shopper spends of their own accord."""
        if prompt.kind == "recommend":
            extras = int(prompt.products[0].id not in self._seen)
        else:
            extras = len({fact.product for fact in facts if fact.product and fact.topic != "verdict"})
        return cost_s(np.array([prompt.move.row(self.assortment)], MOVE), extras, rules)

    def _counts(self, prompt: Prompt, facts: tuple[Fact, ...]) -> dict[str, float]:
        """How often the exchange incurs each cost, which is its price if that one is a second and the others are 0."""
        counts = {}
        for name in _SECONDS:
            rules = copy_records(self.context.rules._packed)
            rules[_SECONDS], rules[name] = 0, 1
            counts[name] = int(self._cost_s(prompt, facts, rules))
        return {name: count for name, count in counts.items() if count}

    def _slips(self, facts: tuple[Fact, ...]) -> tuple[int, float]:
        """Count the answers that contradict the role card, and those that the simulator would expect (see `Heard`).

        Only a first answer counts, since the simulator's stands once given.
        """
        wishes, tired = self.wishes(), tiredness(self.effort_s, self.context.config.attention_s)
        untold = wishes.keys() - {fact.topic for fact in self.disclosed if fact.relation in WISHES}
        answers = [fact for fact in facts if fact.topic in untold and fact.product is None]
        if self.context.config._preset.needs:  # "Not leather" names no taste, right or wrong.
            answers = [fact for fact in answers if fact.relation in (*WISHES, "no_preference", "unsure")]
        return sum(fact.value != wishes[fact.topic] for fact in answers), len(answers) * tired

    def accept(self, text: str, facts: tuple[Fact, ...]) -> None:
        """Apply the reply that `hear` made of an answer: record it, charge its effort and end the turn."""
        assert self.prompt is not None
        prompt, self.prompt = self.prompt, None
        reply = Reply(text=text, topics=prompt.move.topics, facts=facts if self.context.config.reveal_facts else ())
        self.repeats.note(prompt, facts, self.disclosed)
        self.disclosed += facts if prompt.kind != "recommend" else ()
        if prompt.kind == "request":
            self.request, self.conversation = reply, (("Shopper", text),)
            self.opening = display.opening(text, self.assortment.category)
            return
        spent_s = self._cost_s(prompt, facts, self.context.rules._packed)
        self._seen |= {product.id for product in prompt.products}
        self.conversation += (("Agent", prompt.words), ("Shopper", text))
        self.effort_s, self.reason = self.effort_s + spent_s, codes.BOUGHT if prompt.kind == "recommend" else NONE
        self._end_turn(Turn(action=prompt.action, text=f"Shopper: {text}", reply=reply, effort_s=spent_s, error=None))

    def _end_turn(self, turn: Turn) -> None:
        """Record a turn, and end the visit if it has run out of steps."""
        self.turns, self.steps = (*self.turns, turn), self.steps + 1
        if not self.over and self.steps >= self.context.config.max_steps:
            self.reason = codes.OUT_OF_STEPS
