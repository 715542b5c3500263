"""Shops' exports, other containers, mapping files, and checking and exporting a catalog."""

import gzip
import io
import json
from dataclasses import astuple
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
import yaml
from test_tables import CLEAN, HEADER, ROWS, as_text

import shopsim
from shopsim._importers.catalog_check import check_catalog
from shopsim._importers.catalogs import read_catalog
from shopsim._types import file_limits
from shopsim._types.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::shopsim._world.world.CatalogWarning")
STORED = Path(__file__).parents[1] / "stored"
FRAME = pd.DataFrame(ROWS, columns=HEADER).astype({HEADER[-1]: float})


@pytest.fixture
def save(tmp_path):
    def save(content, name="shop.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def products(stock):
    """By id: the category, title, brand and price."""
    return {i.id: (s.category.name, i.title, i.brand, i.price_cents) for s in stock.product_sets for i in s.items}


def values(stock, name):
    found = {}
    for product_set in stock.product_sets:
        for slot, attribute in enumerate(product_set.category.attributes):
            if attribute.name == name:
                found |= {i.id: attribute.values[i.values[slot]] for i in product_set.items if i.values[slot] >= 0}
    return found


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Stock")
    for row in (["Spring list"], [], [*HEADER[:-1], "Price"], *FRAME.to_numpy().tolist()):
        sheet.append(row)
    for (cell,) in sheet["F4:F7"]:
        cell.number_format = "#,##0.00 [$€-407]"
    book.save(out := io.BytesIO())
    return out.getvalue()


def xml():
    names = ["Maker", "ModelName", "Colour", "RAM", "Weight"]
    cells = ("".join(f"<{n}>{c}</{n}>" for n, c in zip(names, row, strict=False)) for row in ROWS)
    items = (
        f'<item>{each}<price currency="EUR">{row[-1]}</price></item>' for each, row in zip(cells, ROWS, strict=True)
    )
    return f'<?xml version="1.0" encoding="ISO-8859-1"?><shop>{"".join(items)}</shop>'.encode("latin-1")


def nested():
    records = FRAME.to_dict("records")
    specs = ("Colour", "RAM", "Weight")
    items = [{k: v for k, v in r.items() if k not in specs} | {"specs": {k: r[k] for k in specs}} for r in records]
    return json.dumps({"page": 1, "links": [{"rel": "next"}], "data": {"items": items}})


CONTAINERS = {
    **{orient: lambda orient=orient: FRAME.to_json(orient=orient) for orient in ("records", "columns", "split")},
    "lines": lambda: gzip.compress(FRAME.to_json(orient="records", lines=True).encode("utf-8-sig")),
    "lists": lambda: json.dumps(FRAME.to_dict("list")),
    "parquet": FRAME.to_parquet,
    "nested": nested,
    "xlsx": workbook,
    "xml": xml,
}


@pytest.mark.parametrize("container", CONTAINERS)
def test_every_container_gives_what_the_csv_does(save, container):
    expected = [astuple(product_set) for product_set in read_catalog(save(CLEAN)).product_sets]
    assert [
        astuple(product_set) for product_set in read_catalog(save(CONTAINERS[container]())).product_sets
    ] == expected


def test_merged_cells_and_an_index_from_pandas(save):
    twice = pd.concat([FRAME, FRAME], ignore_index=True)
    FRAME.set_index(["Maker", "Model Name"]).to_excel(merged := io.BytesIO())
    expected = products(read_catalog(save(CLEAN)))
    assert products(read_catalog(save(merged.getvalue()))) == products(read_catalog(save(twice.to_csv()))) == expected


def test_what_shops_apis_return(save):
    common = {"parent_id": 0, "status": "publish", "categories": [{"id": 9, "name": "Chairs"}]}
    items = [
        common | {"id": 1, "name": "Ash", "price": {"amount": 12550, "divisor": 100, "currency_code": "EUR"}},
        common | {"id": 2, "name": "Elm", "price": {"amount": 900, "divisor": 100, "currency_code": "EUR"}},
        common | {"id": 3, "name": "Oak", "price": {"amount": 100, "divisor": 100}, "status": "draft"},
    ]
    assert products(read_catalog(save(json.dumps(items)))) == {
        "1": ("chairs", "Ash", "", 12550),
        "2": ("chairs", "Elm", "", 900),
    }
    items = [
        {
            "id": n,
            "title": hue,
            "options": [{"name": "Color"}],
            "variants": [{"id": 7, "option1": hue, "price": "5"}, {"option1": "tan", "price": "6"}],
        }
        for n, hue in enumerate(("red", "blue"), 1)
    ]
    assert values(read_catalog(save(json.dumps({"products": items}))), "color") == {"1": "red", "2": "blue"}
    split = read_catalog(save("category,sub_category,price\nFurniture,Chairs,1\nFurniture,Tables,2\n"))
    assert [product_set.category.name for product_set in split.product_sets] == ["chairs", "tables"]


def test_limits_hold_after_unpacking(save, monkeypatch):
    monkeypatch.setattr(file_limits, "MAX_BYTES", 2**20)
    with pytest.raises(InputError, match="more than 1 MB"):
        read_catalog(save(gzip.compress(b"a" * 2**21)))
    monkeypatch.setattr(file_limits, "MAX_ROWS", 2)
    for content in (CLEAN, FRAME.to_parquet(), workbook(), nested()):
        with pytest.raises(InputError, match="more than 2 rows"):
            read_catalog(save(content))


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100 + "]" * 100,
        "a: &a [*a]",
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
    ],
    ids=["deep", "circular", "aliases"],
)
def test_yaml_has_limits_too(save, text):
    with pytest.raises(InputError, match="which is the limit"):
        read_catalog(save(text, "bad.yaml"))


