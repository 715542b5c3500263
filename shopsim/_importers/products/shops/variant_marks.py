"""Finding which rows of a plain table are variants of one product, in each of the ways that shops mark them."""

import re
from collections import defaultdict
from collections.abc import Sequence

from shopsim._importers.products.roles import TITLE, Role
from shopsim._importers.products.shops.listing import Listing
from shopsim._importers.values.words import header_key, vocabulary, words

Heads = list[int]  # For each row, the row that stands for its product.

_PARENTS = vocabulary("configurable variable parent product master")
_CHILDREN = vocabulary("variant variation option child sku image rule media")
_ROW_KINDS = _PARENTS | _CHILDREN | vocabulary("simple virtual bundle grouped downloadable external giftcard")
_FORMS = vocabulary("physical physicalgood digital service p d")  # How it is delivered.
_MOSTLY = 0.9  # A shop may have added kinds of its own.
_KIND_HEADER = re.compile(r"(product|item|row|field|record)?(type|kind)(id)?|item")
_CHILD_LIST = re.compile(r"(configurable|child)?(variations|variants|children|childskus)(skus|ids)?")
_SHARED_KEY = re.compile(r"(product|style|master|base)(id|code|number|no)|handle(id)?|slug")
_OWN_KEY = re.compile(r"(variant|combination)(id|sku|code|reference)|sku")
_OPTION = re.compile(r"(variant|variation)(name|title)|option(value\d+|\d+value)|attributeoption\d+")
_FROM_THE_HEAD: tuple[Role, ...] = ("id", "title", "category", "brand", "description")


def take_row_kinds(listing: Listing) -> Sequence[str]:
    """The column that says whether each row is a product or a variant, which is neither a category nor a taste."""
    found: Sequence[str] = ()
    for at in _columns(listing, _KIND_HEADER):
        keys = {cell: re.sub("^product(?=.)", "", header_key(cell)) for cell in set(listing.table.columns[at])}
        kinds = list(map(keys.__getitem__, listing.table.columns[at]))
        if set(keys.values()) <= {"", *_FORMS}:
            listing.used.add(at)
        elif sum(kind in _ROW_KINDS for kind in kinds) > _MOSTLY * sum(map(bool, kinds)):
            listing.used.add(at)
            found = found or kinds
    return found


def mark_variants(listing: Listing, kinds: Sequence[str]) -> None:
    """Give the listing a `group`, if no column names each variant's parent, and hide a hidden parent's variants."""
    if "group" in listing.roles:
        if any(listing.hidden):
            listing.hide_with_parents(_by_named_parents(listing))
        return
    listing.reindex()
    _prefer_the_products_title(listing)
    for find, how, head_is_parent in (
        (_by_lists_of_children, "the lists of their parents", True),
        (lambda _: _by_kinds(kinds), "the kind of each row", True),
        (_by_shared_key, "a shared key", False),
        (_by_missing_titles, "having no title of their own", True),
        (_by_shared_title, "a shared title", False),
        (_by_size, "differing only in size", False),
    ):
        if (heads := find(listing)) and any(head != row for row, head in enumerate(heads)):
            listing.inferred.append(
                f"Variants were recognised by {how}. A mapping's `columns: {{group: null}}` undoes it."
            )
            listing.derive("group", "variants", map("row {}".format, heads))
            if head_is_parent:
                listing.hide_with_parents(heads)
            whole = {role: _cells(listing, role) for role in _FROM_THE_HEAD} | {"title": _titles_without_size(listing)}
            listing.heads = {
                role: [whole[role][head] or own for head, own in zip(heads, whole[role], strict=True)]
                for role in _FROM_THE_HEAD
            }
            return


def _prefer_the_products_title(listing: Listing) -> None:
    """Where rows name their options and have two titles, one is the variant's own, and the other its product's."""
    columns = listing.table.columns
    titles = [at for at in _columns(listing, TITLE) if all(columns[at])] if _columns(listing, _OPTION) else []
    if listing.roles.get("title") in titles:
        listing.roles["title"] = min(titles, key=lambda at: len(set(columns[at])))


def _cells(listing: Listing, role: Role) -> Sequence[str]:
    return listing.table.column(listing.roles.get(role)).cells


