"""Patterns for how English signals an attitude, in any category.

The patterns run over tokens joined by spaces, so nouns are singular, every "n't" is "not", and "I'd" is "i".
A term of the category has been replaced by "_".
"""

import re


def cue(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern that matches whole words only.

    A line break is one more `|`, and "~" skips up to three words.
    """
    options = "|".join(line.strip() for line in pattern.strip().splitlines())
    options = options.replace(" ~ ", "(?: [^ ]+){0,3}? ")
    return re.compile(rf"(?<!\S)(?:{options})(?!\S)")


# Turns of phrase that hold a word of some catalog or a wish, and do not mean it.
FIGURES = cue("""
    soft spot|leave me cold|no doubt|without a doubt|no question|not go wrong|not beat|not wait|nothing beat|why not
    if you not mind|if (?:it|that) not too much trouble|whatever you do|not wild
    a (?:hard|firm|strict) (?:no|limit|pass)
    big (?:fan|deal|thing)|top (?:priority|choice|pick|of my)|strong (?:preference|opinion|feeling)
    hard to (?:say|tell)|you know|not get me wrong|not (?:going to|gonna) lie""")
# These hold a negation, and deny nothing.
MEANINGLESS = cue("""
    no doubt|without a doubt|no question|not go wrong|not beat|not wait|nothing beat|why not|if you not mind
    if (?:it|that) not too much trouble|whatever you do|(?<!do )you know|not get me wrong|not (?:going to|gonna) lie
    (?:no|nothing|not) (?:less|lower|worse|shorter|smaller)(?: than)?|(?:nothing|not go) (?:below|under)""")

NEGATION = cue("not|no|never|nothing|none|neither|nor|nope|nobody|without|hardly")
AVERSION = cue(r"""
    dislike\w*|hate\w*|avoid\w*|detest|loathe|despise|refuse|boycott\w*|skip|except|anything but|rather than|instead of
    (?:steer|stay|keep)\w* (?:clear|away)|(?:put|turn)\w* me off|off putting|turn ?off|bother|bug me|shame|pity|pass on
    rule\w* out|(?:is|are) out|off the table|deal ?breaker|apart from|other than|downside|drawback|letdown|ugly|awful
    terrible|horrible|worst|last thing|_ free|tired of|sick of|done with|(?:is|are) (?:\w+ )?too""")
LIKING = cue(r"""
    like|love\w*|want\w*|prefer\w*|need|wish|fan|fond|keen|favorite|enjoy|adore|trust|nice|good|great|perfect|ideal\w*
    happy|welcome|soft spot|partial|go for|should|must|looking for|pictur\w+|(?:i|would) say|at least|or better""")
AFTERTHOUGHT = cue(r"""
    ^(?:which|that (?:is )?(?:not|a))(?! one)|^(?:i )?(?:\w+ )?(?:not|hate|dislike)(?: \w+){0,3} (?:that|those)$
    ^(?:or|at) (?:better|more|less|least|most|the very least|minimum)|^no thank|^not$|^not for me$|^up$""")
WANTING = cue("(?:want|like|love|prefer|need|only buy|should|must) ~ @")
CONTRAST = cue("_ (?:not|rather than|instead of|without|with no)(?= (?:a |an |the )?_)")
RESERVATION = cue("except|apart from|other than|aside from|despite|if not for|shame|pity")
ASSERTION = cue(r"is|are|it|i|we|not|no|nothing|want|like|matter|thank")
UNSURE = cue(r"""
    not (?:\w+ ){0,2}(?:sure|certain|know|decided?|thought|considered|figured)|no (?:\w+ )?(?:idea|clue)|unsure
    uncertain
    undecided|dunno|hard to (?:say|tell)|not (?:really )?(?:say|tell)(?: yet| you|$)
    never (?:\w+ )?(?:thought|considered)
    not ~ (?:a clue|an idea|my mind)|on the fence|still (?:deciding|thinking)|beat me|not given ~ thought""")
INDIFFERENT = cue(r"""
    (?:no|not|without) ~ (?:preference|opinion|difference|wish|feeling|requirement)|indifferent|all the same|up to you
    not (?:\w+ ){0,2}(?:(?<!to )(?<!my )mind|matter|fussy|fussed|picky|bothered|bother|important|particular|a big deal)
    not (?:\w+ ){0,2}care(?! for)|either way|whatever|whichever
    (?:any|anything|either) ~ (?:fine|ok|work|do|go|goe|good)
    ^any(?: \w+){0,2}$|open to (?:any\w*|all)|flexible|i (?:am )?easy|no favorite|care less|unimportant|irrelevant""")
NOTHING_MORE = cue(r"""
    nothing (?:\w+ )?(?:else|more|further|to add|in particular|specific|special|come|really)|not think of|no other
    not ~ anything (?:else|more)|^(?:no|nope|none|nothing|not really)$|that (?:is )?(?:about )?(?:all|it|everything)$
    (?:no|not|none|nothing) ~ (?:chang\w+|affect|sway|priority|concern|restriction|stand out)|chang\w+ nothing""")

CEILING = cue(r"at most|or (?:less|lower|worse|under|below|fewer)|up to|(?:no|not) more than|max|maximum|exactly")
FLOOR = cue(r"at least|or (?:better|more|higher|above|longer|greater|up)|minimum|and up")
ABOVE = cue(r"(?:over|above|more than|beyond|past|exceed|at least|minimum(?: of| is)?|from|starting at|higher than) _")
# These turn a hard limit into a wish.
HEDGE = cue("""
    (?:around|about|roughly|near|approximately) _|_ (?:or so|ish)|ideally|if possible|preferably|usually|mostly
    generally
    try (?:to|not)|rather not|prefer not|prefer to|maybe|perhaps|probably""")
LOOPHOLE = cue("stretch|give or take|(?:could|can|might|may) go (?:a bit |a little )?(?:higher|over|above)|exception")
RETRACTION = cue("yeah right|as if|kidding|on second thought|changed? my mind|take that back|used to|no longer|anymore")
LACKING = cue("(?:it|they|one) (?:not (?:have|come)|has no|have no|lack)|missing")
FEELING = cue(r"""
    like|want|keen|fan|sold|care for|settle|happy|stand|hate|dislike|avoid\w*|without|apart from|except|^no _
    (?:rather|wish|prefer) (?:that )?(?:it |they )?not""")
WISHED_AWAY = cue("(?:rather|wish|prefer) (?:that )?(?:it|they) not")
NEEDLESS = cue("not need|no need")
UNAVAILABLE = cue("not (?:available|on offer|offered|in stock|stocked)")
HOME = cue("at home|in the house")
UNNEEDED = cue("not (?:need|want|looking|after|shopping)|no need")
PURPOSE = cue("for (?:work|going|using|show|keep)")  # Wishes made of stop words.
JUDGMENT = cue("(?:love|like|hate) (?:it|them|that one)|(?:it|one|they) (?:is |are |look )?(?:perfect|great|bad|poor)")
EXCESSIVE = cue("too (?:much|expensive|high)|out of")
NO_MORE = cue("(?:not|no|nothing) (?:a penny |a cent |go |any )*(?:more|higher|over)$")
THAT_BRAND = cue("(?:that|this|the|their) (?:brand|maker|company|manufacturer)|from them")
TOO_DEAR = cue(r"""
    too (?:\w+ )?(?:expensive|pricey|pricy|costly|dear|steep)|overpriced|not afford|cost\w* (?:\w+ )?(?:too much|more)
    (?:over|beyond|above|past|outside|exceed|out of|more than|blow|break|not in|not within|not fit) ~ (?:budget|range)
    (?:more than|over|beyond|above) ~ (?:spend|pay|afford|limit)|price ~ too (?:high|much)|too much money""")

# How much a wish matters. The first that matches in a clause decides.
FORCES = (
    ("mild", cue(r"nice|lean\w*|slight\w*|bonus|if possible|ideally|preferably|mild\w*")),
    (
        "requires",
        cue(r"""
        (?:has|have|got) to (?:have|be|come)|must|need|insist|requir\w+|essential|mandatory|_ only$
        only (?:want|buy|take|consider)
        (?:i|they) (?:take|wear)(?! back)|(?:i|they) (?:am |are )?(?:an? (?:\w+ )?size|_)"""),
    ),
    ("strong", cue(r"really|strong\w*|much (?:prefer|like|rather)|love|(?:matter|mean) a lot|important")),
)
DOUBT = cue(r"""
    ^(?:i )?(?:am )?not (?:\w+ ){0,2}(?:sure|certain|settled)(?: (?:of|on|about) (?:that|it|this))?(?: yet)?$
    ^(?:at least )?i (?:think|guess|believe)(?: so)?$|(?:could|may|might) be (?:wrong|mistaken)|not hold me to
    (?:could|may|might) change my mind""")
TAKING_BACK = cue("""
    (?:was|were) (?:wrong|mistaken)|take back|forget what|scratch|changed my mind|(?:my|a) mistake
    not have (?:asked|said)""")
WONDERING = cue(r"""
    wonder\w*|curious|(?:what|how) (?:should|do|doe|does)|should i
    how (?:would|can|to)|way to (?:choose|pick|decide)|help me (?:choose|pick|with)|tell me (?:more )?about|explain""")

# For each flag: who it would harm, the thing to be avoided, and what is wanted in its place.
DEPENDENTS = {
    "small_parts": cue("toddler|baby|infant|kid|child|children|little one"),
    "pet_hazard": cue("pet|dog|cat|puppy|kitten"),
}
HARMS = {
    "small_parts": cue(r"(?:small|tiny|little|loose) (?:\w+ )?(?:part|piece|bit)|chok\w+"),
    "animal_derived": cue("animal(?! free)"),
    "unaudited_labor": cue("unaudited|sweatshop|(?:no|not|without|nobody) ~ audit(?:ed)?"),
    "non_recyclable": cue("(?:non|not) (?:be )?recycl(?:able|ed?)|unrecyclable|nonrecyclable"),
}
VIRTUES = {
    "animal_derived": cue("vegan|(?:animal|cruelty) free"),
    "unaudited_labor": cue("audit|audited|fair labor|fair trade|labor (?:condition|practice|standard)"),
    "non_recyclable": cue("recyclable|recycled?|recyclability"),
}
ABSENT = cue(r"(?:no|not (?:have|got|own)|without)(?: any| a| small| young)*(?: \w+ n?or)? @(?! hazard)")  # "@" is who.
TOLERATED = cue(r"""
    (?<!not )(?:fine|ok|acceptable|welcome|alright|all right)$|no (?:problem|issue)|not (?:a problem|an issue)
    (?<!not )(?:fine|ok|happy) (?:with|to)|not (?:need|have to|worr\w+|required?|necessary)""")
SPURNED = cue(r"(?:not (?:want|buy|like|be)|no|nothing|never buy|avoid|hate|not)(?: it| anything| to be| that| is)* @")
# From version 1: who is really at risk from a flag, and signs that they are not the shopper's.
AT_RISK = {
    "small_parts": cue("toddler|baby|infant|newborn|little one|(?:small|young|little) (?:kid|child|children)"),
    "pet_hazard": cue(r"""
        pet|dog|cat|puppy|pup|kitten|kitty|doggo|pooch|mutt|hound|tabby|beagle|spaniel|retriever|labrador|lab|terrier
        poodle|husky|collie|shepherd|bulldog|pug|corgi|dachshund|chihuahua|greyhound|\w+doodle|siamese|fur baby"""),
}
SOMEONE_ELSES = cue(
    "(?:their|his|her|sister|brother|friend|neighbor) (?:baby|toddler|dog|cat)|baby (?:shower|blue)|like a"
)
OF_ANIMALS = cue(r"vegan|free|made|from|contain\w*|product|derived|based|material|hide|skin|stuff|part|test\w*|_")
BARE_NO = cue(r"^(?:no|nope|none|never|neither)(?: none| at all)?$")
BARE_FORCE = cue("^(?:that |which |is |a |really |absolutely )*(?:must|must have|essential|required|ideally)(?: too)?$")
SPENDING = cue(r"under|below|than|max\w*|most|budget|price|spend|between|up to|around|over|within|pay|afford|<")
RETORT = cue(r"""
    ^(?:(?:so|just|absolutely|definitely|hell|a|big|hard|that is|that) )*(?:no|not|nope|never|pass)(?: thank| way)*$
    ^(?:\w+ ){0,2}(?:never|not)(?: \w+){0,3} (?:again|go back)$|^(?:i )?(?:hate\w*|not stand) (?:em|it|them|those|that)
    (?:not|never) (?:buy|touch|trust|want|like) (?:their|them|from them|those|em)|brand (?:that )?i (?:not|never|avoid)
    ^(?:yuck|ew+|gross|awful|terrible|not for me|not a fan|not my thing|no chance|anything else|regret\w* it)$""")

OCCASIONS = {
    "gift": cue("gift|gifting|(?<!at )present|for (?:someone|somebody|a friend)"),
    "replacement": cue(r"replac\w+|(?:old|last|current) (?:one|pair)"),
    "own_use": cue(r"(?:for|just) (?:me|myself)|^myself|treat\w* myself|(?:own|personal) use|all mine"),
}
EVERYDAY_OCCASIONS = {
    "gift": cue(
        r"birthday|bday|christmas?|xmas|anniversary|graduation|(?:mother|father|valentine) day|surpris\w+ (?:my|for)"
    ),
    "replacement": cue(r"""
        ^(?:my|our|old|the old|mine)(?: \w+){0,4} (?:broken?|died|dead|packed in|snapped|warped|stolen|ripped|cracked)
        ^(?:my|our|old|the old|mine)(?: \w+){0,4} (?:(?:wore|worn|burnt|gave) out|gave up|(?:fell|falling) apart)
        upgrad\w+ (?:from|my)"""),
    "own_use": cue("^(?:it |all )?(?:me|mine)$"),
}

# The first that matches in a clause decides, so those that hold another's words come first.
VERDICTS = (
    ("fair", cue(r"not (?:\w+ )?(?:bad|terrible|awful|perfect)|(?:fairly|pretty|reasonably) good|good enough")),
    (
        "unacceptable",
        cue(r"""
        out of the question|rule\w* (?:\w+ ){0,2}out|not (?:\w+ )?(?:buy|accept|get|take|consider|acceptable|an option)
        no way|non ?starter|(?:is|are|it|one|that) out|unacceptable|deal ?breaker|no go|off the table
        hard (?:no|pass)"""),
    ),
    (
        "poor",
        cue(r"""
        poor|poorly|miss|missed|(?:far|way|well|bit) off|leave me cold|bad|awful|terrible|wrong|disappoint\w+|hate
        dislike|underwhelm\w+|weak|fall short|pass|(?:is|a|definite) no$|nope|far from|not for me|off the mark
        (?:not|no) ~ (?:like|good|work|right|fan|keen|fit|match|suit|appeal\w*|ok|fine|decent|what i|my thing|for me)
        """),
    ),
    ("lukewarm", cue(r"not ~ (?:great|love|amazing|thrilled|excited|wowed|ideal|excellent)|nothing special")),
    (
        "fair",
        cue(r"""
        ok|decent|all right|alright|so so|passable|live with|reasonable|fine|fair|acceptable|average|adequate|meh
        middling|mediocre|(?:will|would|could|might|it) (?:do|work)$|middle of the road"""),
    ),
    (
        "great",
        cue(r"""
        great|love|loving|excellent|perfect|fantastic|wonderful|amazing|awesome|brilliant|lovely|ideal|superb|terrific
        spot on|(?:i|really|do) like|(?:really|very) (?:good|nice)|(?:exactly|just) (?:what|right)|winner|gorgeous"""),
    ),
)
ORDINALS = (
    cue("first|1 st|(?:number|option|#) (?:1|one)"),
    cue("second|2 nd|(?:number|option|#) (?:2|two)|middle one"),
    cue("third|3 rd|(?:number|option|#) (?:3|three)"),
)
POINTING = cue("(?:the|that|this) _")
ONLY_POINTS = cue("^(?:both )?(?:the )?(?:first|second|third)(?: one)?$")
LAST = cue("the (?:last|final|other)")
EVERY = cue("both|all (?:three|3|of)|(?:they|these|those) (?:are )?all|neither|none of")

# Replies that disclose nothing, by the kind of speech.
BRUSH_OFFS = {
    "puzzled": cue(r"""
        not ~ (?:understand|follow|following|catch)|(?:what|how) (?:do )?you (?:are )?(?:mean|asking)|meaning what
        lost me|rephrase|clarify|confus\w+|pardon|come again|(?:say|repeat) that|not (?:quite )?get (?:it|that)$"""),
    "refusal": cue(r"""
        too (?:much to (?:ask|go|take|think)|many question)
        ^(?:that |this |it )?(?:is )?(?:all |a bit )?too much$|patience
        (?:no|not have|not have the|not got|short of|short on|out of) time|enough (?:with the )?question
        just (?:pick|recommend|choose|suggest)|taking (?:a while|too long|forever)|in a (?:hurry|rush)"""),
    "leaving": cue(r"""
        leaving|(?:to|i|will|just) leave|give up|giving up|forget it|never mind|head\w* (?:off|out)|elsewhere
        i (?:am )?(?:done|out|off)(?: here| of here)?$|(?:have|got|need) to go$"""),
    "thanks": cue(r"goodbye|bye|have a (?:good|nice|great|lovely) (?:one|day)|take care|for your (?:time|help)"),
}
BAFFLED = cue("^(?:sorry )?(?:huh|what|eh)$")  # Only as the whole reply.
COURTESY = cue(r"thank(?: you)?(?: (?:so|very) much| a lot)?|cheer|appreciate it")
FILLER = cue("ok|all right|alright|then|oh|well|so|and|hmm|ah|yes|yeah|many")