SHOPIFY = """\
Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Price,Image Src
fell-hat,Fell,<p>Warm &amp; dry</p>,Norn,Hats,TRUE,Size,Large,F-L,30.00,a.jpg
fell-hat,,,,,,,Small,F-S,25.00,
fell-hat,,,,,,,,,,b.jpg
moor-hat,Moor,,Ketl,Hats,true,Size,Medium,M-M,18.00,
tarn-hat,Tarn,,Ketl,Hats,true,Title,Default Title,,40.00,
scree-hat,Scree,,Ketl,Hats,false,Size,Small,,9.00,
scree-hat,,,,,,,Large,,9.00,
"""


def test_shopify(save):
    stock = read_catalog(save(SHOPIFY))
    assert products(stock) == {
        "fell-hat": ("hats", "Norn Fell", "Norn", 2500),
        "moor-hat": ("hats", "Ketl Moor", "Ketl", 1800),
        "tarn-hat": ("hats", "Ketl Tarn", "Ketl", 4000),
    }
    assert values(stock, "size") == {"fell-hat": "Small", "moor-hat": "Medium"}
    assert stock.product_sets[0].items[0].description == "Warm & dry"
    assert stock.aliases == {"f-l": "fell-hat", "f-s": "fell-hat", "m-m": "moor-hat"}
    assert (stock.account.rows, stock.account.products) == (7, 4)
    assert "Unpublished or hidden products, left out: 1 (row 7)." in stock.notes
    newer = SHOPIFY.replace("Handle", "URL handle").replace("Variant ", "").replace("Body (HTML)", "Description")
    assert products(read_catalog(save(newer))) == products(stock)


def test_woocommerce(save):
    stock = read_catalog(
        save(
            "\ufeffID,Type,SKU,Name,Published,Sale price,Regular price,Categories,Parent,"
            "Attribute 1 name,Attribute 1 value(s)\n"
            "2,variation,,Mug - Red,1,7,9,,id:1,Colour,Red\n"
            '1,variable,mug,Mug,1,,,"Sale > Summer > Last, Home > Cups",,Colour,"Blue, Red, Teal"\n'
            "3,variation,mug-b,Mug - Blue,1,,8,,mug,Colour,Blue\n"
            "4,variation,mug-t,Mug - Teal,0,,1,,mug,Colour,Teal\n"
            "5,simple,,Beaker,1,,4,Home > Cups,,Colour,Green\n"
            "6,simple,x,Draft,-1,,4,Home > Cups,,,\n"
        )
    )
    assert products(stock) == {"mug": ("cups", "Mug", "", 700), "5": ("cups", "Beaker", "", 400)}
    assert values(stock, "color") == {"mug": "red", "5": "green"}


def test_a_merchant_feed_as_xml_and_as_unquoted_tsv(save):
    names = ("id", "item_group_id", "title", "price", "sale_price", "product_type", "color", "image_link")
    rows = [
        ("a1", "a", '"Big" lamp', "30.00 GBP", "", "Home > Lamps", "red", "x"),
        ("a2", "a", '"Big" lamp', "30.00 GBP", "24.00 GBP", "Home > Lamps", "blue", "x"),
        ("b", "", '"Little lamp', "12.00 GBP", "", "Home > Lamps", "red", "x"),
        ("c", "", "Tall lamp", "50.00 GBP", "", "Home > Lamps", "red", "x"),
    ]
    items = ("".join(f"<g:{n}>{c}</g:{n}>" for n, c in zip(names, row, strict=True) if c) for row in rows)
    body = "".join(f"<item>{each}</item>" for each in items)
    feed = read_catalog(save(f'<rss xmlns:g="urn:g"><channel><title>Shop</title>{body}</channel></rss>'))
    assert products(feed)["a2"] == ("lamps", '"Big" lamp', "", 2400)
    assert (len(products(feed)), feed.aliases, feed.product_sets[0].category.currency) == (3, {"a1": "a2"}, "£")
    assert products(read_catalog(save("\n".join(map("\t".join, [names, *rows]))))) == products(feed)


