"""How cost grows with the catalog, the history and the length of a run: `python benchmarks/scaling.py`. Linux only."""

import statistics
import tempfile
from pathlib import Path

import gymnasium as gym
import pandas as pd
import yaml
from footprint import IMPORT, measure
from speed import RAW, any_text, batch, five_moves, rate, single, valid_index
from workers import resident_mb

import shopsim

CATALOGS = Path(shopsim.__file__).parent / "catalogs"
KINDS = {
    "numeric": lambda **settings: single(gym.make("shopsim/Shop-v0", **settings), valid_index),
    "batch": lambda **settings: batch(gym.make_vec("shopsim/Shop-v0", 1024, **settings)),
    "text": lambda **settings: single(gym.make("shopsim/ShopText-v0", **settings), any_text),
    "raw": lambda **settings: five_moves(gym.make_vec(RAW, 1024, **settings)),
}


def resized(folder, times):
    """The built-in categories, each with this many times its products."""
    folder = folder / str(times)
    folder.mkdir()
    for path in CATALOGS.glob("*.yaml"):
        definition = yaml.safe_load(path.read_text())
        if "products" in definition:  # A category that version 0 lacks has no count for it.
            definition["products"] = round(definition["products"] * times)
        definition["needs"]["products"] = round(definition["needs"].get("products", 1000) * min(times, 10))
        (folder / path.name).write_text(yaml.safe_dump(definition, sort_keys=False))
    return folder


def tenfold(folder):
    variants = {"products": {"catalog": resized(folder, 10)}, "history": {"history_length": 600}}
    for kind, make in KINDS.items():
        steppers = [make(), *(make(**settings) for settings in variants.values())]
        for stepper in steppers:  # Build the search indexes.
            for _ in range(600 if kind == "text" else 20):
                next(stepper)
        rounds = [[rate(stepper) for stepper in steppers] for _ in range(5)]
        for place, name in enumerate(variants, 1):
            cost = statistics.median(each[0] / each[place] for each in rounds)
            print(f"{kind:8} with ten times the {name:9} costs {cost:.1f} times as much a step", flush=True)


def large_catalog(folder):
    definitions, table = resized(folder, 8334 / 420), folder / "products.csv"
    catalog = gym.make("shopsim/ShopText-v0").reset(seed=0)[1]["view"].catalog
    rows = [
        {"title": each.title, "category": each.category, "brand": each.brand, "price": each.price_cents / 100}
        | dict(list(each.attributes.items())[:6])
        for each in catalog
    ]
    pd.DataFrame((rows * 20)[:100_000]).rename_axis("id").to_csv(table)
    for name, path in (("generated", definitions), ("read from a CSV", table)):
        step = f"env = gym.make('shopsim/ShopText-v0', catalog={str(path)!r})\nenv.reset()\nenv.step('search[black]')"
        seconds, megabytes = measure(f"{IMPORT}import warnings\nwarnings.simplefilter('ignore')\n{step}")
        print(f"100,000 products, {name}: {seconds:.0f} s and {megabytes:.0f} MB to the first search", flush=True)


def many_visits():
    def rate_at(visits):
        return rate(single(gym.make("shopsim/ShopText-v0", visits=visits), any_text), 1.5)

    costs = [rate_at(8) / rate_at(80) for _ in range(3)]
    print(f"text     with ten times the visits    costs {statistics.median(costs):.1f} times as much a step")


def long_run():
    stepper, steps, sizes = batch(gym.make_vec("shopsim/Shop-v0", 1024, threads=2)), 0, []
    for goal in (1, 10):
        while steps < goal * 1_000_000:
            steps += next(stepper)[0]
        sizes.append(resident_mb("self"))
    print(f"Memory after a million steps: {sizes[0]:.1f} MB. After ten million: {sizes[1]:.1f} MB", flush=True)


if __name__ == "__main__":
    long_run()
    with tempfile.TemporaryDirectory() as scratch:
        large_catalog(Path(scratch))
        tenfold(Path(scratch))
    many_visits()
