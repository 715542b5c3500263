"""How one shopper behaves: the rates in the settings, bent by their style."""

from shopsim._catalog.layout import CDF_POINTS, NONE, Record
from shopsim._rules import rng
from shopsim._rules.compile import rule
from shopsim._rules.rng import below, subkey, uniform
from shopsim._types.dialogue import VOICES

_N_VOICES = len(VOICES)
VOICE_SHOWS = 0.7  # The share of a style's shoppers who have its voice.


@rule
def typical_manner(manner: Record, rules: Record) -> None:
    """The manner of a shopper of no particular style."""
    manner.opens_with_circumstance, manner.opens_with_much = rules.opens_with_circumstance, rules.opens_with_much
    manner.volunteers, manner.skips, manner.wonders = rules.volunteers, rules.skips, rules.wonders
    manner.names_wish, manner.gives_direction = rules.names_wish, rules.gives_direction
    manner.gives_no_reason, manner.hedges, manner.takes_back = rules.gives_no_reason, rules.hedges, rules.takes_back
    manner.is_dismayed, manner.states_strength = rules.is_dismayed, rules.states_strength
    manner.slips, manner.ease_bias, manner.style = 1.0, rules.ease_bias, NONE


@rule
def shifted(chance: float, factor: float) -> float:
    """A chance after its odds are multiplied by a factor. What never or always happens stays so."""
    return chance if factor == 1 or chance == 1 else chance * factor / (chance * factor + 1 - chance)


@rule
def draw_manner(manner: Record, person: int, settings: Record) -> tuple[float, float]:
    """Draw their style, and set their manner.

    Returns their share of unformed preferences, and a factor on their attention.
    """
    typical_manner(manner, settings.rules)
    manner.voice = subkey(person, rng.WORDING) % _N_VOICES
    manner.style = settings.style_table[below(CDF_POINTS, person, rng.STYLE)]
    if manner.style == NONE:
        return settings.rules.complexity, 1.0
    style = settings.styles[manner.style]
    if style.voice != NONE and uniform(subkey(person, rng.STYLE), 0) < VOICE_SHOWS:
        manner.voice = style.voice
    manner.opens_with_circumstance = shifted(manner.opens_with_circumstance, style.forthcoming)
    manner.opens_with_much = shifted(manner.opens_with_much, style.forthcoming)
    manner.volunteers = shifted(manner.volunteers, style.forthcoming)
    manner.skips = shifted(manner.skips, 1 / style.forthcoming)
    # The kinds of critique share one draw, in which only naming a dislike keeps its odds.
    helpful, silent = (
        (manner.names_wish + manner.gives_direction) * style.forthcoming,
        manner.gives_no_reason / style.forthcoming,
    )
    odds = helpful + silent + 1 - manner.names_wish - manner.gives_direction - manner.gives_no_reason
    manner.names_wish *= style.forthcoming / odds
    manner.gives_direction *= style.forthcoming / odds
    manner.gives_no_reason = silent / odds
    manner.hedges = shifted(manner.hedges, style.second_thoughts)
    manner.takes_back = shifted(manner.takes_back, style.second_thoughts)
    manner.slips, manner.ease_bias = style.slips, manner.ease_bias * style.tongue_tied
    return shifted(settings.rules.complexity, style.unformed), style.patience
