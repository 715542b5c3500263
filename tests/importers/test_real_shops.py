"""Variants however a shop marks them, categories however it writes their paths, and bookkeeping that is no taste."""

import csv
import io
import json
from itertools import product

import gymnasium as gym
import pytest

from shopsim._catalog.pack import shoppable
from shopsim._importers.catalogs import read_catalog
from shopsim._importers.people.logs import read_log
from shopsim._types.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::shopsim._world.world.CatalogWarning")
COLORS, FABRICS = ("red", "blue", "green", "black"), ("cotton", "linen", "nylon")
LOOKS = [(n, COLORS[n % 4], FABRICS[n % 3]) for n in range(24)]


def sizes_of(number):
    return ("S", "M", "L") if number % 2 else ("S", "M")


@pytest.fixture
def read(tmp_path):
    def read(header, rows, version=1, name="shop.csv"):
        text = io.StringIO()
        csv.writer(text).writerows([header.split(","), *rows])
        (tmp_path / name).write_text(text.getvalue())
        return read_catalog(tmp_path / name, version)

    return read


def names(product_set):
    return sorted(each.name for each in product_set.category.attributes)


def coats(parent, variant):
    """For each coat, any row of its own and then one for each of its sizes."""
    return [
        row
        for look in LOOKS
        for row in (*[parent(*look)] * bool(parent(*look)), *(variant(*look, size) for size in sizes_of(look[0])))
    ]


MARKS = {
    "a list of children": (
        "sku,product_type,name,visibility,price,additional_attributes,configurable_variations",
        coats(
            lambda n, *_: (
                f"C{n}",
                "configurable",
                f"Coat {n}",
                "Catalog",
                40 + n,
                "",
                "|".join(f"sku=C{n}-{s},size={s}" for s in sizes_of(n)),
            ),
            lambda n, c, f, s: (
                f"C{n}-{s}",
                "simple",
                f"Coat {n} {s}",
                "Hidden",
                40 + n,
                f"size={s},color={c},material={f}",
                "",
            ),
        ),
    ),
    "the kind of each row": (
        "Item Type,Name,Price,Options,Material",
        coats(
            lambda n, c, f: ("Product", f"Coat {n}", 40 + n, "", f),
            lambda n, c, f, s: ("SKU", "", "", f"[RB]Size={s},[CS]Color={c}", ""),
        ),
    ),
    "the kind of each row, with options spelled out": (
        "Item,Name,Type,Price,Options,Product Custom Fields",
        coats(
            lambda n, c, f: ("Product", f"Coat {n}", "physical", 40 + n, "", f"Material={f}"),
            lambda n, c, f, s: ("Variant", "", "", "", f"Type=R|Name=Size|Value={s}Type=S|Name=Color|Value={c}", ""),
        ),
    ),
    "the kind of each row, with options for a title": (
        "Item Type,Name,Price,Material",
        coats(
            lambda n, c, f: ("Product", f"Coat {n}", 40 + n, f),
            lambda n, c, f, s: ("SKU", f"[RT]Size={s},[CS]Color={c}:#808000", "", ""),
        ),
    ),
    "a shared key, with options in lists": (
        "Product ID,Name,Price,Feature(Name:Value:Position),Attribute (Name:Type:Position),Value (Value:Position),"
        "Combination reference",
        coats(
            lambda *_: (),
            lambda n, c, f, s: (
                n,
                f"Coat {n}",
                40 + n,
                f"Material:{f}:1",
                "Size:select:0,Color:color:1",
                f"{s}:0,{c}:1",
                f"{n}{s}",
            ),
        ),
    ),
    "a shared title": (
        "Name,Price,Option Name 1,Option Value 1,Option Name 2,Option Value 2,additionalInfoTitle1,"
        "additionalInfoDescription1",
        coats(
            lambda *_: (), lambda n, c, f, s: (f"Coat {n}", 40 + n, "Size", s, "Color", f"#80{n:04}:{c}", "Material", f)
        ),
    ),
    "a shared title, beside each variant's own": (
        "Item Name,Product Name,Selling Price,AttributeName1,AttributeOption1,Color,Material",
        coats(lambda *_: (), lambda n, c, f, s: (f"Coat {n}/{s}", f"Coat {n}", 40 + n, "Size", s, c, f)),
    ),
    "a shared handle, with options numbered in words": (
        "handle,sku,name,retail_price,variant_option_one_name,variant_option_one_value,color,material",
        coats(lambda *_: (), lambda n, c, f, s: (f"c{n}", f"{n}{s}", f"Coat {n}", 40 + n, "Size", s, c, f)),
    ),
    "the kind of each row, with prefixed headers": (
        "type,product_name,product_price,product_variation_option_{Size},product_attribute_{Color},C:Material",
        coats(
            lambda n, c, f: ("product", f"Coat {n}", 40 + n, "", c, f),
            lambda n, c, f, s: ("product_variation", "", 40 + n, s, "", ""),
        ),
    ),
    "no title of their own, under a parent that lists their options": (
        "*Title,*StartPrice,Relationship,RelationshipDetails,BestOfferOption,*C:Colour,*C:Material",
        coats(
            lambda n, c, f: (f"Coat {n}", "", "", f"Size={';'.join(sizes_of(n))}", "", c, f),
            lambda n, c, f, s: ("", 40 + n, "Variation", f"Size={s}", "", "", ""),
        ),
    ),
    "a shared key": (
        "product_id,variant_id,title,price,size,color,material",
        coats(lambda *_: (), lambda n, c, f, s: (n, f"{n}{s}", f"Coat {n}", 40 + n, s, c, f)),
    ),
    "no title of their own": (
        "Title,Price,Option Name 1,Option Value 1,Color,Material",
        coats(lambda *_: (), lambda n, c, f, s: (f"Coat {n}" * (s == "S"), 40 + n, "Size", s, c, f)),
    ),
    "nothing": (
        "title,price,size,color,material",
        coats(lambda *_: (), lambda n, c, f, s: (f"Coat {n} - {s}", 40 + n, s, c, f)),
    ),
    "a handle": (
        "Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Option3 Name,Option3 Value,Variant Price",
        coats(lambda *_: (), lambda n, c, f, s: (f"c{n}", f"Coat {n}", "Size", s, "Color", c, "Material", f, 40 + n)),
    ),
}


