"""How often the offline shopper understands real sellers: `python benchmarks/understanding.py QUESTIONS.tsv`.

The file has the columns `attribute` and `question`, as labelled by the annotators of PSCon (Zou et al., CC BY 4.0).
Each question on brand, price, color or material is put to every category.
"""

import csv
import re
import sys
from pathlib import Path

from shopsim._catalog.documents import PACKAGE
from shopsim._catalog.generate import generate
from shopsim._language.questions import understand

LABELS = {"brand": r"\bbrand", "budget": r"\bprice", "color": r"\bcolou?r", "material": r"\bmaterial"}


def main(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    cases = [
        (row["question"], topic) for row in rows for topic in LABELS if re.search(LABELS[topic], row["attribute"], re.I)
    ]
    for product_set in generate(PACKAGE / "catalogs").product_sets:
        found = sum(topic in understand(question, product_set.category) for question, topic in cases)
        print(f"{product_set.category.name:16}{found} of {len(cases)}, {found / len(cases):.0%}")


if __name__ == "__main__":
    main(sys.argv[1])
