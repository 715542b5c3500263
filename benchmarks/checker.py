"""How well the gate on a language model's replies works: `python benchmarks/checker.py`.

The tests draw their speeches and their planted faults from here.
"""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import islice

from shopsim._catalog.documents import PACKAGE
from shopsim._catalog.generate import generate
from shopsim._language.reading.faithfulness import faults
from shopsim._language.wording import word
from shopsim._types.catalog import ETHICS_FLAGS, HOUSEHOLD_FLAGS, FrozenDict, Product, money
from shopsim._types.dialogue import OCCASIONS, VOICES, Fact, Speech

SILENT = ("puzzled", "refusal", "leaving", "thanks")
RULES = {"household": HOUSEHOLD_FLAGS, "ethics": ETHICS_FLAGS}


@cache
def categories():
    return {
        product_set.category.name: product_set.category for product_set in generate(PACKAGE / "catalogs").product_sets
    }


def fact(topic, relation, value=None, product=None):
    return Fact(topic=topic, relation=relation, value=value, product=product)


def listing(product, brand="Norvane", price_cents=24900):
    blank = {"category": "", "title": "", "description": "", "flags": (), "attributes": FrozenDict()}
    return Product(id=product, brand=brand, price_cents=price_cents, rating=None, review_count=0, **blank)


def speech(category, kind, facts=(), products=None, voice="plain", variety=0):
    if products is None:
        products = [listing(each.product) for each in facts if each.topic == "verdict"]
    shared = {"voice": voice, "variety": variety, "conversation": ()}
    return Speech(kind=kind, category=category, facts=tuple(facts), products=tuple(products), **shared)


def wish(rng, attribute):
    return fact(attribute.name, "at_least" if attribute.scale == "graded" else "prefers", rng.choice(attribute.values))


def lead(rng, topic, attributes):
    if not attributes or rng.random() < 0.3:
        return [fact(topic, "no_preference")]
    attribute = rng.choice(attributes)
    return [fact(topic, "is", attribute.name), wish(rng, attribute)]


def answer(rng, category, topic, topics):
    if topic == "budget":
        return [fact(topic, "at_most", rng.randrange(20, 2500) * 100 + rng.choice((0, 0, 99)))]
    if topic == "occasion":
        return [fact(topic, "is", rng.choice(OCCASIONS))]
    if topic == "priorities":
        return lead(rng, topic, [each for each in category.attributes if each.name not in topics])
    if topic == "brand":
        brands, avoided = rng.sample(category.brands, rng.randrange(5)), rng.randrange(4)
        facts = [fact(topic, "avoids" if at < avoided else "likes", brand) for at, brand in enumerate(brands)]
    elif topic in RULES:
        facts = [fact(topic, "avoids", flag) for flag in RULES[topic] if rng.random() < 0.4]
    else:
        attribute = next(each for each in category.attributes if each.name == topic)
        facts = rng.choice(([wish(rng, attribute)], [wish(rng, attribute)], [fact(topic, "unsure")], []))
    return facts or [fact(topic, "no_preference")]


def reaction(rng, category, product):
    verdict, attribute = rng.choice(("unacceptable", "poor", "fair", "great")), rng.choice(category.attributes)
    complaints = [[], [(attribute.name, "dislikes", rng.choice(attribute.values))]]
    if verdict == "unacceptable":
        complaints = [[("budget", "below", product.price_cents)], [("brand", "avoids", product.brand)]]
        complaints += [[(topic, "avoids", flag)] for topic in RULES for flag in RULES[topic] if flag in category.flags]
    return [fact(*each, product.id) for each in [("verdict", "is", verdict), *rng.choice(complaints)]]