@pytest.mark.parametrize("mark", MARKS)
def test_variants_are_one_product_that_stocks_their_sizes(read, mark):
    assert read(*MARKS[mark], version=0).account.products == 24
    (found,) = read(*MARKS[mark]).product_sets
    assert names(found) == ["color", "material", "size"]
    assert found.category.essentials == found.category.stocked == ("size",)
    assert [item.stocked for item in found.items] == [(0b111 if n % 2 else 0b11,) for n in range(24)]
    assert [item.title for item in found.items] == [f"Coat {n}" for n in range(24)]


@pytest.mark.parametrize(
    ("header", "shown", "hidden"),
    [
        ("Is Visible", "TRUE", "FALSE"),
        ("Active (0/1)", 1, 0),
        ("Online Item Visibility", "visible", "hidden"),
        ("Archived", "N", "Y"),
        ("status", "true", "false"),
        ("is_for_sale", 1, 0),
        ("hide", 0, 1),
    ],
)
def test_a_hidden_product_is_left_out_with_its_variants(read, header, shown, hidden):
    rows = coats(
        lambda n, *_: ("Product", f"Coat {n}", 40 + n, "", shown if n else hidden),
        lambda n, c, f, s: ("Variant", "", 40 + n, s, ""),
    )
    stock = read(f"Item,Name,Price,Size,{header}", rows)
    assert [item.title for item in stock.product_sets[0].items] == [f"Coat {n}" for n in range(1, 24)]
    assert "Unpublished or hidden products, left out: 1 (row 2)." in stock.notes


@pytest.mark.parametrize("cell", ["Home,Clothes,{}{}", "{}{};Best Sellers", "Shop All;Clothes/{}"])
def test_a_list_of_categories_gives_the_one_that_the_others_nest_around(read, cell):
    rows = [
        (f"{kind} {n}", 9 + n, c, f, cell.format(kind, ",Summer" * (n < 11)))
        for kind in ("Coats", "Hats")
        for n, c, f in LOOKS
    ]
    found = read("title,price,color,material,categories", rows).product_sets
    assert {each.category.name: len(each.items) for each in found} == {"coats": 24, "hats": 24}


