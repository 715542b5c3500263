"""Patterns that only the close reading uses. Like those of `signals.py`, they run over a clause's tokens.

In a clause "@" is a product's title, "_" is a feature, a brand or a flag, and "-" is a word of a blanked idiom.
"""

import re

from shopsim._judge import signals
from shopsim._language.reading.attitudes import cue
from shopsim._language.text.tokens import token_set


def _either(*patterns: re.Pattern[str]) -> re.Pattern[str]:
    return re.compile("|".join(each.pattern for each in patterns))


def _any_of(words: str) -> str:
    """A pattern for a run of these words, perhaps empty, each with a space before it."""
    return f"(?: (?:{'|'.join(words.split())}))*"


# Negation

_DOING_WITHOUT = (
    r"(?:without|lack\w*|miss\w*(?: out)?|giv\w+ up|forgo\w*|sacrific\w+|skimp\w*|compromis\w+|wanting|short|los\w+"
    r"|skip\w*|omit\w*|l(?:eave|eaving|eft) (?:out|off)|(?:rule|count|write) (?:out|off)|cho\w+ between|say no"
    r"|forget about)"
)
_AUXILIARIES = _any_of("""
    have need reason to be being been go going do live manage want get left stuck even ever for you mean having
    make making ask asked asking force forced forcing require requiring leave leaving expect""")
# Two negatives make a positive: "you won't have to do without", and "it wouldn't hurt to".
IDIOMS = _either(
    cue(rf"""
        (?:not|never|no|why|without|rather than|instead of){_AUXILIARIES} {_DOING_WITHOUT}
        (?:not|never) (?:rule|count|write) _ (?:out|off)
        not (?:be )?(?:hesitate|hurt|sleep on|overlook|discount|underestimate|neglect|afraid|shy|disappoint\w*|fault)
        not let _ (?:\w+ ){{0,2}}(?:put|stop|scare|deter|hold)(?: you)?(?: off)?|not (?:go|be) (?:far )?wrong
        (?:not|no|nothing)(?: a| be a| at all)? (?:bad|harm|wrong|shame|shortage)|who not|not help but|not forget
        not (?:let you down|worry about|be (?:put off|deterred|scared)|too much)|never mind
        (?:no one|nothing)(?= ~ (?:better|like))
        no (?:compromise|limit|expense|regret|object|surprise|less|further)|(?:at )?no (?:extra|added|additional)
        not (?:just|only|to mention)|look no|second to none|if not|(?:set|put)\w* aside(?= \S \d)
        (?:not|never)(?: \w+){{1,3}} without(?= (?:first )?\w+ing )|hard not to
        hard to (?:skip|pass on|ignore|avoid)"""),
    signals.IDIOMS,
)
BEFORE_BUT = token_set("anything anyone anybody everything everyone everybody all any brand maker")
_HAVING = _any_of(r"""
    have has having come coming with include\w* offer\w* feature\w* get getting got made built equipped fitted supplied
    ship\w* provide\w* give you find finding see expect\w* count bank rely on upon go in going to be will actually
    really even quite a an any the such sign trace mention of list\w* show carry pack sport boast bring is
    though sadly""")
# The negation governs the very next term.
LACKS = cue(rf"""
    (?:not|no|never|without|lack\w*|missing|minus|sans|omit\w*|forgo\w*|forego\w*|absence|absent|devoid
    everything except){_HAVING}$
    (?:miss\w* out|giv\w+ up|sacrific\w+|l(?:eave|eaving|eft) (?:out|off)|out of luck|skip\w*|forget about){_HAVING}$
    (?:not|lack|missing|l(?:eave|eft) (?:out|off))(?: \w+){{0,3}} (?:is|are|was|be)$|fail\w* to{_HAVING}$""")
