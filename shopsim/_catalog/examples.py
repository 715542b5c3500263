"""Example questions, statements and terms, from which the offline shopper learns to understand everyday words.

A definition has its own under `needs.examples`, and `personas/examples.yaml` has those that suit any category.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal

from pydantic import Field

from shopsim._catalog.documents import PACKAGE, read_document
from shopsim._types.catalog import GENERAL_TOPICS, Example, Examples
from shopsim._types.config import Strict
from shopsim._types.dialogue import OCCASIONS
from shopsim._types.errors import InputError, unknown

UNLISTED = "unlisted"  # In place of a topic: something that the shop does not list.
_YES_IF = "=>"


class ExamplesDefinition(Strict):
    """Examples as a file has them. Questions and statements stand one to a line, and terms between commas."""

    questions: dict[str, str] = Field(default_factory=dict)  # By topic.
    statements: dict[str, dict[str, str]] = Field(default_factory=dict)  # By circumstance and value.
    terms: dict[str, dict[str, str]] = Field(default_factory=dict)  # By attribute and value.

    def listed(self) -> Examples:
        return Examples(tuple(self._questions()), _by_value(self.statements, "\n"), _by_value(self.terms, ","))

    def _questions(self) -> Iterator[Example]:
        for topic, lines in self.questions.items():
            for line in _items(lines, "\n"):
                if "->" in line:
                    raise InputError(f"needs.examples.questions.{topic}: write {_YES_IF} in place of ->, in {line!r}.")
                text, _, values = line.partition(_YES_IF)
                yield Example(text.strip(), topic, tuple(_items(values, ";")))


class _SharedFile(ExamplesDefinition):
    format: Literal[1]
    chatter: str  # Lines that give no circumstance.


def _items(text: str, separator: str) -> list[str]:
    return [item.strip() for item in text.split(separator) if item.strip()]


def _by_value(texts: Mapping[str, Mapping[str, str]], separator: str) -> tuple[Example, ...]:
    return tuple(
        Example(item, topic, (value,))
        for topic, values in texts.items()
        for value, text in values.items()
        for item in _items(text, separator)
    )


@cache
def shared_examples() -> Examples:
    """Those that suit any category. A statement with no topic gives no circumstance."""
    file = read_document(PACKAGE / "personas" / "examples.yaml", _SharedFile)
    examples = file.listed()
    return examples._replace(statements=(*examples.statements, *(Example(x, "") for x in _items(file.chatter, "\n"))))


def check_examples(
    examples: Examples, attributes: Mapping[str, tuple[str, ...]], circumstances: Mapping[str, tuple[str, ...]]
) -> None:
    """Raise an InputError if an example names an unknown topic or value. The mappings give each topic's values."""
    general = {**dict.fromkeys((*GENERAL_TOPICS, UNLISTED), ()), "occasion": OCCASIONS}
    for key, what, valid in (
        ("questions", "topic", {**attributes, **circumstances, **general}),
        ("statements", "circumstance", circumstances),
        ("terms", "attribute", attributes),
    ):
        for example in getattr(examples, key):
            if example.topic not in valid:
                raise InputError(f"needs.examples.{key}: {unknown(what, example.topic, valid)}")
            if example.values and not valid[example.topic]:
                raise InputError(f"needs.examples.{key}.{example.topic}: it has no values, so leave out {_YES_IF}.")
            if key == "terms" and example.text in set(valid[example.topic]).difference(example.values):
                raise InputError(f"needs.examples.terms.{example.topic}: {example.text!r} is another value. Remove it.")
            for value in set(example.values).difference(valid[example.topic]):
                raise InputError(
                    f"needs.examples.{key}.{example.topic}: {unknown('value', value, valid[example.topic])}"
                )
