"""The `end_to_end` network. It is written once for two libraries: PyTorch trains it, and NumPy runs it.

It has two parts. The *reader* turns the events and the facts into a quality and a risk for each slot of a product, so a
product's score is two dot products. The *chooser* picks a move from what the reader makes of the best product.
"""

from collections.abc import Mapping
from itertools import pairwise
from math import prod
from typing import Any, NamedTuple

import numpy as np

from shopsim.agents import raw_inputs as raw
from shopsim.agents.raw_inputs import ATTRIBUTES, BRAND_SLOT, SLOTS, VALUES, Inputs, Shop

Tensor = Any  # An array of either library.

READER_WIDTH, CHOOSER_WIDTH = 64, 128
SIGNALS = 5  # For each slot: two poolings of the history, the values named in it, and two poolings of the verdicts.
PER_ATTRIBUTE = 9
GENERAL = raw.SUMMARY + READER_WIDTH + 3 * ATTRIBUTES + 11
# The choices are the raw moves, where `show` and `recommend` take the best unseen product, and then one more.
SHOW, RECOMMEND, FIRST_EXPLAIN, RECOMMEND_SHOWN = 19, 24, 25, 37
CHOICES = RECOMMEND_SHOWN + 1
DISMAY = 0.27  # What an unacceptable product costs in effort, in units of alignment.
CIRCUMSTANCE_ROWS = raw.CIRCUMSTANCES * raw.CIRCUMSTANCE_VALUES

# The shape of each weight. Those in OF_CATEGORY have a further first axis, and are 0 for a category never trained on.
READER = {
    "cues": (prod(raw.CUES), 4),
    "orders": (prod(raw.ORDERS), 2),
    "verdicts": (raw.VERDICTS, 2),
    "wordings": (prod(raw.WORDINGS), 4),
    "by_type": (2 * raw.SLOT_TYPES, SIGNALS + 1, 2),
    "summary_in": (raw.SUMMARY + 5, READER_WIDTH),
    "shared_out": (READER_WIDTH, 2 * SLOTS + 3),
    "slots_in": (3 * SLOTS, READER_WIDTH),
    "slots_out": (READER_WIDTH, 2 * SLOTS),
    "prior": (READER_WIDTH + 3 * SLOTS,),
    "implications": (CIRCUMSTANCE_ROWS, READER_WIDTH + 2 * SLOTS),
}
CHOOSER = {
    "first_in": (GENERAL + 1, CHOOSER_WIDTH),
    "second_in": (CHOOSER_WIDTH + 1, CHOOSER_WIDTH),
    "choices": (CHOOSER_WIDTH + 1, CHOICES + 2 * PER_ATTRIBUTE + 1),
    "habits": (CHOOSER_WIDTH + CHOICES,),
}
OF_CATEGORY = ("slots_in", "slots_out", "prior", "implications", "habits")


class Reading(NamedTuple):
    """What the reader makes of a batch."""

    quality: Tensor  # [observation, slot]. Summed over a product's slots, its alignment if it is acceptable.
    risk: Tensor  # The same. The sum is minus the logarithm of the chance that it is acceptable.
    hidden: Tensor


class Situation(NamedTuple):
    """What the chooser is given."""

    category: Tensor
    general: Tensor
    attributes: Tensor  # [observation, attribute, PER_ATTRIBUTE]
    allowed: Tensor  # [observation, choice]


