"""Reading a plain table of products."""

import csv
import gzip
import io
import re
from dataclasses import astuple

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shopsim._catalog.stock import UNKNOWN
from shopsim._importers.products import read_table
from shopsim._importers.products.mapping import Mapping
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES, RESERVED_NAMES
from shopsim._types.errors import InputError

HEADER = ["Maker", "Model Name", "Colour", "RAM", "Weight", "Price (EUR)"]
ROWS = [
    ["Ardè", "Café One", "Red", "4GB", "1.5kg", "499.50"],
    ["Ardè", "Café One", "Red", "8GB", "1.25kg", "799.00"],
    ["Borel", "Slate", "Grey", "16GB", "2kg", "1299.99"],
    ["Borel", "Slate Mini", "Grey", "8GB", "1.25kg", "650.00"],
]


def as_text(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    return out.getvalue()


CLEAN = as_text([HEADER, *ROWS])


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path)

    return read


@pytest.fixture
def table(read):
    """Reads columns given by header, adding ids and rising prices unless they are among them."""

    def table(columns):
        count = len(next(iter(columns.values())))
        if not any("price" in header.lower() for header in columns):
            columns = {**columns, "price": range(10, 10 + count)}
        columns = {"id": [f"x{i}" for i in range(count)], **columns}
        return read(as_text([list(columns), *zip(*columns.values(), strict=True)]))

    return table


@pytest.fixture
def infer(table):
    """The first attribute that one column gives, and each product's value."""

    def infer(header, cells):
        (product_set,) = table({header: cells}).product_sets
        attribute = product_set.category.attributes[0]
        return attribute, [None if i.values[0] == UNKNOWN else attribute.values[i.values[0]] for i in product_set.items]

    return infer


def contents(stock):
    return [astuple(product_set) for product_set in stock.product_sets]


def test_a_clean_table(read):
    (product_set,) = read(CLEAN).product_sets
    assert (product_set.category.phrase, product_set.category.currency) == ("a model", "€")
    assert product_set.category.brands == ("Ardè", "Borel")
    assert [(a.name, a.kind, a.scale, a.values) for a in product_set.category.attributes] == [
        ("color", "search", "nominal", ("gray", "red")),
        ("ram", "search", "graded", ("4GB", "8GB", "16GB")),
        ("weight", "experience", "graded", ("2 kg", "1.5 kg", "1.25 kg")),
    ]
    assert [(item.id, item.title, item.price_cents, item.values) for item in product_set.items] == [
        ("p1", "Ardè Café One, 4GB RAM", 49950, (1, 0, 1)),
        ("p2", "Ardè Café One, 8GB RAM", 79900, (1, 1, 2)),
        ("p3", "Borel Slate", 129999, (0, 2, 0)),
        ("p4", "Borel Slate Mini", 65000, (0, 1, 2)),
    ]
    assert product_set.popularity[1] == pytest.approx((0, 2**0.5, 1))
    assert product_set.importance[1] == 3
    assert product_set.category.attributes[1].synonyms == ("memory",)


SAME = {
    "windows-1252": CLEAN.encode("cp1252"),
    "utf-16": CLEAN.encode("utf-16"),
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "gzip": gzip.compress(CLEAN.encode()),
    "tabs": as_text([HEADER, *ROWS], "\t"),
    "decimal commas": "sep=;\n" + as_text([HEADER, *ROWS], ";").replace(".", ",").replace("1299", "1.299"),
    "signs and thousands": CLEAN.replace("1299.99", '"€1,299.99"').replace("799.00", "799 EUR"),
    "title and total": "Price list, spring\n\n" + CLEAN + ",,,,,\nTotal,,,,,3248.49\nPrices include tax\n",
    "spaces": CLEAN.replace(",", " ,\u00a0"),
    "upper-case header": as_text([[name.upper() for name in HEADER], *ROWS]),
    "other units": CLEAN.replace("1.5kg", "1500 g").replace("2kg", "2.0 KGS").replace("16GB", "16 gb"),
    "columns in another order": as_text([row[::-1] for row in (HEADER, *ROWS)]),
    "terminal colors": CLEAN.replace("Slate", "\x1b[32mSlate\x1b[0m"),
    "trailing separator": CLEAN.replace("\n", ",\n"),
}


