"""English terms that mean the same in every category. They are tokenized, so one spelling and number is enough."""

from shopsim._language.text.tokens import token_set


def _terms(text: str) -> tuple[str, ...]:
    return tuple(term.strip() for term in text.split(","))


GENERAL = {
    "budget": _terms("""
        price, priced, pricing, pricey, pricier, price range, price point, cost, costly, costing, spend, spending,
        pay, paying, afford, affordable, expensive, inexpensive, cheap, cheaper, cheapest, money, dollars, euros,
        bucks, quid, invest, splurge, budgeted, budgeting, ballpark, shell out, fork out, high-end, low-end,
        upper limit, how much is too much, how much were you thinking, how much are you thinking,
        how high can you go, how much can you go, how much did you have in mind, how much do you have in mind"""),
    "brand": _terms("""
        branded, branding, brand name, manufacturer, maker, company, vendor, made by, who makes, make and model,
        make or model, which make, what make, particular make, specific make, preferred make, favorite make,
        certain make, favorite label, designer label"""),
    "household": _terms("""
        kids, child, children, toddler, baby, infant, little ones, youngsters, pets, dog, cat, puppy, kitten,
        family, small children, small child, small kids, small pets, small dog, small cat, large dog, large family,
        animals at home, animals in the house, animals around, have animals, have any animals, live with,
        lives with, live alone, who lives, who else lives, anyone else at home, anyone at home, who is at home,
        who else is at home, who's at home, small parts, choking, childproof, child safety, pet hazard,
        living situation"""),
    "ethics": _terms("""
        ethical, ethically, unethical, moral, morally, principles, vegan, vegan leather, vegan materials,
        vegetarian, cruelty, animal products, animal-derived, animal-derived materials, animal materials,
        animal-based, animal welfare, animal-free, from animals, made from animals, made of animal, sustainable,
        sustainability, sustainably, sustainable materials, eco, eco-friendly, eco-friendly materials,
        environmental, environmentally, the environment, the planet, recyclable, recyclable materials, recycled,
        recycled materials, recycle, recycling, recyclability, fair trade, labor, sweatshop, working conditions,
        workers, sourced, sourcing, your values, personal values, ethical materials"""),
    "occasion": _terms("""
        gift, gifting, a present, as present, birthday, anniversary, christmas, recipient, for yourself,
        for you or, for someone, for somebody, is it for you, is this for you, is that for you, are they for you,
        are these for you, be for you, own use, personal use, replace, replacing, replacement, old one,
        who will use, who will be using, who is going to use, who's going to use, who would use, who will wear,
        for whom, why are you buying, why do you need, why are you shopping, what is it for, what's it for,
        what is this for, for a friend"""),
    "priorities": _terms("""
        priority, prioritize, matter, important, importance, care about, care most, requirements, criteria,
        must-have, must have, deal-breaker, anything else, what else, something else, anything specific,
        something specific, anything in particular, anything particular, more specific, tell me more, more details,
        more information, more info, elaborate, features, specifications, specs, wishes, wish list,
        other preferences, other needs, specific needs, your needs, essential, value most, value the most,
        main thing, key thing, main concern, top priority, key features, key requirements"""),
}
# These name their topic only where nothing near them names another.
HINTS = {
    "budget": _terms("""
        amount, your limit, your max, your maximum, your ceiling, your range, what range, how much would you,
        how much are you willing, how much are you prepared, how much should it be"""),
    "occasion": _terms("purpose, use it for, use them for, using it for, using them for, used for, upgrading"),
    "priorities": _terms("""
        preference, in mind, looking for, look for, what kind, what type, what sort, which kind, which type,
        describe, ideal, what do you want, what do you need, what do you like, what would you like,
        what are you after, to avoid"""),
}
# Where a category has circumstances, these ask for the first, which is what the thing is for.
USE = _terms("""
    purpose, use it for, use them for, using it for, using them for, use this for, use these for, used for,
    need it for, need them for, want it for, want them for, what is it for, what's it for, what is this for,
    what's this for, what are they for, what are these for, use case, intended use, main use, primary use,
    will you use, would you use, do you use, will you be using, plan to use, plan on using, planning to use,
    intend to use, are you going to use, how will it be used, how will they be used, do with it, do with them""")
