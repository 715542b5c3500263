"""Groups of rollouts of one task, with their advantages, as GRPO needs. A random policy stands in for a model."""

import random
import re
import statistics

import shopsim

TASKS, GROUP = 3, 6


def rollout(env: shopsim.ToolEnv, task: int, rng: random.Random) -> tuple[list[str], float]:
    """Perhaps ask the budget and a priority, search on the answers, and recommend one of the first results."""
    heard, filters = env.reset(task=task), {}
    words = heard.splitlines()[0].removeprefix("Shopper: ")
    topics = [topic for topic in ("budget", "priorities") if rng.random() < 0.5]
    for topic in topics:
        heard = env.ask(topic=topic).removeprefix("Shopper: ")
        if price := re.search(r"\$([\d,]+)", heard):
            filters["max_price_cents"] = 100 * int(price[1].replace(",", ""))
        else:
            words += f" {heard}"
    moves = [f"ask {topic}" for topic in topics]
    if found := re.findall(r"^\[(\S+)\]", env.search(words, filters), re.MULTILINE):
        product = rng.choice(found[:3])
        env.recommend(product)
        moves.append(f"recommend {product}")
    return moves, env.get_reward()


def advantages(rewards: list[float]) -> list[float]:
    """The group shares a shopper, so how hard that shopper is cancels out."""
    mean, spread = statistics.fmean(rewards), statistics.stdev(rewards)
    return [(reward - mean) / (spread + 1e-4) for reward in rewards]


if __name__ == "__main__":
    env, rng = shopsim.ToolEnv(), random.Random(0)
    for task in range(TASKS):
        group = [rollout(env, task, rng) for _ in range(GROUP)]
        print(f"Task {task}\n  reward  advantage")
        for (moves, reward), advantage in zip(group, advantages([reward for _, reward in group]), strict=True):
            print(f"  {reward:+.3f}  {advantage:+9.2f}  {', '.join(moves)}")
