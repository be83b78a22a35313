"""overflow: cards and overflow: back."""

import json
import random
import re

import pytest
import yaml

import printkit
from tests.support.games import built_pages, checked, edit, located, placed_cards, run, write_files
from tests.support.pdf import flowed_texts, page_texts, positions

OWN = """
front:
  padding: 5mm
  gap: 2mm
  column:
    - {text: "{{ card.name }}", style: heading}
    - {text: "{{ card.text }}", shrink_to: 8pt}
"""
WORD = re.compile(r"w\d+")


def words(count, start=0):
    return " ".join(f"w{number}" for number in range(start, start + count))


def game(text, overflow="cards", template=OWN, cards=(), **keys):
    deck = {"template": "own", "overflow": overflow, "cards": [{"name": "Long", "text": text}, *cards]} | keys
    return {"deck.yaml": yaml.safe_dump(deck, sort_keys=False, width=10**6), "templates/own.yaml": template}


def lines(count):
    return "\n".join(f"w{number}" for number in range(count))


def any_text(chance: random.Random) -> tuple[str, list[str]]:
    """Paragraphs, headings, lists and tables of numbered words. A table's header is the only thing that may repeat."""
    said: list[str] = []

    def some(most):
        new = [f"w{len(said) + number}" for number in range(chance.randint(1, most))]
        said.extend(new)
        forms = ["{}", "{}", "{}ish", "{},", "**{}**", "<i>{}</i>", "{} <heart>", "{}-fold"]
        return " ".join(chance.choice(forms).format(word) for word in new)

    blocks = [
        lambda: some(90),
        lambda: some(12),
        lambda: f"## {some(3)}",
        lambda: "\n".join(f"{chance.choice(['', '', '  '])}- {some(14)}" for _ in range(chance.randint(2, 7))),
        lambda: (
            "| Roll | Gives |\n|-|-|\n" + "\n".join(f"| {some(1)} | {some(7)} |" for _ in range(chance.randint(1, 22)))
        ),
    ]
    return "\n\n".join(chance.choice(blocks)() for _ in range(chance.randint(3, 8))), said


@pytest.mark.parametrize("seed", range(10))
def test_for_any_text_and_size_the_cards_hold_every_word_once_and_in_order(seed, tmp_path):
    chance = random.Random(seed)
    template = ["own", "default", "own", "spell", "trading"][seed % 5]
    size = chance.choice(["poker", "mini", "tarot", f"{chance.randint(46, 80)}x{chance.randint(80, 130)}mm"])
    text, said = any_text(chance)
    pages = flowed_texts(built_pages(tmp_path / "game", game(text, size=size, back="none"), template=template))
    assert WORD.findall(" ".join(pages)) == said
    assert all(WORD.search(page) for page in pages)
    if len(pages) > 1:
        assert all(f"{number}/{len(pages)}" in page and "long" in page.lower() for number, page in enumerate(pages, 1))


def test_without_overflow_long_text_is_an_error_that_names_the_key(tmp_path):
    (error,) = checked(tmp_path, game(words(400), "error")).problems
    assert "too tall" in error.message
    assert "overflow: cards" in error.hint


def test_text_shrinks_only_where_that_saves_a_card(tmp_path):
    def printed(count):
        pdf = built_pages(tmp_path / str(count), game(lines(count)))
        return len(page_texts(pdf)), positions(pdf, "w0")[0].width

    (_, full), barely_two, roomy_two, barely_three = printed(3), printed(17), printed(24), printed(32)
    assert roomy_two == (2, pytest.approx(full))
    assert (barely_two[0], barely_three[0]) == (1, 2)
    assert max(barely_two[1], barely_three[1]) < full * 0.97


