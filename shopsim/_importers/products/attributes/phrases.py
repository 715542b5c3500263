"""Wording an attribute's values, to complete "I'd like ..." and "It comes with ..."."""

import re

from shopsim._catalog.english import with_article
from shopsim._importers.products.attributes.columns import Feature
from shopsim._importers.products.attributes.header_hints import synonyms_of
from shopsim._importers.values.words import words

_MASS_NOUNS = ("cushioning", "storage", "memory", "RAM", "alcohol", "sugar", "support", "noise")
_COUNT_OF = re.compile(r"^(number|num|no|n)( of)? | count$")


def phrase(feature: Feature, value: str) -> str:
    return _amount_phrase(feature, value) if feature.amounts else _text_phrase(feature, value)


def explicit_phrase(feature: Feature, value: str) -> str:
    """A phrase that names the attribute, and so is never the same for two of them."""
    return f"{value} as the {feature.label}"


def value_synonyms(feature: Feature, value: str) -> tuple[str, ...]:
    """Other ways to type the value: `8 GB`, `15.6 inch`, `grey`."""
    variants = [value.replace("gray", "grey"), value.replace("grey", "gray")]
    if feature.amounts and " to " not in value:
        variants += [re.sub(r"(?<=\d)(?=[MGT]B)", " ", value), value.replace(" ", ""), value.replace("inches", "inch")]
    return tuple(variant for variant in dict.fromkeys(variants) if variant != value)


def guide(feature: Feature) -> str:
    if feature.kind != "credence":
        return ""
    return f"The {feature.label} makes a difference that does not show."


def _amount_phrase(feature: Feature, value: str) -> str:
    label = feature.label
    if feature.unit.family == "data" or (feature.unit.symbol == "%" and label in _MASS_NOUNS):
        return f"{value} {label}"
    plural = re.search(r"[^su]s$", label) or _COUNT_OF.search(label)
    if plural and (not feature.unit.symbol or feature.unit.family == label.removesuffix("s")):
        thing = _COUNT_OF.sub("", label).removesuffix("s")
        number = value.removesuffix(feature.unit.symbol).strip()
        return f"{number} {thing}" if number == "1" else f"{number} {thing}s"
    if label.endswith("size") and not feature.unit.symbol:
        return f"{label} {value}"
    if label.split()[-1] == "vintage":
        return with_article(f"{value} {label}")
    return f"{label} of {value}" if plural or label in _MASS_NOUNS else with_article(f"{label} of {value}")


def _text_phrase(feature: Feature, value: str) -> str:
    label, said = feature.label, words(value)
    if value == "yes":
        return f"the option with {label}" if " " in label else f"the {label} option"
    if value == "no":
        return f"the option without {label}" if " " in label else f"the non-{label} option"
    names = [words(name) for name in (label, *synonyms_of(label))]
    if said in (["none"], ["no"]) or (said[:1] == ["no"] and said[1:] in names):
        return f"no {label}"
    wording = feature.trait.wording
    label = re.sub(r" (type|brand)$", "", label)  # `an OLED display`
    if label == "material":
        wording = "{value}"
    elif re.search(r"[^su]s$", label):
        wording = wording.replace("{a_value}", "{value}")
    text = wording.format(value=value, a_value=with_article(value), label=label)
    return re.sub(r"\b(\w+) \1$", r"\1", text, flags=re.IGNORECASE)  # `slim fit` needs no second `fit`.
