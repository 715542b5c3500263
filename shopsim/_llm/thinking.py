"""Telling a model's answer from the thoughts that it wrote between tags."""

import re

_WORD = r"(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratch_?pad|monologue)"
# The group `close` is set in a tag that ends thinking.
THINKING_TAGS = re.compile(
    rf"""(?=(?P<close>[<\[\u25c1][ |]{{0,2}}(?:/|end_)|<channel\||<\|channel\|>(?:final|commentary))?)
    (?: [<\u25c1][ |/]{{0,3}}(?:[a-z]{{1,12}}[:_-]){{0,3}}{_WORD}(?:[_-][a-z]{{1,12}})?
        (?:\ [^<>\n]{{0,80}})?\|?[>\u25b7]
      | (?:(?<!\w)\[|\[/)think(?:ing)?\]                # Mistral
      | <\|channel\|>(?:analysis|final|commentary)      # gpt-oss
      | <\|channel>thought|<channel\|>                  # Gemma
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def without_thoughts(text: str, tags: re.Pattern[str] = THINKING_TAGS) -> str:
    """The text outside the thinking tags. All that follows an unclosed one is thought."""
    kept: list[str] = []
    position, thinking = 0, False
    for tag in tags.finditer(text):
        closing = bool(tag["close"])
        if closing and not thinking:
            kept.clear()  # Some chat templates put the opening tag in the prompt.
        elif not thinking:
            kept.append(text[position : tag.start()])
        position, thinking = tag.end(), not closing
    return "\n".join(kept if thinking else [*kept, text[position:]])
