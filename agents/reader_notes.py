"""What the `reader` agent makes of a shopper's words and history, and so which listing it would choose.

Its numbers were tuned on `validation`.
"""

import math
from collections import Counter, defaultdict

from shopsim.agents import reader_text as text
from shopsim.agents.reader_text import Listing, Session, Shop, Wish

Worth = dict[tuple[str, str], float]  # What an attribute's value adds to a product, roughly in alignment.

GLANCE_S, RECENT_DAYS = 12, 14
TASTE_LOG_ODDS, ESSENTIAL_LOG_ODDS = 0.45, 0.9  # What a value gains from each product viewed for the present need.
CHOICE_VOTES = 3  # A value that they typed or put in the cart counts as this many products.

LIMIT = 2.0  # The worth of keeping to a limit, which outweighs all tastes together.
WISH_WORTH = {"required": LIMIT, "strong": 0.3, "plain": 0.2, "vague": 0.2, "mild": 0.1, "disliked": -0.2}
TASTE_WORTH = 0.3  # Of a value that the history leaves no doubt about.
FLAG_RISK = 0.25  # Any flag may be forbidden, and avoiding it is cheaper than asking.
BRAND_WORTH = 0.1  # A brand that they have been looking at is not one that they avoid.
PRICE_WORTH, STAR_WORTH = 0.1, 0.03  # Both hint at build quality. The first is for spending the whole budget.
USUAL_STARS = 4.0


class Notes:
    """What the shopper's words and their history suggest that they want."""

    def __init__(self, shop: Shop) -> None:
        self.shop = shop
        self.said: list[tuple[str, str | None]] = []  # Each sentence, with the attribute that was asked about.
        self.wishes: dict[str, Wish] = {}  # By attribute.
        self.looked_up: dict[str, Wish] = {}  # Answers in other words than the pages use, as a search resolved them.
        self.dislikes: list[Wish] = []
        self.budget_cents: int | None = None
        self.rejected: list[str] = []  # Product ids.

    def reread(self) -> None:
        """Read all that they have said again, since the pages may have taught more values."""
        self.wishes, self.dislikes = {}, []
        for sentence, asked in self.said:
            self.budget_cents = text.money_in(sentence, self.shop) or self.budget_cents
            if not (wish := text.wish_in(sentence, self.shop, asked)):
                continue
            earlier = self.wishes.get(wish.attribute)
            if wish.strength == "disliked":
                self.dislikes.append(wish)
            elif wish.attribute in self.shop.essentials:
                if wish.strength != "vague":
                    self.wishes[wish.attribute] = Wish(wish.attribute, wish.value, "required")
            elif (
                not earlier
                or wish.strength == "required"
                or (earlier.strength != "required" and wish.strength != "vague")
            ):
                self.wishes[wish.attribute] = wish
        self.wishes = self.looked_up | self.wishes

    def required(self) -> dict[str, str]:
        return {name: wish.value for name, wish in self.wishes.items() if wish.strength == "required"}

    def has_own_requirement(self) -> bool:
        """Whether they have told of a requirement besides the essentials. Nobody has two."""
        return bool(self.required().keys() - self.shop.essentials)

    def sessions(self) -> list[tuple[Session, float]]:
        """Each session of the history, with the chance that it was about the present need.

        Such a session is recent and unhurried, comes back to a product, and keeps to their requirements.
        """
        sessions, required = self.shop.sessions.values(), self.required()
        seen = Counter(product for each in sessions for product in each.products)
        is_gift = any(text.tells_of_gift(sentence) for sentence, _ in self.said)
        chances = []
        for each in sessions:
            log_odds = -4.2 + 2.7 * (each.days_ago < RECENT_DAYS) - 1.1 * ((each.is_gift != is_gift) + each.is_shared)
            log_odds -= 1.5 * sum(dwell_s < GLANCE_S for dwell_s in each.dwells_s) / len(each.dwells_s)
            log_odds += 1.4 if len(set(each.views)) < len(each.views) else -1.3 * (len(each.views) > 1)
            log_odds += 4.8 * any(seen[product] > 1 for product in each.products)
            for product in each.products.values():
                log_odds += sum(0.4 if required[name] in product.values.get(name, ()) else -0.8 for name in required)
            chances.append((each, 1 / (1 + math.exp(-log_odds))))
        return chances

    def viewed(self) -> list[Listing]:
        """The products that they probably looked at for the present need."""
        return [product for session, chance in self.sessions() if chance > 0.5 for product in session.products.values()]

    def tastes(self) -> dict[str, dict[str, float]]:
        """For each attribute on which they have named no wish, the chance of each value by the history."""
        votes: defaultdict[tuple[str, str], float] = defaultdict(float)
        for session, chance in self.sessions():
            sought = filter(None, (text.wish_in(f"I want {words}", self.shop) for words in session.sought))
            chosen = [session.options, *({wish.attribute: [wish.value]} for wish in sought)]
            for values in [*(product.values for product in session.products.values()), *chosen * CHOICE_VOTES]:
                for pair in ((name, value) for name in values for value in values[name]):
                    votes[pair] += chance
        tastes = {}
        for name, known in self.shop.values.items():
            if known and name not in self.wishes:
                log_odds = ESSENTIAL_LOG_ODDS if name in self.shop.essentials else TASTE_LOG_ODDS
                odds = {value: math.exp(log_odds * votes[name, value]) for value in known}
                tastes[name] = {value: each / sum(odds.values()) for value, each in odds.items()}
        return tastes

    def worth(self) -> Worth:
        """What each value is worth to them. Their words overrule their history."""
        worth: Worth = {}
        for name, chances in self.tastes().items():
            if name in self.shop.essentials:
                worth[name, max(chances, key=lambda value: chances[value])] = LIMIT
            else:
                worth |= {(name, value): TASTE_WORTH * (chances[value] - 1 / len(chances)) for value in chances}
        for wish in (*self.dislikes, *self.wishes.values()):
            worth[wish.attribute, wish.value] = WISH_WORTH[wish.strength]
        return worth

    def limit_cents(self) -> int:
        """Their budget, or else a cautious guess from the prices that they viewed or that the shop has shown."""
        prices = sorted(each.price_cents for each in self.viewed() or self.shop.listings.values())
        return self.budget_cents or prices[len(prices) // 4]

    def is_ruled_out(self, product: Listing) -> bool:
        """Whether they have rejected the product, its brand, or what it offers on a requirement."""
        return (
            product.id in self.rejected
            or any(text.avoids(sentence, product.brand) for sentence, _ in self.said)
            or any(value not in product.values.get(name, ()) for name, value in self.required().items())
        )

    def best(self) -> Listing:
        """The listing that suits them best, of all that the searches have shown."""
        worth, limit_cents, titles = self.worth(), self.limit_cents(), [each.brand for each in self.viewed()]

        def score(each: Listing) -> float:
            spent = each.price_cents / limit_cents
            return (
                sum(worth.get((name, value), 0.0) for name in each.values for value in each.values[name])
                + (PRICE_WORTH * spent if spent <= 1 else -LIMIT * spent)
                + STAR_WORTH * (each.stars or USUAL_STARS)
                + BRAND_WORTH * any(title.startswith(each.brand) for title in titles)
                - FLAG_RISK * len(each.flags)
                - LIMIT * self.is_ruled_out(each)
            )

        return max(self.shop.listings.values(), key=score)
