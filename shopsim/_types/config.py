"""The settings, the same in `gym.make`, `compare` and `--set`."""

import os
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WrapValidator,
    model_validator,
)

from shopsim._types.dialogue import Shopper
from shopsim._types.errors import InputError, describe, unknown
from shopsim._types.specs import Given
from shopsim._types.styles import STYLES
from shopsim._types.versions import LATEST, PRESETS, Preset

MAX_STEPS = 1_000
MAX_VISITS = 100
MAX_ON_SIGHT = 8
MIN_CHAT_TOKENS, MAX_CHAT_TOKENS = 2_000, 250_000
FILES = ("catalog", "personas", "event_log")  # The settings that name one.
GROUPS = ("costs", "behaviors")  # The settings that hold others.
HELD_OUT = "held_out"
# These are None in version 0.
_LATER = ("categories", "styles", "archetypes", "cue_reliability", "behaviors", "guests", "on_sight")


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


def _name_shopper(given: object, check: Callable[[object], str]) -> str:
    """A shopper is a spec, a subclass of `Shopper` or an instance of one. Results record the last two by name."""
    if isinstance(given, Shopper) or (isinstance(given, type) and issubclass(given, Shopper)):
        return Given.of(given)
    return given if isinstance(given, Given) else check(given)


_Number = BeforeValidator(_refuse_bool)
Share = Annotated[float, Field(ge=0, le=1), _Number]
Seconds = Annotated[float, Field(ge=0, le=1e6), _Number]
Location = Annotated[str | None, BeforeValidator(lambda p: os.fspath(p) if isinstance(p, os.PathLike) else p)]


def _read_names(given: object) -> object:
    """Text is names between commas, as the command line gives them, or the word that stands for all held out."""
    if not isinstance(given, str) or given == HELD_OUT:
        return given
    return [name.strip(" '\"") for name in given.strip("[] ").split(",")]


def _check_names(names: object) -> object:
    if isinstance(names, tuple) and not (names and all(names)):
        raise ValueError("Name at least one, or leave the setting out")
    return tuple(sorted(set(names))) if isinstance(names, tuple) else names


Names = Annotated[
    tuple[str, ...] | Literal["held_out"] | None, BeforeValidator(_read_names), AfterValidator(_check_names)
]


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
    circumstance_s: Seconds = 0.0
    explain_topic_s: Seconds = 0.0
    volunteer_s: Seconds = 0.0
    skipped_s: Seconds = 0.0
    dismay_s: Seconds = 0.0
    dismay_again_s: Seconds = 0.0


class Behaviors(Strict):
    """How often a typical shopper does each thing. `docs/shoppers.md` describes them."""

    opens_with_circumstance: Share = 0.3
    opens_with_much: Share = 0.17
    volunteers: Share = 0.3
    skips: Share = 0.5
    names_wish: Share = 0.25
    gives_direction: Share = 0.2
    gives_no_reason: Share = 0.1
    wonders: Share = 0.25
    hedges: Share = 0.6
    takes_back: Share = 0.4
    is_dismayed: Share = 1.0
    states_strength: Share = 1.0

    @model_validator(mode="after")
    def _check_critiques(self) -> Self:
        if self.names_wish + self.gives_direction + self.gives_no_reason > 1 + 1e-9:
            raise ValueError("names_wish, gives_direction and gives_no_reason share one draw, so sum to at most 1")
        return self


class Config(Strict):
    """Every setting of the environment. `docs/environment.md` describes each."""

    version: Annotated[int, Field(ge=0, le=LATEST), _Number] = 0
    catalog: Location = None
    personas: Location = None
    event_log: Location = None
    split: Literal["train", "validation", "test"] = "train"
    shopper: Annotated[str, WrapValidator(_name_shopper)] = "rules"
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
    categories: Names = None
    styles: Names = None
    archetypes: Names = None
    cue_reliability: Share | None = None
    behaviors: Behaviors | None = None
    guests: Share | None = None
    on_sight: Annotated[int, Field(ge=0, le=MAX_ON_SIGHT), _Number] | None = None

    @model_validator(mode="before")
    @classmethod
    def _lay_over_preset(cls, data: Any) -> Any:
        """Give whatever the settings leave out the default of their version."""
        if not isinstance(data, Mapping):
            return data
        try:
            defaults = PRESETS[int(data.get("version", 0))].defaults
        except (TypeError, ValueError, IndexError, OverflowError):  # The field's own check names the fault.
            return data
        return lay_over(
            defaults, {name: value for name, value in data.items() if value is not None or name not in _LATER}
        )

    @model_validator(mode="after")
    def _check_version(self) -> Self:
        later = [name for name in _LATER if getattr(self, name) is not None]
        later += [f"costs.{name}" for name in PRESETS[LATEST].defaults["costs"] if _is_later_cost(name, self.costs)]
        if later and not self.version:
            raise ValueError(
                f"{later[0]} is a setting of version 1, and these settings are of version 0. Add version=1."
            )
        for name in self.styles if isinstance(self.styles, tuple) else ():
            if name not in STYLES:
                raise ValueError(f"styles: {unknown('style', name, STYLES)}")
        if self.archetypes == HELD_OUT:
            raise ValueError("archetypes: none is held out, so name those that you want")
        return self

    @property
    def _preset(self) -> Preset:
        return PRESETS[self.version]


def _is_later_cost(name: str, costs: Costs) -> bool:
    """Whether a cost that version 0 never charges has been given an amount."""
    return not Costs.model_fields[name].default and bool(getattr(costs, name))


def lay_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """One set of settings laid over another. A partial group, such as `costs`, changes only what it names."""
    merged = {**under, **over}
    for group in GROUPS:
        if isinstance(under.get(group), Mapping) and isinstance(over.get(group), Mapping | Strict):
            given = over[group]
            merged[group] = {
                **under[group],
                **(given.model_dump(exclude_unset=True) if isinstance(given, Strict) else given),
            }
    return merged


def _changed(settings: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the settings, and of the settings in a group, that differ from their defaults."""
    return {
        name: _changed(value, defaults[name]) if name in GROUPS else value
        for name, value in settings.items()
        if value != defaults[name]
    }


def configure(settings: Mapping[str, Any], base: Config | None = None) -> Config:
    """`base` with `settings` laid over it. A partial `costs` changes only the costs it names."""
    under = base.model_dump() if base else {}
    if base and settings.get("version", base.version) != base.version:  # Another version brings its own defaults.
        under = _changed(under, Config(version=base.version).model_dump())
    whole = {name: value for name, value in settings.items() if isinstance(value, Strict)}  # It replaces its group.
    return Config._checked(lay_over(under, settings) | whole, "Bad setting")
