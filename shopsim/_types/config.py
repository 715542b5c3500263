"""The settings, the same in `gym.make`, `compare` and `--set`."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from shopsim._types.errors import InputError, describe, unknown

MAX_STEPS = 1_000
MAX_VISITS = 100
MIN_CHAT_TOKENS, MAX_CHAT_TOKENS = 2_000, 250_000
FILES = ("catalog", "personas", "event_log")  # The settings that name one.


def _refuse_bool(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"Input should be a number, not {value}")
    return value


def _check_chat_tokens(tokens: int) -> int:
    if tokens and not MIN_CHAT_TOKENS <= tokens <= MAX_CHAT_TOKENS:
        raise ValueError(
            f"Input should be 0, for no earlier chats, or from {MIN_CHAT_TOKENS:,}, which leaves room for the planted "
            f"preferences, to the limit of {MAX_CHAT_TOKENS:,}, not {tokens:,}"
        )
    return tokens


_Number = BeforeValidator(_refuse_bool)
Share = Annotated[float, Field(ge=0, le=1), _Number]
Seconds = Annotated[float, Field(ge=0, le=1e6), _Number]
Location = Annotated[str | None, BeforeValidator(lambda p: os.fspath(p) if isinstance(p, os.PathLike) else p)]


class Strict(BaseModel):
    """A frozen model that refuses an unknown name and suggests the nearest."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_names(cls, data: Any) -> Any:
        for name in data if isinstance(data, Mapping) else ():
            if name not in cls.model_fields:
                raise ValueError(unknown("name", name, cls.model_fields))
        return data

    @classmethod
    def _checked(cls, data: object, source: str) -> Self:
        """Validate `data`, or raise an InputError whose message starts with `source`."""
        if not isinstance(data, Mapping):
            raise InputError(f"{source}: it must map names to values, such as {next(iter(cls.model_fields))}.")
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise InputError(f"{source}: {describe(error)}") from None


class Costs(Strict):
    """What each thing costs the shopper, in seconds of effort."""

    # Above zero, so that gain per minute always has minutes to divide by.
    request_s: Annotated[float, Field(gt=0, le=1e6), _Number] = 20.0
    topic_s: Seconds = 6.0
    priorities_s: Seconds = 7.0
    first_look_s: Seconds = 12.0
    further_look_s: Seconds = 10.0
    complaint_s: Seconds = 6.0
    explain_s: Seconds = 8.0
    refusal_s: Seconds = 4.0
    repeat_s: Seconds = 3.0
    profile_s: Seconds = 3.0
    line_s: Seconds = 2.0
    word_s: Seconds = 0.25
    response_words: Annotated[int, Field(ge=0, le=10**6), _Number] = 150
    free_words: Annotated[int, Field(ge=0, le=10**6), _Number] = 30


class Config(Strict):
    """Every setting of the environment. `docs/environment.md` describes each."""

    version: Annotated[Literal[0, 1], _Number] = 0
    catalog: Location = None
    personas: Location = None
    event_log: Location = None
    split: Literal["train", "validation", "test"] = "train"
    shopper: str = "rules"
    complexity: Share = 0.5
    request_detail: Share = 0.0
    fidelity: Share = 0.9
    history_length: Annotated[int, Field(ge=0, le=10_000), _Number] = 60
    history_noise: Share = 0.65
    answer_noise: Share = 0.1
    attention_s: Annotated[float, Field(gt=0, le=1e12), _Number] = 150.0
    effort_price: Annotated[float, Field(ge=0, le=1e6), _Number] = 0.3
    costs: Costs = Costs()
    max_steps: Annotated[int, Field(ge=1, le=MAX_STEPS), _Number] = 20
    reveal_facts: bool = True
    visits: Annotated[int, Field(ge=1, le=MAX_VISITS), _Number] = 1
    drift: Share = 0.15
    defect_price: Annotated[float, Field(ge=0, le=1e6), _Number] = 0.0
    marketplace: bool = False
    chat_tokens: Annotated[int, _Number, AfterValidator(_check_chat_tokens)] = 0


def configure(settings: Mapping[str, Any], base: Config | None = None) -> Config:
    """`base` with `settings` laid over it. A partial `costs` changes only the costs it names."""
    merged = {**(base.model_dump() if base else {}), **settings}
    if base and isinstance(settings.get("costs"), Mapping):
        merged["costs"] = {**base.costs.model_dump(), **settings["costs"]}
    return Config._checked(merged, "Bad setting")
