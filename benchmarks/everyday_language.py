"""How well version 1 understands everyday language: `python benchmarks/everyday_language.py [FOLDER]`.

The folder has `questions.tsv`, `lines.tsv` and `paraphrases.tsv`, or some of them. Those in `benchmarks/language` are
model-written and model-labelled, by models that saw neither the rules nor the examples. Do not tune on them.
"""

import csv
import random
import sys
from collections import Counter
from pathlib import Path

import shopsim
from shopsim._language.questions import understand
from shopsim._language.reading.faithfulness import faults
from shopsim._language.reading.replies import read_reply
from shopsim._language.shopper import RulesShopper
from shopsim._visit.visit import Context, Visit
from shopsim._world.world import load_world

SETS = Path(__file__).with_name("language")
FIRST_PARAPHRASED_TASK = 4000
OPPOSITES = {"wants": "dislikes", "dislikes": "wants", "likes": "avoids", "avoids": "likes"}
CATEGORIES = load_world(shopsim.Config(version=1)).catalog.categories


def as_labelled(topic):
    """The labels count a question on pets or children as one on the household."""
    return "household" if topic in ("pets", "children") else topic


def questions(rows):
    right = 0
    for row in rows:
        understood = understand(row["question"], CATEGORIES[row["category"]])
        right += set(map(as_labelled, understood)) == set(filter(None, row["topics"].split(",")))
    print(f"Questions with exactly the right topics: {right} of {len(rows)}")


def spelled(fact):
    relation = "wants" if fact.relation in ("prefers", "at_least", "requires") else fact.relation
    value = fact.value // 100 if fact.topic == "budget" else fact.value
    return fact.topic, relation, "" if value is None else str(value)


def is_backwards(fact, meant):
    topic, relation, value = fact
    has_the_rule = topic in ("household", "ethics") and any(each[:2] == (topic, "avoids") for each in meant)
    denies_a_rule = relation == "no_preference" and has_the_rule
    invents_a_rule = relation == "avoids" and (topic, "no_preference", "") in meant
    return denies_a_rule or invents_a_rule or (topic, OPPOSITES.get(relation), value) in meant


def lines(rows):
    counts = Counter(right=0, wrong=0, backwards=0)
    for row in rows:
        meant = {(*each.split(" ", 2), "")[:3] for each in row["facts"].split("; ") if each}
        meant -= {("occasion", "is", "own_use")} if ("occasion", "is", "replacement") in meant else set()
        asked = ("request", ()) if row["asked"] == "request" else ("answer", (as_labelled(row["asked"]),))
        facts = read_reply(row["words"], CATEGORIES[row["category"]], *asked)
        read = {spelled(fact) for fact in facts if fact.topic != "priorities"}
        backwards = any(is_backwards(fact, meant) for fact in read - meant)
        counts.update(right=read == meant, wrong=bool(read - meant), backwards=backwards)
    print(
        "Lines of {} read exactly: {right}, with a wrong fact: {wrong}, backwards: {backwards}".format(
            len(rows), **counts
        )
    )


def speeches(count):
    """The speeches that the paraphrases were written for, one from each task."""
    said, rng = [], random.Random(FIRST_PARAPHRASED_TASK)

    class Recording(RulesShopper):
        def say(self, speech):
            said.append(speech)
            return super().say(speech)

    config = shopsim.Config(version=1, split="validation", categories=list(CATEGORIES), attention_s=900)
    context = Context.of(config, Recording())
    for task in range(FIRST_PARAPHRASED_TASK, FIRST_PARAPHRASED_TASK + count):
        said.clear()
        visit = Visit(context, task)
        topics, circumstances = visit.assortment.topics, [each.name for each in visit.assortment.category.circumstances]
        for topic in (rng.choice(topics), "budget", rng.choice(circumstances), "priorities", rng.choice(topics)):
            visit.step(shopsim.Ask(topic=topic))
        visit.step(shopsim.Show(shopsim.Belief(visit.view()).best()))
        yield said[task % len(said)]


def paraphrases(rows):
    spoken = list(speeches(max(int(row["id"]) for row in rows) + 1))
    rejected = Counter(row["kind"] for row in rows if faults(row["text"], spoken[int(row["id"])]))
    for kind, count in Counter(row["kind"] for row in rows).items():
        print(f"Rejected, of {count} {kind}: {rejected[kind]}")


def main(folder=SETS):
    for measure in (questions, lines, paraphrases):
        if (path := Path(folder, f"{measure.__name__}.tsv")).exists():
            with path.open(encoding="utf-8", newline="") as file:
                measure(list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")))


if __name__ == "__main__":
    main(*sys.argv[1:])
