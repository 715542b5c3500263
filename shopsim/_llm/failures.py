"""How a call to a model can fail, and keeping keys out of what is said about it."""

import os
import re

from shopsim._types.errors import ShopperError

_SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?(?![A-Z])", re.IGNORECASE)
_KEY_SHAPED = re.compile(r"\b(sk-[\w*.-]{8,}|Bearer +[\w*.-]{8,})")
_SHORTEST_SECRET = 8


class ProviderError(ShopperError):
    """A call to a model failed, after any retries.

    It is an outage if the server or the cache is at fault, and not the request or what the model made of it.
    """

    def __init__(self, message: str, is_outage: bool = False) -> None:
        super().__init__(message)
        self.is_outage = is_outage


class ContextOverflowError(Exception):
    """The prompt does not fit the model. For an agent it is the agent's own doing, and scores as no purchase."""


class ThinkingLimitError(Exception):
    """The model spent all of `max_tokens` on thinking. For an agent it scores as no purchase."""


class SpendingCapReached(BaseException):
    """The run has spent its cap. It is no `Exception`, so that an agent's error handling cannot swallow it."""


def without_secrets(text: str) -> str:
    """The text with `[key]` for each key of the environment. It suits a reply, where an id may look like a key."""
    secrets = [value for name, value in os.environ.items() if _SECRET_NAME.search(name)]
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET and not secret.isdigit():
            text = text.replace(secret, "[key]")
    return text


def redact(text: str) -> str:
    """An error without anything that looks like a key, since providers echo one that they reject, whole or in part."""
    return _KEY_SHAPED.sub("[key]", without_secrets(text))
