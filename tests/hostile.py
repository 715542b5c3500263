"""Text that would be code in one format or another, and results that have it everywhere that text can go."""

import csv

import shopsim

MARKUP = '</script><img src=x onerror="window.hacked=1"><!--'
FORMULA = "=1+1|$\\nope{$_*[a](b)"
QUESTION = f"Is {MARKUP} {{{{ 7 * 7 }}}} text?"


class Hostile(shopsim.Agent):
    """Speaks in markup, makes an invalid move, and crashes on some tasks."""

    def act(self, view):
        if not view.turns:
            return shopsim.Ask(f"What is your budget? {MARKUP}")
        if len(view.turns) == 1:
            return f"dance[{MARKUP}\ud800]"
        if len(view.query) % 3 == 0:
            raise RuntimeError(MARKUP)
        return shopsim.Recommend(shopsim.Belief(view).best())


def write_catalog(path):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "category", "title", "brand", "price", "color", "size"])
        for number in range(72):
            color, size = ("red", "blue", "green", "black")[number % 4], ("small", "medium", "large")[number % 3]
            writer.writerow([f"p{number}", "lamp", f"Lamp {number} {MARKUP}", "Acme", 20 + number, color, size])
    return str(path)


def run(folder, tasks):
    experiment = {
        "question": QUESTION,
        "agents": {MARKUP: f"{__file__}:Hostile", FORMULA: "ask", "_browse": "browse"},
        "tasks": tasks,
        "settings": {"catalog": write_catalog(folder / "lamps.csv")},
        "sweep": {"history_noise": [0, 1]},
    }
    return shopsim.run(experiment, folder / "run", workers=1, progress=False)
