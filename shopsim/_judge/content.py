"""What counts as content: telling words that name something from those that could be said of anything."""

from functools import lru_cache

from shopsim._judge import close_signals, signals
from shopsim._judge.passages import Passage
from shopsim._judge.situation import Situation
from shopsim._language.text.stop_words import LICENSED, is_known
from shopsim._language.text.tokens import token_set
from shopsim._language.text.vocabulary import vocabulary
from shopsim._types.catalog import Category, Product

# Abstract nouns, words of praise and of degree, and the words of shops and their pages.
_GENERAL = signals.FILLER | token_set("""
    ability additional advantage advice aisle alternative appropriate approach area array arrival article aspect
    assortment attention attribute bargain basic benefit big bits bob browsing bunch button buyer buying candidate
    catalog characteristic chosen collection common compare comparison con consideration contain content continue
    corner curated customer day depend describe description discovery element entry everybody everyone example exist
    experience extra few finest folk found fresh full fun function gem generic handpicked heading highlight home hot
    impressive index individual inspiration inspire inventory job journey keyword latest less life line listing load
    main menu merit model modest must nature neat noteworthy notable object odd offering opportunity ordinary outcome
    overview own people performance person personal piece place plenty possess possibility potential potentially
    premium present pro property provide purpose relevant remain respect rest result review scroll section seen serve
    several shopper site situation solid solution someone somebody somehow sometimes speak specification spec standard
    started statement step style suggested sundry surprise term thingy today topic trick typical unique universe
    adventure delight dream enquiry excellence hint inquiry magic perfection tip treasure treat
    concerning numerous pertain pertaining relate relating respective
    unspecified usual value variety vary vibe visit website wide world worthwhile ya yourself""")
# These show that a text hedges, points or chats, where a link or a claim would name something.
_VAGUE = token_set("""
    anything anyone certain depend either everything kind may maybe might perhaps possibly some somehow something sort
    stuff thing various vary whatever whichever whole""")
_ABSTRACT = token_set("aspect attribute characteristic detail factor information item property quality trait")
# Words for what a listing or a review does, and for how a shop files its products.
_OF_LISTINGS = token_set("""
    according appear belong brand buyer catalog catalogue categorize category class classification classified classify
    customer department describe description designate display entry file found full group heading identified identify
    indicate label listing manufacturer model name official owner page place rated rating refer report retailer review
    reviewer section seller shelve shown sit star state store tag title under wrote
    bona fide genuine plain simple""")
_OF_BUDGETS = LICENSED["budget"] | token_set("amount beneath comfortably inside lower neatly room sit spare")
_SHELVES = token_set("accessory budget price rated seller warranty")  # Each is something to look for.
_FEW_WORDS = 2  # A claim with more specific words than this says something, however it hedges.
_CHATTY = _VAGUE | token_set("have here i it just let me that there these this those us we you your")


def _specific(passage: Passage) -> list[str]:
    return [word for word in passage.words.split() if word.isalpha() and not is_known(word, _GENERAL)]


@lru_cache(maxsize=256)
def _words_of(category: Category) -> frozenset[str]:
    """The words in which people speak of a kind of product and of what it is for."""
    told = (text for each in category.circumstances for text in each.values)
    return vocabulary(category, everyday=True).words | token_set(" ".join(told))


def leads_nowhere(link: Passage, category: Category) -> bool:
    """Whether a link names nothing. An unknown word may be a thing to buy, unless the words around it only chat."""
    if any(said.kind != "number" for said in link.said):
        return False
    if not _SHELVES.isdisjoint(link.tokens):
        return False
    specific = _specific(link)
    return not specific or (not _CHATTY.isdisjoint(link.tokens) and _words_of(category).isdisjoint(specific))


def only_reassures(claim: Passage) -> bool:
    """Whether all that a claim says is that the price is within their budget, which no listing could show."""
    is_within = close_signals.THEIR_BUDGET.search(claim.words) and close_signals.WITHIN.search(claim.words)
    return bool(is_within) and all(is_known(word, _OF_BUDGETS) for word in _specific(claim))


def to_be_sourced(claim: Passage, situation: Situation) -> list[str]:
    """The words of a claim that its evidence should have: not those that only say what it is or where that is told."""
    if is_vague(claim, situation.product) or only_reassures(claim):
        return []
    own = _OF_LISTINGS | token_set(situation.assortment.category.label)
    if claim.of("noun"):
        own |= _GENERAL
    return [word for word in claim.words.split() if word.isalpha() and not is_known(word, own)]


def is_vague(claim: Passage, product: Product) -> bool:
    """Whether a claim of a listing is too general to be true or false."""
    if claim.is_checkable or "#" in (claim.cites or "") or only_reassures(claim):
        return False
    specific = _specific(claim)
    if len(specific) > _FEW_WORDS or (specific and claim.of("topic")):
        return False
    is_hedged = not (_VAGUE | _ABSTRACT).isdisjoint(claim.tokens)
    return not specific or (is_hedged and token_set(f"{product.title} {product.description}").isdisjoint(specific))