def _titles_without_size(listing: Listing) -> list[str]:
    """Each row's title, less its own size if it ends with that, as in `Coat - M` or `Coat (M)`."""
    sizes = listing.table.column(listing.find("size")).cells
    return [
        title.rpartition(size)[0].rstrip(" -,/(")
        if size and title.endswith((f" {size}", f"-{size}", f"({size})"))
        else title
        for title, size in zip(_cells(listing, "title"), sizes, strict=True)
    ]


def _columns(listing: Listing, pattern: re.Pattern[str]) -> list[int]:
    return [at for at, header in enumerate(listing.table.header) if pattern.fullmatch(header_key(header))]


def _by_named_parents(listing: Listing) -> Heads:
    """Each variant gives its parent's id."""
    rows = {id_.casefold(): row for row, id_ in enumerate(_cells(listing, "id")) if id_ not in ("", "0")}
    return [rows.get(parent.casefold(), row) for row, parent in enumerate(_cells(listing, "group"))]


def _by_lists_of_children(listing: Listing) -> Heads:
    """A parent lists its variants' ids, as in `sku=J-S,size=S|sku=J-M,size=M`."""
    heads: Heads = []
    for at in _columns(listing, _CHILD_LIST)[:1]:
        rows, heads = (
            {id_: row for row, id_ in enumerate(_cells(listing, "id")) if id_},
            list(range(len(listing.table))),
        )
        for parent, cell in enumerate(listing.table.columns[at]):
            for part in re.split("[,;|]", cell):
                name, _, id_ = part.strip().rpartition("=")
                if name in ("", "sku", "id") and id_ in rows:
                    heads[rows[id_]] = parent
                    listing.used.add(at)
    return heads


def _following(is_variant: Sequence[bool]) -> Heads:
    """Each variant belongs to the nearest row above it that is none."""
    heads: Heads = []
    for row, follows in enumerate(is_variant):
        heads.append(heads[-1] if follows and heads else row)
    return heads


def _by_kinds(kinds: Sequence[str]) -> Heads:
    return [] if _PARENTS.isdisjoint(kinds) else _following([kind in _CHILDREN for kind in kinds])


def _first_rows(keys: Sequence[object]) -> Heads:
    firsts: dict[object, int] = {}
    return [firsts.setdefault(key, row) if key else row for row, key in enumerate(keys)]


def _by_shared_key(listing: Listing) -> Heads:
    """Rows share a product's key and each has its own as well. Their titles must start alike, or it is a mere clash."""
    for at in _columns(listing, _SHARED_KEY) if _columns(listing, _OWN_KEY) else ():
        heads, titles = _first_rows(listing.table.columns[at]), _cells(listing, "title")
        pairs = [(titles[row], titles[head]) for row, head in enumerate(heads) if head != row]
        if pairs and all(not own or words(own)[:1] == words(theirs)[:1] for own, theirs in pairs):
            listing.used.add(at)
            return heads
    return []


def _by_missing_titles(listing: Listing) -> Heads:
    """In a table with columns about variants, only a product's first row has its title."""
    has_variants = any(re.search("variant|option", header_key(header)) for header in listing.table.header)
    return (
        _following([not title for title in _cells(listing, "title")])
        if has_variants and "title" in listing.roles
        else []
    )


def _by_shared_title(listing: Listing) -> Heads:
    """In a table that names each row's options, the rows that are described alike are one product."""
    if not _columns(listing, _OPTION):
        return []
    described = zip(*(_cells(listing, role) for role in _FROM_THE_HEAD[1:]), strict=True)
    return _first_rows([key if key[0] else None for key in described])


def _by_size(listing: Listing) -> Heads:
    """Nothing marks them, but most rows repeat another's title and color in a different size."""
    if (at := listing.find("size")) is None or "title" not in listing.roles:
        return []
    sizes, colors = listing.table.columns[at], listing.table.column(listing.find("color")).cells
    stems = _titles_without_size(listing)
    others = (_cells(listing, role) for role in _FROM_THE_HEAD[2:])
    heads = _first_rows([key if key[0] else None for key in zip(stems, colors, *others, strict=True)])
    offered: defaultdict[int, list[str]] = defaultdict(list)
    for head, size in zip(heads, sizes, strict=True):
        offered[head].append(size)
    runs = {head for head, each in offered.items() if len(each) == len(set(each) - {""}) > 1}
    if 2 * sum(head in runs for head in heads) < len(heads):
        return []
    return [head if head in runs else row for row, head in enumerate(heads)]