def test_an_escaped_character_does_not_split_a_category(read):
    rows = [(f"Bag {n}", 9 + n, c, f, "Bags &amp; Cases") for n, c, f in LOOKS]
    assert read("title,price,color,material,category", rows).product_sets[0].category.name == "bags_cases"


def test_a_category_that_gathers_types_keeps_its_sizes_unless_a_type_has_none(read):
    def essentials(hat_sizes):
        rows = [
            (f"{kind} {n}", f"{kind}{n}", 9 + n, size, c, f, f"Clothes > {kind}")
            for kind, sizes in (("Coats", "SML"), ("Capes", "SML"), ("Hats", hat_sizes))
            for n, c, f in LOOKS[:12]
            for size in sizes
        ]
        return read("title,parent id,price,size,color,material,category", rows).product_sets[0].category.essentials

    assert essentials("SML") == ("type", "size")
    assert essentials([""]) == ("type",)


def test_a_clerical_header_is_no_taste_but_its_words_may_be(read):
    rows = [(f"Soap {n}", 9 + n, c, f, n % 2, n % 3, "YN"[n % 2]) for n, c, f in LOOKS]
    (found,) = read("title,price,color,Active Ingredient,On Sale,Sort Order,Show Condition", rows).product_sets
    assert names(found) == ["active_ingredient", "color"]


def test_a_type_that_only_sounds_like_a_variant_folds_nothing(read):
    assert read("title,type,price", [(f"Seat {n}", "Child", 9 + n) for n in range(5)]).account.products == 5


def test_a_mapping_can_say_that_rows_are_no_variants(read, tmp_path):
    read(*MARKS["nothing"])
    (tmp_path / "shop.yaml").write_text("format: 1\nfile: shop.csv\ncolumns: {group: null}")
    assert len({item.title for item in read_catalog(tmp_path / "shop.yaml").product_sets[0].items}) == 60


def test_a_coat_suits_whoever_needs_any_size_that_it_stocks(read, tmp_path):
    read(*MARKS["a handle"])
    env, needed = gym.make("shopsim/ShopText-v1", catalog=tmp_path / "shop.csv").unwrapped, set()
    for task in range(25):
        catalog, truth = env.reset(options={"task": task})[1]["view"].catalog, env.truth()
        needed.add(size := truth["requirements"]["size"])
        suiting = [catalog[id_] for id_, alignment in truth["alignments"].items() if alignment]
        assert suiting and all(size in each.stocked["size"] for each in suiting)
    assert needed == {"S", "M", "L"}


@pytest.mark.parametrize(
    "path",
    [
        "Home & Leisure > {} > Blankets",
        "Root/{}/Blankets,Root/Offers",
        "Sale > Big > Cheap > Now; Home > {} > Blankets",
        "Home::{}::Blankets",
        "Home -> {} -> Blankets",
        "Bed, Bath & Beyond > {} > Blankets",
    ],
)
def test_a_category_is_named_by_the_fewest_steps_that_tell_it_apart(read, path):
    rows = [(f"{place} {n}", 9 + n, c, f, path.format(place)) for place in ("Indoor", "Outdoor") for n, c, f in LOOKS]
    stock = read("title,price,color,material,category", rows, version=0)
    assert [each.category.phrase for each in stock.product_sets] == ["indoor blankets", "outdoor blankets"]


def shop_of(read, counts, version, header="category"):
    places = [place for place, count in counts.items() for _ in range(count)]
    rows = [(f"Item {n}", 9 + n, COLORS[n % 4], FABRICS[n % 3], *place.split(",")) for n, place in enumerate(places)]
    stock = shoppable(read(f"title,price,color,material,{header}", rows, version))
    return {each.category.phrase: (len(each.items), each.category.essentials) for each in stock.product_sets}


def test_paper_notebooks_do_not_make_a_shop_one_of_laptops(read):
    counts = {"Table Runner": 24, "Pocket Notebooks": 1, "Spiral Notebooks": 1}
    assert shop_of(read, counts, 0) == shop_of(read, counts, 1) == {"a table runner": (24, ())}


def test_a_department_is_the_parent_of_its_categories(read):
    counts = {"Garden,Gloves": 20, "Kitchen,Aprons": 12, "Kitchen,Mitts": 12}
    assert shop_of(read, counts, 0, "department,category") == {"gloves": (20, ()), "a kitchen product": (24, ())}


