"""The study's server, over HTTP."""

import random
from concurrent.futures import ThreadPoolExecutor

from participants import call, next_step, served, take_part

from shopsim._study.store import Store

HOSTILE = "<img src=x onerror=alert(1)>'); DROP TABLE turns; --"


def test_twenty_at_once_neither_mix_nor_lose_a_turn_and_a_kill_loses_nothing(tmp_path):
    db, arguments = tmp_path / "study.sqlite", ("ask", "show", "--participants", 21, "--conversations", 2)
    with served(db, *arguments) as links, ThreadPoolExecutor(20) as pool:
        assert all(link.startswith("http://127.0.0.1:") and len(link.split("/")[-1]) >= 32 for link in links)
        given = list(pool.map(take_part, links[:20], [f"person {n}" for n in range(1, 21)]))
        screen = call(links[20])[1]
        for _ in range(4):
            screen = call(links[20], {"at": screen["at"], **next_step(screen, random.Random(0), HOSTILE)})[1]
        assert call(links[0][:-1])[0] == 404
        for bad in (
            b"[",
            b"[]",
            b"1" * 30_000,
            {"at": screen["at"], "seconds": -1},
            {"at": screen["at"], "seconds": 1, "choices": [[99]]},
        ):
            assert call(links[20], bad)[0] == 400
    with served(db, *arguments) as again:
        assert [link.split("/")[-1] for link in again] == [link.split("/")[-1] for link in links]
        assert call(again[20]) == (200, screen)
    assert screen["log"][0]["reply"] == HOSTILE

    store = Store(db)
    for who, count in enumerate(given, 1):
        rows = store.rows(
            "SELECT * FROM turns JOIN conversations ON id = conversation WHERE participant = ? ORDER BY id, number", who
        )
        assert [row["answer"]["words"] for row in rows] == [f"person {who} #{n}" for n in range(count)]
        assert {row["agent"] for row in rows} == {"ask", "show"}
    assert (
        len({row["agent"] for row in store.rows("SELECT agent, min(id) FROM conversations GROUP BY participant")}) == 2
    )
