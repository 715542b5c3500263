"""Trying again when the shopper fails to understand or to speak."""

from collections.abc import Callable
from typing import Any, TypeVar

from shopsim._llm.failures import ProviderError
from shopsim._types.errors import ShopperError

SHOPPER_TRIES = 3
T = TypeVar("T")


def retry_shopper(call: Callable[..., T], *arguments: Any) -> T:
    """Make a call that involves the shopper, up to `SHOPPER_TRIES` times. A failed try leaves the visit as it was."""
    for _ in range(SHOPPER_TRIES - 1):
        try:
            return call(*arguments)
        except ProviderError:  # The client has already tried again.
            raise
        except ShopperError:
            continue
    return call(*arguments)
