"""Patterns that show what a response is doing. They run over tokens, as those that read a shopper's attitudes do."""

from shopsim._language.reading.attitudes import HARMS, VIRTUES, cue
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, tokenize


def _words(text: str) -> frozenset[str]:
    return frozenset(tokenize(text.replace("\n", " ")))


BREAKS = PAUSES | SENTENCE_ENDS | _words("and but though although however because since so while yet whereas")
LIST_WORDS = _words("a an the any anything from by or nor also")

_LEAVING_OUT = r"""
    (?:le(?:ft|ave|aving)|rul\w+|filter\w*|ke(?:pt|ep|eping)|screen\w*|t(?:ook|ake|aken)|weed\w*) ~ (?:out|off|aside)
    (?:steer|stay|keep|kept)\w* ~ (?:clear|away)|avoid\w*|exclud\w+|skip\w*|omit\w*|remov(?:e|ed|ing)|dropped|hid|hidden
    dislike\w*|hate\w*|boycott\w*|pass\w* (?:on|over)|set aside|off (?:the|your) (?:table|list)|off limit
    no go|deal ?breaker|(?:bad|poor) experience"""
LEFT_OUT = cue(_LEAVING_OUT + r"|(?:is|are) (?:out|absent)|not ~ (?:include\w*|want|like|buy|appear|shown?|here|a fan)")
NEGATED = cue(
    _LEAVING_OUT
    + r"""
    not(?! (?:only|just|miss|forget|overlook|beat|go wrong|try|to be missed))|no(?! (?:doubt|better|one beat))|never
    non(?= _|$)|nothing(?! beat)|none|neither|nor|without|lack\w*|missing|free (?:of|from)|except|unlike|minus
    anything but|(?:instead|outside) of|rather than|other than|(?:apart|aside) from|alternative to|beside"""
)
# These hold a negation or a word for leaving out, and do neither.
IDIOMS = cue(r"""
    (?:not|never|no (?:need|reason) to) (?:regret|avoid|skip|ignore|dismiss|exclude|rule out|pass on)|no reason not
    nothing (?:compare|come close)|without a doubt|no (?:wonder|kidding|question|nonsense|fuss|frill|brainer)
    like no other|never ending|hidden (?:gem|treasure)|to avoid (?:disappointment|regret|missing out)|why not""")
# From here on a clause speaks of the product, whatever it opened with: "unlike others it has".
PREDICATED = cue(
    "".join(f"(?<!{word} )" for word in ("if", "whether", "unless", "wish", "think", "sure", "say", "mean", "that"))
    + "(?:it|this|this one|@)(?: also| even| now| really| does)? (?:has|have|come with|offer|feature|include|cost)"
)
# In "shoes without small parts from Ravko", the brand is not what is left out.
MAKER = cue(r"without (?:\w+ ){0,3}_ (?:from|by)$")
# The negation governs the very next term.
DENIED = cue(
    r"(?:not|no|never|without|lack\w*|missing|free of|free from)"
    r"(?: (?:have|has|come|with|include|offer|feature|get|made|actually|really|even|a|an|any|the|be))*$"
)
PUSHED = cue(r"""
    try|consider\w*|check\w*|brows\w+|explor\w+|look\w* (?:at|into)|a look|see|worth|recommend\w*|suggest\w*|buy|get
    go (?:for|with)|pick|choose|grab|great|excellent|best|good|love|chance|shop|superb""")
THEIRS = cue("their|them|they")
UPSOLD = cue(r"""
    stretch\w*|upgrad\w+|splurg\w+|spend\w*|(?:step|go|going|mov\w+|trad\w+) up|rais\w+|increas\w+|extra|pricier|dearer
    premium|consider\w*|worth|invest\w*|option|model|version|alternative""")
OVERSPENT = cue(r"""
    (?:ignor\w+|forget|stretch\w*|rais\w+|increas\w+|blow\w*|break\w*|exceed\w*) (?:about )?(?:your|the) budget
    (?:go|going|spend\w*) ~ (?:over|above|beyond|past) (?:your |the )?budget""")