@pytest.mark.parametrize("variant", SAME)
def test_the_way_a_file_is_saved_or_named_changes_nothing(read, variant):
    assert contents(read(SAME[variant], "shoes.txt")) == contents(read(CLEAN))


def feed(declared):
    return f'<?xml version="1.0" encoding="{declared}"?><r><i><title>Стул</title><price>3</price></i></r>'


@pytest.mark.parametrize(
    ("declared", "codec"), [("UTF-8", "utf-8-sig"), ("UTF-16", "utf-16"), ("windows-1251", "cp1251")]
)
def test_xml_is_read_in_the_encoding_that_it_declares(read, declared, codec):
    assert read(feed(declared).encode(codec)).product_sets[0].items[0].title == "Стул"


@pytest.mark.parametrize(("declared", "codec"), [("UTF-8", "cp1251"), ("Shift_JIS", "shift_jis"), ("odd", "utf-8")])
def test_xml_that_the_parser_cannot_decode_needs_a_mapping(read, tmp_path, declared, codec):
    with pytest.raises(InputError, match="name its encoding in a mapping"):
        read(feed(declared).encode(codec), "feed.xml")
    stock = read_table(tmp_path / "feed.xml", Mapping(format=1, file="feed.xml", encoding=codec))
    assert stock.product_sets[0].items[0].title == "Стул"


def test_parquet(read, tmp_path):
    import pyarrow
    import pyarrow.parquet

    path = tmp_path / "table.parquet"
    prices = pyarrow.array([19.99, 100, None, 1.299], pyarrow.float32())
    pyarrow.parquet.write_table(pyarrow.table({"sku": [7.0, 8, 9, 10], "price": prices}), path)
    stock = read_table(path)
    assert [(item.id, item.price_cents) for item in stock.product_sets[0].items] == [
        ("7", 1999),
        ("8", 10000),
        ("10", 130),
    ]
    assert "left out: 1 (row 3)" in stock.notes[0]


@pytest.mark.parametrize(
    ("header", "cells", "cents", "currency"),
    [
        ("Price", ["$1,299", "$2,000"], [129900, 200000], "$"),
        ("Price", ["1.299 €", "899,50 €"], [129900, 89950], "€"),
        ("price_gbp", ["1 299.5", "3"], [129950, 300], "£"),
        ("Price", ["Rs. 1,23,456", "₹999"], [12345600, 99900], "₹"),
        ("Price (CHF)", ["1'299.-", "1.299", "899"], [129900, 129900, 89900], "CHF "),
        ("Price (pence)", ["100", "5"], [100, 5], "£"),
        ("Price", ["99p", "£1.50"], [99, 150], "£"),
        ("Price", ["1.000,-", "2.500,-"], [100000, 250000], "$"),
        ("price_cents", ["1999", "5"], [1999, 5], "$"),
    ],
)
def test_prices(table, header, cells, cents, currency):
    (product_set,) = table({header: cells}).product_sets
    assert ([item.price_cents for item in product_set.items], product_set.category.currency) == (cents, currency)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("name,price\n", "no products"),
        (bytes(range(256)) * 4, "binary data"),
        (b"PK\x03\x04junk", "workbook"),
        (b"PAR1junk", "Parquet file is damaged"),
        (gzip.compress(CLEAN.encode())[:40], "gzip file is damaged"),
        ('{"price": 3}\n{"price": }', "Line 2, column 11 is not valid JSON"),
        ('[{"price": 3, "price": 4}]', "'price' is repeated"),
        ('[{"price": 3, "name": "a"}, 7]', "Entry 2 is '7'"),
        ("[" * 100_000, "more than 32 levels"),
        ('[{"price": 3, "a":' + "[" * 40 + "]" * 40 + "}]", "more than 32 levels"),
        ("<a>" * 40, "more than 32 levels"),
        ("<rss><item><price>3 & 4</price></item></rss>", "not valid XML.*line 1"),
        ('<!DOCTYPE r [<!ENTITY e "5">]><r><item><price>&e;</price></item></r>', "XML entities"),
        ("price" + ",x" * 1001 + "\n", "more than 1,000 columns"),
        ("name,color\na,red\n", "No price column .*'name', 'color'"),
        ("name,price\na,free\n", "No row has a usable price .* row 2 has 'free'"),
        ("name,price\na,1\nb,2,50\n", "Row 3 has 3 cells, but the header has 2"),
        ("name,color,price\na,red,1\nb,2\n", "Row 3 has 2 cells"),
        ('price,color,name\n1,red,"a\n2,red,b\n', "Line 2 opens a quote"),
        ("name,price\na,1.299\nb,2.499\n", "Row 2, column 'price': '1.299' could mean 1299 or 1.299"),
        ("name;price\na;899,50\nb;1,299\n", "Row 3, column 'price'"),
        ("name,weight,price\na,500 g,5\nb,1.250 kg,6\n", "Row 3, column 'weight'"),
        ("name,price\na,$5\nb,€6\n", "Row 3, column 'price'.*one currency"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value and len(value) < 50 else "",
)
def test_a_bad_file_gets_one_clear_error(read, content, message):
    with pytest.raises(InputError, match=rf"table\.csv: .*{message}"):
        read(content)


