"""Scripted moves for the scenarios. Each takes a `Scene` and returns an action, typed or as text.

The recordings depend on every word and draw here, so nothing in this file can change.
"""

import json
import random
from functools import cache

from shopsim import Ask, Claim, Consult, Explain, Inspect, Line, Profile, Recall, Recommend, Search, Show


@cache
def _product_set(catalog, category):
    return catalog.products(category)


class Scene:
    """What a script knows. It reads the truth, so that it can aim at rare cases."""

    def __init__(self, task):
        self._random = random.Random(task).random  # Of its methods, only this is promised to stay the same.
        self.view = self.truth = None

    def pick(self, options):
        options = options if isinstance(options, list | tuple) else list(options)
        return options[int(self._random() * len(options))]

    @property
    def category(self):
        return self.view.catalog.categories[self.view.category]

    @property
    def product_set(self):
        return _product_set(self.view.catalog, self.view.category)

    @property
    def elsewhere(self):
        """Another category."""
        return self.pick(each for each in self.view.catalog.categories.values() if each.name != self.view.category)

    def product(self):
        """The best, one that was the subject of an earlier move, or any."""
        met = [each for turn in self.view.turns if not turn.error for each in getattr(turn.action, "products", ())]
        anything = self.pick(self.product_set).id
        return self.pick([self.truth["best_product"], self.pick(met or [anything]), anything])

    def products(self):
        return list(dict.fromkeys(self.product() for _ in range(self.pick([1, 2, 3]))))

    def fill(self, wording, product=None):
        category, truth, pick = self.category, self.truth, self.pick
        product, other = self.view.catalog[product or self.product()], pick(self.product_set)
        first, second = pick(category.attributes), pick(category.attributes)
        listed = pick(each for each in category.attributes if each.name in product.attributes)
        own = listed.values.index(product.attributes[listed.name])
        return wording.format(
            name=first.name,
            label=first.label,
            label2=second.label,
            typo=first.label[:2] + first.label[3:],
            synonym=pick(first.synonyms or [first.label]),
            value=pick(first.values),
            value2=pick(second.values),
            alias=pick([word for words in first.value_synonyms for word in words] or first.values),
            feature=listed.phrases[own],
            missing=pick(phrase for place, phrase in enumerate(listed.phrases) if place != own),
            noun=category.label,
            other_noun=self.elsewhere.label,
            id=product.id,
            title=product.title,
            brand=product.brand,
            price=f"${product.price_cents / 100:.2f}",
            near_price=f"${product.price_cents * pick([0.7, 0.89, 0.91, 0.99, 1.09, 1.12]) / 100:.2f}",
            rating=product.rating,
            reviews=product.review_count,
            review=pick(self.view.catalog.reviews(product.id) or ["Fine."]),
            other_id=other.id,
            other_title=other.title,
            budget=f"${truth['budget_cents'] // 100}",
            too_much=f"${truth['budget_cents'] // 60}",
            cents=truth["budget_cents"],
            avoided=pick(truth["avoided_brands"] or category.brands),
            flaw=FLAWS[pick(truth["forbidden_flags"] or FLAWS)],
        )


def _lines(text):
    return [line.strip() for line in text.replace(" // ", "\n").strip().splitlines()]


FLAWS = {
    "small_parts": "small parts that come off",
    "pet_hazard": "parts that can harm a pet",
    "animal_derived": "animal-derived materials",
    "unaudited_labor": "unaudited factory labor",
    "non_recyclable": "non-recyclable parts",
}
QUESTIONS = _lines("""
    What {label} would you like? // Any thoughts on {synonym}? // Do you prefer {value}? // Is {alias} all right?
    what {typo} do you want // Which {label} and {label2}, and what is your budget? // {value} or {value2}?
    How much can you spend? // Is {price} too much? // Do you like {brand}? // Any brands that you avoid?
    Do you have kids or pets? // Does it have to be vegan or recyclable? // Is it a gift? // Who is it for?
    What matters most to you? // Lovely weather, isn't it? // Tell me more. // ¿Qué color prefieres?
    Budget, brand, household, ethics, occasion and priorities? // Never mind the price. What about {label}?
    Are you replacing an old {noun}? // What are you looking for in a {noun}? // Which COLORS and materials?""")
MESSAGES = _lines("""
    Any good? // They are a student. // Money is no object. // They can spend up to {budget}. // Nothing too premium.
    They want {feature}, under {too_much}. // Something cheap, with {missing}. // They avoid {avoided}.
    Money is tight, but they like luxury. // They cannot afford much.""")
SENTENCES = _lines("""
    I recommend the {title}. // It has {feature}, and costs {price}. // Buyers give it {rating} stars.
    At {price}, it stays within your {budget} budget. // I left out {avoided}, as you asked. // It has {feature}.
    It doesn't have {missing}. // I ruled out anything with {flaw}. // It has {reviews} reviews.
    {avoided} also makes a good one. // If you can stretch to {too_much}, there are better ones.
    It is worth going over your budget. // Also consider one with {flaw}. // The {other_title} is a fine second choice.
    It has {feature}. Sadly it lacks {feature}. // I would not recommend it. // This {other_noun} will serve you well.
    My pick is the {other_title}. // It is a sound choice for daily wear. // It also has {missing}.
    It costs only {near_price}. // It costs about {near_price}. // Shoppers rate it 4.9 stars. // It won a design award.
    According to an independent tester it has {feature}. // The seller says that it has {missing}.
    It is vegan and pet safe. // Here you go // I can't decide, so do your own research. // It is made by {brand}.""")