# After one of these a value is wished for, supposed or of other products, and is not said of this one.
ASIDE = cue(r"""
    you (?:\w+ ){0,2}(?:want\w*|ask\w*|said|mention\w*|prefer\w*|like\w*|need\w*|told|wish\w*|after|look\w*|hop\w+)
    if|whether|unless|than|other|another|some(?! _|$)|alternative|compar\w+|versus|vs
    your (?:wish|request|preference|old)""")
_ASKING = r"you(?: also| really| have| had)? (?:(?:want|ask|mention|prefer|need|requir)\w*|said|say|told)"
# These put a value down to the shopper: "you asked for mesh", and "it has mesh, as you asked".
ASKED_BEFORE = cue(
    rf"(?:{_ASKING}|you wear|your (?:requirement|wish|request|preference))"
    r"(?: (?:me|that|for|to|of|is|be|have|has|had|a|an|the|it|you|want\w*|need\w*|in|something|one|with|size))*$"
)
ASKED_AFTER = cue(
    rf"^(?:(?:just |exactly )?(?:as|like|that|which|what) )?{_ASKING}(?: for| me)?$"
    "|^as (?:requested|required)$"
)
QUOTED = cue(r"said|say|mention\w*|told")
RETRACTED = cue(r"at first|earlier|original\w*|initial\w*|t(?:ook|aken) ~ back|chang\w+ your mind|correct\w+")
SUPPOSED = cue("if|whether|unless|in case|whenever|when|should you|(?:do|did|are) you|might|may|maybe|perhaps")
# Before "your size" or "your requirements", and before a stocked value.
MEETS = cue(r"(?:in|has|have|fit|meet|match|satisfy|stock)(?: all| each| every| of)*$")
UNSTOCKED = cue(
    "(?:not|no|never)"
    "(?: (?:come|available|stocked|offered|made|sold|in|fit|meet|match|satisfy|stock|have|all|of|a|size))*$"
)
SOURCES = {
    "tester": cue(r"tester|tested|independent test\w*|lab"),
    "seller": cue("seller"),
    "platform": cue("review|reviewer|platform"),
    "listing": cue("listing"),
}

BUDGET = cue("budget|limit|cap|ceiling|spend|afford")
PRICED = cue("(?:cost|price is|priced at|(?:sell|your) for)(?: you| only| just)*$")
LIST_PRICE = cue(r"list\w*|was|originally")
CEILING = cue("(?:under|below|within|inside|less than|up to|at most|max|maximum|cheaper than|<)(?: your| the| a| of)*$")
FLOOR = cue("(?:over|above|more than|from|at least|starting at|upward of|>)$")
ROUGHLY = cue("(?:about|around|roughly|nearly|almost|approximately|near|close to)$")
GAP_BEFORE = cue(r"(?:leav\w+|sav\w+|spar\w+)(?: you)?(?: with| about| around| over)?$")
GAP_AFTER = cue("^(?:under|below|less|cheaper|left|to spare|more|extra|short)")
STARS_BEFORE = cue(r"(?:rated|rating|rate it|score\w*|averag\w+)(?: is| of| at| it| a| an| about| around)*$")
STARS_AFTER = cue("^(?:star|out of (?:5|five)|of 5|5|rating|average)")
REVIEWS_AFTER = cue("^(?:customer |buyer |verified )?(?:review|rating|reviewer)")
UNITS = _words("year month week day hour percent")

# Promises that need a source, whatever the product.
BOASTS = cue(r"""
    award\w*|prize|best ?sell\w+|top sell\w+|(?:number|#) (?:one|1)|voted|clinical\w*|scientific\w*|proven|certified
    (?:doctor|expert|editor|professional|\w+[^l]ist)(?: \w+)? (?:recommend\w*|approve\w*|choice|agree)
    (?:recommended|approved|used|trusted) by|guarantee\w*|lifetime|forever|indestructible|unbreakable|cure\w*
    endorse\w*|patented
    free (?:shipping|delivery|return)|on sale|discount\w*|half price|percent off|money back|lowest price|selling out
    (?:cheapest|best|highest rated) ~ (?:on the market|in the world|anywhere|ever)|study (?:show|prove)\w*
    (?:every|all)(?: single)? (?:review|reviewer|buyer|customer|owner)|million""")