def test_in_version_1_small_categories_join_their_parents_and_a_shopper_requires_one_type(read):
    counts = {"Kitchen > Towels": 24, "Kitchen > Aprons": 8, "Hats": 12, "Belts": 12, "Rugs": 30}
    assert shop_of(read, counts, 0) == {"towels": (24, ()), "a rug": (30, ())}
    assert shop_of(read, counts, 1) == {
        "a kitchen product": (32, ("type",)),
        "a product": (24, ("type",)),
        "a rug": (30, ()),
    }


def test_the_shops_own_labels_and_codes_are_no_tastes(read):
    tags = [
        ", ".join(each) for each in product(("restock batch", "coats"), ("zq7", "drop nine"), ("waterproof", "coats"))
    ]
    rows = [
        (f"Coat {n}" + " WTB" * (n % 3 == 0), 9 + n, c, tags[n // 3], "Yes" if n % 2 else "No") for n, c, _ in LOOKS
    ]
    assert names(read("title,price,color,tags,sync_enabled", rows, version=0).product_sets[0]) == [
        "color",
        "waterproof",
    ]


@pytest.mark.parametrize(
    ("header", "pack"),
    [
        ("extra_info", lambda c, f: json.dumps([{"name": "Color", "value": c}, {"name": "Material", "value": f}])),
        ("metadata", lambda c, f: json.dumps({"colour": c, "material": f})),
        ("specs", "Color: {}; Material: {}".format),
        ("Product Custom Fields", '"Color={}";"Material={}"'.format),
        ("product_detail", "Look:Color:{},Make:Material:{}".format),
    ],
)
def test_a_cell_of_named_values_gives_each_once_under_its_own_name(read, header, pack):
    rows = [(f"Throw {n}", 9 + n, c, pack(c, f)) for n, c, f in LOOKS]
    assert names(read(f"title,price,color,{header}", rows, version=0).product_sets[0]) == ["color", "material"]


@pytest.mark.parametrize(
    "header",
    [
        "id,price,sale_price,sale_price_effective_date,image_link",
        "SKU,Regular price,Sale price,Date sale price ends,Parent",
        "sku,regular price,sale price,sale ends,note",
    ],
)
def test_a_sale_with_an_end_date_is_ignored_with_a_note(read, header):
    stock = read(header, [("a", 50, 5, "2999-01-08", ""), ("b", 60, 55, "", ""), ("c", 70, "", "", "")])
    assert [item.price_cents for item in stock.product_sets[0].items] == [5000, 5500, 7000]
    assert "Sale prices with an end date, ignored: 1 (row 2)." in stock.notes


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("cost,price", lambda n: (5, 50 * (n < 1) or "")),
        ("Wholesale price,Price tax included", lambda n: (5, 50)),
        ("price_net,price_gross", lambda n: (42, 50)),
        ("Regular price,Sale price", lambda n: (50, "") if n < 1 else (60, 50)),
    ],
)
def test_the_price_is_what_a_shopper_pays(read, header, row, version):
    (found,) = read(f"title,{header}", [(f"Hat {n}", *row(n)) for n in range(3)], version).product_sets
    assert found.items[0].title == "Hat 0" and {item.price_cents for item in found.items} == {5000}


def test_a_hidden_parent_hides_the_variants_that_name_it(read):
    rows = [("a", "", 0, 5), ("a1", "a", "", 5), ("b", "", 1, 6), ("b1", "b", "", 6)]
    assert [item.id for item in read("id,parent_id,active,price", rows).product_sets[0].items] == ["b"]


def test_a_parcels_measures_are_no_tastes_in_version_1_unless_they_have_units(read):
    def tastes(header, version=1):
        rows = [(f"T{n}", 9 + n, c, f, 1 + n % 3, 4 + n % 4) for n, c, f in LOOKS]
        return set(names(read(header, rows, version).product_sets[0])) - {"color", "material"}

    assert tastes("sku,price,color,material,weight,width") == set()
    assert tastes("sku,price,color,material,weight,width", version=0) == {"weight", "width"}
    assert tastes("sku,price,color,material,weight (kg),width") == {"weight", "width"}
    assert tastes("title,price,color,material,weight,width") == {"weight", "width"}