# These make no difference to a question about a circumstance: "where do you usually run?".
HABITUAL = frozenset(("usually", "normally", "typically", "generally", "mostly", "mainly", "primarily"))
# For attributes of these names. A catalog read from a table has few synonyms, and a seller may offer a value it lacks.
ATTRIBUTES = {
    "color": _terms("""
        colored, shade, hue, black, white, gray, silver, gold, red, blue, green, yellow, orange, purple, pink,
        brown, beige, light or dark, dark or light, lighter or darker, darker or lighter"""),
    "material": _terms("""
        made of, made from, made out of, fabric, leather, metal, steel, stainless steel, aluminum, plastic, wood,
        wooden, glass, cotton, wool, polyester, nylon, rubber, silicone, ceramic"""),
    "style": _terms("look, look like, design, aesthetic, appearance, stylish"),
    "size": _terms("how big, how large, how small, dimensions, measurements, sized, bigger, larger, smaller"),
    "weight": _terms("weigh, how heavy, how light, heavy, heavier, lightweight"),
    "capacity": _terms("volume, how big, how large"),
    "width": _terms("how wide"),
    "height": _terms("how tall, how high"),
    "length": _terms("how long"),
}
# Turns of phrase that hold a word of some catalog or topic, and do not mean it.
IDIOMS = _terms("""
    look at, look into, look up, look through, look around, a look, me look, will look, i'll look, fit your,
    fit you, fit the, fit within, best fit, good fit, right fit, perfect fit, brand new, pay attention, get back,
    come back, be back, right back, welcome back, go back, narrow down, narrow it, narrow this, narrow things,
    narrow the, to narrow, me narrow, us narrow, hard to, no matter, no problem, no worries, right now, all right,
    feel free, keep in mind, keep that in mind, good morning, good afternoon, good evening, a little, a bit,
    a while, high quality, top quality, top rated, in light of, on track, keep track, wide range, wide selection,
    wide variety, quick question, open to, in person, in general, make sure, sounds good, sounds great,
    sounds like, sound good, sound ok, sound fine, sound right, sound reasonable, back pain, that sound,
    this sound, be clear, as well, of course, in that case, in case, in any case, side note, drop me, hold on,
    stand by, stand out, reach out, on top of, spot on, up to date, aware of, watch out, can't stand, body of,
    cover everything, good taste, your taste, in shape, short on, long as, how long have, no charge""")

# Never a term alone: a value such as "no" or "on" is read only as part of its phrase.
FUNCTION_WORDS = token_set("""
    a about all also am an and any anything are as at be been both but by can could did do does either for from get go
    good great has have hello help here hi how i if in is it its just like may me might mind more most much my need
    neither no none nor not of off ok on one only or other our out per please prefer rather should so some something
    sure than thanks that the their them then there these they this those to too true false up us very want was we well
    were what when where which who why will with without work would yes you your fine right alright acceptable""")
# Terms that could be about anything: "a high budget", "a light shade", "even better".
VAGUE_WORDS = token_set("""
    average basic better best big dark deep easy extra fast few free full hard high higher light lighter little long
    longer low lower max maximum medium mid min minimum moderate new normal old open plain premium quick regular short
    simple slow standard strong top
    access aware base block cool cover cut date double even extras flat form ground hold inside natural numbers reach
    sides single spot stand turned""")
# After a vague word these are no noun for it to describe: "is medium enough?".
VERDICT_WORDS = token_set("better best enough suit suitable instead preferred maybe perhaps overall")
# As the whole of a sentence's first clause, these are no values: "Cool, and your budget?".
INTERJECTIONS = token_set("cool perfect excellent nice sweet super solid awesome lovely brilliant")
# Words of a label that say nothing alone: the "type" of "switch type".
EMPTY_WORDS = token_set("""
    amount build class count day feature feel grade kind level life mode number option quality range rated rating set
    system time type use""")

# A sentence without a question mark still asks if it holds one of these.
ASKING = _terms("""
    tell me, let me know, like to know, need to know, want to know, wondering, wonder, curious, please, what about,
    how about, do you, would you, are you, can you, could you, what is, what's your""")
# A question with one of these is about what the sentence before it offered.
POINTING_BACK = _terms("""
    which do you, which would you, which one, which of, of these, of those, is that ok, would that, does that""")
# A clause that starts with one of these sets the scene for the question.
ASIDES = _terms("""
    if, since, given, because, now that, as it, as this, as you, you said, you mentioned, thanks for,
    thank you for, apart from, aside from, besides, other than, what a""")
# With one of these, "spend" is not about money.
TIME_WORDS = token_set("time hours minutes long")

# Ordinary words that are one slip of the finger from a word that catalogs use.
NOT_TYPOS = token_set("""
    arrest back band bland blank blush boiler boulder brad bran branch brandy bread budge cared cellar chap chopper
    closet collar colon contract covert cured dedicate diver either expansive extensive farmer father favor feather
    filler footed former gather harness hater heather indie induce inferior later lather latter leader letter litter
    lose lovely manual marital martial maternal meal medal melon mental model modem moderator narrowed neural nose
    packet pasture patio piece plan plated potion pride prince prize quiet quit quite rather reelection rigged
    robber serial shutter sliver sport sprung stain stationery stile still story switched thank thing think though
    through trial warrant weather while whole wider write""")
