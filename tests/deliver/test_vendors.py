"""Every kind of component as pictures: at the vendors, on a virtual table, and for the screen."""

import json
from pathlib import Path

import pytest

import printkit
from printkit.base.problems import Problems, UsageError
from printkit.base.sizes import CARD_SIZES, Size
from printkit.base.units import INCH, MM
from tests.deliver.test_pictures import picture
from tests.support.games import write_files
from tests.support.kits import BACK, LETTER, build, deck, document, find, job, manifest, tone
from tests.support.pdf import page_sizes

TABLE = {"target": "tabletop-simulator", "dpi": 20}


def inches(width, height=None):
    return Size(width * INCH, (height or width) * INCH)


def tokens(size, shape="circle", **more):
    return deck(1, size, shape=shape, kind="tokens", name="tokens", **more)


@pytest.mark.parametrize(
    ("target", "part", "product", "pixels"),
    [
        ("gamecrafter", deck(1, CARD_SIZES["euro-poker"]), "Euro Poker Deck", (825, 1125)),
        ("gamecrafter", deck(1, Size(56 * MM, 87 * MM)), "US Game Deck", (750, 1125)),
        ("gamecrafter", deck(1, inches(1.25, 1.75)), "Micro Deck", (450, 600)),
        ("gamecrafter", deck(1, inches(3.25, 3.75), shape="hexagon"), "Hex Deck", (1200, 1050)),
        ("gamecrafter", tokens(Size(25 * MM, 25 * MM)), "Large Circle Chit", (375, 375)),
        ("gamecrafter", tokens(inches(2, 1.732), "hexagon"), "Small Hex Tile", (675, 600)),
        ("gamecrafter", document(1, inches(3, 4)), "Placard Mat", (1275, 975)),
        ("makeplayingcards", deck(1, inches(3.5, 5)), "Jumbo", (1122, 1572)),
        ("makeplayingcards", deck(1, CARD_SIZES["euro-poker"]), "Standard 63×88 mm", (816, 1110)),
    ],
)
def test_a_component_fills_its_products_canvas(out, target, part, product, pixels):
    delivery = build(out, part, target=target)
    entry = manifest(delivery)[part.name]
    image = picture(delivery.folder / part.name / entry["cards"][0]["front"])
    assert (entry["product"], image.size) == (product, pixels)
    assert find(image, tone(0)) == (0, 0, *pixels)
    assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == tone(0)
    assert f"Order {part.name} as {product}." in delivery.notes


def test_what_has_no_product_is_skipped_with_the_nearest_and_no_warning(out):
    parts = tokens(inches(1.1)), document(44, inches(3.5, 5), "booklet", name="rules"), deck(1, CARD_SIZES["mini"])
    delivery = build(out, *parts, target="gamecrafter", strict=True)
    assert dict(delivery.skipped) == {
        "tokens": "gamecrafter has no 1.1×1.1 in round tokens; the nearest is its Large Circle Chit, 1×1 in",
        "rules": "gamecrafter's Medium Booklet has at most 40 pages",
    }
    assert (delivery.problems, len(delivery.files)) == ((), 1)


def test_copies_for_the_bulk_upload_lie_beside_the_plain_files(out):
    folder = build(out, deck(2, CARD_SIZES["mini"], "same", copies=3), target="gamecrafter").files[0].path
    sources = {
        "card-0[face,3]": "card-0",
        "card-0[back,1]": "back",
        "card-1[face,3]": "card-1",
        "card-1[back,1]": "back",
    }
    copies = {path.stem: path.read_bytes() for path in (folder / "bulk-upload").iterdir()}
    assert copies == {name: (folder / f"{source}.png").read_bytes() for name, source in sources.items()}


def test_a_box_and_a_booklet_take_the_vendors_sizes(tmp_path, out):
    small = "- {name: Leaflet, kind: booklet, size: 5x8in}"
    box = "- {name: Box, kind: box, size: 182x254pt, depth: 40pt, canvas: 7x6in, left: 49pt, top: 84pt}"
    write_files(Path("targets"), {"mine.yaml": f"extends: gamecrafter\ndpi: 72\nproducts:\n{small}\n{box}"})
    files = {
        "deck.yaml": "tuck_box: {template: red}\ncards: [{name: Imp}]",
        "templates/red.yaml": "front: {background: '#ff0000', column: []}",
        "rules.yaml": "booklet: yes\nsections: [{text: Draw a card.}]",
    }
    result = printkit.build(write_files(tmp_path / "game", files), target="mine", out=out, strict=True)
    assert result.ok, result.problems
    folder = out / "game" / "mine"
    assert find(picture(folder / "deck-box" / "deck-box.png"), (255, 0, 0)) == pytest.approx((49, 84, 182, 254), abs=2)
    assert [picture(path).size for path in (folder / "rules").glob("*.png")] == [(378, 594)] * 4


def test_our_jumbo_is_not_sold_by_makeplayingcards(tmp_path):
    files = {"big.yaml": "size: jumbo\ncards: [{name: Ogre}]", "small.yaml": "cards: [{name: Imp}]"}
    (problem,) = printkit.check(write_files(tmp_path / "game", files), target="makeplayingcards").problems
    assert problem.severity == "warning"
    assert problem.message.endswith("has no 3.5×5.5 in cards; the nearest is 3.5x5.75in")


