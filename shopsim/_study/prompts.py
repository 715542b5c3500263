"""What a person is to answer at a turn, and what is read from the words that they type there."""

from contextlib import suppress
from typing import Any, NamedTuple

from shopsim._language.reading.queries import read_query
from shopsim._language.reading.replies import read_reply
from shopsim._study.forms import Question
from shopsim._types.actions import Action
from shopsim._types.catalog import Product
from shopsim._types.dialogue import Fact
from shopsim._types.errors import InputError
from shopsim._visit.moves import Move
from shopsim._world.fact_records import to_records
from shopsim._world.public_catalog import Assortment, Catalog


class Prompt(NamedTuple):
    """What the person is to answer."""

    kind: str  # request, ask, show, explain or recommend.
    words: str = ""  # What the agent says.
    questions: tuple[Question, ...] = ()  # The form to fill in.
    products: tuple[Product, ...] = ()  # With their true values, as a shopper who looks sees them.
    action: Action | None = None  # The agent's action, or None for the opening request.
    move: Move = Move()  # That action in the rules' terms.

    @property
    def speech_kind(self) -> Any:
        """The `Speech.kind` of a reply to it."""
        if self.products:
            return "reaction"
        if self.kind == "explain" and not self.move.topics:
            return "guide"
        return "request" if self.kind == "request" else "answer"


def read(words: str, prompt: Prompt, assortment: Assortment, catalog: Catalog) -> list[Fact]:
    """The facts that typed words state, of those that a `Belief` can take."""
    category = assortment.category
    if not words or any(product.category != category.name for product in prompt.products):
        return []
    if prompt.kind == "request" and not category._version:
        found = read_query(words, category)
    else:
        found = read_reply(words, category, prompt.speech_kind, prompt.move.topics, prompt.products)
    usable = []
    for fact in found:
        with suppress(InputError):
            usable += [fact] * len(to_records([fact], assortment, catalog))
    return usable
