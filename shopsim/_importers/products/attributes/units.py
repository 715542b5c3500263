"""Units of measure: their spellings, how they convert and how amounts are written."""

from typing import NamedTuple


class Unit(NamedTuple):
    """A unit of measure."""

    symbol: str
    family: str  # Units of one family convert into each other.
    size: float = 1.0  # In its family's base unit.


NO_UNIT = Unit("", "")
# For each family: the symbol, its size and its other spellings.
_FAMILIES: dict[str, tuple[tuple[str, float, str], ...]] = {
    "data": (("MB", 0.001, "mib"), ("GB", 1, "gbs gib gigabyte gigabytes"), ("TB", 1000, "tib terabyte terabytes")),
    "mass": (
        ("mg", 0.001, ""),
        ("g", 1, "gr gm gms gram grams"),
        ("kg", 1000, "kgs kilo kilos kilogram kilograms"),
        ("oz", 28.349523125, "ounce ounces"),
        ("lb", 453.59237, "lbs pound pounds"),
    ),
    "length": (
        ("mm", 0.1, "millimeters millimetres"),
        ("cm", 1, "cms centimeters centimetres"),
        ("m", 100, "meter meters metre metres"),
        ("km", 100_000, "kms"),
        ("inches", 2.54, "in inch \" '' \u201d \u2033"),
        ("ft", 30.48, "foot feet"),
        ("miles", 160_934.4, "mi mile"),
    ),
    "volume": (("ml", 1, ""), ("cl", 10, ""), ("L", 1000, "ltr liter liters litre litres")),
    "time": (
        ("ms", 1 / 3_600_000, ""),
        ("minutes", 1 / 60, "min mins minute"),
        ("hours", 1, "h hr hrs hour"),
        ("days", 24, "day"),
        ("weeks", 168, "week"),
        ("months", 730, "mo month"),
        ("years", 8760, "yr yrs year"),
    ),
    "frequency": (("Hz", 1, ""), ("kHz", 1e3, ""), ("MHz", 1e6, ""), ("GHz", 1e9, "")),
    "power": (("W", 1, "watt watts"), ("kW", 1000, "")),
    "energy": (("Wh", 1, "whr"), ("kWh", 1000, "")),
    "charge": (("mAh", 1, ""), ("Ah", 1000, "")),
    "share": (("%", 1, "percent pct"),),
    "pixels": (("MP", 1, "megapixel megapixels"),),
    "loudness": (("dB", 1, "dba"),),
    "voltage": (("V", 1, "volt volts"),),
    "density": (("kg/m³", 1, "kg/m3"),),
    "rotation": (("rpm", 1, ""),),
    "engine": (("hp", 1, "bhp"),),
}
UNITS = {
    spelling: Unit(symbol, family, size)
    for family, units in _FAMILIES.items()
    for symbol, size, spellings in units
    for spelling in (symbol.lower(), *spellings.split())
}
_SINGULAR = {"inches": "inch"} | {
    f"{name}s": name for name in ("mile", "minute", "hour", "day", "week", "month", "year")
}


def convert(amount: float, unit: Unit, target: Unit) -> float:
    if unit.family == "data" and amount % 512 == 0 and amount >= (512 if unit.symbol == "MB" else 1024):
        amount *= 1000 / 1024  # 1024GB and 1000GB are both sold as 1TB.
    return round(amount * unit.size / target.size, 6 if unit == target or unit.family == "data" else 2)


def write(low: float, high: float, unit: Unit) -> str:
    """An amount or a range as text: `8GB`, `2 years` or `1.4 to 1.8 kg`."""
    if unit.family == "data":
        return " to ".join(dict.fromkeys(_bytes(amount * unit.size) for amount in (low, high)))
    if unit.symbol == "years" and low == high and 0 < low < 1:
        return write(round(12 * low), round(12 * low), UNITS["months"])
    span = " to ".join(dict.fromkeys(map(_digits, (low, high))))
    symbol = _SINGULAR.get(unit.symbol, unit.symbol) if span == "1" else unit.symbol
    return f"{span}{symbol}" if symbol in ("", "%") else f"{span} {symbol}"


def _bytes(gigabytes: float) -> str:
    if 0 < gigabytes < 1:
        return f"{_digits(512 if gigabytes == 0.5 else gigabytes * 1000)}MB"
    return f"{_digits(gigabytes / 1000)}TB" if gigabytes >= 1000 else f"{_digits(gigabytes)}GB"


def _digits(amount: float) -> str:
    return f"{amount:.6f}".rstrip("0").rstrip(".")