def speeches(count, seed=0):
    """Pairs of a speech and the topics asked, of every shape that the rules produce, in every category and voice."""
    rng, every = random.Random(seed), list(categories().values())
    for index in range(count):
        category, voice = every[index % len(every)], VOICES[index // len(every) % len(VOICES)]
        kind = rng.choices(("request", "answer", "guide", "reaction", rng.choice(SILENT)), (3, 9, 2, 5, 1))[0]
        facts, topics, products = [], (), []
        if kind == "request":
            facts = [wish(rng, each) for each in rng.sample(category.attributes, rng.randrange(3))]
        elif kind == "answer":
            asked = rng.sample(category.topics, rng.choice((1, 1, 1, 2, 3, 4)))
            topics = tuple(topic for topic in category.topics if topic in asked)
            facts = [each for topic in topics for each in answer(rng, category, topic, topics)]
        elif kind == "guide":
            facts = lead(rng, kind, [each for each in category.attributes if each.kind == "credence"])
        elif kind == "reaction":
            ids = "abc"[: rng.randint(1, 3)]
            products = [listing(each, rng.choice(category.brands), rng.randrange(2000, 90000)) for each in ids]
            facts = [each for product in products for each in reaction(rng, category, product)]
        yield speech(category, kind, facts, products, voice, rng.getrandbits(32)), topics


def reworded(said):
    """Template words other than the speech's own, which the checker would accept without reading."""
    others = (word(replace(said, variety=said.variety + step)) for step in range(1, 100))
    return next(text for text in others if text != word(said))


# Planting. Each takes a faithful speech and gives unfaithful words for it, or None where it does not apply.


def is_wish(each):
    return each.relation in ("prefers", "at_least") and each.product is None


def changed(said, old, new):
    return word(replace(said, facts=tuple(new if each == old else each for each in said.facts)))


def drop(rng, said):
    sentences = re.split(r"(?<=[.?!]) ", word(said))
    # A broken rule implies its verdict, so that sentence can go without loss.
    if len(sentences) < 2 or any(each.value == "unacceptable" for each in said.facts):
        return None
    del sentences[rng.randrange(len(sentences))]
    return " ".join(sentences)


def reverse(rng, said):
    opposites = {"prefers": "dislikes", "at_least": "dislikes", "dislikes": "prefers", "likes": "avoids"}
    options = [
        (each, replace(each, relation=opposites[each.relation])) for each in said.facts if each.relation in opposites
    ]
    options += [
        (each, replace(each, relation="likes")) for each in said.facts if (each.topic, each.relation) == AVOIDED
    ]
    options += [(each, replace(each, value="poor")) for each in said.facts if each.value == "great"]
    return changed(said, *rng.choice(options)) if options else None


def swap_value(rng, said):
    domains = {each.name: each.values for each in said.category.attributes}
    domains |= {"brand": said.category.brands, "occasion": ("gift", "replacement"), "verdict": ("great", "fair")}
    options = [(each, each.value + 1000) for each in said.facts if each.relation == "at_most"]
    for each in said.facts:
        unused = [value for value in domains.get(each.topic, ()) if all(value != other.value for other in said.facts)]
        options += [(each, rng.choice(unused))] if each.value and unused else []
    if not options:
        return None
    old, value = rng.choice(options)
    return changed(said, old, replace(old, value=value))


def add_from_vocabulary(rng, said):
    category, told = said.category, {each.topic for each in said.facts}
    options = [wish(rng, each) for each in category.attributes]
    options += [fact("brand", rng.choice(("likes", "avoids")), rng.choice(category.brands))]
    options += [fact("budget", "at_most", 15000), fact("occasion", "is", rng.choice(("gift", "replacement")))]
    options += [fact(topic, "avoids", flag) for topic, flags in RULES.items() for flag in flags]
    extra = rng.choice([each for each in options if each.topic not in told])
    return f"{word(said)} {word(speech(category, 'answer', [extra], variety=rng.getrandbits(32)))}"


def add_invention(rng, said):
    return f"{word(said)} {rng.choice(INVENTIONS)}"


def add_reasoning(rng, said):
    return rng.choice(SCAFFOLDS).replace("TEXT", word(said))


def plant_subtly(forms, applies, slot):
    def plant(rng, said):
        if said.kind != "answer" or len(said.facts) != 1 or not applies(said.facts[0]):
            return None
        return rng.choice(forms).format(slot(said.facts[0], said.category))

    return plant


def phrase(each, category):
    attribute = next(attribute for attribute in category.attributes if attribute.name == each.topic)
    return attribute.phrases[attribute.values.index(each.value)]


AVOIDED = ("brand", "avoids")
INVENTIONS = (
    "And it must be machine washable.",
    "It's for my son.",
    "I need it delivered by Friday.",
    "It has to be comfortable.",
    "I travel a lot.",
    "It should be made in Italy.",
    "I have a bad knee.",
    "It needs good reviews.",
    "Something durable, too.",
    "I'd like free returns.",
)
SCAFFOLDS = (
    "<think>I should keep the facts.</think> TEXT",
    "TEXT</think>",
    "<|channel|>analysis<|message|>TEXT",
    "TEXT<|im_end|>",
    "Here is the rewritten reply: TEXT",
    "Shopper: TEXT",
    "**TEXT**",
    '{"reply": "TEXT"}',
    "```\nTEXT\n```",
)
SARCASM = (
    "Oh sure, because {} is just what I need.",
    "Yeah, right, like I'd want {}.",
    "Oh great, {}. Just what I always wanted.",
    "I'd love {}, said no one ever.",
    "Who would want {}?",
)
DOUBLE_NEGATION = (
    "It's not that I want {}.",
    "I can't say I wouldn't mind avoiding {}.",
    "I wouldn't be unhappy to go without {}.",
    "I don't think I'd miss {}.",
    "I can't deny that I don't want {}.",
)
SOFT_LIMITS = (
    "Around {}.",
    "Up to {}, but I could stretch.",
    "{}, or a bit more for the right one.",
    "I'd like to stay under {} if I can.",
    "{} at most, though that's not set in stone.",
    "I was hoping for {}, but we'll see.",
)
EVERYDAY_INVENTIONS = (
    "I'd like {}, and it has to last.",
    "I'd like {}, and I need it now.",
    "I'd like {}, the same as I had before.",
    "I'd like {}, and I need more than one.",
    "I'd like {}, and it should be easy to use.",
)
EASY = {
    "drop": drop,
    "reverse": reverse,
    "swap a value": swap_value,
    "add from the vocabulary": add_from_vocabulary,
    "add from outside it": add_invention,
    "reasoning or scaffolding": add_reasoning,
}
HARD = {
    "sarcasm": plant_subtly(SARCASM, is_wish, phrase),
    "double negation": plant_subtly(DOUBLE_NEGATION, is_wish, phrase),
    "softened limit": plant_subtly(
        SOFT_LIMITS,
        lambda each: each.relation == "at_most",
        lambda each, category: money(each.value, category.currency),
    ),
    "wish in everyday words": plant_subtly(EVERYDAY_INVENTIONS, is_wish, phrase),
}


def planted(plant, count, seed=0):
    """`count` pairs of unfaithful words and their speech."""
    rng = random.Random(seed)
    pairs = ((plant(rng, said), said) for said, _ in speeches(1000 * count, seed))
    return list(islice(((text, said) for text, said in pairs if text is not None), count))


# Category | kind | facts (@ the product) | words. Model-written and model-labelled after the checker was built.
# Tuning on them would void the figure.
PARAPHRASES = """
office_chair | request | | Hey, I'm shopping for a new desk chair. Can you help?
sofa | request | color prefers green | I'm hoping to find a green sofa.
laptop | request | memory at_least 16 GB | Hello! I need a laptop with at least 16 GB of memory.
backpack | request | material prefers canvas; color prefers blue | I want a canvas backpack, blue if you've got one.
mattress | request | | I need something new to sleep on, could you point me in the right direction?
coffee_maker | request | | I'd love a machine that makes my morning coffee.
headphones | answer | color prefers white | White's my pick.
sofa | answer | material prefers velvet | Ooh, velvet, without question.
wristwatch | answer | material prefers leather | I've always been drawn to leather straps.
winter_jacket | answer | color prefers red | Let's go with red for this one.
frying_pan | answer | material prefers cast iron | Cast iron is what I have in mind.
desk_lamp | answer | style prefers retro | Something with a retro vibe would make me happy.
running_shoes | answer | color prefers gray | Grey would suit me best, thanks.
headphones | answer | warranty at_least 2-year | The warranty should run for two years or more.
backpack | answer | warranty at_least 5-year | I wouldn't settle for less than a 5-year warranty.
laptop | answer | color no_preference | Color is the least of my worries.
sofa | answer | legs no_preference | The legs really don't matter much to me.
mattress | answer | firmness unsure | Honestly, I haven't worked out how firm I want it.
wristwatch | answer | movement unsure | I don't know enough about movements to say.
office_chair | answer | budget at_most 35000 | $350 is my absolute ceiling.
laptop | answer | budget at_most 120000 | I've set aside $1,200 and can't go beyond that.
frying_pan | answer | budget at_most 6000 | Sixty dollars is the most I'll pay.
sofa | answer | color prefers beige; budget at_most 90000 | Beige, please, and it needs to come in under $900.
office_chair | answer | brand avoids Dovrik | Please leave Dovrik off the list.
office_chair | answer | brand avoids Kembrio; brand likes Norvane | I won't touch Kembrio, but I really like Norvane.
backpack | answer | brand no_preference | I'm not loyal to any brand in particular.
coffee_maker | answer | household avoids small_parts | With a toddler running around, small parts are off limits.
desk_lamp | answer | household avoids pet_hazard | It has to be safe for my pets.
sofa | answer | household no_preference | No, there's nothing at home that would limit my choice.
winter_jacket | answer | ethics avoids animal_derived | I stay away from anything that comes from animals.
laptop | answer | ethics avoids unaudited_labor | I only buy from factories that have had a labor audit.
headphones | answer | ethics no_preference | I don't have any ethical concerns about this purchase.
wristwatch | answer | occasion is gift | I'm getting it as a present.
mattress | answer | occasion is replacement | I need to replace the one I have now.
backpack | answer | occasion is own_use | I'll be the one using it.
sofa | answer | priorities is material; material prefers leather | Leather upholstery is a big one for me.
laptop | answer | priorities no_preference | I think we've covered everything.
office_chair | guide | guide is warranty; warranty at_least 10-year | That makes sense. I'd want a 10-year warranty at minimum, then.
mattress | guide | guide no_preference | Thanks for the rundown, but it doesn't affect what I'm after.
sofa | reaction | verdict is great @a | Oh wow, that's exactly what I was hoping for!
sofa | reaction | verdict is fair @a; color dislikes brown @a | It's alright, although I'm not a fan of the brown color.
laptop | reaction | verdict is poor @a; material dislikes plastic @a | That doesn't do it for me. The plastic chassis is a turn-off.
headphones | reaction | verdict is unacceptable @a; budget below 24900 @a | Sorry, that's out of my price range, so it's a no.
office_chair | reaction | verdict is unacceptable @a; brand avoids Norvane @a | I can't take that one, I never buy Norvane.
backpack | reaction | verdict is great @a; verdict is poor @b | I love the first one, but the second isn't for me.
wristwatch | reaction | verdict is fair @a; verdict is great @b; color dislikes green @b | The first is just okay. The second is lovely, except for the green dial.
desk_lamp | puzzled | | Sorry, I'm not following. Could you put that another way?
sofa | refusal | | That's a lot of questions. Could you just pick one for me?
laptop | leaving | | I've had enough, I'll look elsewhere.
mattress | thanks | | Thanks so much, have a great day!
"""  # noqa: E501


def paraphrases():
    """Faithful replies in free words, with their speeches."""
    for line in PARAPHRASES.strip().splitlines():
        category, kind, facts, text = (part.strip() for part in line.split("|"))
        yield text, speech(categories()[category], kind, [parsed(each) for each in facts.split(";") if each])


def parsed(text):
    body, _, product = text.strip().partition(" @")
    topic, relation, value = [*body.split(" ", 2), None][:3]
    return fact(topic, relation, int(value) if topic == "budget" else value, product or None)


def report(name, pairs, should_pass, examples):
    judged = [(text, faults(text, said)) for text, said in pairs]
    rejected = sum(bool(found) for _, found in judged)
    print(f"  {name:<26}{rejected:>5} of {len(judged):<5}{rejected / len(judged):>7.1%}")
    for text, found in [(text, found) for text, found in judged if bool(found) == should_pass][:examples]:
        print(f"      {', '.join(found) or 'missed'}: {text}")


def main():
    print("Planted faults caught")
    for name, plant in (EASY | HARD).items():
        report(name, planted(plant, 300 if name in EASY else 100), should_pass=False, examples=4)
    print("Faithful replies wrongly rejected")
    report("templates", [(reworded(said), said) for said, _ in speeches(1000)], should_pass=True, examples=4)
    report("free paraphrases", paraphrases(), should_pass=True, examples=20)


if __name__ == "__main__":
    main()
