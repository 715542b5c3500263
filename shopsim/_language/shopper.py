"""The default shopper's language."""

from shopsim._language.questions import understand
from shopsim._language.wording import word
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Shopper, Speech


class RulesShopper(Shopper):
    """Understands by vocabulary and speaks from a phrase bank: offline, deterministic and without state."""

    def understand(self, question: str, category: Category) -> tuple[str, ...]:
        return understand(question, category)

    def say(self, speech: Speech) -> str:
        return word(speech)