def test_html_and_a_databases_ids_are_no_values(read):
    rows = [(9 + n, f"<p>{c}</p>", f, f"{n % 3:032x}") for n, c, f in LOOKS]
    (found,) = read("price,color,material,propertyIds", rows, version=0).product_sets
    assert {each.name: set(each.values) for each in found.category.attributes} == {
        "color": set(COLORS),
        "material": set(FABRICS),
    }


def test_a_categorys_name_wins_over_its_number(read):
    rows = [(9 + n, 114, "/Shoes/Men/Boots", "Men", c, f) for n, c, f in LOOKS]
    (found,) = read("price,Category,Category name,Department,color,material", rows).product_sets
    assert found.category.name == "boots"


def test_a_shelf_price_is_not_that_of_a_shelf(read):
    (found,) = read("Wine,Shelf price,color,material", [(f"No. {n}", 9 + n, c, f) for n, c, f in LOOKS]).product_sets
    assert found.category.phrase == "a wine"


def test_check_notices_unmarked_variants_and_a_category_named_by_a_code(read, shell):
    rows = [(f"Warm Coat {n} no. {k}", f"Coat {n} is warm.", 114, 40 + n, c, f) for n, c, f in LOOKS for k in range(3)]
    read("title,description,category,price,color,material", rows)
    out = " ".join(shell("catalog", "check", "shop.csv")[1].split())
    assert "Most products repeat another's text: 114." in out and "A code for a name: 114." in out
    read("title,description,price,color,material", [row[:2] + row[3:] for row in rows[::3]])
    assert "repeat another's text" not in shell("catalog", "check", "shop.csv")[1]


def test_woocommerce_hides_what_is_pending_and_writes_its_own_newlines(read):
    stock = read(
        "SKU,Published,Regular price,Parent,Description", [("a", 1, 5, "", r"Warm.\nDry."), ("b", 2, 6, "", "")]
    )
    assert [(item.id, item.description) for item in stock.product_sets[0].items] == [("a", "Warm. Dry.")]


def test_shopifys_storefront_metafields_are_no_tastes_and_its_barcodes_are_ids(read):
    related = "Related (product.metafields.shopify--discovery--product_recommendation.related_products)"
    rows = [(f"c{n}", 9 + n, 1000 + n, c, f"c{n % 2}") for n, c, _ in LOOKS]
    stock = read(f"Handle,Variant Price,Variant Barcodes,Color (product.metafields.shopify.color),{related}", rows)
    assert names(stock.product_sets[0]) == ["color"] and stock.aliases["1003"] == "c3"


def test_a_closed_quote_may_hold_what_looks_like_a_row_and_an_open_one_is_refused(read, tmp_path):
    rows = [("Scarf", 9, 'Soft.\n<i data-x="[1,0,0,4]">Warm.</i>'), ("Shawl", 8, "Light.")]
    assert read("title,price,description", rows).account.products == 2
    (tmp_path / "open.csv").write_text('title,price,description\nScarf,9,"Soft\nHat,7,Wide\nShawl,8,"Light"\n')
    with pytest.raises(InputError, match="Line 2 opens a quote"):
        read_catalog(tmp_path / "open.csv")


def test_a_session_stands_in_for_a_missing_user(read, tmp_path):
    stock, notes = read("id,price", [("a", 5), ("b", 6)]), []
    (tmp_path / "log.csv").write_text("session_id;user_id;item_id\n1;u1;a\n2;u1;b\n3;NA;a\n3;NA;b\n4;;b\n")
    log = read_log(tmp_path / "log.csv", stock, notes)
    assert {log.names[key]: len(events) for key, events in log.events.items()} == {
        "u1": 2,
        "session 3": 2,
        "session 4": 1,
    }
    assert any("a guest for each session: 3" in note for note in notes)


def test_check_says_why_a_catalog_is_a_poor_test_and_gives_a_sample_of_its_talk(read, shell):
    read(*MARKS["a handle"])
    code, out, _ = shell("catalog", "check", "shop.csv", "--set", "version=1")
    assert code == 0 and "will make a poor test" in out and "Only search attributes: coat." in out
    assert "Agent:   What size do you need?" in out and "a coat" in out.partition("Shopper: ")[2].splitlines()[0]