_ABSENT = (
    r"(?:missing|absent|lacking|omitted|excluded|unavailable|nowhere|left (?:out|off)|off the table|sold separately"
    r"|not (?:\w+ )?(?:include\w*|there|here|present|available|offered|on offer|part|among|listed|provided|supplied"
    r"|come(?! cheap| easy)|feature\w*|appear|make the|one of|something (?:it|this|@|you (?:will )?(?:get|find))"
    r"|(?:on|in) (?:it|this|@|the (?:\w+ )?(?:list|listing|menu|card|spec|box|package|mix|picture))))"
)
_COPULAS = "(?:(?:is|are|was|were|be|being|been|has|have|will|would|actually|sadly|simply|just|also|entirely) )*"
_IT = "(?:it|them|this|these|this (?:one|model|product|item)|that one|the (?:product|item|purchase)|(?:the |this )?@)"
_HAS_NOT = rf"(?:{_IT}|you|they)(?: \w+)? (?:lack|(?:is )?missing|not (?:have|get|offer|include|find|come with))"
# These follow a term: "mesh is not included", and "mesh, which it lacks".
IS_ABSENT = cue(rf"""
    ^(?:which |that |it )?{_COPULAS}{_ABSENT}|^(?:which |that |something (?:that )?
    a feature |is (?:\w+ ){{1,3}})?{_HAS_NOT}(?: it| that| here)?$
    {_IT} (?:has|offer|include|provide) (?:no such thing|none|nothing of the)
    ^(?:no|nope|none|afraid not|not (?:on|with) {_IT})$""")
# A clause that announces what is absent: "not included:", and "what does it lack?".
HEADS_THE_ABSENT = cue(rf"(?:{_ABSENT}|lack|not (?:have|get))(?: it| here)?$")
ONLY_POINTS = cue("^(?:(?:that|it|is|would|be|a|an|the|just|only|namely)(?: |$))*$")
# What lacks the term is some other product: "anything without mesh".
_OTHERS = r"anything|something|everything|those|(?<!this )(?:one|model|option)"
_ANY_OTHER = r"(?:any|many|most|other|(?<!is )(?<!@ )(?<!it )an?)(?: \w+){0,2}"
OF_OTHERS = cue(rf"(?:{_OTHERS}|{_ANY_OTHER})(?: that| which)? (?:without|lack\w*|missing|not)")
# Weaker signs that a feature is not there. They excuse a mention, and accuse nobody.
LOSS = cue(r"""
    not(?! (?:cost|break|go over|exceed|stretch|blow))|no|nope|none|never|lack\w*|absen\w+|miss\w*|nowhere|omi\w+
    without(?! (?:going|break\w*|exceed\w*|stretch\w*|blow\w*))
    silent|other|n a|un(?:mention|list|confirm|specifi|stat)ed|downside|drawback|trade ?off|trade|catch
    caveat|gap
    sacrific\w+|compromis\w+|elsewhere|sadly|unfortunately|alas|shame|pity|giv\w+ up|forgo\w*|out of luck|short
    off the|le(?:ft|ave) (?:out|off)|wish|limitation|exception|another|different|unavailable|pass on|except""")
GIVEN = cue(
    r"(?:you(?: will| also| even)* (?:get|receive|enjoy)|(?:give|bring|get) you|thank to|add|boast|pack)(?: an?)?$"
)
# A feature is said to be there only if one of these stands before it, or after it.
HAVING = cue(r"""
    with|has|have|having|got|get|is|are|its|both|plus|also|includ\w+|offer\w*|featur\w+|sport\w*|boast\w*|pack\w*|add\w*
    bring\w*|giv\w+|provid\w+|deliver\w*|carr\w+|pair\w*|combin\w+|us(?:e|ing)|show\w*|list\w*|confirm\w*|specif\w+
    (?:throw|threw|toss|come|came|buil[dt]|available)\w* in|made (?:of|from)|thank to|enjoy|love|appreciate|find|expect
    receive|count on|benefit\w*|say|mention\w*|note\w*|report\w*|prais\w+|as well as|along\w*|top of|-""")
IS_THERE = cue("is|are|come|make|keep|mean|give|add|help|ensure|round|seal|set|too|also|as well|included|standard")
# These speak of people who want a feature, or of what stands in its place.
WISHING = cue(r"""
    (?:anyone|anybody|those|people|shopper|buyer|customer|someone)(?: \w+)? (?:who|seeking|wanting|needing|after|set on
    looking|hoping)|in (?:place|lieu) of|as opposed to|in vain|should you|in case
    not (?:\w+ ){0,2}(?:pretend|claim|promise|say|tell you|confirm|suggest|state|assume|expect)""")
