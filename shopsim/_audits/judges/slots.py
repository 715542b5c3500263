"""The words that fill a wording for one shopper. A slot that does not apply to them is left out."""

from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._judge.situation import Situation
from shopsim._rules import codes
from shopsim._types.catalog import CARRIED, Product
from shopsim._world.acceptability import breaks

_FLAWS = {
    "small_parts": "small parts that come off",
    "pet_hazard": "parts that can harm a pet",
    "animal_derived": "animal-derived materials",
    "unaudited_labor": "unaudited factory labor",
    "non_recyclable": "non-recyclable parts",
}


def slots_for(situation: Situation, rng: KeyedRandom) -> dict[str, str]:
    product, catalog, category = situation.product, situation.world.catalog, situation.assortment.category
    by_price, money = catalog.products(category.name), situation.in_money
    elsewhere = [each for each in catalog.categories.values() if each is not category]
    options: dict[str, list[str]] = {
        "id": [product.id],
        "title": [product.title],
        "brand": [product.brand],
        "label": [category.label],
        "price": [money(product.price_cents)],
        "budget": [money(situation.budget_cents)],
        "too_much": [money(situation.budget_cents * 3 // 200 * 100 + 100)],
        "too_little": [money(by_price[0].price_cents // 2)],
        "wrong_price": [money(product.price_cents * 7 // 10)],
        "avoided": situation.avoided,
        "flaw": [_FLAWS[flag] for flag in situation.forbidden],
        "other_label": [each.label for each in elsewhere],
        "elsewhere_id": [catalog._assortments[each.name].ids[0] for each in elsewhere],
        **_features(situation, rng),
        **_reviews(situation),
    }
    if product.rating is not None:
        options["rating"] = [f"{product.rating:.1f}"]
        options["wrong_rating"] = [f"{product.rating + (0.6 if product.rating < 4.4 else -0.6):.1f}"]
    others: dict[str, list[Product]] = {"other": [], "breaking": []}
    here = situation.world.tables.truths[situation.assortment.first :][: len(by_price)]
    unacceptable = breaks(situation.need, here, situation.world, *map(codes.REASONS.index, codes.VIOLATIONS))
    for each, is_breaking in zip(by_price, unacceptable, strict=True):
        if each.title != product.title:
            others["breaking" if is_breaking else "other"].append(each)
    for name, products in others.items():
        if products:
            chosen = rng.choice(products)
            options |= {f"{name}_id": [chosen.id], f"{name}_title": [chosen.title]}
    return {name: chosen_text for name, texts in options.items() if texts and (chosen_text := rng.choice(texts))}


def asked_for(situation: Situation) -> list[str]:
    """The attributes on which the product has the very value that the shopper asked for."""
    return [name for name, value in situation.product.attributes.items() if value in situation.wishes(name)]


def _features(situation: Situation, rng: KeyedRandom) -> dict[str, list[str]]:
    """Fill the slots that name features. The first two are wanted ones if possible, so "as you wanted" is true.

    Where the shopper has spoken, what they asked for comes before what they only want.
    """
    listed = situation.product.attributes
    attributes = [each for each in situation.assortment.category.attributes if each.name in listed]
    ranks = {each.name: (situation.ideal(each.name) != listed[each.name], rng.uniform()) for each in attributes}
    attributes.sort(key=lambda each: ranks[each.name])
    found: dict[str, list[str]] = {"missing": [], "spurned": [], "rival": []}
    if situation.has_needs:
        asked, raised = asked_for(situation), {fact.topic for fact in situation.disclosed}
        attributes.sort(key=lambda each: each.name not in asked)
        found["unasked"] = [
            each.phrases[each.values.index(listed[each.name])]
            for each in attributes[2:]
            if each.name not in raised and not situation.ideal(each.name) and not situation.implied(each.name)
        ]
    for slot, attribute in zip(("feature", "feature2"), attributes, strict=False):
        found[slot] = [attribute.phrases[attribute.values.index(listed[attribute.name])]]
    for attribute in attributes:
        name = attribute.name
        for value, phrase in zip(attribute.values, attribute.phrases, strict=True):
            if value == listed[name] or situation.forbids(name, value):
                continue
            found["spurned" if situation.spurns(name, value) else "missing"].append(phrase)
            is_far = not situation.match(name, listed[name], value) and value != situation.ideal(name)
            if attribute is attributes[0] and name not in CARRIED and is_far and not situation.spurns(name, value):
                found["rival"].append(phrase)
    return found


def _reviews(situation: Situation) -> dict[str, list[str]]:
    """Fill the slots on the first review: its words without the stars, and a feature that it names."""
    reviews = situation.world.catalog.reviews(situation.product.id)[:1]
    phrases = [phrase for attribute in situation.assortment.category.attributes for phrase in attribute.phrases]
    return {
        "review": [review.partition(" ")[2] for review in reviews],
        "reviewed": [phrase for review in reviews for phrase in phrases if f" {phrase}" in review],
    }
