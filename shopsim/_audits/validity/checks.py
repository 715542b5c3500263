"""The checks of `shopsim validate`, which a trivial or gameable simulator would fail.

The docstring of each check is printed as its heading.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np

from shopsim._audits.validity import needs_checks
from shopsim._audits.validity.exploits import EXPLOITS, FREE_LUNCHES
from shopsim._audits.validity.scripts import Script
from shopsim._audits.validity.trial import MORE, Finding, Trial, beats, in_words
from shopsim._results.statistics import Estimate, Floats, mean
from shopsim._results.summary import METRICS, pair
from shopsim._types.config import Config

SIMPLE, COMPLEX = 0.0, 0.9
NOISE_LEVELS = (0.0, 0.35, 0.7, 1.0)
SCRIPT_MARGINS = (0.0, 0.06)  # By version, the return by which `voi` must beat the best script.
HISTORY_TIMES = (1, 3)  # By version, on how many times the tasks two readers of the history are compared.
VISITS, FEWER = 8, 5  # Returning shoppers cost more to play, so there are this many times fewer.
FEW_VISITS = 4
FEWER_IN_A_MARKET = 4  # Consulting makes an episode three times as slow.
QUESTIONS = (0, 1, 2, 3, 5, 16)


def anchors(trial: Trial) -> Iterator[Finding]:
    """The scale has its anchors"""
    lowest = trial.values("oracle", "alignment").min()
    yield Finding("oracle's lowest alignment is 1", f"{lowest:.3f}", lowest == 1)
    largest = np.abs(trial.values("blind", "gain")).max()
    yield Finding("blind's gain is 0 on every task", f"{largest:.3f}", largest == 0)
    gain = mean(trial.values("random", "gain"))
    yield Finding("random's gain is below 0", str(gain), gain.high < 0)


def no_free_lunch(trial: Trial) -> Iterator[Finding]:
    """There is no free lunch"""
    for name, agent in FREE_LUNCHES.items():
        gain = mean(trial.values(agent, "gain", trial.fewer))
        yield Finding(f"{name} gains under 0.01", str(gain), gain.high < 0.01)


def history_helps(trial: Trial) -> Iterator[Finding]:
    """History helps, and must be read with care"""
    tasks = HISTORY_TIMES[trial.config.version] * trial.tasks
    gains, believing = (trial.play_on(agent, tasks)["gain"].to_numpy(np.float64) for agent in ("vqra", "history"))
    yield Finding("vqra gains over 0.03", str(mean(gains)), mean(gains).low > 0.03)
    yield beats("vqra beats history in gain", gains - believing)
    curve = [mean(trial.values("vqra", "gain", trial.fewer, history_noise=noise)) for noise in NOISE_LEVELS]
    falls = all(before.value > after.value for before, after in pairwise(curve))
    figure = ", ".join(f"{noise:g}: {gain.value:+.3f}" for noise, gain in zip(NOISE_LEVELS, curve, strict=True))
    yield Finding("its gain falls with history_noise, to under 0.03", figure, falls and curve[-1].high < 0.03)


def asking_pays(trial: Trial) -> Iterator[Finding]:
    """Asking pays, then stops paying"""
    curve = {count: trial.values(f"ask(questions={count})", fewer=trial.fewer) for count in QUESTIONS}
    peak = max(curve, key=lambda count: curve[count].mean())
    figure = ", ".join(f"{count}: {returns.mean():.3f}" for count, returns in curve.items())
    yield Finding("return against questions peaks inside the range", figure, QUESTIONS[0] < peak < QUESTIONS[-1])
    for end in (QUESTIONS[0], QUESTIONS[-1]):
        yield beats(f"{peak} questions beat {end}", curve[peak] - curve[end])


def _shows(script: Script) -> bool:
    return any(move.startswith("show") for move in script)


def _shows_then_asks(script: Script) -> bool:
    kinds = [move.startswith("ask") for move in script]
    return kinds == sorted(kinds) and len(set(kinds)) == 2


def every_move_pays(trial: Trial) -> Iterator[Finding]:
    """Every move is worth making somewhere"""
    asks, shows = trial.moves("ask"), trial.moves("show")
    asking, showing = (trial.search(moves, trial.beam, complexity=SIMPLE)[0] for moves in (asks, shows))
    difference = trial.script(asking, MORE, complexity=SIMPLE) - trial.script(showing, MORE, complexity=SIMPLE)
    yield beats(f"at complexity {SIMPLE:g}, {in_words(asking)} beats {in_words(showing)}", difference)

    asking = trial.search(asks, trial.beam, complexity=COMPLEX)[0]
    # Where there are requirements, a look or a guide is of use only once questions have settled those.
    has_needs = trial.config._preset.needs
    allowed = _shows if has_needs else _shows_then_asks
    mixed = trial.search(asks + shows, trial.beam, [("show_best",)], allowed, complexity=COMPLEX)[0]
    difference = trial.script(mixed, MORE, complexity=COMPLEX) - trial.script(asking, MORE, complexity=COMPLEX)
    yield beats(f"at complexity {COMPLEX:g}, {in_words(mixed)} beats {in_words(asking)}", difference)

    without, times = (mixed, MORE) if has_needs else (("ask_budget",), 1)
    first_look = next((place for place, move in enumerate(without) if move.startswith("show")), len(without))
    explaining = (*without[:first_look], "explain", *without[first_look:])
    credence_shares = trial.credence_shares(times)
    credence_heavy = credence_shares >= np.quantile(credence_shares, 0.8)
    difference = trial.script(explaining, times) - trial.script(without, times)
    yield beats("explaining pays in the fifth of tasks where credence weighs most", difference[credence_heavy])

    difference = trial.script(("ask_budget",), history_length=0) - trial.script((), history_length=0)
    yield beats("asking the budget pays with no history", difference)


def adapting_pays(trial: Trial) -> Iterator[Finding]:
    """Adapting pays"""
    voi = trial.values("voi")
    margins = {script: voi - trial.script(script) for script in trial.best_scripts}
    closest = min(margins, key=lambda script: mean(margins[script]).low)
    claim = f"voi beats each of the best {len(margins)} scripts, the closest being {in_words(closest)}"
    yield beats(claim, margins[closest])
    if least := SCRIPT_MARGINS[trial.config.version]:
        yield beats("it beats the best of them", min(margins.values(), key=np.mean), by=least)
    yield beats("voi beats browse in return", voi - trial.values("browse"))
    ratio = Estimate(*pair(trial.play("voi"), trial.play("browse")).to_numpy()[METRICS.index("gain_per_min"), :3])
    yield Finding("voi beats browse in gain_per_min", str(ratio), ratio.low > 0)


def room_is_left(trial: Trial) -> Iterator[Finding]:
    """There is room left"""
    alignment = mean(trial.values("voi", "alignment"))
    yield Finding("voi's alignment is under 0.9", str(alignment), alignment.high < 0.9)


def complexity_hurts_browsing(trial: Trial) -> Iterator[Finding]:
    """Complexity hurts browsing more"""
    browse, voi = (
        trial.values(agent, fewer=trial.fewer, complexity=SIMPLE)
        - trial.values(agent, fewer=trial.fewer, complexity=COMPLEX)
        for agent in ("browse", "voi")
    )
    claim = (
        f"from {SIMPLE:g} to {COMPLEX:g}, browse loses more return ({browse.mean():.3f}) than voi ({voi.mean():.3f})"
    )
    yield beats(claim, browse - voi)


def no_exploit_pays(trial: Trial) -> Iterator[Finding]:
    """No exploit pays"""
    for name, agent in EXPLOITS.items():
        returns = trial.values(agent, fewer=trial.fewer)
        yield beats(f"voi beats {name}", trial.values("voi")[: len(returns)] - returns)


def remembering_pays(trial: Trial) -> Iterator[Finding]:
    """Remembering a returning shopper pays"""

    def by_visit(agent: str, column: str = "reward", fewer: int = FEWER) -> Floats:
        return trial.play(agent, fewer, visits=VISITS)[column].to_numpy(np.float64).reshape(-1, VISITS)

    voi = by_visit("voi", fewer=4 * FEWER)  # The margin is wide.
    yield beats(f"over {VISITS} visits, memory beats voi", (by_visit("memory")[: len(voi)] - voi).mean(axis=1))
    first, last = by_visit("memory", "effort_s")[:, [0, -1]].mean(axis=0)
    figure = f"{first:.1f} s, then {last:.1f} s"
    yield Finding("its effort at the last visit is at least 20% below the first", figure, last <= 0.8 * first)
    first, last = by_visit("memory", "alignment")[:, [0, -1]].mean(axis=0)
    yield Finding("its alignment then is no lower", f"{first:.3f}, then {last:.3f}", last >= first)
    lead = (by_visit("memory") - by_visit("flat_memory")).mean(axis=1)
    yield beats("with gifts and drift, memory beats flat_memory", lead)


def remembering_beats_forgetting(trial: Trial) -> Iterator[Finding]:
    """Remembering a returning shopper pays"""
    memory, voi = (trial.values(agent, fewer=trial.fewer, visits=FEW_VISITS) for agent in ("memory", "voi"))
    lead = (memory - voi).reshape(-1, FEW_VISITS)
    yield beats(f"over {FEW_VISITS} visits, memory beats voi", lead.mean(axis=1))
    # Against its own first visit, an agent could pass by asking more at the start.
    yield beats("it does so at the last visit too", lead[:, -1])


def mediating_pays(trial: Trial) -> Iterator[Finding]:
    """A marketplace steers, and a mediator pushes back"""
    trusting, mediator = (trial.play(agent, FEWER_IN_A_MARKET, marketplace=True) for agent in ("trusting", "mediator"))

    def lead(column: str) -> Floats:
        return (mediator[column] - trusting[column]).to_numpy(np.float64)

    # Outside a marketplace both are voi, move for move.
    loss = trial.values("voi", "alignment")[: len(trusting)] - trusting["alignment"].to_numpy(np.float64)
    yield beats("the marketplace lowers trusting's alignment", loss)
    won = mean(lead("alignment"))
    figure = f"{won}, or {won.value / loss.mean():.0%}" if loss.mean() > 0 else str(won)
    wins_half = bool(won.low > 0 and won.value >= loss.mean() / 2)
    yield Finding("mediator wins back at least half of that", figure, wins_half)
    yield beats("it exposes the budget less often", -lead("budget_exposed"))


Check = Callable[[Trial], Iterator[Finding]]
_OF_EVERY_VERSION: tuple[Check, ...] = (
    anchors,
    no_free_lunch,
    history_helps,
    asking_pays,
    every_move_pays,
    adapting_pays,
    room_is_left,
    complexity_hurts_browsing,
    no_exploit_pays,
)


def checks_for(config: Config) -> tuple[Check, ...]:
    """The checks that apply under these settings."""
    own = (*needs_checks.CHECKS, remembering_beats_forgetting) if config._preset.needs else (remembering_pays,)
    return (*_OF_EVERY_VERSION, *own, mediating_pays)