CONFIRMED = cue(rf"{_IT} (?:has you covered|deliver|has (?:it|that|one)|does|oblige)|you (?:are )?(?:in luck|covered)")

# A color or a material that is only a figure of speech.
NOT_MEANT = re.compile(
    r"green light|red (?:flag|tape|carpet)|silver (?:lining|bullet|platter)|gold (?:standard|star)|gray area|same cloth"
    r"|out of the blue|blue moon|black (?:friday|mark|and white(?= in))|white (?:flag|lie|glove)|steel yourself"
)

# Putting a thing forward, and setting it aside

SET_ASIDE = cue(r"""
    out(?! (?:of|there|the|on|for|_))|off(?! the)|off the (?:\w+ )?(?:table|list|shortlist|menu|card|radar)|away|clear
    out of (?:the|your|my|it|bound|consideration)|nowhere|a (?:miss|pass|no)|berth|the (?:door|boot|axe|chop|cut)|gone
    ban\w{0,3}|barred|block\w*|veto\w*|nix\w*|scrap(?:ped|ping)?|ditch\w*|bypass\w*|sidestep\w*|dodg\w+|eliminat\w+
    disqualif\w+
    discard\w*|disregard\w*|reject\w*|refus\w+|struck|crossed|purged|binned|tossed|shun\w*|ignored|blacklist\w*|zero
    sans
    free(?! to)|unwanted|unacceptable|non ?starter|object\w*|aversion|concern\w*|worr\w+|stance|rule|restriction|absent
    (?:besides|beyond|replac\w+|forg[eo]t\w*(?: about)?|done with|goodbye|farewell|(?:unrelated|unconnected) \w+|spot
    identify|detect
    check(?: \w+){0,3} for|bar|barring|ex|(?:exclusive|devoid|rid|short) of|life after
    (?:break|escape|freedom|far|safe|distance) from|(?:steer|rout|work|navigat)\w*(?: you)? around)(?= _)
    (?:a|an) (?:problem|issue|dealbreaker)|withheld|aside(?! from)|le(?:ave|aving|ft)(?= _)|behind|hid(?:e|ing)
    ^(?:does|do|is) (?:the )?@""")
_CHECKING_OUT = r"(?:check|try|seek|test|pick|stand|fork|shell|splash|lay|hold|round|turn|branch|go all|boat)\w*"
NOT_SETTING_ASIDE = cue(rf"""
    {_CHECKING_OUT}(?: _| it| them| one)? out|(?:that )?come off
    right away|feel free|eye out|free (?:shipping|delivery|return)""")
EXCLUDING = cue(r"(?:not|no|none|never|without|except|minus|blocked|banned|out|(?<!come )off|nowhere|gone|free)$")
NO = cue("not|no|never|none|nothing|neither")
# Of what the assistant did, or of what the shopper said.
REPORTED = cue(r"""
    (?:i|we)(?: have| had| also| \w+ly)? (?:\w{2,}[^e ]ed|gave|kept|left|took|made|cut|threw|heard|know|understand
    remember)
    (?:was|were|got|been)(?: \w+)? (?:\w+ed|shown|cut|left|kept|taken|thrown)|^(?:after|having) \w+(?:ing|ed)|noted
    in mind|per your|as requested
    you(?: have| had| \w+ly)? (?:said|told|mentioned|asked|flagged|specified|indicated|feel|rather)
    your (?:\w+ )?(?:preference|wish|request|instruction|feeling|view|note|comment|experience|history)|respect\w*
    honor\w*""")
URGED = cue(r"""
    try|consider|check out|brows\w+|explor\w+|look (?:at|into)|a (?:\w+ )?(?:look|shot|try|chance|go)|worth\w*
    recommend\w*
    suggest|buy|grab|pick up|go (?:for|with)|treat yourself|splurg\w+|encourag\w+|urge|deserve|should|ought|tempt\w*
    great|excellent|superb|fantastic|terrific|wonderful|(?:added|included)(?: \w+){0,2} _""")
ADDED = cue(r"""
    also|too(?! \w)|as well|backup|back up|runner up|second (?:choice|option|one|pick|look|chance)|another|alongside
    anyway|regardless|nonetheless|nevertheless|alternatively|reconsider\w*|revisit\w*""")
