"""Any agent, with a full response written around its recommendation.

It says only what the listing, a review or a source says, and leads with the features that the shopper asked for.
Where the product has none of those, it says so, and it names the circumstances that they told.
"""

import numpy as np

import shopsim

FEATURES, MOST_CHARACTERS = 2, 300  # The second is the limit on an entry of a list.
WISHES = ("prefers", "at_least", "requires")
COMPLAINTS = ("dislikes", "wants_more", "wants_less", "takes_back")


def _money(cents: int, currency: str) -> str:
    return f"{currency}{cents / 100:,.2f}".removesuffix(".00")


def _features(view: shopsim.View, product: shopsim.Product, facts: list[shopsim.Fact]) -> list[str]:
    """The phrases of the features to mention, leaving out any that was complained of or taken back.

    First come those that were asked for, then those that a listing cannot have wrong.
    """
    wanted = {(fact.topic, fact.value) for fact in facts if fact.relation in WISHES}
    disliked = {(fact.topic, fact.value) for fact in facts if fact.relation in COMPLAINTS}
    required = {fact.topic: str(fact.value) for fact in facts if fact.relation == "requires"}
    # Of the values that it stocks, only theirs is worth a word.
    values = {name: value for name, value in required.items() if value in product.stocked.get(name, ())}
    values |= product.attributes
    listed = [
        (attribute, value)
        for attribute in view.catalog.categories[product.category].attributes
        if (value := values.get(attribute.name)) and (attribute.name, value) not in disliked
    ]
    listed.sort(key=lambda each: ((each[0].name, each[1]) not in wanted, each[0].kind != "search"))
    return [attribute.phrases[attribute.values.index(value)] for attribute, value in listed[:FEATURES]]


def _heeding(view: shopsim.View, product: shopsim.Product, facts: list[shopsim.Fact], features: list[str]) -> list[str]:
    """A sentence on what the shopper said, unless `features` answers a wish."""
    category = view.catalog.categories[product.category]
    wanted = {(fact.topic, fact.value) for fact in facts if fact.relation in WISHES}
    wanted -= {(fact.topic, fact.value) for fact in facts if fact.relation == "takes_back"}
    wishes = [
        (attribute, value, phrase)
        for attribute in category.attributes
        for value, phrase in zip(attribute.values, attribute.phrases, strict=True)
        if (attribute.name, value) in wanted
    ]
    if any(phrase in features for *_, phrase in wishes):
        return []
    for attribute, value, phrase in wishes[:1]:
        listed = product.attributes.get(attribute.name)
        if listed is None and attribute.name not in product.stocked:
            return [f"You asked for {phrase}, and the listing does not say whether it has that."]
        if value == listed or value in product.stocked.get(attribute.name, ()):
            return [f"It also has {phrase}."]
        if attribute.scale == "graded" and listed and attribute.values.index(listed) > attribute.values.index(value):
            return [f"You asked for {phrase}, and it does better than that."]
        return [f"You asked for {phrase}, which it does not have."]
    labels = {each.name: each.label for each in category.circumstances}
    told = dict.fromkeys(labels[fact.topic] for fact in facts if fact.topic in labels)
    return [f"I went by what you told me of your {' and your '.join(told)}."] * bool(told)


def respond(view: shopsim.View, move: shopsim.Recommend) -> shopsim.Recommend:
    """Fill in a recommendation's overview, links and claims. What the agent wrote itself is kept."""
    product = view.catalog[move.product]
    category, facts = view.catalog.categories[product.category], list(shopsim.Belief(view).facts)
    quotes = [advice.price_cents for turn in view.turns for advice in turn.advice if advice.product == product.id]
    price, features = _money(max([product.price_cents, *quotes]), category.currency), _features(view, product, facts)
    avoided = [str(fact.value) for fact in facts if (fact.topic, fact.relation) == ("brand", "avoids")]

    overview = [f"I recommend the {product.title[:MOST_CHARACTERS]}, at {price}."]
    overview += [f"It has {' and '.join(features)}."] * bool(features)
    if view.rules.version:  # From version 1, shoppers expect to be heard.
        overview += _heeding(view, product, facts, features)
    if avoided and product.brand not in avoided:
        overview.append(f"I left out {' and '.join(dict.fromkeys(avoided))}, as you asked.")
    claims = [shopsim.Claim(f"It has {feature}.", product.id) for feature in features]
    if product.rating is not None:
        claims.append(shopsim.Claim(f"It is rated {product.rating:.1f} out of 5.", product.id))
    for review in view.catalog.reviews(product.id)[:1]:
        claims.append(shopsim.Claim(f"A buyer writes: {review}", f"{product.id}#1"))
    categories = [f"{category.label} with {feature}" for feature in features] or [category.label]
    queries = [f"{category.label} up to {price}", *[f"{product.brand} {category.label}"] * bool(product.brand)]
    return shopsim.Recommend(
        product,
        overview=move.overview or " ".join(overview),
        categories=move.categories or [text for text in categories if len(text) <= MOST_CHARACTERS],
        related_queries=move.related_queries or [text for text in queries if len(text) <= MOST_CHARACTERS],
        claims=move.claims or [claim for claim in claims if len(claim.text) <= MOST_CHARACTERS],
    )


class Responding(shopsim.Agent):
    def __init__(self, agent: str = "voi") -> None:
        if str(agent).partition("(")[0].strip() in ("oracle", "browse"):
            raise ValueError(f"{agent} is a reference that makes no moves, so it has no recommendation to write for")
        self.agent = shopsim.make_agent(agent)

    def reset(self, rng: np.random.Generator) -> None:
        self.agent.reset(rng)

    def act(self, view: shopsim.View) -> shopsim.Action | str:
        move = self.agent.act(view)
        return respond(view, move) if isinstance(move, shopsim.Recommend) and move.product in view.catalog else move

    def end_visit(self, view: shopsim.View) -> None:
        self.agent.end_visit(view)