class Network:
    """The network on NumPy. A batch must be sorted by category."""

    xp: Any = np

    def __init__(self, weights: Mapping[str, Tensor], shop: Shop) -> None:
        self.weights, self.shop = weights, shop

    def add_up(self, rows: Tensor, owners: Tensor, count: int) -> Tensor:
        """For each of `count` owners, the sum of its rows."""
        sums = np.zeros((count, *rows.shape[1:]))
        np.add.at(sums, owners, rows)
        return sums

    def pool(self, products: Tensor, weights: Tensor, owners: Tensor, count: int) -> Tensor:
        """For each owner, the weighted sum of its products, which are numbered across categories."""
        return self.add_up(self.shop.products.reshape(-1, SLOTS)[products] * weights[:, None], owners, count)

    def look_up(self, table: Tensor, rows: Tensor) -> Tensor:
        return table[rows]

    def by_category(self, rows: Tensor, matrices: Tensor, category: Tensor) -> Tensor:
        """Each row times the matrix of its category."""
        ends = self.xp.bincount(category, minlength=len(matrices)).cumsum(0).tolist()
        parts = zip([0, *ends], ends, matrices, strict=False)
        return self.xp.concatenate([rows[start:end] @ matrix for start, end, matrix in parts if end > start])

    def _signals(self, given: Inputs) -> tuple[Tensor, Tensor]:
        """How much more each slot occurs in the history and in the products shown than in the shop, and in sum."""
        xp, weights, count = self.xp, self.weights, len(given.category)
        mean, spread = self.shop.mean[given.category], self.shop.spread[given.category]
        trust = xp.exp(weights["cues"])
        seen = self.look_up(trust[:, :2], given.seen_cues) * self.look_up(xp.exp(weights["orders"]), given.seen_orders)
        pooled = [self.pool(given.seen, seen[:, each], given.seen_of, count) for each in range(2)]
        lifts = [(each - each[:, -1:] * mean) / (spread * (each[:, -1:] + 8)) for each in pooled]
        named = self.add_up(self.look_up(trust[:, 2:3], given.named_cues), given.named_slots, count * SLOTS)
        shown = given.category[given.shown_of] * self.shop.products.shape[1] + given.shown
        judged = [
            self.pool(shown, weights["verdicts"][given.verdicts, each], given.shown_of, count) for each in range(2)
        ]
        signals = [*lifts, xp.tanh(named.reshape(count, SLOTS) / 2), judged[0] - judged[0][:, -1:] * mean, judged[1]]
        priced = self.look_up(trust[:, 3:], given.cues)[..., 0] * (given.price_ranks > 0)
        price = ((priced * (given.price_ranks - 0.4)).sum(1) / (priced.sum(1) + 1) * 6)[:, None]
        totals = [price, price * price, *(xp.tanh(each[:, -1:] / 16) for each in pooled), mean[:, -1:]]
        return xp.stack(signals, 1), xp.concatenate(totals, 1)

    def read(self, given: Inputs) -> Reading:
        xp, weights, category, count = self.xp, self.weights, given.category, len(given.category)
        signals, totals = self._signals(given)
        worded = self.add_up(self.look_up(weights["wordings"], given.wordings), given.worded_slots, count * SLOTS)
        told_quality, told_risk, doubt, safety = (worded[:, each].reshape(count, SLOTS) for each in range(4))
        prior = self.look_up(weights["prior"], category)
        implications = weights["implications"].reshape(-1, READER_WIDTH + 2 * SLOTS)
        implied = self.add_up(self.look_up(implications, given.circumstances), given.circumstances_of, count)
        expected, importance = prior[:, :-SLOTS] + implied, xp.exp(prior[:, -SLOTS:])

        # Attributes are tied together differently in each category, so that layer has weights for each.
        slots = xp.concatenate([signals[:, 0], signals[:, 1] + signals[:, 2], xp.tanh(told_quality)], 1)
        hidden = xp.concatenate([given.summary, totals], 1) @ weights["summary_in"] + expected[:, :READER_WIDTH]
        hidden = (hidden + self.by_category(slots, weights["slots_in"], category) / 8).clip(min=0)
        shared = hidden @ weights["shared_out"] / 8
        guess = (
            expected[:, READER_WIDTH:] + shared[:, 3:] + self.by_category(hidden, weights["slots_out"], category) / 8
        )
        by_type = self.look_up(weights["by_type"].reshape(2 * raw.SLOT_TYPES, -1), self.shop.types)
        direct = [
            self.look_up(by_type[..., head::2].swapaxes(1, 2).reshape(len(by_type), -1), category) for head in (0, 1)
        ]
        quality, risk = (
            guess[:, head * SLOTS : (head + 1) * SLOTS]
            + each[:, -SLOTS:]
            + (each[:, :-SLOTS].reshape(signals.shape) * signals).sum(1)
            for head, each in enumerate(direct)
        )

        # What the shopper says outweighs what was guessed.
        quality = (quality * (1 - xp.tanh(doubt)) + importance * told_quality) * xp.exp(shared[:, :1]) / 10
        level = 0.6 + shared[:, 1:2] - (quality * self.shop.mean[category]).sum(1)[:, None]
        risk = 3 * (risk * (1 - xp.tanh(safety)) + 2 * told_risk + shared[:, 2:3] - 1)
        quality = xp.concatenate([quality[:, :-1], quality[:, -1:] + level], 1)
        return Reading(quality, xp.logaddexp(risk, 0 * risk), hidden)

    def judge(self, reading: Reading, category: Tensor, among: slice = slice(None)) -> tuple[Tensor, Tensor]:
        """The quality and the risk of each product."""
        products = self.shop.products[:, among].swapaxes(1, 2)
        return self.by_category(reading.quality, products, category), self.by_category(reading.risk, products, category)

    def candidates(self, reading: Reading, given: Inputs, noise: Tensor = 0) -> tuple[Tensor, Tensor, Tensor]:
        """The best product not yet shown, the best of those shown, and its verdict, which is 0 if there is none."""
        quality, risk = self.judge(reading, given.category)
        shown = self.xp.zeros_like(quality)
        shown[given.shown_of, given.shown] = (quality[given.shown_of, given.shown].clip(0, 1) + given.verdicts / 4) * (
            given.verdicts > 0
        )
        scores = (
            self.xp.exp(-risk) * (quality + DISMAY) + noise - 9 * (1 - self.shop.products[:, :, -1])[given.category]
        )
        scores[given.shown_of, given.shown] = -1
        best_shown, verdict = shown.argmax(1), self.xp.zeros_like(given.category)
        is_best = given.shown == best_shown[given.shown_of]
        verdict[given.shown_of[is_best]] = given.verdicts[is_best]
        return scores.argmax(1), best_shown, verdict

    def situation(self, reading: Reading, given: Inputs, candidates: tuple[Tensor, ...], mask: Tensor) -> Situation:
        xp, (unseen, shown, verdict), (quality, risk, hidden) = self.xp, candidates, reading
        best, favorite = (self.shop.products[given.category, each] for each in (unseen, shown))
        worth, risked = quality * best, 1 - xp.exp(-risk * best)

        def by_attribute(slots: Tensor) -> Tensor:
            return slots[:, :BRAND_SLOT].reshape(-1, ATTRIBUTES, VALUES)

        top, bottom = xp.amax(by_attribute(quality), 2), xp.amin(by_attribute(quality), 2)
        doubts = [3 * by_attribute(risked).sum(2), 10 * (top - by_attribute(worth).sum(2)), 5 * (top - bottom)]
        known = [given.told[:, :ATTRIBUTES] + 0 * top, given.unsure + 0 * top, 1 + 0 * top]
        attributes = xp.concatenate([xp.stack([*doubts, *known], 2), self.shop.traits[given.category]], 2)
        edges = (raw.BRAND_SLOT, raw.FLAG_SLOT, raw.FLAG_SLOT + 2, raw.BUDGET_SLOT, SLOTS)
        chance, fit = xp.exp(-(risk * best).sum(1)), worth.sum(1)
        figures = [
            *(5 * risked[:, start:end].sum(1) for start, end in pairwise(edges)),
            *(
                4 * (chance - 0.7),
                6 * (fit - 0.8),
                5 * (chance * fit - 0.6),
                5 * (xp.amax(by_attribute(risked), 2).sum(1) - 0.1),
            ),
            *(6 * ((quality * favorite).sum(1) - 0.8) * (verdict > 0), (verdict > 0) + 0 * fit, verdict - 0 * fit),
        ]
        general = xp.concatenate([given.summary, xp.tanh(hidden / 4), *doubts, xp.stack(figures, 1)], 1)
        # It never asks what it has been told.
        open_moves = xp.concatenate([~given.told, mask[:, RECOMMEND, None], ~given.told[:, :ATTRIBUTES]], 1)
        allowed = xp.concatenate([mask & open_moves, verdict[:, None] > 0], 1)
        return Situation(given.category, general, attributes, allowed)

    def choose(self, situation: Situation) -> tuple[Tensor, Tensor]:
        """A logit for each choice, and the return that is still to be expected."""
        xp, weights = self.xp, self.weights
        habits = self.look_up(weights["habits"], situation.category)
        hidden = situation.general @ weights["first_in"][1:] + weights["first_in"][0] + habits[:, CHOICES:]
        hidden = hidden.clip(min=0) @ weights["second_in"][1:] + weights["second_in"][0]
        out = hidden.clip(min=0) @ weights["choices"][1:] + weights["choices"][0]
        # All attributes are weighed alike for asking, and for explaining, so what is learned of one serves the others.
        ask, explain = ((situation.attributes * out[:, None, CHOICES + each : -1 : 2]).sum(2) for each in (0, 1))
        logits = out[:, :CHOICES] + habits[:, :CHOICES]
        parts = [
            logits[:, :ATTRIBUTES] + ask,
            logits[:, ATTRIBUTES:FIRST_EXPLAIN],
            logits[:, FIRST_EXPLAIN:-1] + explain,
        ]
        return xp.where(situation.allowed, xp.concatenate([*parts, logits[:, -1:]], 1), -1e9), out[:, -1]

    def actions(self, choices: Tensor, candidates: tuple[Tensor, ...]) -> Tensor:
        """The raw action that each choice stands for."""
        is_shown = choices == RECOMMEND_SHOWN
        return self.xp.stack(
            [self.xp.where(is_shown, RECOMMEND, choices), self.xp.where(is_shown, candidates[1], candidates[0])], 1
        )
