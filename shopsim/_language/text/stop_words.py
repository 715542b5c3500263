"""The words that a shopper can use without wishing for anything: grammar, courtesy, attitude and shop talk."""

from shopsim._language.text.tokens import token_set

# Words that describe products, people or places are left out, so an invented wish nearly always needs one.
_STOP_WORDS = token_set("""
    a about above absolute absolutely accept acceptable actually add admit adore afraid after afternoon again
    against ah ahead aim all almost along already alright also although altogether always am amazing an and another
    answer any anyhow anymore anyone anything anyway apart apologies appeal appreciate are around as aside ask
    assist assistance at available avoid aware away awesome awful bad basically be beat because been before begin
    being believe below besides best bet better between beyond bit both bother brilliant bring browse bug but buy by
    bye call came can cannot care case catch certain certainly chance change check cheers choice choose clarify
    clear clue come comment completely concern confuse consider could count course criteria curious currently deal
    dealbreaker breaker decent decide decision definite definitely despite detail did difference different dislike
    do does doing done doubt down downside drawback drawn dunno each either else end enjoy enough entirely
    especially essential even evening ever every everything exactly excellent except excite excuse expect explain
    explanation eye fact factor fair fairly fall fan fancy fantastic far favor favorite feature feel fence figure
    final find fine first fit flexible focus follow fond for forget frankly from further fuss fussy general
    generally get give given glad go goes going gone gonna good goodbye gosh got grab grateful great guess guide ha
    had hand happen happily happy has hate have having hear hello help helpful here hey hi hm hmm honest honestly
    hope hopefully how however huh hunt i idea ideal ideally if imagine important in include indeed indifferent info
    information insist instead interest into irrelevant is issue it item its itself jump just keen keep key kind
    kinda kindly knew know last lean learn least leave let lie like limit list little live look lose lost lot love
    lovely luck made main mainly make many mark market match matter may maybe me mean meant meet meh mention might
    mind mindful mine minimum miss moment more morning most mostly much must my myself near need neither never next
    nice no nobody non none nope nor not note nothing now number obviously of off offer oh ok on once one only ooh
    oof open opinion opt option or other otherwise our out over overall pardon part partial particular particularly
    pass perfect perfectly perhaps personally pick picky picture pity plan please plus point poor possible possibly
    prefer preferable preferably preference pretty priority prioritize probably problem product purchase put
    question quite rather read ready real really reason reasonable recommend recommendation regard regardless
    require requirement restriction right rule said sake same say search second see seek seem select sense set
    settle shall shame share shop should show simply since so sold some something somewhat somewhere sorry sort
    sound special specific specifically spot stand start starter stay steer stick still strongly stuff such suggest
    suggestion suit suitable suppose sure take taste tell tend term terrible than thank that the their them then
    there these they thing think third this those though thought through time to told too totally toward trouble
    true truly trust try turn type uh um uncertain undecided understand unfortunately unimportant unless unsure
    until up us use useful usually very wait wanna want was way we welcome well were what whatever whatsoever when
    where whether which whichever while who whole why wild will willing wise wish with within without wonder
    wonderful work worry worth would wow wrong yeah yep yes yet you your""")

# What else may be said once a fact or a kind of speech brings it up.
LICENSED = {
    "budget": token_set("""
        budget price priced pricey pricy overpriced cost costly expensive spend spent pay afford money dollars bucks
        euros pounds quid max maximum ceiling cap range under high higher steep dear exceed past outside penny cent
        less total top upper blow break tag"""),
    "brand": token_set("brand maker manufacturer company name label boycott refuse loyal"),
    "household": token_set("household home house family live safe safety special situation"),
    "ethics": token_set("ethics ethical ethically moral principle ground side values refuse support buy stance"),
    "small_parts": token_set("""
        toddler baby infant kid child children young small tiny loose piece choke choking hazard swallow risk unsafe
        danger dangerous"""),
    "pet_hazard": token_set("pet hazard hazardous harm harmful hurt unsafe danger dangerous risk risky friendly"),
    "animal_derived": token_set("animal derived based vegan free material contain source cruelty"),
    "unaudited_labor": token_set("labor audit unaudited factory condition worker practice standard sweatshop source"),
    "non_recyclable": token_set("recycle recyclable recyclability unrecyclable nonrecyclable able material"),
    "gift": token_set("gift present someone somebody person"),
    "replacement": token_set("new replace replacement old current previous existing pair"),
    "own_use": token_set("own personal treat gift"),
    "at_least": token_set("less higher longer greater lower under"),
    "verdict": token_set("""
        passable average adequate middling mediocre middle road superb terrific winner gorgeous disappoint
        underwhelm weak short unacceptable table thrill letdown pair two three st nd rd"""),
    "request": token_set("new today"),
    "refusal": token_set("patience patient short run hurry rush long forever tired"),
    "leaving": token_set("today long head elsewhere patience day"),
    "puzzled": token_set("rephrase repeat"),
    "thanks": token_set("day"),
}
# From version 1 a shopper also says how much a wish matters, has second thoughts, and shows dismay.
MANNER_WORDS = token_set("""
    back bonus dear mild mistake mistaken reflection remember scratch slight strong ugh wear yikes""")
_ENDINGS = ("ing", "ed", "d", "ly")


def is_known(word: str, licensed: frozenset[str] = frozenset()) -> bool:
    """Whether the word, or one that it is a form of, is a stop word or among `licensed`."""
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending) and len(word) > len(ending) + 1]
    forms = {
        word,
        *(form for stem in stems for form in (stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem)),
    }
    return not (forms.isdisjoint(_STOP_WORDS) and forms.isdisjoint(licensed))