@pytest.mark.parametrize("before", range(11, 16))
def test_no_heading_or_single_line_is_stranded(before, tmp_path):
    rest = "\n".join(f"x{number}" for number in range(4))
    template = OWN.replace(", shrink_to: 8pt", "")
    first, second = page_texts(
        built_pages(tmp_path / "game", game(f"{lines(before)}\n\n## Then\n{rest}", template=template))
    )
    assert ("Then" in first) == ("x0" in first)
    assert all(len(re.findall(letter + r"\d", page)) != 1 for page in (first, second) for letter in "wx")


def test_a_tables_header_is_repeated(tmp_path):
    table = "| Roll | Gives |\n|-|-|\n" + "\n".join(f"| w{number} | gold |" for number in range(40))
    pages = flowed_texts(built_pages(tmp_path / "game", game(table)))
    assert len(pages) > 1
    assert all(page.startswith("Long Roll Gives w") for page in pages)


def test_a_template_can_choose_the_box_and_print_the_numbers_itself(tmp_path):
    template = """
    front:
      padding: 5mm
      column:
        - "Part {{ part.number }} of {{ part.count }}"
        - {continues: true, column: ["{{ card.text }}", The end]}
        - Foot
    """
    first, second = flowed_texts(built_pages(tmp_path / "game", game(lines(20), template=template)))
    assert re.fullmatch(r"Part 1 of 2 (w\d+ )+Foot", first)
    assert re.fullmatch(r"Part 2 of 2 (w\d+ )+The end Foot", second)


def test_text_goes_on_to_the_back_of_the_cards_that_need_it(tmp_path):
    files = game(lines(24), "back", cards=[{"name": "Short", "text": "Brief"}], back="Lore")
    front, back, short, usual_back = flowed_texts(built_pages(tmp_path / "game", files))
    assert WORD.findall(front + " " + back) == lines(24).split()
    assert (front[-3:], back[-3:], short, usual_back) == ("1/2", "2/2", "Short Brief", "Lore")


def test_text_too_long_for_both_sides_is_an_error_at_its_line(tmp_path):
    ((file, line, message),) = located(checked(tmp_path, game(lines(60), "back")).problems)
    assert (file, line) == ("deck.yaml", 5)
    assert "too tall" in message


@pytest.mark.bomb
def test_text_that_would_take_too_many_cards_is_refused(tmp_path):
    ((_, _, message),) = located(checked(tmp_path, game(lines(700), size="50x34mm")).problems)
    assert "more than 99 cards" in message


def test_rules_count_the_card_once_and_the_print_counts_every_part(tmp_path):
    files = game(lines(24), cards=[{"name": "Short", "text": "Brief"}], count=4, copies=2)
    folder = write_files(tmp_path / "game", files)
    home = printkit.build(folder, out=tmp_path / "out", strict=True)
    assert [card["name"] for card in placed_cards(home.files[0].path.parent, "deck")].count("Long") == 4
    assert home.files[0].count == 6
    assert json.loads(run("stats", folder, "--json").stdout)["decks"][0]["count"] == 4
    only = printkit.build(folder, out=tmp_path / "out", target="single", only=["Long"])
    assert [page[-3:] for page in flowed_texts(only.files[0].path)] == ["1/2", "2/2"]


def test_a_change_reprints_only_the_part_that_it_is_on(tmp_path):
    folder = write_files(tmp_path / "game", game(lines(24)))
    assert run("printed", folder).exit_code == 0
    edit(folder / "deck.yaml", "w23", "w99")
    changed = printkit.build(folder, out=tmp_path / "out", target="single", changed=True)
    (page,) = flowed_texts(changed.files[0].path)
    assert page.endswith("w99 2/2")


def test_the_tuck_box_is_deep_enough_for_every_part(tmp_path):
    def box(name, text, copies):
        files = game(text, copies=copies, tuck_box=True)
        result = printkit.build(write_files(tmp_path / name / "game", files), out=tmp_path / name / "out")
        return next(file for file in result.files if "box" in file.path.name).size

    assert box("long", lines(24), 20) == box("twice", "Brief", 40) != box("once", "Brief", 20)