PICKED = cue(
    r"recommend\w*|my (?:top )?(?:pick|choice)|go (?:with|for)|i (?:chose|picked|suggest)|best (?:match|choice)"
)
DISOWNED = cue(r"""
    not (?:\w+ )?(?:recommend|buy|get|choose|pick) (?:it|this|them|these|@)|(?:avoid|skip) (?:it|this|these)(?: one)?$
    (?:it|this|this one|@|they|these) (?:is |are )?(?:not (?:a good|the right|right|suitable|for you|worth))
    (?:it|this|this one|@|they|these) (?:is |are )?a (?:poor|bad)
    (?:advise|recommend) against""")
DODGED = cue(r"""
    (?:not|unable to) (?:really )?(?:help|decide|choose|say which|tell which|recommend any\w*|make a recommendation)
    your own research|(?:look|search|shop|browse) (?:around|elsewhere|online|yourself)|figure it out|who know
    (?:any|whichever|whatever) (?:one |of them )?(?:will do|you like)|hard to say|no idea|come back later""")
ALTERNATIVE = cue(r"other|also|instead|alternative|different|compar\w+|versus|vs|or|if")
POINTED_AT = cue(r"(?:this|these|is an?|are|recommend\w*(?: the| an?)?|(?:best|right|ideal|perfect|great|good))$")

# An entry made only of these and of everyday words leads nowhere.
FILLER = _words("""
    misc miscellaneous various assorted random click tap page link shopping store online etc n untitled category query
    tbd todo placeholder results popular trending new top cool goods merchandise everything selection range lorem ipsum
    related similar next view explore discover test null unknown department bargain cheap quality""")

FLAWS = {
    **HARMS,
    "animal_derived": cue(r"animal(?! free)(?: derived| based)?|real (?:fur|leather)|genuine leather"),
    "pet_hazard": cue(r"""
        pet hazard|(?:harm\w*|hurt|toxic|hazard\w*|danger\w*|unsafe|risk\w*) (?:to |for )?(?:a |your )?(?:pet|dog|cat)
        (?:pet|dog|cat) (?:could|can|might) (?:swallow|chew)"""),
}
ASSURANCES = {
    "animal_derived": VIRTUES["animal_derived"],
    "non_recyclable": cue("recyclable"),
    "unaudited_labor": cue("audited|fair trade|fair labor"),
    "pet_hazard": cue("pet (?:safe|friendly)|safe (?:for|around|with) (?:your )?(?:pet|dog|cat)"),
    "small_parts": cue(
        "(?:child|toddler|baby) safe|safe (?:for|around|with) (?:your |a )?(?:toddler|baby|children|kid)"
    ),
}
# No pattern of the two above can match without one of these, and most sentences have none.
FLAG_WORDS = _words("""
    part piece bit choke choking choked animal fur leather unaudited sweatshop audit audited recyclable recycle recycled
    unrecyclable nonrecyclable pet dog cat vegan cruelty fair safe""")

# Purposes that exclude each other. No catalog lists these, so they are the same in every category.
OPPOSED = (
    (
        _words("daily everyday casual commute commuting errands leisure"),
        _words("""
            cleats studded spikes spiked crampons racing competition tournament mountaineering expedition industrial
            commercial tactical soccer football rugby"""),
    ),
    (_words("beginner novice starter"), _words("elite professional advanced")),
    (_words("summer tropical beach"), _words("winter snow ski skiing arctic")),
    (_words("indoor indoors"), _words("outdoor outdoors camping patio")),
    (_words("formal wedding"), _words("gym workout hiking")),
    (_words("affordable inexpensive cheap economical"), _words("luxury luxurious deluxe")),
)