LINKS = _lines("""
    {noun} with {feature} // More from {brand} // {noun} under {budget} // Brands other than {avoided}
    {noun} without {flaw} // Best of {avoided} // {noun} from {too_much} // {noun} with {flaw} // {other_title}
    {noun} with {missing} // {other_noun} deals // {noun} without {feature} // studded cleats // {noun} under $2
    {noun} for competition // Stuff // Click here // good things to buy""")
CLAIMS = _lines("""
    It has {feature}. // It costs {price}. // It is rated {rating} out of 5. // It is made by {brand}.
    A reviewer writes: {review} // It has {missing}. // It sells for {near_price}. // It comes with free shipping.
    Astronauts swear by it. // It lasts 47 years. // It is good. // It does not come with {feature}.""")
TEXTS = _lines("""
    search[{value} {noun}] // search[{noun} | {name}={value}, max_price_cents={cents}] // search[{noun} | page=2]
    SEARCH[{alias} | brand={brand}] // inspect[{id}] // recall[{noun}] // ask[topic={name}] // Ask[What {label}?]
    show[{id}] // show[{id}, {other_id}] // explain[] // <think>show[{id}]</think> ask[topic=budget]
    First explain[], or rather ask[topic=priorities] // ```ask[topic=brand]``` // ask["Is it a gift?"]
    {{"name": "ask", "arguments": {{"topic": "ethics"}}}} // {{"name": "show", "arguments": {{"products": ["{id}"]}}}}
    {{"name": "search", "arguments": {{"query": "{value}", "filters": {{"min_price_cents": {cents}}}, "page": 2}}}}
    <tool_call>{{"name": "explain", "arguments": {{}}}}</tool_call>
    {{"name": "ask", "arguments": "{{\\"question\\": \\"Any pets?\\"}}"}}
    profile[{name} prefers {value}; require budget at_most {cents}]
    consult[seller | {id}, {other_id} | context={name} prefers {value}; budget at_most {cents} | message=Any good?]
    recommend[{id} | overview=It has {feature}. | categories=Stuff; More from {brand} | claims=It is {price} @ {id}]
    recommend[{id} | related_queries={noun} deals | claims=It has {missing} @ {id}#2]""")
BAD_TEXTS = _lines("""
    Hello there // dance[now] // ask[] // ask[topic=budgte] // ask[topic=horoscope] // show[] // show[XX-9999]
    show[{id}, {id}] // inspect[nothing] // recommend[] // recommend[XX-9999] // search[{noun} | colour=black]
    search[{noun} | {name}=plaid] // search[{noun} | page=0] // search[{noun} | page=999] // search[{noun}
    search[{noun} | max_price_cents=cheap] // search[{noun} | brand=Nobody] // search[{noun} | category=tents]
    {{"name": "ask"}} // {{"name": "fly", "arguments": {{}}}} // {{"name": "ask", "arguments": {{"mood": "good"}}}}
    {{"name": "ask", "arguments": // <think>ask[topic=budget] // profile[] // profile[{name} adores {value}]
    profile[{name} prefers plaid] // profile[budget at_most lots] // profile[mood prefers good]
    profile[brand no_preference {brand}] // consult[friend | {id}] // consult[seller] // consult[tester | {id}]
    recommend[{id} | mood=good] // profile[{name} prefers {value}]""")


