"""The styles of shopper: how much they know, how forthcoming they are, how patient, and how sure of themselves."""

from typing import NamedTuple


class Style(NamedTuple):
    """How one style departs from the settings, which describe a typical shopper."""

    share: float  # How common it is, on any scale. A style with a share of 0 is held out, and comes only when named.
    voice: str | None = None  # The voice that most of them have.
    unformed: float = 1.0  # A factor on the odds that a preference has not formed.
    forthcoming: float = 1.0  # A factor on the odds that they say something unasked, or complain helpfully.
    patience: float = 1.0  # A factor on their attention.
    slips: float = 1.0  # A factor on how often an answer is mistaken.
    second_thoughts: float = 1.0  # A factor on the odds that a mistaken answer is hedged, and later taken back.
    tongue_tied: float = 1.0  # A factor on how far they keep to what is easy to state, when they choose what to tell.


STYLES = {
    "typical": Style(3),
    "novice": Style(1.5, "polite", unformed=6, forthcoming=0.5, slips=1.3),
    "expert": Style(1.5, "plain", unformed=0.08, forthcoming=2, slips=0.3, tongue_tied=0),
    "terse": Style(1.5, "terse", forthcoming=0.2, patience=0.8),
    "chatty": Style(1.5, "chatty", forthcoming=5, patience=1.25),
    "fickle": Style(1, "chatty", slips=3, second_thoughts=8),
    "hurried": Style(0, "terse", forthcoming=2, patience=0.5, slips=1.5),
    "overconfident": Style(0, "plain", unformed=0.08, slips=3.5, second_thoughts=0, tongue_tied=0),
}
