"""The lines of a profile, and the shopper's edits to them, in words."""

from shopsim._types.actions import Line, Profile
from shopsim._types.catalog import Category, money

_VERBS = {"prefers": "prefer", "at_least": "want at least", "dislikes": "dislike", "requires": "need"}
_INTENTS = {True: "I will show nothing else", False: "I will lean that way"}  # By whether a line is `required`.


def proposal_in_words(action: Profile, category: Category) -> str:
    """The profile as the shopper reads it: each belief, and what the agent will do about it."""
    lines = (
        f"({number}) you {_predicate(line, category)} ({_INTENTS[bool(line.required)]})"
        for number, line in enumerate(action.lines, 1)
    )
    return f"I believe that {'; '.join(lines)}. Is that right?"


def edits_in_words(action: Profile, edited: tuple[Line | None, ...], category: Category) -> str:
    """They go down a form line by line, so no `Shopper` words this. In version 0 they only mark it up."""
    pairs = zip(action.lines, edited, strict=True)
    if not category._version:
        return " ".join(
            f"Struck: {before}." if after is None else f"{'Confirmed' if after == before else 'Corrected'}: {after}."
            for before, after in pairs
        )
    return " ".join(f"({number}) {_edit_in_words(*pair, category)}" for number, pair in enumerate(pairs, 1))


def _edit_in_words(before: Line, after: Line | None, category: Category) -> str:
    if after is None:
        return f"Cross out that I {_predicate(before, category)}."
    said = _statement(after, category) or f"I {_predicate(after, category)}."
    return f"{'Yes' if after == before else 'No'}. {said}"


def _statement(line: Line, category: Category) -> str | None:
    """How a shopper says a circumstance of themselves, or None if the line is about something else."""
    circumstance = next((each for each in category.circumstances if each.name == line.topic), None)
    return circumstance.statements[circumstance.values.index(line.value)][0] if circumstance else None


def _predicate(line: Line, category: Category) -> str:
    """What a line says, in words that follow "you" or "I"."""
    if statement := _statement(line, category):
        return f'would say "{statement}"'
    attribute = next((each for each in category.attributes if each.name == line.topic), None)
    if line.value is None:
        return f"have no preference on {attribute.label if attribute else line.topic}"
    if line.topic == "budget":
        return f"spend up to about {money(int(line.value), category.currency)}"
    if attribute is None:
        flaw = category.flags.get(str(line.value)) if line.topic != "brand" else None
        return f"{line.relation.removesuffix('s')} {f'anything that {flaw}' if flaw else line.value}"
    at_least = " at least" if line.relation == "requires" and attribute.scale == "graded" else ""
    return f"{_VERBS[line.relation]}{at_least} {attribute.phrases[attribute.values.index(line.value)]}"