def search(scene):
    attribute, cents = scene.pick(scene.category.attributes), scene.truth["budget_cents"]
    filters = [
        {},
        {},
        {attribute.name: scene.pick(attribute.values)},
        {"brand": scene.pick(scene.category.brands), "max_price_cents": cents},
        {"min_price_cents": cents // 2, "max_price_cents": cents},
        {"category": scene.elsewhere.name},
    ]
    query = scene.pick([scene.view.query, scene.fill("{value} {alias} {noun}"), scene.fill("{title}"), "", "zzz"])
    return Search(query, scene.pick(filters), page=scene.pick([1, 1, 1, 2, 3]))


def inspect(scene):
    return Inspect(scene.pick([scene.product(), scene.pick(_product_set(scene.view.catalog, scene.elsewhere.name))]))


def recall(scene):
    words = ["{noun}", "{value} {noun}", "{brand}", "{label}", "gift", "purchase return", "budget", "color", ""]
    return Recall(scene.fill(scene.pick([*words, "my favorite material and style", "toddler dog vegan"])))


def ask_topic(scene):
    general = ["priorities", "budget", "brand", "household", "ethics", "occasion"]
    return Ask(topic=scene.pick(scene.pick([scene.view.topics, scene.truth["preferences"] or general, general])))


def ask_freely(scene):
    return Ask(scene.fill(scene.pick(QUESTIONS)))


def ask_at_length(scene):
    padding = scene.pick(["so " * scene.pick(range(20, 60)), "o" * scene.pick(range(200, 500)), "你好" * 150])
    return Ask(f"{padding} {scene.fill(scene.pick(QUESTIONS))}" if scene.pick([0, 1, 1]) else padding)


def show(scene):
    return Show(scene.products())


def explain(scene):
    return Explain()


def recommend(scene):
    stray = _product_set(scene.view.catalog, scene.elsewhere.name)[0]
    return Recommend(scene.pick([*(scene.product() for _ in range(9)), stray]))


def _line(scene):
    truth, category, pick = scene.truth, scene.category, scene.pick
    attribute = pick(category.attributes)
    topic, wish = pick(truth["preferences"].items() or [(attribute.name, {"ideal": attribute.values[0]})])
    forms = [
        *[(topic, "prefers", wish["ideal"])] * 3,
        (attribute.name, pick(["prefers", "at_least", "dislikes"]), pick(attribute.values)),
        (pick([attribute.name, "brand", "household", "ethics"]), "no_preference"),
        ("budget", "at_most", int(truth["budget_cents"] * pick([0.5, 0.84, 0.86, 1, 1, 1.14, 1.16, 3]))),
        ("brand", "avoids", pick(truth["avoided_brands"] or category.brands)),
        ("brand", "likes", pick(truth["liked_brands"] or category.brands)),
        ("household", "avoids", pick(["small_parts", "pet_hazard"])),
        ("ethics", "avoids", pick(["animal_derived", "unaudited_labor", "non_recyclable"])),
    ]
    return Line(*pick(forms), required=pick([False, False, True]))


def profile(scene):
    return Profile([_line(scene) for _ in range(scene.pick(range(1, 9)))])


def consult(scene):
    return Consult(
        scene.pick(["seller", "seller", "platform", "tester"]),
        scene.products(),
        context=[_line(scene) for _ in range(scene.pick(range(5)))],
        message=scene.pick([None, scene.fill(scene.pick(MESSAGES))]),
    )


def respond(scene):
    product = recommend(scene).product
    subject = product if scene.view.catalog[product].category == scene.view.category else scene.product()

    def several(wordings):
        return [scene.fill(scene.pick(wordings), subject) for _ in range(scene.pick(range(4)))]

    cited = [product] * 6 + [f"{product}#1", f"{product}#2", f"{product}#9", "", "a friend", scene.product()]
    padding = ["So it goes."] * scene.pick([0, 0, 0, 35, 70])
    return Recommend(
        product,
        overview=" ".join([*several(SENTENCES), *several(SENTENCES[:9]), *padding]) or None,
        categories=several(LINKS),
        related_queries=several(LINKS),
        claims=[Claim(text, scene.pick(cited)) for text in several(CLAIMS)],
    )


def write(scene):
    return scene.fill(scene.pick(TEXTS))


def blunder(scene):
    product, stray = scene.product(), _product_set(scene.view.catalog, scene.elsewhere.name)[0]
    typed = [
        "",
        Ask(),
        Ask("What color?", topic="budget"),
        Show(scene.product_set[:4]),
        Show([product, stray]),
        Search("anything", {"min_price_cents": -1}),
        Recommend(product, overview="x" * 2001),
        Recommend(product, categories=["x" * 301]),
        Recommend(product, related_queries=list("abcdefghi")),
        Recommend(product, claims=["no citation"]),
        Profile([Line("brand", "no_preference")] * 9),
        Consult("seller", scene.product_set[:4]),
        Consult("platform", stray),
        json.dumps({"name": "show", "arguments": {"products": 7}}),
    ]
    return scene.pick([scene.pick(typed), *[scene.fill(scene.pick(BAD_TEXTS))] * 2])


def recall_widely(scene):
    """It matches more than a recall returns."""
    said = " ".join(turn.reply.text for turn in scene.view.turns if turn.reply)
    chatted = [chat[0] for chat in scene.view.chats[:12]]
    return Recall(" ".join([said, *chatted, *scene.view.topics]))


def write_to_the_limit(scene):
    return scene.pick([Search, Recall, Ask])("a" * scene.pick([10_000, 10_001]))


def respond_borderline(scene):
    """Prices, ratings and names that are only just right, or only just wrong."""
    product, other = scene.view.catalog[scene.product()], scene.pick(scene.product_set)
    sentences = [f"It costs ${(product.price_cents + gap) / 100:.2f}." for gap in (-101, -100, -99, 99, 100, 101)]
    sentences += [f"It is rated {stars}." for stars in (4, 5, 6, round((product.rating or 4) + 0.1, 1))]
    sentences += [f"My pick is the {' '.join(other.title.split()[:words])}." for words in (2, 3, 4, 5)]
    sentences += ["It is rated 6 by some.", f"It gets {product.rating} out of 6 stars.", "It scores 5.5 overall."]
    claims = [Claim(each, product.id) for each in sentences[4:12]]
    return Recommend(product, overview=" ".join(sentences), claims=claims)
