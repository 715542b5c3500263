"""`shopsim play`: a person as the agent, at a terminal."""

import re
import sys
from contextlib import suppress
from typing import Any

from shopsim._cli.demo import score, wanted
from shopsim._cli.table_parts import print_table
from shopsim._language.shopper_registry import make_shopper
from shopsim._runner.compare import compare
from shopsim._runner.rows import abandoned
from shopsim._types.actions import Action, Ask
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError
from shopsim._visit import display
from shopsim._visit.responses import return_of
from shopsim._visit.visit import Context, Visit
from shopsim._world.listing_text import listed_value

BASELINES = ("oracle", "voi", "browse", "vqra_ask", "vqra", "blind")
_VERBS = "search|inspect|recall|show|recommend|explain|ask|consult"
_BARE = re.compile(rf"({_VERBS})(?:\s+(.*))?", re.IGNORECASE)
_ON_PRODUCTS = re.compile(r"(show|inspect|recommend)\[([\w\s,./-]*)\]", re.IGNORECASE)


def _help(config: Config) -> str:
    costs = config.costs
    asking = searching = recalling = explaining = limits = ""
    if config._preset.full_text_shop:
        asking = f"\n  ask topic=NAME         a topic by its name: {costs.circumstance_s:g} s for a circumstance"
        searching = "\n    or search | color=black or gray, without=pet_hazard, min_rating=4, sort=price, page=2"
        recalling = ", and also with filters: recall | kind=purchase, gift=false"
        explaining = f"\n  explain ATTRIBUTE      that one alone: {costs.explain_topic_s:g} s"
        limits = f"\nA product that breaks a limit of theirs scores 0, and costs {costs.dismay_s:g} s more to look at."
    return f"""\
Find what suits the shopper, with as little of their effort as you can. Type one move a line:
  What is your budget?   any question: {costs.topic_s:g} s a topic{asking}
  search mesh chair      free, and also with filters: search mesh | color=black, max_price_cents=20000{searching}
  inspect 2              a full listing, by its place in the last search or by its id: free
  recall chairs          their history: free{recalling}
  show 1 3               up to three products: {costs.first_look_s:g} s, more for each further one and complaint
  explain                a buying guide: {costs.explain_s:g} s{explaining}
  recommend 1            ends the visit
  help, quit{limits}"""


def _move(line: str, visit: Visit) -> Action | str:
    """Turn a typed line into an action. A line with no verb is a question, and an agent's own forms work too."""
    if not re.match(rf"(?i)({_VERBS}|profile)\s*\[|\{{", line):
        if not (bare := _BARE.fullmatch(line)):
            return Ask(line)
        line = f"{bare[1]}[{bare[2] or ''}]"
    if named := _ON_PRODUCTS.fullmatch(line):
        places = {str(place): product.id for place, product in enumerate(visit.results, 1)}
        return f"{named[1]}[{', '.join(places.get(each, each) for each in named[2].replace(',', ' ').split())}]"
    return line


def _numbered(text: str, visit: Visit) -> str:
    """An observation for a person, with search results numbered and spread over lines."""
    if not text.startswith("Page "):
        return text
    if visit.context.config._preset.full_text_shop:
        text = _with_names(text, visit)
    for place, product in enumerate(visit.results, 1):
        text = text.replace(f"\n[{product.id}] ", f"\n{place:>2}. [{product.id}] ").replace(" | ", "\n      ")
    return text


def _with_names(page: str, visit: Visit) -> str:
    """A compact page with each value's name beside it, since a dozen columns are hard to count by eye."""
    category = visit.context.world.catalog.categories[visit.results[0].category]
    heading, *lines = page.split("\n")
    for place, product in enumerate(visit.results):
        named = "; ".join(f"{each.name}: {listed_value(product, each.name) or '?'}" for each in category.attributes)
        lines[place] = lines[place].replace(f" | {display.values_of(product, category)}", f" | {named}")
    return "\n".join([heading.partition(" Columns: ")[0], *lines])


def _read(visit: Visit) -> str:
    """Prompt for a line. The end of the input reads as `quit`."""
    prompt = f"\n[{visit.effort_s:g} s, {visit.context.config.max_steps - visit.steps} steps left] > "
    line = "quit"
    with suppress(EOFError, KeyboardInterrupt):
        line = input(prompt).encode(errors="replace").decode().strip().removeprefix("\ufeff")
    if not sys.stdin.isatty():
        print(line)
    return line


def play_visit(task: int, settings: dict[str, Any]) -> None:
    config = configure(settings)
    if config.visits > 1:
        raise InputError("play is of one visit. Leave out visits.")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` editing and a history.
    visit = Visit(Context.of(config, make_shopper(config.shopper)), task)
    print(f"Task {task} of the {config.split} split. {_help(config)}\n\n{visit.opening}")
    while not visit.over and (line := _read(visit)).lower() not in ("quit", "exit", "q"):
        if line.lower() in ("help", "?"):
            print(_help(config))
        elif line:
            visit.step(_move(line, visit))
            print(_numbered(visit.turns[-1].text, visit))

    outcome = visit.outcome() if visit.over else abandoned(visit, "no_recommendation")
    yours = outcome | {"agent": "you", "reward": return_of(outcome, config)}
    print(f"\n{wanted(visit)}\n\n{score(yours)}\n\nWith the same shopper")
    others = compare(BASELINES, [task], progress=False, **settings).episodes.to_dict("records")
    rows: list[Any] = [yours, *others]
    rows.sort(key=lambda row: -row["reward"])
    cells = [(row["agent"], f"{row['alignment']:.3f}", f"{row['effort_s']:g}", f"{row['reward']:.3f}") for row in rows]
    print_table(("alignment", "effort s", "return"), cells)
    print("oracle and browse use hidden state.")
