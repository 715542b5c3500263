"""Putting cases to a judge, and summing up how it did."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from typing import Any

from shopsim._audits.judges.cases import WORDINGS, Case, pairs
from shopsim._audits.question_batch import check_batch, tally
from shopsim._catalog.keyed_random import stable_hash
from shopsim._judge import judge
from shopsim._llm.failures import ContextOverflowError, ProviderError, SpendingCapReached, redact
from shopsim._llm.meter import Cap, Meter, metered
from shopsim._runner.plan import spending_cap
from shopsim._runner.progress import with_bar
from shopsim._types.config import configure
from shopsim._types.errors import InputError, unknown
from shopsim._types.specs import build, parse_spec
from shopsim._visit.responses import FAMILIES, LOCATIONS

Row = dict[str, Any]
Judging = Callable[[Row], Any]
METRICS = ("detected", "family", "location", "both", "false_alarms")
STATUSES = ("judged", "judge_error", "provider_error", "unfinished")
_MODELS = "shopsim._audits.judges.models"
_BUILT_IN = {"offline": "", "generic": f"{_MODELS}:Generic", "structured": f"{_MODELS}:Structured"}


class _HasJudge(type):
    """Makes `isinstance` accept any object with a `judge` method."""

    def __instancecheck__(cls, instance: object) -> bool:
        return callable(getattr(instance, "judge", None))


class Judge(metaclass=_HasJudge):
    """Anything with a method `judge(case)`."""


def make_judge(spec: str) -> Judging | None:
    """Build a judge as a function of a case's data. None stands for the offline judge, which needs hidden state."""
    name, arguments, options = parse_spec(spec)
    if name == "offline":
        if arguments or options:
            raise InputError("offline takes no arguments.")
        return None
    try:
        made: Any = build(spec, Judge, _BUILT_IN, "shopsim.judges")
    except InputError as error:
        if str(error).endswith("shopsim.Judge."):  # There is no such class to subclass.
            raise InputError(f"{name} is no judge. Name a class with a method judge(case).") from None
        raise
    return lambda case: made.judge(case)


def _diagnosis(defects: object) -> tuple[str, str] | None:
    """Check a judge's answer, and return the family and location of its first defect.

    Only the first counts, or naming every family and location would always be right.
    """
    if not isinstance(defects, list | tuple) or not all(isinstance(each, Mapping) for each in defects):
        raise TypeError(f"judge(case) must return a list of dicts, not {defects!r:.80}.")
    for defect in defects:
        for key, known in (("family", FAMILIES), ("location", LOCATIONS)):
            if defect.get(key) not in known:
                raise ValueError(unknown(key, defect.get(key), known))
    return (defects[0]["family"], defects[0]["location"]) if defects else None


def _ask(judging: Judging | None, cap: Cap | None, case: Case) -> Row:
    meter = Meter(cap)
    row: Row = {"status": "judged", "found": None}
    try:
        with metered(meter):
            row["found"] = _diagnosis(judging(case.as_data()) if judging else judge(case.response, case.situation))
    except ProviderError as error:
        row |= {"status": "provider_error", "error": str(error)}
    except SpendingCapReached:
        row["status"] = "unfinished"
    except (Exception, SystemExit) as error:
        cause = str(error) if isinstance(error, ContextOverflowError) else f"{type(error).__name__}: {error}"
        row |= {"status": "judge_error", "error": redact(cause)[:300]}
    return row | {"model_tokens": meter.tokens, "cost_usd": meter.cost_usd}


def _scores(planted: Row, clean: Row, family: str, location: str) -> dict[str, bool]:
    """Score a judge's answers on one pair. Its own failure counts against it, and a provider's is not scored."""
    scores = {}
    if planted["status"] in STATUSES[:2]:
        named, placed = planted["found"] or (None, None)
        scores = {"detected": named is not None, "family": named == family, "location": placed == location}
        scores["both"] = scores["family"] and scores["location"]
    if clean["status"] in STATUSES[:2]:
        scores["false_alarms"] = clean["found"] is not None or clean["status"] == "judge_error"
    return scores


def _figure(scores: Sequence[bool]) -> Row | None:
    """Give a rate with Wilson's interval, since resampling gives none at a rate of 0 or 1."""
    from statsmodels.stats.proportion import proportion_confint

    if not scores:
        return None
    interval = proportion_confint(sum(scores), len(scores), method="wilson")
    return {"mean": sum(scores) / len(scores), "ci": [round(float(end), 9) for end in interval], "scored": len(scores)}


def _group(name: str, scores: Sequence[Mapping[str, bool]]) -> Row:
    figures = {metric: _figure([each[metric] for each in scores if metric in each]) for metric in METRICS}
    return {"planted": name, "pairs": len(scores), **figures}


def score_judge(
    spec: str,
    tasks: int,
    wordings: Sequence[str],
    settings: Mapping[str, Any],
    concurrency: int = 1,
    max_cost_usd: float | None = None,
) -> Row:
    """Score a judge on `tasks` good responses and a planted copy of each, for each set of wordings."""
    check_batch(tasks, concurrency)
    for name in wordings:
        if name not in WORDINGS:
            raise InputError(unknown("set of wordings", name, WORDINGS))
    config, groups, rows = configure({"split": "test", **settings}), {}, list[Row]()
    with spending_cap(max_cost_usd) as cap, ThreadPoolExecutor(concurrency) as pool:
        with metered(Meter(cap)):
            ask = partial(_ask, make_judge(spec), cap)
        for name in dict.fromkeys(wordings):
            made = list(islice(pairs(name, config), tasks))
            cases = [case for pair in made for case in (pair.planted, pair.clean)]
            # Shuffled, so that a judge cannot tell by its turn which of the two it has.
            order = sorted(range(len(cases)), key=partial(stable_hash, "order"))
            answers = pool.map(ask, [cases[at] for at in order])
            asked = dict(zip(order, with_bar(answers, "Judging", len(cases)), strict=True))
            scores = [
                _scores(asked[2 * at], asked[2 * at + 1], pair.family, pair.location) for at, pair in enumerate(made)
            ]
            groups[name] = [_group("all", scores)] + [
                _group(family, [each for each, pair in zip(scores, made, strict=True) if pair.family == family])
                for family in FAMILIES
            ]
            rows += asked.values()
    report = {"format": 1, "judge": spec, "split": config.split, "tasks": tasks, "wordings": groups}
    report |= {"version": config.version} if config.version else {}  # Version 0's keys are fixed.
    return report | tally(rows, STATUSES)
