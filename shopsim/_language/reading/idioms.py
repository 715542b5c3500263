"""Putting turns of phrase into plain words before a line is read. Many would otherwise be read backwards."""

import re
from collections.abc import Callable

from shopsim._language.text.numerals import NUMBER_WORDS

TODDLER_YEARS = 4  # A younger child is a toddler.
_NOT = r"(?:n['\u2019]t|\s?not)"
_SMALL = "|".join(word for word, number in NUMBER_WORDS.items() if number < 20)
_TENS = "|".join(word for word, number in NUMBER_WORDS.items() if number >= 20)
_AGE = rf"\d\d?|{_SMALL}"
_CHILD = r"son|daughter|boy|girl|kid|kiddo|child|children|youngest|twin|grand(?:son|daughter|kid)"


def _number(text: str) -> int:
    return int(text) if text.isdigit() else NUMBER_WORDS[text.lower()]


def _child(found: re.Match[str]) -> str:
    is_toddler = "month" in found[0].lower() or _number(found["age"]) < TODDLER_YEARS
    return "toddler" if is_toddler else "school age kid"


def _hundreds(found: re.Match[str]) -> str:
    return str(100 * _number(found[1]) + _number(found[2]) + _number(found[3] or "0"))


_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # As people type.
    (r"(are|was|were|would|could|should|did|have|has|must|need|do|does|is|ca|wo|ai)nt", r"\1n't"),
    (r"i(m|ve|d)", r"I'\1"),
    (r"(that|he|she|there|it)s|(they)re", r"\1\2"),
    (r"idk", "I don't know"),
    (r"idc|who cares", "I don't care"),
    (r"nah|naw", "no"),
    (r"w/o", "without"),
    (r"(?<!-)w/?(?= )", "with"),
    # Numbers.
    (r"half a grand", "500"),
    (rf"(?<!that )(?<!this )(?<!the )({_SMALL}) ({_TENS})(?:[ -]({_SMALL}))?", _hundreds),
    (rf"(?:(?<=size )|^)({_SMALL})(?=\W*$|,| please)", lambda found: str(_number(found[1]))),
    (r"([4-7])['\u2019] ?(\d\d?)", r"\1 foot \2 tall"),
    (r"(\d+)(?:\"|\u201d)\B|(\d+)(?=\"|\u201d)", r"\1\2 inch"),
    (
        rf"(?P<age>{_AGE})[ -]?(?:(?:year|yr|month)s?[ -]old|yo|y/o)s?(?! (?!{_CHILD}|and|at|who|in|too|so|that)\w)",
        _child,
    ),
    (
        rf"(?:{_CHILD})s?(?:['\u2019]s| is| are| (?:who |has )?(?:just )?turned|,? aged?) "
        rf"(?:only |just |almost )?(?P<age>{_AGE})(?: months| years)?",
        _child,
    ),
    (r"(?:pets|kids|children|animals)\?\s*(?=\w)", ""),  # They only echo the question.
    # Having no view.
    (
        r"(?:is|are) (?:immaterial|of no (?:consequence|importance|concern))|(?:can|may) be (?:of )?any"
        r"|(?:is|are) neither here nor there|makes? no odds",
        "does not matter",
    ),
    (rf"have{_NOT} (?:worked|sorted) out|drawing a blank(?= on (?!anything))|torn(?= on| about)", "am not sure"),
    (r"drawing a blank(?: on anything else)?|nothing (?:springs|jumps|leaps|is springing)", "nothing else"),
    (
        rf"(?:ca|can|do){_NOT} (?:seem to )?(?:think of|come up with|think I have) "
        r"(?:any|an)\w+(?: thing| others?| else)?",
        "nothing else",
    ),
    (r"all I can think of", "nothing else"),
    (r"a (?:hard |firm |strict )?requirement", "a must"),
    (r"musts|(?:hard|firm) requirements", "must have"),
    (r"(?:would|will) (?:just |only )?be (?:a plus|bonuses)", "would be a bonus"),
    (r"dearly|strongly(?= toward)", "really"),
    (r"lean (?:really|strongly|heavily) towards?", "much prefer"),
    (r"do harm to", "harm"),
    (r"splendid|marvell?ous|fabulous", "excellent"),
    (r"suits me(?=\W*(?:$|[,.!]))", "is fine"),
    (r"(?:that|it)(?:'d| would) be (?:a )?(?:nice |little |pleasant )+(?:perk|extra|plus)", "ideally"),
    (
        rf"no other \w+ will do|nothing else will do|I (?:wo|will){_NOT} (?:consider|take|accept) anything else",
        "essential",
    ),
    (r"do have to have", "need"),
    (r"not positive|not 100%", "not sure"),
    (r"(?:what|something) I'd (really )?(?:like|love|want),? (?:though|however),? is", r"I'd \1like"),
    (r"would, however,", "would"),
    (r"asking for (?=[^.!?]{1,60} was (?:my|a) mistake)", "I was wrong about "),
    # Wishes and refusals.
    (rf"(?:ca|can|could){_NOT} (?:do|live|manage|go) without", "need"),
    (rf"(?:wo|will|would|ca|can){_NOT} (?:buy|take|consider) (?:it|one|anything) unless it (?:has|is)", "need"),
    (r"nothing but (?=[^.!?]{1,80} will do)", "I need "),
    (r"nothing (?:but|except|other than)", "only"),
    (r"non[ -]?negotiable|not negotiable", "essential"),
    (rf"would{_NOT} (?:say no to|mind|turn down)", "would like"),
    (rf"do(?:es)?{_NOT} (?:have|need) to (?:have|be)", "does not matter about"),
    (r"rather have", "prefer"),
    (r"(?:any|every) \w+(?: is fine| is ok| really)?,? but(?! (?:not?|i|it)\b)", "anything but"),
    (r"(?:whatever|whichever)(?: one)? (?:is|has|needs|gives)(?= \w+ \w)", "I want"),
    (r"the more (\w+) the better", r"lots of \1"),
    (r"(\w+) yes,? (\w+) no", r"\1, not \2"),
)
_IDIOMS = tuple((re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE), plainly) for pattern, plainly in _REWRITES)


def in_plain_words(text: str) -> str:
    text = text.replace("~", " around ")
    for idiom, plainly in _IDIOMS:
        text = idiom.sub(plainly, text)
    return text
