"""The default shopper, which needs no model to understand and speak."""

from shopsim._language.questions import understand
from shopsim._language.wording import word
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Shopper, Speech


class RulesShopper(Shopper):
    """A shopper that understands by vocabulary and speaks from a phrase bank. It is deterministic and stateless."""

    def understand(self, question: str, category: Category) -> tuple[str, ...]:
        return understand(question, category)

    def say(self, speech: Speech) -> str:
        return word(speech)