def test_png_makes_pages_too_and_a_users_target_makes_what_it_names(out):
    write_files(Path("targets"), {"mine.yaml": "extends: png\nmakes: [tokens, documents]"})
    parts = deck(1), tokens(inches(1)), document(2)
    assert [file.pages for file in build(out, *parts, target="png", dpi=20).files] == [2, 2, 2]
    assert [file.component for file in build(out, *parts, target="mine", dpi=20).files] == ["tokens", "sheet"]
    assert picture(out / "game/mine/sheet/page-2.png").getpixel((5, 5)) == tone(1)


def test_round_corners_are_for_cards_on_png_alone(out):
    cards, chits = build(out, deck(1), tokens(inches(1), "rectangle"), target="png", dpi=72, round_corners=True).files
    for name, color in (("card-0.png", tone(0)), ("back.png", tone(0, BACK))):
        image = picture(cards.path / name)
        assert [image.getpixel(spot)[3] for spot in ((1, 1), (178, 250), (9, 0), (0, 9))] == [0, 0, 255, 255]
        assert image.getpixel((4, 4)) == (*color, 255)
    assert picture(chits.path / "card-0.png").mode == "RGB"
    with pytest.raises(UsageError, match="--round-corners does nothing for gamecrafter"):
        job(target="gamecrafter", round_corners=True)


def table_of(delivery):
    return {one["Nickname"]: one for one in json.loads((delivery.folder / "game.json").read_bytes())["ObjectStates"]}


def test_one_saved_object_sets_out_the_whole_game_in_proportion(out):
    parts = [
        deck(2),
        deck(2, inches(1.75), shape="circle", name="discs"),
        deck(2, inches(3.5, 3.03), shape="hexagon", name="hexes"),
        tokens(inches(1), backs=False, copies=3),
        document(1, inches(10), name="board"),
        document(3, LETTER, "booklet", name="rules"),
    ]
    delivery = build(out, *parts, **TABLE)
    table = table_of(delivery)
    decks = [table[name] for name in ("Cards", "Discs", "Hexes")]
    assert [(key, sheet["Type"]) for one in decks for key, sheet in one["CustomDeck"].items()] == [
        ("1", 0),
        ("2", 4),
        ("3", 3),
    ]
    assert [one["Transform"]["scaleX"] for one in decks] == [1, 0.5, 1]
    chits, board = table["Tokens"]["ContainedObjects"], table["board"]
    assert [one["CustomImage"]["CustomTile"]["Type"] for one in (*chits, board)] == [2, 2, 2, 0]
    assert board["Transform"]["scaleX"] == pytest.approx(10 * chits[0]["Transform"]["scaleX"], rel=0.001)
    assert chits[0]["CustomImage"]["ImageSecondaryURL"] == (delivery.folder / "tokens" / "card-0.png").as_uri()
    assert table["Rules"]["CustomPDF"]["PDFUrl"] == (delivery.folder / "rules" / "rules.pdf").as_uri()
    assert page_sizes(delivery.folder / "rules" / "rules.pdf") == [(612, 792)] * 3
    for name, one in table.items():
        apart = max(abs(one["Transform"][axis] - board["Transform"][axis]) for axis in ("posX", "posZ"))
        assert name == "board" or apart > board["Transform"]["scaleX"] + 1, "it lies on the board"


def test_only_a_changed_picture_gets_a_new_address(out):
    def sheet(count):
        delivery = build(out, deck(count, backs="same"), base_url="https://example.com/a", **TABLE)
        return table_of(delivery)["Cards"]["CustomDeck"]["1"]

    before, after = sheet(2), sheet(3)
    assert before["BackURL"] == after["BackURL"]
    assert before["FaceURL"] != after["FaceURL"]
    assert {one["FaceURL"].split("?")[0] for one in (before, after)} == {"https://example.com/a/cards/faces-1.png"}


def test_a_sheet_that_does_not_work_at_the_vendors_size_says_why(tmp_path):
    write_files(Path("targets"), {"mine.yaml": "extends: png\nproducts: [{name: Mat, kind: sheet, size: 3in}]"})
    files = {
        "mat.yaml": "template: wide\nsections: []",
        "templates/wide.yaml": "body: {text: Unbreakable, size: 60pt, wrap: no}",
    }
    result = printkit.check(write_files(tmp_path / "game", files), target="mine")
    assert "mat does not work at mine's size" in " ".join(map(str, result.notes))


@pytest.mark.parametrize("name", ["hex-tiles", "playing-cards"])
def test_every_part_of_an_example_is_a_product(out, name):
    write_files(Path("targets"), {"rough.yaml": "extends: gamecrafter\ndpi: 20"})
    game = Path(__file__).parents[2] / "examples" / name
    result = printkit.build(game, target="rough", out=out)
    assert result.problems == ()
    assert [file.component for file in result.files] == [part.name for part in printkit.load(game).components]


@pytest.mark.parametrize(
    ("product", "message"),
    [
        ("kind: cards, size: poker, canvas: 3.75x2.75in", "this product does not fit on its canvas"),
        (
            "kind: box, size: poker, canvas: 5x6in, depth: 9mm, left: 9mm, top: 1in",
            "this product does not fit on its canvas",
        ),
        ("kind: box, size: poker, canvas: 9x6in", "this product also needs: depth, left, top"),
    ],
)
def test_a_product_that_would_be_cut_off_or_is_incomplete_is_refused(product, message):
    write_files(Path("targets"), {"mine.yaml": f"extends: png\nproducts:\n- {{name: Odd, {product}}}"})
    job(problems := Problems(), target="mine")
    assert [(one.line, one.message) for one in problems.in_file_order()] == [(3, message)]
