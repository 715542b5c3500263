"""Putting probes to an answerer, and summing up how it did."""

import math
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import product
from typing import Any

import numpy as np

from shopsim._audits.memory_probe.answerers import Answerer, make_answerer
from shopsim._audits.memory_probe.grading import METRICS, read_closed, score_open
from shopsim._audits.memory_probe.probe_questions import Probe, probes_of
from shopsim._audits.memory_probe.retrieval import Archive
from shopsim._audits.question_batch import check_batch, tally
from shopsim._llm.failures import ContextOverflowError, ProviderError, SpendingCapReached, ThinkingLimitError
from shopsim._llm.meter import Cap, Meter, metered
from shopsim._results.statistics import estimate, resampled_totals
from shopsim._runner.plan import spending_cap
from shopsim._runner.progress import with_bar
from shopsim._types.config import configure
from shopsim._visit.chats.conversations import EXPRESSIONS, check_shape, past_conversations
from shopsim._visit.chats.traits import Market
from shopsim._world.world import load_world

Row = dict[str, Any]
STATUSES = ("answered", "unreadable", "too_long", "provider_error", "unfinished")


def _ask(answerer: Answerer, archive: Archive, probe: Probe, market: Market, cap: Cap | None, where: Row) -> Row:
    form, meter = probe.question.form, Meter(cap)
    row = where | {"expression": probe.preference.expression, "generalized": probe.generalized, "form": form}
    row |= {"status": "answered", "scores": {}, "maybe_cut": False}
    try:
        with metered(meter):
            reply = answerer.answer(archive, probe.question)
    except ContextOverflowError as error:
        row |= {"status": "too_long", "error": str(error), "scores": dict.fromkeys(METRICS[form], 0.0)}
    except ThinkingLimitError as error:
        row |= {"status": "unreadable", "error": str(error), "scores": dict.fromkeys(METRICS[form], 0.0)}
    except ProviderError as error:
        row |= {"status": "provider_error", "error": str(error)}
    except SpendingCapReached:
        row["status"] = "unfinished"
    else:
        # Some servers drop what does not fit and say nothing. Only their count of tokens shows it.
        row["maybe_cut"] = 0 < meter.tokens < answerer.tokens_sent(archive, probe.question) / 2
        if form == "open":
            row["scores"] = score_open(reply, probe, market)
        else:
            given = read_closed(reply, probe.question)
            row |= {"status": "answered" if given else "unreadable", "scores": {form: float(given == probe.answer)}}
    return row | {"model_tokens": meter.tokens, "cost_usd": meter.cost_usd}


def _figure(rows: Sequence[Row], metric: str) -> Row | None:
    """Estimate a metric's mean, resampling by shopper, since one shopper's probes share a history."""
    by_task: dict[int, list[float]] = {}
    for row in rows:
        if metric in row["scores"]:
            by_task.setdefault(row["task"], []).append(row["scores"][metric])
    if not by_task:
        return None
    totals = resampled_totals(np.array([(sum(scores), len(scores)) for scores in by_task.values()]))
    mean, low, high = estimate(totals[:, 0] / totals[:, 1], len(by_task))
    return {"mean": mean, "ci": None if math.isnan(low) else [low, high], "scored": int(totals[0, 1])}


def _group(by: str, level: object, rows: Sequence[Row]) -> Row:
    figures = {metric: _figure(rows, metric) for metrics in METRICS.values() for metric in metrics}
    too_long = sum(row["status"] == "too_long" for row in rows)
    return {"by": by, "level": level, "probes": len(rows), "too_long": too_long, **figures}


def _summary(rows: Sequence[Row], levels: dict[str, Sequence[object]]) -> Row:
    groups = [_group("all", None, rows)]
    groups += [_group(by, each, [row for row in rows if row[by] == each]) for by in levels for each in levels[by]]
    summary = {"groups": groups, **tally(rows, STATUSES)}
    summary["counts"]["maybe_cut"] = sum(row["maybe_cut"] for row in rows)
    return summary


def probe(
    spec: str,
    tasks: int,
    lengths: Sequence[int],
    positions: Sequence[str],
    split: str = "test",
    concurrency: int = 1,
    max_cost_usd: float | None = None,
    version: int = 0,
) -> Row:
    """Put every probe of the first `tasks` shoppers to an answerer, at each length and position, and sum up.

    The probes of one context are asked one after another.
    """
    lengths, positions = sorted(set(lengths)), list(dict.fromkeys(positions))
    for shape in product(lengths, positions):
        check_shape(*shape)
    check_batch(tasks, concurrency)
    config = configure({"split": split, "version": version})
    asked: list[Future[Row]] = []
    with spending_cap(max_cost_usd) as cap, ThreadPoolExecutor(concurrency) as pool:
        market = Market(load_world(config))
        with metered(Meter(cap)):
            answerer = make_answerer(spec, market)
        for task in with_bar(range(tasks), "Probing", tasks):
            person = market.person(split, task)
            probes = [each for each in probes_of(market, person, split) if each.question.form in answerer.forms]
            for tokens, position in product(lengths, positions) if probes else ():
                archive = Archive(past_conversations(market, person, split, tokens, position))
                where = {"task": task, "tokens": tokens, "position": position}
                for each in probes:
                    if len(asked) >= 2 * concurrency:  # Waiting keeps few contexts in memory, and Ctrl-C quick.
                        asked[-2 * concurrency].result()
                    asked.append(pool.submit(_ask, answerer, archive, each, market, cap, where))
        rows = [future.result() for future in asked]
    levels: dict[str, Sequence[object]] = {"expression": EXPRESSIONS, "tokens": lengths, "position": positions}
    summary = _summary(rows, levels | {"generalized": (False, True)})
    return {"format": 1, "answerer": spec, "version": config.version, "split": split, "tasks": tasks, **summary}
