import csv
import json
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from printkit.base.problems import Problems
from printkit.base.sizes import CARD_SIZES, Size
from printkit.deliver.suitability import check_kit
from tests.support.kits import BACK, HEAD, POKER, Typeset, build, deck, deliver, find, job, kit, seen_through, tone


def picture(path):
    with Image.open(path) as image:
        return image.copy()


def quantities(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "mini", (600, 825)),
        ("gamecrafter", "jumbo", (1125, 1725)),
        ("gamecrafter", "square", (1125, 1125)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "tarot", (897, 1497)),
        ("png", "poker", (750, 1050)),
    ],
)
def test_pictures_have_the_vendors_size_and_are_inked_to_the_corner(out, target, size, pixels):
    (folder,) = build(out, deck(1, CARD_SIZES[size], copies=4), target=target).files
    image = picture(folder.path / "card-0.png")
    assert (image.size, image.mode, round(image.info["dpi"][0])) == (pixels, "RGB", 300)
    assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == tone(0)
    assert quantities(folder.path) == [{"name": "Card 0", "copies": "4", "front": "card-0.png", "back": "back.png"}]


def test_landscape_cards_reach_a_vendor_upright_and_head_to_head(out):
    (folder,) = build(out, deck(1, POKER.turned()), target="gamecrafter").files
    front, back = picture(folder.path / "card-0.png"), seen_through(picture(folder.path / "back.png"), "long")
    assert front.size == (825, 1125)
    assert find(back, tone(0, BACK + HEAD)) == pytest.approx(find(front, tone(0, HEAD)), abs=1)


def test_any_names_become_distinct_safe_files(out):
    names = ["Imp", "imp", "Imp!", "imp 2", "../../up", "CON", "", "=1+1", "Żółta łódź", "龍" * 200, "Back"]
    (folder,) = build(out, deck(names=names, backs="same"), target="png", dpi=20).files
    rows = quantities(folder.path)
    assert [row["front"] for row in rows[:9]] == [
        "imp.png",
        "imp-2.png",
        "imp-3.png",
        "imp-2-2.png",
        "up.png",
        "con-card.png",
        "card.png",
        "1-1.png",
        "żółta-łódź.png",
    ]
    assert len({path.name.casefold() for path in folder.path.glob("*.png")}) == len(names) + 1
    assert [picture(folder.path / row["front"]).getpixel((25, 60)) for row in rows] == [tone(n) for n in range(11)]
    assert rows[7]["name"] == "'=1+1"


def test_a_round_token_is_cut_out(out):
    (folder,) = build(out, deck(1, Size(72, 72), False, shape="circle", kind="tokens"), target="png", dpi=72).files
    image = picture(folder.path / "card-0.png")
    assert (image.getpixel((1, 1))[3], image.getpixel((36, 50))) == (0, (*tone(0), 255))


def test_a_deck_without_backs_gets_a_plain_one_and_a_note(out):
    delivery = build(out, deck(1, backs=False), target="gamecrafter")
    back = picture(delivery.files[0].path / "back.png").convert("L")
    assert back.getpixel((0, 0)) < 100 < back.crop((200, 500, 625, 625)).getextrema()[1]
    assert "needs backs" in delivery.notes[0]


def test_a_size_that_the_vendor_lacks_is_named_with_those_that_it_has(out):
    parts = deck(1, CARD_SIZES["index-3x5"], name="fates"), deck(1, CARD_SIZES["mini"])
    ((name, reason),) = build(out, *parts, target="gamecrafter").skipped
    assert name == "fates"
    assert reason == "gamecrafter has no 3×5 in cards; the nearest is jumbo"
    problems = Problems()
    check_kit(kit(*parts), job(target="gamecrafter"), problems)
    (problem,) = problems.in_file_order()
    assert problem.severity == "warning"
    assert problem.hint.endswith("--size jumbo")


def test_progress_counts_each_picture(out):
    steps = []
    deliver(
        kit(deck(2, backs="same")), job(target="png", dpi=20), out, Typeset(), progress=lambda *step: steps.append(step)
    )
    assert steps == [("cards", done, 3) for done in range(4)]


def saved_object(folder):
    return json.loads((folder.path / "cards.json").read_bytes())["ObjectStates"][0]


@pytest.mark.parametrize(("count", "backs"), [(2, True), (69, "same"), (70, "same"), (150, True)])
def test_a_tabletop_deck_loads_whole(out, count, backs):
    folder, _ = build(out, deck(count, backs=backs), target="tabletop-simulator", dpi=20).files
    whole = saved_object(folder)
    assert whole["Name"] == "DeckCustom"
    assert whole["DeckIDs"] == [card["CardID"] for card in whole["ContainedObjects"]]
    assert len(set(whole["DeckIDs"])) == count
    for number, card in enumerate(whole["DeckIDs"]):
        sheet, slot = whole["CustomDeck"][str(card // 100)], card % 100
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10
        assert 2 <= rows <= 7
        assert slot < columns * rows - 1
        faces, back = (picture(url2pathname(urlparse(sheet[key]).path)) for key in ("FaceURL", "BackURL"))
        middle = (slot % columns + 0.5) * faces.width / columns, (slot // columns + 0.5) * faces.height / rows
        assert faces.getpixel(middle) == tone(number)
        assert back.getpixel(middle if sheet["UniqueBack"] else (25, 35)) == tone(number * (backs is True), BACK)


def test_a_full_tabletop_sheet_is_within_4096_pixels(out):
    folder, _ = build(out, deck(69, backs="same"), target="tabletop-simulator").files
    with Image.open(folder.path / "faces-1.png") as sheet:
        assert 4000 < max(sheet.size) <= 4096
        assert (sheet.width % 10, sheet.height % 7) == (0, 0)


def test_tabletop_copies_a_lone_card_and_a_base_url(out):
    options = {"target": "tabletop-simulator", "dpi": 20, "base_url": "https://example.com/a/"}
    whole = saved_object(build(out, deck(1, copies=3), **options).files[0])
    assert whole["DeckIDs"] == [100] * 3
    assert whole["CustomDeck"]["1"]["FaceURL"].startswith("https://example.com/a/cards/faces-1.png?v=")
    assert saved_object(build(out, deck(1), **options).files[0])["Name"] == "Card"