def lines(*records):
    return "\n".join(map(json.dumps, records))


def test_amazon_of_both_years(save):
    old = {"main_cat": "Toys", "category": ["Toys", "Kites", "Flies high in any wind."], "feature": ["Light"]}
    stock = read_catalog(
        save(
            lines(
                old | {"asin": "A", "title": "Tom &amp; Co", "brand": "by\n  Aero", "price": "$1,250.00 - $1,400.00"},
                old | {"asin": "B", "title": "Box", "price": ".a-box{color:red}"},
            )
        )
    )
    assert products(stock) == {"A": ("kites", "Aero Tom & Co", "Aero", 125000)}
    new = {"main_category": "Toys", "categories": [], "store": "Shop", "average_rating": 4.5, "rating_number": 12}
    stock = read_catalog(
        save(
            lines(
                new
                | {"parent_asin": "A", "title": "Kite", "price": 1.25, "details": {"Brand": "Aero", "Color": "Red"}},
                new | {"parent_asin": "B", "title": "Kite", "price": 9, "details": {"Color": "Blue"}},
                new | {"parent_asin": "C", "title": "Kite", "price": None, "details": {}},
            )
        )
    )
    assert products(stock) == {"A": ("toys", "Aero Kite", "Aero", 125), "B": ("toys", "Shop Kite", "Shop", 900)}
    assert (values(stock, "color"), stock.product_sets[0].items[0][4:6]) == ({"A": "red", "B": "blue"}, (4.5, 12))


def test_webshop_raw_and_prepared(save):
    sizes = {"Size": [{"value": "Small"}, {"value": "Large", "is_selected": True}], "Color": None}
    item = {"product_category": "Home \u203a Rugs", "category": "garden"}
    items = [
        item | {"asin": "A", "name": "Jute", "pricing": [16.5, 35.0], "customization_options": sizes},
        item | {"asin": "B", "name": "Sisal", "pricing": "$9.99$12.99", "brand": "Visit the Loom Store"},
    ]
    stock = read_catalog(save(json.dumps(items)))
    assert products(stock) == {"A": ("rugs", "Jute", "", 1650), "B": ("rugs", "Loom Sisal", "Loom", 999)}


def shop(paths):
    """Only the descriptions tell these products apart."""
    rows = [
        (
            f"k{n}",
            path,
            f"Kit {n} {('red', 'blue', 'green')[n % 3]}",
            f"We ship all over the whole country. {'Not w' if n % 2 else 'W'}aterproof. "
            f"Lining: {('mesh', 'felt')[n // 4 % 2]}",
            10 + n,
        )
        for n, path in enumerate(paths)
    ]
    return as_text([("id", "category", "title", "description", "price"), *rows])


def test_small_categories_roll_up_and_texts_give_attributes(save):
    paths = ["Gear > Bags"] * 20 + ["Gear > Camp > Tents"] * 12 + ["Gear > Camp > Mats"] * 12 + ["Food"] * 3
    report = check_catalog(path := save(shop(paths)))
    assert {each["name"]: each["products"] for each in report["shelves"]} == {"bags": 20, "camp": 24}
    assert [report[key] for key in ("rows", "products", "usable", "categories", "price_max")] == [47, 47, 44, 2, 56]
    assert "'food' has 3" in report["left_out"][0]
    stock = read_catalog(path)
    assert [each.name for each in stock.product_sets[1].category.attributes] == [
        "type",
        "color",
        "lining",
        "waterproof",
    ]
    assert [values(stock, name)["k21"] for name in ("type", "color", "lining", "waterproof")] == [
        "tents",
        "red",
        "felt",
        "no",
    ]
    assert check_catalog(save(shop(["Tents", "Mats"] * 12)))["usable"] == 24


def test_too_little_to_shop_in_is_checked_and_refused(save, shell):
    status, out, _ = shell("catalog", "check", save(SHOPIFY), "--json")
    assert (status, json.loads(out)["usable"]) == (0, 0)
    assert "too little to shop in" in shell("catalog", "check", save(SHOPIFY))[1]
    status, _, error = shell("compare", "--catalog", save(SHOPIFY))
    assert status == 2
    assert "'hats' has 3" in error