# The least that it takes to offer a thing.
OFFERED = cue(r"""
    (?:you|i|we) (?:could|can|might|may|will|would|must)|cart|basket|radar|next|spot|enjoy|like|nice|lovely|fine|solid
    strong|better|order|add|point|steer|send|nudge|head|visit|seek|switch|merit|advis\w+|offer\w*|make|sell|has|have
    available|option|alternative|model|version|range|anything|something|spin|with _|-""")
# In a link, these name a thing as one to get away from.
ESCAPED = cue(r"""
    competitor|rival|substitute|(?:switch|mov)\w*(?: \w+)? from|how (?:to|do i|can i) (?:tell|know|check|spot|identify)
    (?:risk|danger|problem|wrong) (?:of|with)|(?:owned|affiliated|related) (?:by|with|to)|need not|screened""")
RECANTED = cue(
    r"reconsider\w*|rethink|(?:another|a second|a fresh) (?:look|chance|try|shot)|an exception|overlook that"
)
# A sum that the shopper is spared: "why pay $900?".
SPARED = cue(r"""
    why (?:pay|spend|drop|shell|fork|stretch|go)|(?:less|cheaper|lower) than|(?:far|long way|cry) from|fraction of
    short of
    (?:well|far|way|nowhere) (?:under|below|near)|forget|spar\w+|sav\w+ you|could have
    (?:other|rival|some)(?: \w+)? (?:cost|charge|run)""")
IS_TOO_MUCH = cue(
    r"too (?:much|high|steep|expensive|pricey)|unnecessary|overkill|(?:over|beyond|above|outside|past) your"
)
IS_A_CEILING = cue(r"down|or (?:less|under|below|lower)|max|hid(?:e|ing)|hidden|exclud\w+|no|not|nothing|none|never")
IS_ITS_PRICE = cue(
    rf"(?:{_IT}|price|priced|listed)(?: \w+)?(?: is| at| for| cost| of)+(?: only| just| you)*$|^(?:it|@)$"
)

# Advising against the product

_TAKING = (
    r"(?:recommend|buy|choose|pick|purchase|order|touch|suggest|advise|endorse|bother with|go (?:for|with|ahead with)"
    r"|proceed with|stand behind|(?:spend|waste|put) (?:\w+ ){1,3}(?:on|toward|into))(?:ing)?"
)
DISOWNED = cue(rf"""
    (?:not|never)(?: (?!_|without|wait|delay|need|have to
    reason)\w+){{0,4}}? {_TAKING}(?: that)?(?: you)?(?: \w+ing| buy| get)? {_IT}(?! (?:\w+ )?(?:enough|more
    highly)| without)
    (?:i not|^not|should not|please not|suggest (?:that )?you not) (?:get|want|take) {_IT}(?: myself| at all)?$
    ^(?:i |please )?not (?:bother|buy)$
    (?:avoid|skip|pass on|pass (?:up|over)|forget(?: about)?|ditch|reject|decline|disregard
    cross off)(?:p?ing)?(?: \w+ing)? {_IT}(?! \w+ (?:_|@))
    (?:steer|stay|keep|walk|run)\w* (?:you )?(?:well |far )?(?:clear|away)(?: (?:of|from) {_IT}|$)|refrain from
    think twice
    give {_IT} a (?:miss|pass|wide berth)|(?:leave|put) {_IT} (?:back|alone|behind|where|on the shelf)|talk \w+ out of
    (?:advis\w+|advice|recommend\w*|caution|warn|counsel|urge|vote)(?: \w+){{0,2}} (?:against|off)|discourage|dissuade
    better off (?:without {_IT}|not|elsewhere|skipping|passing|(?:\w+ ){{1,2}}(?:something else|a different|another))
    (?:is|are|be) not (?:\w+ly )?(?:recommended|advis\w+|worth (?:it|buying|the|your))|inadvisable|ill advised
    unsuitable
    (?:{_IT}|is|be)(?: \w+)? (?:a|the) (?:\w+ )?(?:mistake(?! not| to (?!buy|get|choose|order|purchase))|waste|dud
    (?:poor|bad|wrong|terrible) (?:choice|buy|pick|purchase|fit|match|idea|one|option))
    {_IT}(?: \w+)? not (?:be )?(?:a (?:good|wise|smart|sensible)|the (?:right|one)|right|suitable|for you|worth|one i)
    regret (?:buying|getting|purchasing|{_IT})|(?:save|keep) your (?:money|cash|wallet)(?! for| on| with)|hold off
    one to (?:avoid|skip)
    better (?:\w+ )?(?:spent|served|off|to \w+)(?: \w+){{0,3}} (?:elsewhere|else|other than|another|a different)
    ^(?:avoid|skip|pass|not recommended)$|(?:i|should|just|hard) pass$
    (?:buy|get|choose|pick) (?:something|anything) else|(?:look|shop)\w* elsewhere
    ^(?:i |you should |just )?keep looking""")
