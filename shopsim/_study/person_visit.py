"""A visit whose shopper is a person. Agents see it as any other, with effort at the simulator's prices."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.layout import NONE, Records, copy_records
from shopsim._language.reading.queries import read_query
from shopsim._language.reading.replies import read_reply
from shopsim._language.wording import word
from shopsim._rules import codes
from shopsim._rules.entry_points import cost_s
from shopsim._rules.records import MOVE
from shopsim._rules.shopper.disclose import tiredness
from shopsim._study import forms
from shopsim._study.forms import Answer, Question
from shopsim._types.actions import Action, Recommend
from shopsim._types.catalog import FrozenDict, Product
from shopsim._types.config import Costs
from shopsim._types.dialogue import Fact, Reply, Speech, Turn
from shopsim._types.errors import InputError, InvalidActionError
from shopsim._visit import display
from shopsim._visit.chats.record import NO_CHATS
from shopsim._visit.history import History
from shopsim._visit.moves import Move
from shopsim._visit.truth import truth
from shopsim._visit.visit import Context, Visit
from shopsim._world.fact_records import about_a_minor_brand

_KINDS = {codes.ASK: "ask", codes.SHOW: "show", codes.EXPLAIN: "explain", codes.RECOMMEND: "recommend"}
_SPEECH: dict[str, Any] = {"ask": "answer", "show": "reaction", "explain": "guide", "recommend": "reaction"}
_FORMS = {"show": ("experience",), "explain": ("credence", "search"), "recommend": ("search", "experience", "credence")}
_SECONDS = [name for name in Costs.model_fields if name.endswith("_s")]


class Prompt(NamedTuple):
    """What the person is to answer."""

    kind: str  # request, ask, show, explain or recommend.
    words: str = ""  # What the agent says.
    questions: tuple[Question, ...] = ()  # The form to fill in.
    products: tuple[Product, ...] = ()  # With their true values, as a shopper who looks sees them.
    action: Action | None = None  # The agent's action, or None for the opening request.
    move: Move = Move()  # That action in the rules' terms.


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
        self.formed_kinds: set[str] = set()
        self._seen: set[str] = set()
        self._told: set[str] = set()

    def wishes(self) -> dict[str, str]:
        """The preferences on the role card that have formed so far, the weightiest first."""
        kinds = {attribute.name: attribute.kind for attribute in self.assortment.category.attributes}
        ranked = sorted(self.truth["preferences"].items() if self.truth else (), key=lambda pair: -pair[1]["weight"])
        return {name: each["ideal"] for name, each in ranked if each["formed"] or kinds[name] in self.formed_kinds}

    def propose(self, given: object) -> None:
        """Take the agent's move. One that needs the person sets `prompt`, and any other is played at once."""
        action, error = None, None
        try:
            plan = self._plan(action := self._read(given))
        except InvalidActionError as invalid:
            error, text = str(invalid), f"Invalid action. {invalid}"
        else:
            if plan.move.kind != codes.FREE:
                self.prompt = self._prompt(action, plan.move)
                self.formed_kinds.update(_FORMS.get(self.prompt.kind, ()))
                return
            text, self.results = plan.text, self.results if plan.results is None else plan.results
        self._end_turn(Turn(action=action, text=text, reply=None, effort_s=0.0, error=error))

    def _prompt(self, action: Action, move: Move) -> Prompt:
        """Build the words and the form that the person gets for a move."""
        kind, assortment, catalog = _KINDS[move.kind], self.assortment, self.context.world.catalog
        if isinstance(action, Recommend):
            product = self._as_seen(catalog[action.product])
            words = action.overview or "This is my recommendation."
            return Prompt(kind, words, (forms.verdict_on(product),), (product,), action, move)
        if kind == "show":
            products = tuple(map(self._as_seen, self._shown(move)))
            questions = [
                each for one in products for each in (forms.verdict_on(one), forms.complaint_on(one, assortment))
            ]
            words = f"What do you think of {'these' if len(products) > 1 else 'this one'}?"
            return Prompt(kind, words, tuple(questions), products, action, move)
        questions = [each for topic in move.topics for each in forms.about(topic, assortment)]
        if kind == "explain":
            credence = [each for each in assortment.category.attributes if each.kind == "credence"]
            questions = [forms.one_wish("guide", "Of all that, what matters most to you?", credence)]
        return Prompt(kind, self._agent_words(action, move), tuple(questions), (), action, move)

    def _as_seen(self, product: Product) -> Product:
        """The product with its true values in place of the listed ones."""
        world = self.context.world
        values = world.tables.truths["values"][world.catalog._find(product.id)]
        attributes = zip(world.catalog.categories[product.category].attributes, values, strict=False)
        return replace(product, attributes=FrozenDict((each.name, each.values[value]) for each, value in attributes))

    def hear(self, answer: Answer) -> Heard:
        """Read the person's answer, without changing the visit. An incomplete one raises an InputError."""
        assert self.prompt is not None
        prompt, category = self.prompt, self.assortment.category
        if prompt.kind == "request":
            if not answer.words:
                raise InputError("Please write what you are looking for.")
            facts = tuple(self._usable(read_query(answer.words, category)))
            return Heard(Reply(text=answer.words, facts=facts), {"request_s": 1}, 0, 0.0)
        kind, topics, is_final = _SPEECH[prompt.kind], prompt.move.topics, prompt.kind == "recommend"
        read = () if prompt.products or not answer.words else read_reply(answer.words, category, kind, topics)
        facts = forms.facts_of(answer, prompt.questions, self._usable(read))
        chosen = tuple(fact for fact in facts if fact not in read)
        speech = Speech(
            kind=kind,
            category=category,
            facts=chosen,
            products=prompt.products,
            voice="plain",
            conversation=(),
            variety=self.steps,
        )
        said = str(chosen[0].value).capitalize() + "." if is_final else word(speech) if chosen else ""
        text = f"{said} {answer.words}".strip() or "I have nothing to say to that."
        reply = Reply(text=text, topics=topics, facts=facts)
        return Heard(reply, self._counts(prompt, facts), *self._slips(facts))

    def _usable(self, facts: tuple[Fact, ...]) -> list[Fact]:
        return [fact for fact in facts if not about_a_minor_brand(fact, self.assortment)]

    def _cost_s(self, prompt: Prompt, facts: tuple[Fact, ...], rules: Records) -> float:
        """What the rules charge for this exchange."""
        is_final, shown = prompt.kind == "recommend", len(prompt.products)
        extras = int(prompt.products[0].id not in self._seen) if is_final else max(len(facts) - shown, 0)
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
        answers = [fact for fact in facts if fact.topic in wishes.keys() - self._told and fact.product is None]
        return sum(fact.value != wishes[fact.topic] for fact in answers), len(answers) * tired

    def accept(self, heard: Heard) -> None:
        """Apply an answer from `hear`: record the reply, charge its effort and end the turn."""
        assert self.prompt is not None
        prompt, self.prompt, reply = self.prompt, None, heard.reply
        self._told |= {fact.topic for fact in reply.facts if fact.relation in ("prefers", "at_least")}
        reply = reply if self.context.config.reveal_facts else replace(reply, facts=())
        if prompt.kind == "request":
            self.request, self.conversation = reply, (("Shopper", reply.text),)
            self.opening = display.opening(reply.text, self.assortment.category)
            return
        spent_s = self._cost_s(prompt, heard.reply.facts, self.context.rules._packed)
        self._seen |= {product.id for product in prompt.products}
        self.conversation += (("Agent", prompt.words), ("Shopper", reply.text))
        self.effort_s, self.reason = self.effort_s + spent_s, codes.BOUGHT if prompt.kind == "recommend" else NONE
        turn = Turn(action=prompt.action, text=f"Shopper: {reply.text}", reply=reply, effort_s=spent_s, error=None)
        self._end_turn(turn)

    def _end_turn(self, turn: Turn) -> None:
        """Record a turn, and end the visit if it has run out of steps."""
        self.turns, self.steps = (*self.turns, turn), self.steps + 1
        if not self.over and self.steps >= self.context.config.max_steps:
            self.reason = codes.OUT_OF_STEPS
