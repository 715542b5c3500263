"""What a server refuses to take from a client."""

from shopsim._types.errors import InputError

LONGEST_ACTION = 200_000  # In characters, which leaves room for a model's thinking.


def check_length(action: str) -> None:
    if len(action) > LONGEST_ACTION:
        raise InputError(
            f"The action has {len(action):,} characters, and the limit is {LONGEST_ACTION:,}. No step was taken."
        )