def test_a_bad_path(tmp_path):
    with pytest.raises(InputError, match="Check the path"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="is a folder"):
        read_table(tmp_path)


def test_rows_left_out_are_counted(read):
    stock = read("name,price\na,$5\n\nA,5.00\nb,\nc,-3\nd,0\ne,$6 to $9\n")
    assert [(item.title, item.price_cents) for item in stock.product_sets[0].items] == [("a", 500), ("e", 600)]
    assert stock.notes == [
        "Rows without one positive price in 'price', such as '-3', left out: 3 (rows 5, 6, 7).",
        "Duplicates of earlier rows, left out: 1 (row 4).",
    ]


def test_columns_left_out_are_named(table):
    ignored = {
        "Photo": ["a", "b", "a"],
        "More": ["https://example.com/1", "https://example.com/2", ""],
        "Added": ["2024-01-02", "2024-01-03", "2024-01-02"],
        "Blurb": ["word " * 20, "text " * 20, ""],
        "Serial": ["q", "r", "s"],
        "Planet": ["Earth", "earth", "Earth"],
        "OS Version": ["10", "X", "10"],
        "List Price": [9, 9, 8],
    }
    stock = table({"OS": ["Linux", "macOS", "Linux"], "Price": [5, 6, 7], **ignored})
    assert [attribute.name for attribute in stock.product_sets[0].category.attributes] == ["os"]
    assert re.findall(r"Column '(.*?)' was left out", "\n".join(stock.notes)) == sorted(ignored, key=str.lower)


def test_ids_are_well_formed_and_unique_in_any_case(table):
    stock = table({"id": ["ab", "AB", "a b#1", "", "p4", "AB-2"]})
    assert [item.id for item in stock.product_sets[0].items] == ["ab", "AB-3", "a-b-1", "p4-2", "p4", "AB-2"]
    assert any("replaced: 3 (rows 3, 4, 5)" in note for note in stock.notes)


@pytest.mark.parametrize(
    ("header", "cells", "ratings"),
    [
        ("Rating", ["4,5", "0", "", "3 out of 5 stars"], [4.5, None, None, 3]),
        ("avg_rating", ["9", "4", "1"], [4.5, 2, 1]),
        ("Rating", ["4"] * 11 + ["45"], [4] * 11 + [None]),
        ("Points", ["90", "84"], [4.5, 4.2]),
        ("Rating (out of 10)", ["4", "5"], [2, 2.5]),
    ],
)
def test_ratings(table, header, cells, ratings):
    assert [item.rating for item in table({header: cells}).product_sets[0].items] == ratings


def test_review_counts_and_descriptions(table):
    items = (
        table({"numReviews": ["1,234", "1.5k", ""], "Description": ["<p>Tea &amp; toast</p>"] * 3})
        .product_sets[0]
        .items
    )
    assert [item.review_count for item in items] == [1234, 1500, 0]
    assert items[0].description == "Tea & toast"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("Warm<!-- cost: 3 > 2 -->dry", "Warm dry"),
        ("<script>if (a<b) { track('<p>') }</script><style>p > a {}</style>Warm", "Warm"),
        ("<ul><li>Warm<li>dry</ul>", "Warm dry"),
        ("Fits if width<height, by R&D", "Fits if width<height, by R&D"),
    ],
)
def test_a_description_keeps_only_what_a_browser_would_show(table, html, text):
    assert table({"Description": [html] * 3}).product_sets[0].items[0].description == text


