"""rename, where, sort, leave_out and symbols, read back from the cards."""

import json

import pytest

from tests.support.games import built_pages, checked, located
from tests.support.pdf import flowed_texts


def spell(name, level, desc, school, *casters):
    by = [{"name": caster} for caster in casters]
    return {"id": name[0], "name": name, "level": level, "desc": desc, "school": {"name": school}, "by": by}


SPELLS = [
    spell("Cure", 10, ["One.", "Two."], "Life", "Monk"),
    spell("Bolt", 2, ["Zap."], "Storm", "Mage"),
    spell("Arc", 2, ["Zip."], "Storm", "Mage", "Monk"),
]
KEYS = "cards: spells.json\nrename: {desc: text, school.name: type}\nleave_out: [id, by]\n"


def spells(more=""):
    return {"spells.json": json.dumps(SPELLS, indent=1), "deck.yaml": KEYS + more}


def cards(tmp_path, files, **options):
    return flowed_texts(built_pages(tmp_path / "game", files, **options))


def test_rename_reaches_inside_and_a_list_of_texts_is_paragraphs(tmp_path):
    assert cards(tmp_path, spells())[0] == "Cure LIFE One. Two. LEVEL 10"


@pytest.mark.parametrize(
    ("more", "names"),
    [
        ("sort: [level, name]", "Arc Bolt Cure"),
        ("sort: [-level, name]", "Cure Arc Bolt"),
        ("where: {type: Storm}", "Bolt Arc"),
        ("where: \"'Monk' in card.by | map(attribute='name')\"\nsort: name", "Arc Cure"),
    ],
)
def test_where_and_sort(tmp_path, more, names):
    assert " ".join(page.split()[0] for page in cards(tmp_path, spells(more))) == names


def test_one_file_feeds_several_decks(tmp_path):
    files = spells("where: {type: Life}") | {"more.yaml": KEYS + "where: card.level < 5\ncount: 2"}
    first = built_pages(tmp_path / "game", files)
    assert [len(flowed_texts(first.with_name(name))) for name in ("deck.pdf", "more.pdf")] == [1, 2]


@pytest.mark.parametrize(
    ("more", "said"),
    [("where: {type: Strom}", "none of the 3 entries"), ("where: card.levle > 1", "levle"), ("sort: levle", "levle")],
)
def test_a_slip_in_shaping_is_at_its_line(tmp_path, more, said):
    ((file, line, message),) = located(checked(tmp_path, spells(more)).problems)
    assert (file, line, said in message) == ("deck.yaml", 4, True)


def test_a_slip_in_rename_gets_a_hint(tmp_path):
    problem = checked(tmp_path, spells() | {"deck.yaml": KEYS.replace("desc", "dsec")}).problems[0]
    assert (problem.line, problem.hint) == (2, 'did you mean "desc"?')


def test_rename_frees_the_columns_that_printkit_takes(tmp_path):
    files = {
        "d.csv": "name,Origin,Back,Qty\nFox,Spain,Red,7",
        "d.yaml": "cards: d.csv\nrename: {Origin: a, Back: b, Qty: c}",
    }
    (page,) = cards(tmp_path, files)
    assert all(value in page for value in ("Spain", "Red", "7"))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("[[x]] [x]", "long short"), ("[loop]", "[x]"), ("a\\nb<br>c", "a b c"), ("[y]", "[y]")],
)
def test_the_longest_symbol_wins_and_none_is_applied_twice(tmp_path, typed, printed):
    theme = "theme: {symbols: {'[x]': short, '[[x]]': '**long**', '[loop]': '[x]', '\\n': <br>}}"
    assert cards(tmp_path, {"game.yaml": theme, "d.csv": f"name,text\nFox,{typed}"}) == [f"Fox {printed}"]


@pytest.mark.parametrize("emoji", ["🔥", "❤\ufe0f", "👩\u200d🚀", "👍🏽"])
def test_emoji_print(tmp_path, emoji):
    assert emoji[0] in cards(tmp_path, {"d.csv": f"name,text\nFox,Gain {emoji}"})[0]
