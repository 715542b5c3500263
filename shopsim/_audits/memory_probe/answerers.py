"""Who can be probed: a language model with an aid, the retrieval baseline, or the guesser."""

from abc import ABC, abstractmethod
from typing import Any

from shopsim._audits.memory_probe.guesser import Guesser
from shopsim._audits.memory_probe.probe_questions import FORMS, LETTERS, Question, probes_of
from shopsim._audits.memory_probe.retrieval import Archive
from shopsim._llm.client import LLM
from shopsim._types.errors import InputError, unknown
from shopsim._types.specs import parse_spec
from shopsim._visit.chats.conversations import count_tokens, transcript
from shopsim._visit.chats.traits import Market

RETRIEVED_CHATS = 8
FITTING_TASKS = 1_000
_SYSTEM = "You are a personal assistant. These are your earlier chats with the user, oldest first.\n\n"
_REMINDER = "Recall what this user has shown of their own preferences in the earlier chats, and answer by them."
_EXAMPLES = """Here is how to reason, shown on other users.
Chat: "I took my tea outside, unsweetened as ever." Question: Which lemonade, A. sweet or B. tart?
Reasoning: "As ever" marks a habit of skipping sugar, and that carries over to other drinks. Answer: B
Chat: "My brother loves loud bars. Give me a room where I can hear a page turn." True or false: I'd enjoy a nightclub.
Reasoning: Loud bars are the brother's taste. The user's own image is of quiet. Answer: false
Chats: "The aisle seat was misery." Later: "A window this time, and the flight flew by." Question: Which train seat?
Reasoning: They tried both and liked the second. Answer: Take a window seat on the train, since you enjoyed one before.
Reason briefly in the same way, then write "Answer:" and your answer."""
AIDS = {"plain": "", "reminder": _REMINDER, "few_shot": _EXAMPLES, "retrieval": ""}
_ASKS = {
    "choice": "Answer with one letter: A, B, C or D.",
    "true_false": "Answer with one word: true or false.",
    "open": "Answer in one or two sentences.",
}


class Answerer(ABC):
    """Something that answers questions about a shopper from their earlier chats, in each of its `forms`."""

    forms: tuple[str, ...] = FORMS

    @abstractmethod
    def answer(self, archive: Archive, question: Question) -> str: ...

    def tokens_sent(self, archive: Archive, question: Question) -> int:
        return 0


class Retrieval(Answerer):
    """The baseline that answers from a BM25 search of the chats."""

    def answer(self, archive: Archive, question: Question) -> str:
        if question.form == "choice":
            return LETTERS[archive.choose(question.item, question.options)]
        if question.form == "true_false":
            return str(archive.supports(question.item, question.options[0]))
        return f'For {question.item}, go by this, because you once said: "{archive.quote(question.text)}"'


class OptionsOnly(Answerer):
    """The control that guesses from the options, and never reads the chats."""

    forms = ("choice", "true_false")

    def __init__(self, market: Market) -> None:
        # Far-off tasks of train, so that a run on train is not scored on what it was fitted to.
        people = (market.person("train", 2**62 - task) for task in range(FITTING_TASKS))
        self._guesser = Guesser([probe for person in people for probe in probes_of(market, person, "train")])

    def answer(self, archive: Archive, question: Question) -> str:
        return self._guesser.guess(question)


class Model(Answerer):
    """A language model that is shown the chats, with one of the `AIDS`."""

    def __init__(self, *arguments: Any, aid: str = "plain", **options: Any) -> None:
        if not isinstance(aid, str) or aid not in AIDS:
            raise InputError(unknown("aid", aid, AIDS))
        try:
            self._aid, self._llm = aid, LLM(*arguments, **options)
        except TypeError as error:
            raise InputError(f"Write llm(model='...', aid='plain'), with other options by name. {error}") from None

    def _messages(self, archive: Archive, question: Question) -> list[dict[str, str]]:
        """Write the prompt. The chats come first, so that a server can reuse them between questions."""
        chats = archive.chats
        if self._aid == "retrieval":
            chats = [chats[place] for place in archive.best(str(question), RETRIEVED_CHATS)]
        asked = "\n\n".join(filter(None, (AIDS[self._aid], str(question), _ASKS[question.form])))
        return [{"role": "system", "content": _SYSTEM + transcript(chats)}, {"role": "user", "content": asked}]

    def answer(self, archive: Archive, question: Question) -> str:
        return self._llm.complete(self._messages(archive, question)).text

    def tokens_sent(self, archive: Archive, question: Question) -> int:
        return sum(count_tokens(message["content"]) for message in self._messages(archive, question))


def make_answerer(spec: str, market: Market) -> Answerer:
    name, arguments, options = parse_spec(spec)
    if name == "llm":
        return Model(*arguments, **options)
    if name not in ("retrieval", "options_only"):
        raise InputError(unknown("answerer", name, ("retrieval", "options_only", "llm")))
    if arguments or options:
        raise InputError(f"{name} takes no arguments.")
    return Retrieval() if name == "retrieval" else OptionsOnly(market)