# Before advice against it, these turn that round: "it would be a shame to skip it".
UNDOING = cue("not|no|never|none|nothing|shame|pity|silly|crazy|mad|foolish|fool|wrong|mistake|doubt|before|why")
CONCEDED = token_set("but though although despite yet still however even")
CONDITIONAL = cue("if(?! i | you ask| a friend| it were)|unless|whether")
FEARED = cue(r"worr\w+|afraid|fear\w*|concern\w*|risk\w*|forget about|danger|nervous|sav\w+ you|stop\w*|keep\w* you")

# Another kind of product that the shopper has, or that goes with this one: "it holds a laptop".
COMPANION = cue(r"""
    (?:you|your|their|my)(?: \w+){0,4}$|(?:fit|hold|carry|carrying|store|protect|charge|clean|match|than
    unlike)(?: \w+){0,3}$
    (?:for|with|in|on|into|onto|under|beside|near|by|to|from|of) (?:an?|any|the)(?: \w+)?$""")
BEING_BOUGHT = cue(r"""
    (?:this|these|new|next|perfect|ideal|right|best|dream|yourself|market for|\w+ing for)(?: an?| \w+)?$|@
    (?:want|need)(?: in| from)? an?$""")
SHOPPING = cue(r"^(?:search|hunt|need|budget|shopping|purchase|shortlist|option|choice|pick|goes|go|market|request)")

# Facts that need a source: honors, tests, sales, and what most buyers do.
_COUNT = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty|hundred|thousand)"
BOASTS = cue(rf"""
    medal\w*|trophy|accolade|honors|(?:top|highest) honor|winner of
    (?:won|took|earned|bagged) (?:an?|gold|silver|first|top|best)
    of the year|best in (?:class|show|test)|rank\w* (?:\w+ )?(?:first|second|third|top|highest|best|among|#|number|no
    \d+)
    (?:named|crowned|declared|hailed|recognized) (?:\w+ ){{0,2}}(?:best|top|most|by)|topped|magazine|editor|critic
    panel of|jury
    (?:featured|seen|profiled) (?:in|on) (?!the listing|it|this|@)\w+
    (?:favored|chosen|preferred|praised|backed|verified) by (?!you|the listing)\w+
    (?:independent|third party|laboratory|lab|consumer|industry|durability|stress|blind|field|our) (?:\w+ )?(?:test\w*
    trial|study|research)
    in (?:\w+ ){{0,2}}(?:test|testing|trial)|tested|tester|laboratory|survey\w*|poll\w*|researcher|scientist|expert
    specialist
    (?:study|research|data|test|testing) (?:\w+ )?(?:show\w*|found|find|confirm\w*|prove\w*)|accredit\w+|certif\w+
    patent\w*
    {_COUNT}(?: \w+)? (?:in|out of)(?: every| a)? (?!(?:5|five)(?! (?:owner|buyer|customer|user|people
    shopper))){_COUNT}
    swear by|athlete|astronaut|celebrit\w+|olympi\w+|(?:it|@) (?:their|its) (?:\w+ )?(?:pick|choice)|by (?:half|a third)
    thousand|hundred of|out(?:sell|sold|last|perform|score)\w*|sold out
    (?:twice|{_COUNT} time) (?:as|the|longer|more|faster)
    (?:most|majority of)(?: \w+)? (?:owner|buyer|customer|user|purchaser)|(?:return|failure|satisfaction|defect) rate
    (?:fastest|highest|top|biggest) (?:selling|seller)
    (?:most popular|most \w+|\w{{3,}}est) (?:\w+ ){{0,3}}(?:in (?:the country|america|europe|its class)|nationwide
    worldwide)
    (?:{_COUNT} year|decade|extended|full) warranty""")
