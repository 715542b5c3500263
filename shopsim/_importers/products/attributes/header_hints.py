"""What the words of a header suggest about an attribute."""

from typing import NamedTuple

from shopsim._types.catalog import Kind

MORE, LESS, NEITHER = 1, -1, 0


class Trait(NamedTuple):
    """What is assumed of an attribute whose header has one of the keywords."""

    keywords: str  # Separated by spaces.
    kind: Kind | None  # None leaves it to the column's cells.
    better: int | None = None  # Which amounts are better. None leaves it to their correlation with price.
    wording: str = "{a_value} {label}"  # For a value that is not an amount.
    common_words: bool = False  # Its values are not names, so they are written in lower case.


UNRECOGNISED = Trait("", None, wording="the {value} {label}")
# The first with a keyword in the header applies: `screen size` is a size, and `weight capacity` a capacity.
_TRAITS = (
    Trait("color colors shade", "search", wording="the {label} {value}", common_words=True),
    Trait("material materials fabric upholstery wood", "search", wording="{value} {label}", common_words=True),
    Trait("warranty guarantee", "credence", MORE),
    Trait("cpu processor gpu graphics chip chipset", "credence", MORE),
    Trait("battery runtime", "experience", MORE),
    Trait("ram memory storage ssd hdd rom", "search", MORE, "{value} {label}"),
    Trait("capacity load", "search", MORE),
    Trait("size inches diagonal", "search", NEITHER, "{label} {value}"),
    Trait("width height depth length diameter dimensions volume seats seating", "search", NEITHER, common_words=True),
    Trait("year vintage age", "search", NEITHER),
    Trait("os system platform", "search", wording="{value}"),
    Trait("gender sex audience", "search", wording="the {value} range"),
    Trait("country origin", "search", wording="{value} as the place of origin"),
    Trait("region grape variety varietal flavor flavour scent", "search", wording="the {value} {label}"),
    Trait("weight noise", "experience", LESS),
    Trait("screen display resolution camera brightness refresh", "experience", MORE),
    Trait(
        "style design look finish pattern shape texture fit cut body roast", "experience", NEITHER, common_words=True
    ),
    Trait(
        "comfort cushioning support acidity tannin tannins sound grip",
        "experience",
        NEITHER,
        "{value} {label}",
        common_words=True,
    ),
    Trait("sweetness taste", "experience", NEITHER, "{a_value} taste", common_words=True),
    Trait("firmness softness", "experience", NEITHER, "{a_value} feel", common_words=True),
    Trait("thickness drop heel keyboard sole outsole upper", "experience", NEITHER),
    Trait("efficiency durability cores speed power lifespan", "credence", MORE),
    Trait("consumption emissions latency mileage", "credence", LESS),
    Trait("alcohol abv sugar sulfites sulphites ph", "credence", NEITHER),
    Trait("motor engine sensor frame foam midsole construction certification grade class", "credence"),
    Trait(
        "density organic certified technology protection resistance fill filling", "credence", wording="{value} {label}"
    ),
    Trait("closure type subcategory room season terrain surface condition", "search", common_words=True),
)
_SYNONYMS = (
    ("RAM", "memory"),
    ("CPU", "processor", "chip"),
    ("GPU", "graphics", "graphics card", "video card"),
    ("operating system", "OS", "platform"),
    ("storage", "disk space", "drive", "capacity"),
    ("screen", "display", "resolution"),
    ("screen size", "display size", "size", "inches"),
    ("weight", "heavy", "lightweight", "portability"),
    ("color", "colour", "shade"),
    ("material", "fabric", "made of"),
    ("style", "look", "design"),
    ("battery", "battery life", "battery capacity"),
    ("warranty", "guarantee"),
    ("camera", "photos"),
    ("country", "origin"),
    ("grape", "variety", "varietal"),
    ("vintage", "year"),
    ("alcohol", "ABV", "strength"),
    ("width", "wide"),
    ("height", "tall"),
    ("audience", "gender"),
)


def trait_of(label: str) -> Trait:
    parts = label.lower().split()
    return next((trait for trait in _TRAITS if any(word in parts for word in trait.keywords.split())), UNRECOGNISED)


def synonyms_of(label: str) -> tuple[str, ...]:
    names = next((names for names in _SYNONYMS if label in names), ())
    return tuple(name for name in names if name != label)
