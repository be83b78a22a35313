"""The Mountain Witch: its checks, and what its PDFs must show."""

import re
from pathlib import Path

import pytest
from pikepdf import Dictionary
from PIL import ImageChops

from tests.support.games import (
    built,
    content_errors,
    copy_game,
    edit,
    errors,
    line_of,
    placed_cards,
    run,
    said_at,
    side_pixels,
)
from tests.support.pdf import open_pdf, page_sizes, page_texts, positions, render_page

GAME = "mountain-witch"
DECKS = ("fates", "zodiacs", "minions")
TENTH_OF_A_MILLIMETRE = 72 / 254


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("kit"))


def delete_last_card(path):
    """Gives the line of the count that is now wrong."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text[: text.rindex("  - name:")], encoding="utf-8")
    return line_of(path, "check: cards" if path.stem == "fates" else "count:")


def chart_entries(pdf, page=0):
    """The (row, column) of each +1 and −2 in the chart, both counted from 0."""
    top, bottom = positions(pdf, "Rat", page)[-1], positions(pdf, "Boar", page)[-1]
    pitch = (bottom.y - top.y) / 11
    marks = {
        mark: [box for box in positions(pdf, mark, page) if box.x > top.x and -5 < box.y - top.y < 11.5 * pitch]
        for mark in ("+1", "−2")
    }
    centres = [box.x + box.width / 2 for box in marks["+1"]]
    left, step = min(centres), (max(centres) - min(centres)) / 11
    return {
        mark: {(round((box.y - top.y) / pitch), round((box.x + box.width / 2 - left) / step)) for box in boxes}
        for mark, boxes in marks.items()
    }


@pytest.mark.parametrize(("deck", "wanted"), [("fates", 6), ("zodiacs", 12), ("minions", 10)])
def test_a_missing_card_is_an_error_at_the_count(game, deck, wanted):
    line = delete_last_card(game / f"{deck}.yaml")
    said = said_at(content_errors(game), f"{deck}.yaml", line)
    assert {str(wanted), str(wanted - 1)} <= set(re.findall(r"\d+", said))


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (
            "fates.yaml",
            "name: Your Fears Will Come to Life",
            "name: You Will Have Your Revenge",
            ["two cards have the name"],
        ),
        ("zodiacs.yaml", "name: Boar", "name: Dog", ["Dog", "two cards"]),
        ("minions.yaml", "name: Kumo", "name: Oni", ["Oni", "two cards"]),
        ("zodiacs.yaml", "allies: [Dragon, Monkey]", "allies: [Dragon]", ["allies", "2"]),
        ("zodiacs.yaml", "allies: [Dragon, Monkey]", "allies: [Dargon, Monkey]", ['"Dargon"', 'mean "Dragon"']),
        ("zodiacs.yaml", "allies: [Dragon, Monkey]", "allies: [Dragon, Dog]", ["Rat", "Dog"]),
        ("zodiacs.yaml", "allies: [Dragon, Monkey]", "allies: [Dragon, Rat]", ["its own ally"]),
        ("zodiacs.yaml", "enemy: Horse", "enemy: [Horse, Ox]", ["enemy", "list"]),
        ("zodiacs.yaml", "enemy: Horse", "enemy: Cat", ['"Cat"']),
        ("zodiacs.yaml", "enemy: Horse", "enemy: Ox", ["Rat", "Ox", "Ram"]),
        ("zodiacs.yaml", "enemy: Horse", "enemy: Rat", ["its own enemy"]),
        ("minions.yaml", "strength: able", "strength: mighty", ['"mighty"', "weak, able, strong, unbeatable"]),
        ("strengths.yaml", "name: unbeatable", "name: godlike", ['"godlike"']),
    ],
)
def test_broken_content_is_an_error_on_its_line(game, file, old, new, words):
    line = edit(game / file, old, new)
    said = said_at(content_errors(game), file, line)
    assert [word for word in words if word not in said] == [], said


def test_an_enemy_cannot_be_an_ally(game):
    path = game / "zodiacs.yaml"
    edit(path, "enemy: Rat", "enemy: Tiger")
    edit(path, "enemy: Monkey", "enemy: Horse")
    edit(path, "enemy: Horse", "enemy: Monkey")
    edit(path, "[Dragon, Rat]\n    enemy: Tiger", "[Dragon, Rat]\n    enemy: Rat")
    said = said_at(content_errors(game), "zodiacs.yaml", line_of(path, "allies: [Dragon, Monkey]"))
    assert "Monkey cannot be both an ally and the enemy" in said


def test_only_an_unbeatable_minion_may_take_no_harm(game):
    line = edit(game / "strengths.yaml", "    harm: [Hurt, Taken out, Taken out, Taken out, Taken out]\n", "")
    assert "lists five results" in said_at(content_errors(game), "strengths.yaml", line - 1)


def test_a_back_that_gives_a_fate_away_is_an_error(game):
    line = edit(game / "fates.yaml", "    kanji: 恐\n", "    kanji: 恐\n    back: {template: night, text: Fear}\n")
    (problem,) = errors(game, "fates")
    assert (Path(problem.file).name, problem.line) == ("fates.yaml", line + 1)
    assert "Your Fears Will Come to Life" in problem.message
    assert "Fates are secret" in f"{problem.message} {problem.hint}"


MISTAKES = {
    "deleted Fate": ("fates.yaml", delete_last_card, "5"),
    "one-sided enmity": ("zodiacs.yaml", lambda path: edit(path, "enemy: Horse", "enemy: Ox"), "Ox"),
    "misspelt ally": ("zodiacs.yaml", lambda path: edit(path, "[Dog, Horse]", "[Dog, Hrose]"), "Hrose"),
    "300 words": (
        "minions.yaml",
        lambda path: edit(path, "The Witch’s consort", "cold wind " * 150),
        "fit",
    ),
}


@pytest.mark.parametrize("names", [*([name] for name in MISTAKES), list(MISTAKES)], ids=" and ".join)
def test_mistakes_are_reported_in_one_run_and_the_earlier_pdfs_stay(game, kit, names):
    earlier = {path.name: path.read_bytes() for path in kit.iterdir()}
    expected = [(file, make(game / file), cause) for file, make, cause in map(MISTAKES.get, names)]
    result = run("build", game, "--out", kit.parent.parent, "--paper", "letter")
    assert result.exit_code == 1
    for file, line, cause in expected:
        assert re.search(rf"{file}:{line}:\d+: error: .*{cause}", result.output), result.output
    assert {path.name: path.read_bytes() for path in kit.iterdir()} == earlier


def test_the_build_ends_with_a_table_of_what_it_wrote(tmp_path):
    result = run("build", GAME, "--out", tmp_path, "--paper", "letter")
    assert result.exit_code == 0
    assert "warning" not in result.output
    assert re.search(r"component +count +size +pages +path", result.stdout)
    for deck, count, pages in [("fates", 6, 4), ("zodiacs", 12, 6), ("minions", 10, 6)]:
        assert re.search(rf"{deck} +{count} +3×5 in +{pages} +.*{deck}\.pdf", result.stdout)


@pytest.mark.parametrize("deck", DECKS)
def test_the_cut_marks_are_three_inches_by_five_apart(kit, deck):
    dpi, first = 600, placed_cards(kit, deck)[0]["front"]
    page = render_page(kit / f"{deck}.pdf", 0, dpi).convert("L")
    x, y = (round((first[key] - 12) * dpi / 72) for key in "xy")
    above = page.crop((0, y, page.width, y + 1)).tobytes()
    beside = page.crop((x, 0, x + 1, page.height)).tobytes()
    for strip, inches in [(above, 3), (beside, 5)]:
        marks = [sum(mark.span()) / 2 * 72 / dpi for mark in re.finditer(rb"[\x00-\x7f]+", strip)]
        assert len(marks) == 3
        gaps = [marks[1] - marks[0], marks[2] - marks[1]]
        assert gaps == pytest.approx([inches * 72] * 2, abs=TENTH_OF_A_MILLIMETRE)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_each_back_lies_behind_its_own_front_on_a_half_full_sheet_too(game, tmp_path, paper):
    edit(game / "templates" / "night.yaml", '"{{ text }}"', "\"{{ card.name if text == 'Minion' }}\"")
    edit(game / "templates" / "night.yaml", "size: 17pt, case: upper, tracking: 16%", "size: 12pt")
    pdf = built(game, tmp_path / "out", "minions", paper=paper) / "minions.pdf"
    names = re.findall(r"- name: (.*)", (game / "minions.yaml").read_text(encoding="utf-8"))
    texts, (width, _) = page_texts(pdf), page_sizes(pdf)[0]
    assert [name for name in names if name in texts[-1]] == ["Tokutaro-san", "Yasha"]
    for number, name in enumerate(names):
        page = number // 4 * 2
        (front,), (back,) = positions(pdf, name, page), positions(pdf, name, page + 1)
        assert front.x + front.width / 2 == pytest.approx(width - back.x - back.width / 2, abs=2)
        assert 0 < back.y - front.y < 180


def test_the_six_fate_backs_are_identical(tmp_path):
    backs = side_pixels(GAME, tmp_path, "fates", dpi=100)
    assert len(backs) == 6
    assert len({pixels for _, pixels in backs}) == 1
    assert len(set(backs[0][1])) > 20


def test_the_fate_backs_are_identical_on_the_sheet_too(kit):
    pages = {number: render_page(kit / "fates.pdf", number - 1, 144) for number in (2, 4)}
    cut = []
    for card in placed_cards(kit, "fates"):
        x, y = (round(2 * card["back"][key]) for key in "xy")
        cut.append(pages[card["back"]["page"]].crop((x + 2, y + 2, x + 430, y + 718)).convert("L"))
    # The renderer smooths edges a little differently from place to place.
    assert max(ImageChops.difference(cut[0], other).getextrema()[1] for other in cut[1:]) <= 8


def test_every_font_is_embedded(kit):
    for path in kit.glob("*.pdf"):
        with open_pdf(path) as pdf:
            fonts = [part for part in pdf.objects if isinstance(part, Dictionary) and part.get("/Type") == "/Font"]
            drawn = [font for font in fonts if font.Subtype != "/Type0"]
            assert drawn
            assert all("/FontFile2" in font.FontDescriptor for font in drawn), path.name


@pytest.mark.parametrize(("players", "fates"), [(3, 6), (6, 6), (7, 12), (12, 12)])
def test_sheets_trust_rows_and_fates_follow_the_players(tmp_path, players, fates):
    folder = built(GAME, tmp_path, "fates", "character-sheet", "reference", players=players)
    sheets = page_texts(folder / "character-sheet.pdf")
    assert len(sheets) == players
    assert len(page_texts(folder / "reference.pdf")) == players + 1
    rows = sheets[-1].split("TRUST GIVEN")[1].split("Description")[0].split()
    assert rows == [str(number) for number in range(1, players)]
    assert len(re.findall("[仇義友恐契欲]", " ".join(page_texts(folder / "fates.pdf")))) == fates


def test_the_chart_shows_each_signs_allies_and_enemy(kit):
    entries = chart_entries(kit / "reference.pdf")
    assert entries["+1"] == {(sign, (sign + step) % 12) for sign in range(12) for step in (4, 8)}
    assert entries["−2"] == {(sign, (sign + 6) % 12) for sign in range(12)}


def test_a_new_enemy_changes_the_card_the_chart_and_the_booklet(game, tmp_path):
    for allies, old, new in [
        ("Dragon, Monkey", "Horse", "Ox"),
        ("Rooster, Snake", "Ram", "Rat"),
        ("Tiger, Dog", "Rat", "Ram"),
        ("Rabbit, Boar", "Ox", "Horse"),
    ]:
        edit(game / "zodiacs.yaml", f"[{allies}]\n    enemy: {old}", f"[{allies}]\n    enemy: {new}")
    folder = built(game, tmp_path / "out", "zodiacs", "reference", "rules")
    assert re.search(r"Monkey\s+ALLY \+1\s+Ox\s+ENEMY −2", page_texts(folder / "zodiacs.pdf")[0])
    for pdf in ("reference.pdf", "rules.pdf"):
        page = next(number for number, text in enumerate(page_texts(folder / pdf)) if "Boar" in text)
        assert {(0, 1), (1, 0), (6, 7), (7, 6)} <= chart_entries(folder / pdf, page)["−2"]


def test_starting_trust_can_be_set_and_never_falls_below_zero(tmp_path):
    folder = built(GAME, tmp_path, "reference", settings={"starting_trust": 1})
    assert re.findall(r"starts at Trust (\d)", page_texts(folder / "reference.pdf")[0]) == ["2", "1", "0"]
