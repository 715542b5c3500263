"""Finding, in a shopper's earlier chats, the few things that they said of themselves on a subject."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

STEM_LETTERS = 5
_ACQUAINTANCES = (
    "mother|father|mom|dad|sister|brother|cousin|aunt|uncle|niece|nephew|grand\\w+|friend|pal|neighbor|coworker|"
    "colleague|boss|teacher|landlord|doctor|dentist|barber|hairdresser"
)
_ABOUT_ANOTHER = re.compile(rf"(?:my|our|a) (?:\w+ )?(?:{_ACQUAINTANCES})\b", re.IGNORECASE)

Chats = Sequence[Sequence[str]]


def _stems(text: str) -> set[str]:
    return {word[:STEM_LETTERS] for word in re.findall(r"\w+", text.casefold())}


class ChatIndex:
    """What the shopper said, oldest first, without the lines whose subject is someone else."""

    def __init__(self, chats: Chats) -> None:
        latest_first = dict.fromkeys(line for chat in reversed(chats) for line in reversed(chat[::2]))
        self.lines = [line for line in reversed(latest_first) if not _ABOUT_ANOTHER.match(line)]
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, line in enumerate(self.lines):
            for stem in _stems(line):
                self._places[stem].append(place)

    def best(self, queries: Sequence[str], count: int) -> list[str]:
        """The lines that best match any one of the queries, oldest first. A shared word counts by its rarity."""
        scores: Counter[int] = Counter()
        for query in queries:
            matches: defaultdict[int, int] = defaultdict(int)
            for places in (self._places[stem] for stem in _stems(query) if stem in self._places):
                rarity = round(1000 * math.log(len(self.lines) / len(places)))  # Whole, so that any order adds alike.
                for place in places:
                    matches[place] += rarity
            scores |= Counter(matches)
        ranked = sorted(scores, key=lambda place: (-scores[place], -place))
        return [self.lines[place] for place in sorted(ranked[:count])]


@lru_cache(maxsize=4)
def index_of(chats: Chats) -> ChatIndex:
    return ChatIndex(chats)
