"""The fingerprint, which tells whether two runs played the same tasks under the same rules.

It hashes the world's arrays and what happens in some scripted visits. Work on speed therefore keeps it, and a change of
rule does not. Stored results hold it, so it reads only the fields that are named here: one added later changes nothing.
"""

import hashlib
import json
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from shopsim._catalog.layout import Records
from shopsim._language.shopper import RulesShopper
from shopsim._types.actions import Ask, Explain, Recommend, Show
from shopsim._types.config import FILES, Config
from shopsim._types.dialogue import Fact
from shopsim._types.versions import PRESETS
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.visit import Context, Visit
from shopsim._world.public_catalog import Catalog
from shopsim._world.world import World, load_world

# The settings that decide who comes and what for.
DRAW_THE_TASKS = (*FILES, "split", "version", "categories", "archetypes", "on_sight")
_PROBES, _PROBED_VISITS = 40, 8

_PRODUCT = "values brand flag_bits budget_level appeal price_rank price_cents"
_EVENT = "product category days_ago dwell_s kind channel attribute value gift shared_device"
# For each table or nested record, the fields that are hashed, in order.
_HASHED = {
    "tables": "categories listings truths holders archetypes logged",
    "categories": "first count n_attributes n_values lowest_ideal kind by_importance attribute_key "
    "level_table ideal_table weight match listed_match truth_given implied_flags rarity holders carried carrier "
    "taste_of value_of budget_cents affordable top_appeal n_brands brand_key flag_bits priors",
    "priors": "level ideal budget avoided liked forbidden best worst",
    "listings": _PRODUCT,
    "truths": _PRODUCT,
    "archetypes": "index budget_low budget_high lives_alone forbids avoids_brands likes_brands patience taste_table "
    "known",
    "known": "is_person split_key n_avoided n_liked n_logged_categories is_logged first_event n_events "
    "home budget_cents avoided_keys liked_keys logged_categories",
    "logged_categories": "key category ideal",
    "logged": _EVENT,
}
# Those that are hashed as well in a version with needs.
_HASHED_WITH_NEEDS = {
    "categories": "free_priors n_circumstances circumstances settled_by essentials stocked directed n_requirable "
    "requirable missed_ideals fewest_acceptable fewest_wishes households held_out unwanted",
    "circumstances": "key n_values level changes_with_a_move of_household popularity with_members without_members "
    "implies",
    "priors": "circumstance required avoided_again",
    "free_priors": "level ideal",
    "listings": "misses",
    "truths": "misses",
    "archetypes": "older_children dog_share unwanted",
}
_ITEM = attrgetter("id", "title", "brand", "price_cents", "rating", "review_count", "values", "flags")
_CATEGORY_WORDS = attrgetter("name", "label", "phrase", "synonyms", "uses", "currency", "directions")
_ATTRIBUTE_WORDS = attrgetter("name", "label", "values", "phrases", "synonyms", "value_synonyms", "guide")
_CIRCUMSTANCE_WORDS = attrgetter("name", "label", "values", "question", "synonyms", "statements", "gift_statements")
_OUTCOME = ("alignment", "gain", "effort_s", "violation", "left", "reason", "defects")


def tasks_of(config: Config) -> Config:
    """The settings that decide who comes and what for, with the defaults for the rest."""
    return Config(**config.model_dump(include=set(DRAW_THE_TASKS)))


def fingerprint(config: Config) -> str:
    """Sixteen hexadecimal digits. Most settings are left out: they act on the same tasks, so an ablation can pair."""
    plain = tasks_of(config)
    context = Context.of(plain, RulesShopper(), load_world(plain, quiet=True))
    # Results of different versions never pair. Version 0's stored fingerprints hold no number.
    digest = hashlib.sha256(f"{world_digest(context.world)}{config.version or ''}".encode())
    for task in range(_PROBES):
        digest.update(_probe(Visit(context, task)))
    returning = Context.of(plain.model_copy(update={"visits": _PROBED_VISITS}), context.shopper, context.world)
    for task in range(_PROBES // _PROBED_VISITS):
        visit = Visit(returning, task)
        for _ in range(_PROBED_VISITS):
            digest.update(_probe(visit))
            visit = next_visit(visit)
    return digest.hexdigest()[:16]


@lru_cache(maxsize=16)
def world_digest(world: World) -> str:
    """A hash of all that a score can depend on in a world, and of nothing about where its files lie."""
    digest = hashlib.sha256(repr(list(map(_ITEM, world.catalog._items))).encode())
    fields = {name: listed.split() for name, listed in _HASHED.items()}
    fields |= {} if world.has_people else {"known": []}
    for name, listed in _HASHED_WITH_NEEDS.items() if PRESETS[world.catalog._source.version].needs else ():
        fields[name] = [*fields.get(name, ()), *listed.split()]
    for name in fields["tables"]:
        for column in _columns(name, getattr(world.tables, name), fields):
            digest.update(column.tobytes())
    return digest.hexdigest()


@lru_cache(maxsize=16)
def words_digest(catalog: Catalog) -> str:
    """A hash of the words that an agent can read, or be understood by, and that the fingerprint leaves out."""
    words: list[object] = [[item.description for item in catalog._items]]
    for assortment in catalog._assortment_list:
        category = assortment.category
        words += [assortment.praise, assortment.gripes, _CATEGORY_WORDS(category), sorted(category.flags.items())]
        words += [*map(_ATTRIBUTE_WORDS, category.attributes), *map(_CIRCUMSTANCE_WORDS, category.circumstances)]
    return hashlib.sha256(json.dumps(words).encode()).hexdigest()[:16]


def _columns(name: str, array: Records, fields: dict[str, list[str]]) -> Iterator[Records]:
    """The array field by field, since the padding between fields holds arbitrary bytes."""
    if not array.dtype.names:
        yield array
    else:
        for field in fields[name]:
            yield from _columns(field, array[field], fields)


def _probe(visit: Visit) -> bytes:
    """Play a fixed script in the visit, and return all that happened."""
    ids, topics = visit.assortment.ids, visit.assortment.topics
    shown, asked = Show([ids[visit.task % 7], ids[len(ids) // 3]]), Ask(topic=topics[visit.task % len(topics)])
    for action in (Ask(topic="priorities"), shown, asked, Explain(), Recommend(ids[9])):
        if not visit.over:
            visit.step(action)
    events = visit.history._events[visit.history._order][_EVENT.split()].tolist()
    replies = ", ".join(_spelled(turn.reply.facts) for turn in visit.turns if turn.reply)
    outcome = {name: visit.outcome()[name] for name in _OUTCOME}
    return f"({events}, {_spelled(visit.request.facts)}, [{replies}], {outcome})".encode()


def _spelled(facts: tuple[Fact, ...]) -> str:
    """The facts as Python writes a tuple of them, with the four fields that are hashed."""
    each = (
        f"Fact(topic={f.topic!r}, relation={f.relation!r}, value={f.value!r}, product={f.product!r})" for f in facts
    )
    return f"({', '.join(each)}{',' * (len(facts) == 1)})"
