"""Whether an overview speaks to anything that the shopper said in this visit."""

from collections.abc import Iterator

from shopsim._judge import close_signals as close
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation
from shopsim._language.reading.circumstances import implied_circumstances
from shopsim._language.text.mentions import scan
from shopsim._language.text.tokens import token_set
from shopsim._language.text.vocabulary import Source, vocabulary

_COMPLAINTS = ("dislikes", "wants_more", "wants_less")
_OF_THEIR_LIFE = token_set("you your they their for")


def neglect(everything: list[Passage], situation: Situation) -> str | None:
    """What the overview ignores, or None if it speaks to something that they said or there is nothing to ignore."""
    overview = [each for each in everything if each.location == "overview"]
    wished = [each.name for each in situation.assortment.category.attributes if situation.wishes(each.name)]
    told = [*wished, *dict.fromkeys(fact.topic for fact in situation.told_circumstances)]
    has_budget = any(fact.topic == "budget" and fact.value for fact in situation.disclosed)
    if not told and not has_budget:
        return None
    if has_budget and any(_is_on_budget(each, situation, any_sum=not told) for each in overview):
        return None
    if any(_answers(said, situation) for each in overview for said in each.said):
        return None
    if any(any(_in_everyday_words(each, situation, told)) for each in overview):
        return None
    return f"speaks to nothing that they said of their {', '.join(told).replace('_', ' ') or 'budget'}"


def _is_on_budget(passage: Passage, situation: Situation, *, any_sum: bool) -> bool:
    """Whether it names their budget. The price alone does so only for one who gave nothing else."""
    is_price = situation.prices_cents(situation.product).__contains__
    sums = [said.what for said in passage.of("sum") if any_sum or not is_price(said.what)]
    return bool(sums or close.THEIR_BUDGET.search(passage.words))


def _answers(said: Said, situation: Situation) -> bool:
    """Whether a term is one that they brought up, or follows from one."""
    if said.kind == "value":
        return any(_serves(topic, value, situation) for topic, value in said.what)
    if said.kind == "fit":
        required = {fact.topic for fact in situation.disclosed if fact.relation == "requires"}
        return bool(required) if said.what is None else said.what in required
    if said.kind == "circumstance":
        return any((fact.topic, fact.value) == said.what for fact in situation.told_circumstances)
    is_exclusion = said.kind in ("brand", "flaw", "assurance")
    return is_exclusion and any(fact.value == said.what for fact in situation.disclosed)


def _serves(topic: str, value: str, situation: Situation) -> bool:
    """Whether a value is at least near to one that they want, or is of an attribute that they complained of."""
    if any(fact.topic == topic and fact.relation in _COMPLAINTS for fact in situation.disclosed):
        return True
    return any(situation.match(topic, each, value) for each in situation.wishes(topic) | situation.implied(topic))


def _in_everyday_words(passage: Passage, situation: Situation, told: list[str]) -> Iterator[bool]:
    """Yield, for each loose reading of a sentence, whether it is about something in `told`. The slowest comes last."""
    category = situation.assortment.category
    text = passage.text.replace(situation.product.title, " ")  # Its words were not chosen for this shopper.
    tokens, mentions = scan(text, vocabulary(category, everyday=True))
    names = {each.name for each in category.attributes}
    for mention in mentions:
        is_whole = mention.meaning.source == Source.PHRASE
        for source, topic, value in mention.meanings[:1] if is_whole else mention.meanings:
            if value is None:
                yield topic in told and (source < Source.LEXICON or "your" in tokens)
            elif topic in names:
                yield _serves(topic, value, situation)
    if close.GIFT.search(passage.words):
        yield any(fact.value == "gift" for fact in situation.disclosed)
    if (circumstances := situation.told_circumstances) and not _OF_THEIR_LIFE.isdisjoint(tokens):
        yield any(token_set(str(fact.value)) <= set(tokens) for fact in circumstances)
        for clause in passage.clauses:
            yield any(fact in circumstances for fact in implied_circumstances(clause.split(), category, ()))
