"""Which saves are noticed, and what is shown while the game is at fault."""

import shutil

import pytest

from printkit.pipeline.request import Request
from printkit.pipeline.stages import lay_out
from printkit.preview.watching import Sources
from tests.preview.running import previewing
from tests.preview.sample import paint_orb, write_game


def names(state):
    return [part["name"] for part in state["parts"]]


def save_by_replacing(preview):
    draft = preview.folder / "game" / "data" / ".draft"
    draft.write_text("name,image\nGlobe,art/orb.png\n")
    draft.replace(draft.with_name("relics.csv"))


def override_a_built_in_template(preview):
    (preview.folder / "templates").mkdir()
    (preview.folder / "templates" / "token.yaml").write_text("front: {padding: 8mm, text: '{{ card.name }}'}\n")


@pytest.mark.parametrize(
    ("component", "save"),
    [
        ("relics", lambda preview: preview.edit("game/templates/relic.yaml", "#2040c0", "#20c040")),
        ("relics", lambda preview: paint_orb(preview.folder / "game", "yellow")),
        ("relics", save_by_replacing),
        ("rules", lambda preview: preview.edit("game/rules.yaml", "Stir", "Shake")),
        ("coins", override_a_built_in_template),
    ],
    ids=["template", "picture", "spreadsheet", "sheet", "new template folder"],
)
def test_any_file_that_the_game_reads_is_followed(preview, component, save):
    before, other = preview.look(component), preview.look("potions")
    save(preview)
    preview.state_when(lambda state: not state["problems"] and preview.look(component) != before)
    assert preview.look("potions") == other


def test_a_missing_picture_is_noticed_when_it_arrives_in_a_new_folder(preview):
    preview.edit("game/data/relics.csv", "art/orb.png", "new/deep/orb.png")
    state = preview.state_when(lambda state: any("no file" in one["message"] for one in state["problems"]))
    assert state["parts"][1]["items"][0]["problems"] == [0]
    shutil.copytree(preview.folder / "game" / "art", preview.folder / "game" / "new" / "deep")
    assert preview.state_when(lambda state: not state["problems"])["printable"]


def test_components_come_and_go_with_their_files(preview):
    preview.edit("game/game.yaml", "components: [potions, relics, coins, rules]", "")
    (preview.folder / "game" / "spells.yaml").write_text("cards: [{name: Zap}]\n")
    preview.state_when(lambda state: "spells" in names(state))
    (preview.folder / "game" / "coins.yaml").unlink()
    state = preview.state_when(lambda state: "coins" not in names(state))
    assert sorted(names(state)) == ["potions", "relics", "rules", "spells"]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "players: {", "players: {{ ]\n\t'"),
        ("templates/relic.yaml", "  column:", "  column: }\n]"),
        ("relics.yaml", "template: relic", "template: nowhere"),
        ("relics.yaml", "template: relic\ncards: data/relics.csv\n", ""),
    ],
    ids=["game", "template", "nothing drawn", "emptied"],
)
def test_the_last_good_pictures_are_held(preview, file, old, new):
    before = preview.look("relics")
    preview.edit(f"game/{file}", old, new)
    state = preview.state_when(lambda state: state["problems"])
    assert names(state) == ["potions", "relics", "coins", "rules"]
    assert (state["parts"][1]["held"], state["printable"], preview.look("relics")) == (True, False, before)


def test_a_broken_rule_does_not_hold_the_pictures_back(preview):
    preview.edit("game/potions.yaml", "cards:\n", "count: 25\ncards:\n  - {name: Extra, text: New.}\n")
    potions = preview.state_when(lambda state: any("25" in one["message"] for one in state["problems"]))["parts"][0]
    assert (potions["held"], potions["items"][0]["name"]) == (False, "Extra")


def test_a_lone_file_that_starts_broken_recovers(tmp_path):
    (tmp_path / "deck.yaml").write_text("cards: }\n]")
    with previewing(tmp_path, "deck.yaml", "--no-open") as preview:
        assert preview.state_when()["problems"][0]["file"] == "deck.yaml"
        preview.edit("deck.yaml", "}\n]", "[{name: Zap}]")
        assert names(preview.state_when(lambda state: not state["problems"])) == ["deck"]


def test_files_that_the_game_does_not_read_are_ignored(tmp_path):
    game = tmp_path.resolve() / "game"
    write_game(game)
    sources = Sources.of(lay_out(Request(game)).reading)
    assert all(sources.include(game / name) for name in ("potions.yaml", "new.yaml", "art/ORB.png", "templates/a.yml"))
    assert not any(sources.include(game / name) for name in ("notes.txt", ".#potions.yaml", "~$a.xlsx", "art/b.png"))
