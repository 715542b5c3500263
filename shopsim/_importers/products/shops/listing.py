"""The record in which a shop's reader says what each column of a table means."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from shopsim._importers.files.cells import as_text
from shopsim._importers.files.header import clean
from shopsim._importers.files.table import Table, note_rows
from shopsim._importers.products.roles import Role, unprefixed
from shopsim._importers.values.words import header_key, spelling_key
from shopsim._types.errors import first_few

MOST_SPREAD = 60  # Columns made from one of names and values.


class Listing:
    """A table and what its columns mean, by index. A shop's reader fills it in if the table has that shop's layout."""

    def __init__(self, table: Table) -> None:
        self.table, self.layout = table, "a plain table"
        self.roles: dict[Role, int] = {}
        self.attributes: list[int] = []  # The columns that may become attributes.
        self.used: set[int] = set()  # Those that others were made from.
        self.aliases: list[int] = []  # Other ids, which an event log may use.
        self.hidden: Sequence[bool] = ()  # For each row, whether the shop keeps it from shoppers.
        self.heads: dict[Role, list[str]] = {}  # For some roles, each row's cell as its product as a whole has it.
        self.replaced: set[int] = set()  # The columns that those took the place of.
        self.inferred: list[str] = []
        self.reindex()

    def reindex(self) -> None:
        named = list(enumerate(self.table.header))[::-1]
        self._positions = {header_key(unprefixed(name)): at for at, name in named}
        self._positions |= {header_key(name): at for at, name in named}

    def has(self, *names: str) -> bool:
        return all(header_key(name) in self._positions for name in names)

    def find(self, *names: str) -> int | None:
        """The first of these columns that is there and not empty."""
        found = (self._positions[key] for name in names if (key := header_key(name)) in self._positions)
        return next((at for at in found if any(self.table.columns[at])), None)

    def cells(self, *names: str) -> Sequence[str]:
        if (at := self.find(*names)) is not None:
            self.used.add(at)
        return self.table.column(at).cells

    def assign(self, role: Role, *names: str) -> None:
        if (at := self.find(*names)) is not None:
            self.roles[role] = at

    def derive(self, role: Role, header: str, cells: Iterable[str]) -> None:
        self.roles[role] = self.table.add(header, cells)

    def derive_price(self, header: str, sale: str, regular: str, *ends: str) -> None:
        """Take any sale price, unless the sale has an end date: no result may depend on today's date."""
        rows = list(zip(self.cells(sale), self.cells(regular), self.cells(*ends), strict=True))
        dated = [number for number, cells in zip(self.table.row_numbers, rows, strict=True) if all(cells)]
        self.table.notes.extend(note_rows("Sale prices with an end date, ignored", dated))
        self.derive("price", header, ((usual if until else lower) or usual or lower for lower, usual, until in rows))

    def hide_with_parents(self, heads: Sequence[int]) -> None:
        """Hide the variants of each hidden product. `heads` gives, for each row, the row of its parent."""
        self.hidden = [own or self.hidden[heads[row]] for row, own in enumerate(self.hidden)]

    def keep(self, *names: str) -> list[int]:
        return [at for name in names if (at := self.find(name)) is not None]

    def spread(self, records: Sequence[Mapping[str, object]], prefix: str = "") -> list[int]:
        """Adds a column for each of the commonest keys of `records`, one record a row, and returns their indices."""
        spellings = Counter(str(name) for record in records for name, value in record.items() if as_text(value))
        groups: dict[str, list[str]] = {}
        for name, _ in spellings.most_common():
            groups.setdefault(spelling_key(name), []).append(name)
        kept, rare = list(groups.values())[:MOST_SPREAD], list(groups.values())[MOST_SPREAD:]
        if rare:
            self.table.notes.append(f"Rare fields were left out: {first_few([repr(names[0]) for names in rare])}.")
        return [
            self._add(prefix + clean(names[0]).rstrip(": "), [_first(record, names) for record in records])
            for names in kept
        ]

    def _add(self, header: str, cells: list[str]) -> int:
        """Add a column, or fill in the gaps of one that has the same name and says the same."""
        at = self.find(header)
        pairs = [] if at is None or at in self.used else list(zip(self.table.columns[at], cells, strict=True))
        if at is None or not pairs or any(a and b and spelling_key(a) != spelling_key(b) for a, b in set(pairs)):
            return self.table.add(header, cells)
        self.table.columns[at] = [own or other for own, other in pairs]
        return at


def _first(record: Mapping[str, object], names: list[str]) -> str:
    return next((clean(as_text(record[name])) for name in names if name in record), "")


def shared(keys: Sequence[str], cells: Sequence[str]) -> list[str]:
    """For each row, the first cell that is filled among the rows with its key."""
    first = {key.casefold(): cell for key, cell in zip(reversed(keys), reversed(cells), strict=True) if cell}
    return [first.get(key.casefold(), "") if key else cell for key, cell in zip(keys, cells, strict=True)]