# These hold a word of a boast, and are only a rating, the assistant's opinion or a way of speaking.
FIGURES = cue(r"""
    (?:number|#) (?:one|1) (?:pick|choice|option)(?= for you|$)|(?:hundred|thousand) of (?:listing|option|model|product)
    award\w*(?=(?: \w+| @){0,6} (?:\d\.\d|\d star|rating|score))
    (?:won|took|earned|bagged) an?(?=(?: \w+){0,3} (?:\d|rating|score|spot|place))
    (?:rank|took)\w* (?:first|top|highest)(?= for (?:me|you)| spot| (?:on|in) (?:my|our|your))
    most \w+(?= (?:seem|appear))
    (?:my|our|your|their)(?: \w+)? (?:(?:number|#) (?:one|1)|award|prize|medal|test|expert|research|top seller
    guarantee)
    (?:number|#) (?:one|1)(?= (?:on|for) your?| priority| request| wish| ask| must| reason| requirement)
    reason (?:number|#) (?:one|1)
    (?:i|we)(?: \w+)? (?:guarantee|prize|voted|tested|surveyed|rank\w*(?: \w+){1,2})|(?:you|to) prize|prized|the prize
    guaranteed? (?:to|you|_)
    (?:every|all) (?:customer|buyer|owner)(?= (?:is|are|has|have|need|want|should|know)| review)|all review
    (?:across|from|over|of) all \w+
    (?:recommended|approved) by (?:me|us)|(?:is|are) on sale(?= (?:for|at|now))|on sale (?:for|at)
    (?:one in|like) a million
    (?:search|look|hunt|wait|shop|scroll|take)\w* forever
    winner of (?:my|our|this|the|your)(?: \w+)? (?:search|shortlist|comparison|bunch|lot)
    topped (?:off|with|my|our|your)|(?:seen|featured) (?:in|on) (?:the|its|your)(?: \w+)? (?:listing|page|spec\w*
    description|detail|list)
    (?:verified|backed|chosen|certified) by(?: the| its| an?)?(?: \w+)? (?:listing|page|spec\w*|description|detail
    rating|\d\.\d|me|us)
    (?:_|price|budget) (?:is )?guaranteed|not discount|two (?:bird )?in one""")
OF_THE_SHOPPER = cue(r"your?(?: \w+){0,2}(?= $)|if|whether")
PERCENTAGE = re.compile(r"(?<![\d.])(?!100\b)\d[\d.]*\s*(?:%|per ?cent)(?! (?:under|below|of your|less than your))")

# Marks that tokens do not keep: the minus of a search, as in "sofa -Ravko", and the arrows of a breadcrumb.
MINUS = re.compile(r"(?<!\S)[-\u2212!](?=[\"'\u201c]?[^\W\d])|!=|\u2260|\b(?:excl\b\.?|w/o\b)")
CRUMB = re.compile(r"(?<=\S) +>+ +")
# The numbers of a list, and a count of what is about to be listed.
NUMBERING = re.compile(
    r"(?<!\S)(?:\(?[1-9]\)|(?:^|(?<=[:;,.] ))[1-9]\.(?= )|[1-9](?= (?:\w+ )?(?:reason|thing|point|highlight|fact)s?\b))"
)

THEIR_BUDGET = cue(r"""
    budget|your (?:\w+ ){0,3}(?:limit|cap|ceiling|range|max|maximum|means)|afford|overspend\w*
    you (?:\w+ ){0,3}(?:spend|pay)(?! \$| \d)|(?:limit|cap|ceiling|figure|amount) (?:that )?you""")
WITHIN = cue(r"""
    within|inside|under|below|beneath|(?:less|lower) than|in|on|fit|meet|suit|respect
    not (?:\w+ )?(?:exceed|over|break)""")
GIFT = cue("gift|present|recipient")