def test_a_title_loses_its_formatting_but_no_text(table):
    titles = ["Acme <USB-C> Hub", 'Acme <B>Bold</B><br/><span class="x">Dock</span> &amp; Co', "Acme Mat <a or b>"]
    titles.append("Acme Lamp<!-- old --><script>track()</script>")
    items = table({"Title": titles, "Brand": ["Acme"] * 4}).product_sets[0].items
    assert [item.title for item in items] == [titles[0], "Acme Bold Dock & Co", titles[2], "Acme Lamp"]


@pytest.mark.parametrize(
    ("title", "cell", "name", "phrase"),
    [
        ("Model", "Gaming", "gaming", "a gaming model"),
        ("Name", "2 in 1 Convertible", "2_in_1_convertible", "a 2 in 1 convertible product"),
        ("Wine Name", "Red", "red", "a red wine"),
        ("Name", "Home > Office Chairs", "office_chairs", "an office chair"),
        ("Name", "Running Shoes", "running_shoes", "running shoes"),
        ("Shoe", "Kids", "kids", "kids shoes"),
        ("Phone Name", "", "phone", "a phone"),
    ],
)
def test_category_names(table, title, cell, name, phrase):
    category = table({title: ["A", "B"], "Category": [cell, cell]}).product_sets[0].category
    assert (category.name, category.phrase) == (name, phrase)


def test_every_category_is_kept_and_spellings_merge(table):
    stock = table({"Category": ["Men > Hats", "Women > Hats", "Rugs", "RUGS", ""]})
    sizes = {product_set.category.name: len(product_set.items) for product_set in stock.product_sets}
    assert sizes == {"men_hats": 1, "rugs": 2, "uncategorized": 1, "women_hats": 1}


@pytest.mark.parametrize(
    ("header", "cells", "values"),
    [
        ("OS", ["macOS", "Mac OS", "macOS", "Linux", "n/a", "Other"], ["macOS"] * 3 + ["Linux", None, None]),
        ("Storage", ["1TB", "1000GB", "1024 GB", "128GB + 128GB"], ["1TB", "1TB", "1TB", "256GB"]),
        ("Warranty", ["1 year", "12 months", "2 years", "2 yrs"], ["1 year", "1 year", "2 years", "2 years"]),
        ("Battery", ["5,000 mAh", "4,500 mAh"], ["5000 mAh", "4500 mAh"]),
        ("weight_kg", ["1.25E+00", "2"], ["1.25 kg", "2 kg"]),
        ("Weight", ["1 lb 8 oz", "2 lb", "1 lb 4 oz"], ["1.5 lb", "2 lb", "1.25 lb"]),
        ("Network", ["4G", "5G", "5G"], ["4G", "5G", "5G"]),
        ("Energy Class", ["A+", "A", "A|B [new]"], ["A+", "A", "A/B new"]),
    ],
)
def test_values(infer, header, cells, values):
    assert infer(header, cells)[1] == values


@pytest.mark.parametrize(
    ("header", "cells", "scale", "phrases"),
    [
        ("Screen Size", ['14"', "15.6 in"], "ordinal", ("a screen size of 14 inches", "a screen size of 15.6 inches")),
        ("Size", ["L", "S", "M"], "ordinal", ("size S", "size M", "size L")),
        ("Seats", ["1", "3", "2"], "ordinal", ("1 seat", "2 seats", "3 seats")),
        ("RAM", ["8GB", "4GB"], "ordinal", ("4GB RAM", "8GB RAM")),
        ("Fit", ["Slim Fit", "Oversized"], "nominal", ("an oversized fit", "a slim fit")),
        ("is_waterproof", ["TRUE", "no"], "nominal", ("the non-waterproof option", "the waterproof option")),
        ("Operating System", ["No OS", "Linux"], "nominal", ("Linux", "no operating system")),
        ("Zest", sorted("123" * 5), "graded", ("a zest of 1", "a zest of 2", "a zest of 3")),
        ("Zest", list("123" * 5), "ordinal", ("a zest of 1", "a zest of 2", "a zest of 3")),
    ],
)
def test_scales_and_phrases(infer, header, cells, scale, phrases):
    attribute, _ = infer(header, cells)
    assert (attribute.scale, attribute.phrases) == (scale, phrases)


