"""How long one shopper's past conversations take to build, by length. Exits with 1 if the longest takes 2 s."""

import sys
import time
from statistics import median

from shopsim._probe.conversations import MAX_TOKENS, count_tokens, past_conversations, transcript
from shopsim._probe.traits import Market, person_of
from shopsim._types.config import Config
from shopsim._visit.world import load_world

SHOPPERS, LIMIT_S = 10, 2.0

market = Market(load_world(Config()))
past_conversations(market, person_of("train", SHOPPERS), "train", 2_000, "middle")  # Loads the rules and the banks.
print("| Tokens asked for | Built | Chats | Distinct chats | Median, s | Slowest, s |\n|--:|--:|--:|--:|--:|--:|")
for tokens in (2_000, 32_000, MAX_TOKENS):
    seconds = []
    for task in range(SHOPPERS):
        start = time.perf_counter()
        chats = past_conversations(market, person_of("train", task), "train", tokens, "middle")
        text = transcript(chats)
        seconds.append(time.perf_counter() - start)
    sizes = f"{tokens:,} | {count_tokens(text):,} | {len(chats):,} | {len(set(chats)):,}"
    print(f"| {sizes} | {median(seconds):.3f} | {max(seconds):.3f} |")
sys.exit(max(seconds) >= LIMIT_S)
