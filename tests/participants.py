"""A study's server as a process, and scripted participants whose costs and slips are planted."""

import json
import random
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager

PLANTED = {"request_s": 31, "topic_s": 9, "priorities_s": 14, "first_look_s": 17, "complaint_s": 4, "explain_s": 22}
NOISE = 0.25


@contextmanager
def served(db, *arguments):
    """Yields the links. The server is killed, not asked to stop."""
    command = [sys.executable, "-m", "shopsim", "study", "--db", db, "--port", 0, *arguments]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as server:
        try:
            count = int(arguments[arguments.index("--participants") + 1])
            yield [server.stdout.readline().strip() for _ in range(count)]
        finally:
            server.kill()


def call(link, step=None):
    data = step if isinstance(step, bytes | None) else json.dumps(step).encode()
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{link}/screen", data, 120) as response:
            return response.status, json.load(response)
    except urllib.error.HTTPError as error:
        return error.code, json.load(error)


def next_step(screen, rng, words=""):
    """It takes any option, and the seconds that the planted costs say, give or take."""
    if screen["screen"] == "consent":
        return {"agree": True}
    if screen["screen"] == "start":
        return {"mode": "card"}
    if screen["screen"] == "rating":
        return {"satisfaction": rng.randint(1, 5), "ease": 3, "complaints": [], "comment": words}
    prompt = screen["prompt"]
    choices = [
        [rng.randrange(len(each["options"]))] if each["options"] and (each["is_required"] or rng.random() < 0.5) else []
        for each in prompt["questions"]
    ]
    topics = [each["topic"] for each in prompt["questions"]]
    cost = {
        "request": "request_s",
        "explain": "explain_s",
        "ask": "priorities_s" if "priorities" in topics else "topic_s",
    }
    seconds = PLANTED[cost.get(prompt["kind"], "first_look_s")]
    seconds += PLANTED["complaint_s"] * sum(bool(c) for c, t in zip(choices, topics, strict=True) if t == "complaint")
    words = words or ("Hello" if prompt["kind"] == "request" else "")
    return {"seconds": seconds * rng.uniform(0.8, 1.2), "choices": choices, "words": words, "amount": 900}


def take_part(link, name):
    """Each answer bears the name, and is sent twice. Returns how many were given."""
    rng, screen, answers = random.Random(name), call(link)[1], 0
    while screen["screen"] != "thanks":
        step = {"at": screen["at"], **next_step(screen, rng, f"{name} #{answers}")}
        answers += screen["screen"] == "chat"
        status, screen = call(link, step)
        assert status == 200, screen
        assert call(link, step) == (409, screen)
    return answers
