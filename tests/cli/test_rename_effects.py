"""What `printkit rename` does to the pages, and what it says where more than the name changes."""

import pytest

from printkit.components import all_kinds
from printkit.content.components.opening import COMMON_KEYS
from tests.support.cited_game import all_that_prints, files_in, write_game
from tests.support.games import run

LAIRS = "rows: [{name: Imp, gold: 7}]"
# For each key of a component that can name a field, a line that does.
NAMING_KEYS = {
    "with": "with: {shown: power}",
    "rename": "rename: {Kraft: power}",
    "where": "where: card.power > 1",
    "sort": "sort: -power",
    "leave_out": "leave_out: [power]",
    "blank": "blank: {power: [9]}",
    "rich": "rich: [power]",
    "copies": "copies: d | sum('power')",
    "count": "count: d | sum('power') - 1",
    "fields": "fields: {name: text, power: int}",
    "rules": "rules: [unique: power]",
}
KEYS_TESTED_ELSEWHERE = {"citations", "generate", "template", "back"}
KEYS_WITHOUT_NAMES = {
    "images_from",
    "waive",
    *("printkit", "title", "subtitle", "size", "theme", "worksheet", "encoding", "pull", "origin", "expressions"),
    "written_for",
    "header_row",
    *("shape", "overflow", "booklet", "contents", "landscape", "max_pages", "thickness", "clearance", "decide"),
}


def game_with(folder, box):
    template = f"front:\n  padding: 6mm\n  column:\n    - text: '{{{{ card.name }}}}'\n    - {box}\n"
    files = {"d.yaml": "template: own\ncards: [Imp, Ogre]", "lairs.yaml": LAIRS, "templates/own.yaml": template}
    return write_game(folder / "game", files)


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{for: lair in lairs | where(name=card.name), text: '{{ lair.gold }}'}", 'has lost "7"'),
        (
            "{if: \"'Imp' in card.name\", text: Impish, else: {text: Plain}}",
            'has lost "impish", and has gained "plain"',
        ),
        ("{if: card.name in lairs, text: '{{ card.name }}'}", "shows the name 1 time in place of 2"),
        ("{text: Hi, color: \"{{ 'red' if 'Im' in card.name else 'navy' }}\"}", "has other colours or pictures"),
        ("{if: \"'Im' in card.name\", icon: wolf-head, size: 5mm}", "has other colours or pictures"),
    ],
)
def test_a_card_that_changes_in_more_than_its_name_is_named(tmp_path, box, said):
    result = run("rename", game_with(tmp_path, box), "d", "Imp", "Elf")
    _, _, warning = result.stderr.partition("more than the name has changed in print\n")
    assert (result.exit_code, warning.splitlines()[:-1]) == (0, [f'  "Elf" in d {said}'])


@pytest.mark.parametrize("new", ["Big Imp", "IMP", "Half-Elf's Kin", "7", "?"])
def test_a_name_its_initial_and_its_plural_are_no_cause_for_a_warning(tmp_path, new):
    box = "text: '{{ card.name[0] }} is for {{ card.name | upper }}. Fear {{ card.name }}s, and any imp.'"
    if not new[0].isalpha():
        box = "text: Fear any imp."
    result = run("rename", game_with(tmp_path, box), "d", "Imp", new)
    assert (result.exit_code, "more than the name" in result.stderr) == (0, False)


def test_a_change_in_copies_is_named(tmp_path):
    game = write_game(tmp_path / "game", {"d.csv": "name,Anzahl,Cantidad\nImp,3,2\n"})
    assert '"Imp" in d prints 3 times in place of 1' in run("rename", game, "d", "Cantidad", "gold", "--field").stderr


def test_only_a_new_error_in_layout_gives_the_status_1(tmp_path):
    game = game_with(tmp_path, "{image: 'art/{{ card.name }}.svg', height: 5mm}")
    write_game(game, {"art/Imp.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'})
    assert run("rename", game, "d", "Ogre", "Troll").exit_code == 0  # whose picture was missing before
    result = run("rename", game, "d", "Imp", "Elf")
    assert (result.exit_code, 'no file "art/Elf.svg"' in result.stderr) == (1, True)
    assert b"[Elf, Troll]" in files_in(game)["d.yaml"]
    assert run("rename", game, "d", "Elf", "Imp").exit_code == 0


def test_a_deck_that_leaves_the_card_out_by_its_name_still_does(tmp_path):
    files = {
        "bosses.yaml": "cards: all.csv\nwhere: {name: Imp}",
        "others.yaml": "cards: all.csv\nwhere: card.name != 'Imp'",
        "all.csv": "name\nImp\nOrc\n",
    }
    game = write_game(tmp_path / "game", files)
    others = all_that_prints(game)[1:]
    result = run("rename", game, "bosses", "Imp", "Elf")
    assert (result.exit_code, result.stderr) == (0, "")
    assert files_in(game) == {name: text.replace("Imp", "Elf").encode() for name, text in files.items()}
    assert all_that_prints(game)[1:] == others


def test_a_card_is_followed_onto_a_tuck_box_that_has_keys_of_its_own(tmp_path):
    files = {"d.yaml": "tuck_box: {thickness: 0.4mm, image: 'card:d/Imp'}\ncards: [{name: Imp, copies: 50}]"}
    game = write_game(tmp_path / "game", files)
    result = run("rename", game, "d", "Imp", "Elf")
    assert (result.exit_code, result.stderr) == (0, "")
    assert files_in(game)["d.yaml"] == files["d.yaml"].replace("Imp", "Elf").encode()


def test_every_key_of_a_component_is_known_to_name_fields_or_not():
    keys = set(COMMON_KEYS).union(*(kind.own_keys for kind in all_kinds()))
    assert keys == NAMING_KEYS.keys() | KEYS_TESTED_ELSEWHERE | KEYS_WITHOUT_NAMES


@pytest.mark.parametrize("key", NAMING_KEYS)
def test_a_field_is_followed_into_each_key_of_its_deck(tmp_path, key):
    header = "Kraft" if key == "rename" else "power"
    files = {
        "d.yaml": f"cards: d.csv\ntemplate: own\n{NAMING_KEYS[key]}\n",
        "d.csv": f"name,{header}\nImp,1\nOrc,2\n",
        "templates/own.yaml": "params: {shown: name}\nfront: {padding: 6mm, text: '{{ card[shown] }}'}",
    }
    game = write_game(tmp_path / "game", files)
    before = all_that_prints(game)
    assert run("rename", game, "d", "power", "might", "--field").exit_code == 0
    assert files_in(game) == {name: text.replace("power", "might").encode() for name, text in files.items()}
    assert all_that_prints(game) == before