def test_many_amounts_become_ranges_that_hold_them(infer):
    weights = [1 + step / 50 for step in range(100)]
    attribute, values = infer("Weight", [f"{weight:.2f}kg" for weight in weights])
    assert attribute.values == ("2.6 to 3 kg", "2.2 to 2.6 kg", "1.8 to 2.2 kg", "1.4 to 1.8 kg", "1 to 1.4 kg")
    for weight, value in zip(weights, values, strict=True):
        low, high = map(float, value.removesuffix(" kg").split(" to "))
        assert low <= round(weight, 2) < high


def test_many_texts_are_grouped_by_their_leading_words(infer):
    families = ["Orbit Core x5", "Orbit Core x7", "Orbit Lite", "Atlas Ridge"]
    attribute, values = infer("CPU", [f"{families[i % 4]} {1000 + i}U" for i in range(60)] + ["Orbit Odd 1"])
    assert values == [*families * 15, None]
    assert (attribute.kind, attribute.phrases[0]) == ("credence", "an Atlas Ridge CPU")
    assert "CPU" in attribute.guide


def test_many_texts_are_grouped_by_their_last_word(infer):
    _, values = infer("Color", [f"Tint{i} {hue}" for i in range(12) for hue in ("Blue", "Red")])
    assert values == ["blue", "red"] * 12


def test_attributes_are_limited_and_cover_every_kind(table):
    columns = {f"Trait {letter}": ["p", "q", "p", "q"] for letter in "abcdefghijklmn"}
    stock = table({"Occasion": ["work", "work", "play", "play"], **columns})
    attributes = stock.product_sets[0].category.attributes
    assert (len(attributes), attributes[0].name) == (MAX_ATTRIBUTES, "product_occasion")
    assert {attribute.kind for attribute in attributes} == {"search", "experience", "credence"}
    assert sum("only 12 fit" in note for note in stock.notes) == 3


def test_only_real_animal_materials_are_flagged(table):
    materials = ["Leather", "Faux Leather", "Merino wool", "Mesh", "leather-free"]
    (product_set,) = table({"Material": materials, "Collar Type": ["Button down"] * 3 + ["Flat"] * 2}).product_sets
    assert ["animal_derived" in item.flags for item in product_set.items] == [True, False, True, False, False]
    assert "animal_derived" in product_set.category.flags


HEADERS = ["id", "name", "category", "rating", "reviews", "RAM", "CPU", "color", "Colour", "weight", "budget", "5G", ""]
CELLS = st.one_of(
    st.text("aB1 0.,-+/|(=)'\"é%>", max_size=6),
    st.sampled_from(["8GB", "1TB SSD", "2kg", "yes", "none", "Orbit Core x5 100U", "Orbit Lite"]),
)
AMOUNTS = st.floats(-5, 5000).map("{:.2f}".format)


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(HEADERS), min_size=1, max_size=4), st.integers(1, 20), st.data())
def test_any_table_gives_sound_shelves_or_an_input_error(read, headers, count, data):
    columns = [
        data.draw(st.lists(data.draw(st.sampled_from([CELLS, AMOUNTS])), min_size=count, max_size=count))
        for _ in headers
    ]
    try:
        stock = read(as_text([["price", *headers], *zip(range(1, count + 1), *columns, strict=True)]))
    except InputError:
        return
    ids = [item.id.casefold() for product_set in stock.product_sets for item in product_set.items]
    assert len(set(ids)) == len(ids) and all(re.fullmatch(r"\w[\w.\-/]*", id_) for id_ in ids)
    for product_set in stock.product_sets:
        attributes = product_set.category.attributes
        phrases = [phrase for attribute in attributes for phrase in attribute.phrases]
        assert re.fullmatch(r"\w+", product_set.category.name) and len(set(phrases)) == len(phrases)
        for slot, attribute in enumerate(attributes):
            assert attribute.name.isidentifier() and attribute.name not in RESERVED_NAMES
            assert 2 <= len(set(attribute.values)) == len(attribute.values) <= MAX_VALUES
            assert not re.search(r"[\[\]()=|]", "".join(attribute.values))
            assert {item.values[slot] for item in product_set.items} - {UNKNOWN} == set(range(len(attribute.values)))
