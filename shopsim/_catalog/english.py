"""Grammar that catalogs, listings and replies share."""

import re
from collections.abc import Sequence


def with_article(text: str) -> str:
    """Put `a` or `an` before the text, by how its first word sounds."""
    spelled_out = re.match(r"[A-Z](?![A-Za-z])|(?!RAM|ROM|SIM)[A-Z]{2,3}(?![A-Za-z])|HDMI", text)
    if spelled_out:
        vowel = text[0] in "AEFHILMNORSX"
    else:
        vowel = bool(re.match(r"(?!uni|us[ae]|uti|eu|one\b)[aeiou]|hour|8|1[18](\d\d)?(?!\d)|nv", text.casefold()))
    return f"{'an' if vowel else 'a'} {text}"


def listed(words: Sequence[str], conjunction: str) -> str:
    """Join words as a list in a sentence, as in `a, b or c`."""
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)