ODD = "Liste\nWare;Haus;Gruppe;Betrag;Härte;Lager;Kleinteile\n" + "".join(
    f"Łóżko {n};Dom;{'AB'[n % 2]};1.{n:03d};{('weich', 'mittel', 'hart')[n % 3]};{n % 2};{('no', 'yes')[n == 0]}\n"
    for n in range(6)
)
MAPPING = {
    "format": 1,
    "file": "odd.csv",
    "encoding": "cp1250",
    "decimal_mark": ",",
    "currency": "PLN",
    "columns": {"price": "betrag", "title": "Ware", "brand": "Haus", "category": "Gruppe"},
    "ignore": ["Lager"],
    "categories": {"A": "Beds", "B": "Beds"},
    "attributes": {
        "Härte": {
            "label": "firmness",
            "kind": "credence",
            "importance": 3,
            "order": ["weich", "mittel", "hart"],
            "better": "more",
        }
    },
    "flags": {"small_parts": "Kleinteile", "pet_hazard": 0},
}


def test_a_mapping_overrides_every_guess(save):
    save(ODD.encode("cp1250"), "odd.csv")
    (product_set,) = read_catalog(save(yaml.safe_dump(MAPPING), "odd.yaml")).product_sets
    (firmness,) = product_set.category.attributes
    assert (product_set.category.phrase, product_set.category.currency, product_set.importance) == (
        "a bed",
        "zł ",
        (3,),
    )
    assert astuple(firmness)[:5] == ("firmness", "firmness", "credence", "graded", ("weich", "mittel", "hart"))
    assert (product_set.items[1].title, product_set.items[1].price_cents) == ("Dom Łóżko 1", 100100)
    assert [item.flags for item in product_set.items] == [("small_parts",)] + [()] * 5


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ignore": ["Lagre"]}, "Did you mean 'Lager'"),
        ({"categories": {"C": "Beds"}}, "Unknown category 'C'"),
        ({"flags": {"small_parts": "Ware"}}, "Row 3, column 'Ware'.*yes or no"),
        ({"colums": {}}, "Did you mean 'columns'"),
        ({"file": "absent.csv"}, "Check the path"),
        ({"encoding": "ascii"}, "cannot be read as ascii"),
        ({"shop": "shopify"}, "lacks the columns"),
        ({"decimal_mark": None}, "Row 3, column 'Betrag'.*could mean"),
    ],
)
def test_a_bad_mapping_names_its_cause(save, change, message):
    save(ODD.encode("cp1250"), "odd.csv")
    with pytest.raises(InputError, match=message):
        read_catalog(save(yaml.safe_dump(MAPPING | change), "odd.yaml"))


def played(**settings):
    results = shopsim.compare(["vqra_ask"], 8, progress=False, **settings)
    return results.manifest["fingerprint"], results.episodes.to_json(), [each["text"] for each in results.transcripts]


@pytest.mark.slow
def test_the_built_in_catalog_reads_back_to_the_same_results(shell, tmp_path):
    assert shell("catalog", "export", tmp_path / "all.csv")[0] == 0
    assert played(catalog=tmp_path / "all.csv") == played()
    assert "never overwritten" in shell("catalog", "export", tmp_path / "all.csv")[2]
    assert "must end in" in shell("catalog", "export", tmp_path / "all.txt")[2]


@pytest.mark.parametrize("name", ["out.csv", "out.tsv.gz", "out.json", "out.jsonl", "out.parquet"])
def test_an_imported_catalog_reads_back_and_formulas_stay_text(save, shell, tmp_path, name):
    source = save(shop(["Tents"] * 24).replace("Kit 1 ", "=1+1 ").replace("Kit 2 ", "''Tis "))
    shell("catalog", "export", tmp_path / name, "--catalog", source)
    assert list(map(astuple, read_catalog(tmp_path / name).product_sets)) == list(
        map(astuple, read_catalog(source).product_sets)
    )
    if name == "out.csv":
        assert ",'=1+1 blue," in (tmp_path / name).read_text()


def test_the_stored_export_and_mapping_open(save):
    for name in ("catalog-1.csv", "mapping-1.yaml"):
        report = check_catalog(STORED / name)
        assert (report["usable"], report["shelves"][0]["phrase"], report["price_max"]) == (24, "a tent", 33)
    with pytest.raises(InputError, match=r"Row 3, column 'attribute\.color': Unknown value 'plaid'"):
        read_catalog(save((STORED / "catalog-1.csv").read_text().replace(",blue,", ",plaid,", 1)))


def test_letter_case_changes_no_score(save):
    def scores(text):
        rows = (f"{line},{('Norn', 'McKetl', 'aero')[n % 3] if n else 'brand'}" for n, line in enumerate(text))
        return "\n".join(rows)

    text = scores(shop(["Tents"] * 40).splitlines())
    lower, upper = (played(catalog=save(case(text), f"{case.__name__}.csv"))[1] for case in (str.lower, str.upper))
    assert lower == upper
