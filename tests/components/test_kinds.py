"""A kind of component is one module and one line in the table."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import printkit
from printkit.authoring.schemas import schema_of
from printkit.base.refusals import Refusal
from printkit.components import COMPONENT_KINDS, all_kinds
from printkit.content.components.kind import KindModule
from printkit.editor.vocabulary import vocabulary
from tests.editing.desk import Desk
from tests.support.games import fresh_process, write_files
from tests.support.pdf import page_texts

BADGES = "badges:\n  - {name: Mayor, copies: 2}\n  - {name: Sheriff}\n"
OWN_TEMPLATE = 'front: {padding: 20mm, column: ["{{ badge.name }}", "{{ component.pin }} {{ badges | length }}"]}'


@pytest.fixture(autouse=True)
def _with_toy_kinds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(COMPONENT_KINDS, "badges", KindModule("tests.components.badges"))
    monkeypatch.setitem(COMPONENT_KINDS, "picks", KindModule("tests.components.picks"))
    monkeypatch.setitem(COMPONENT_KINDS, "tent", KindModule("tests.components.tent", home="game"))


def make(files):
    write_files(Path("game"), {"game.yaml": "title: Mine\n"} | files)


def printed_words(name, **options):
    result = printkit.build("game", strict=True, **options)
    assert result.ok, result.problems
    return " ".join(page_texts(Path("output/game", options.get("target", "home"), f"{name}.pdf"))).split()


def problems():
    return [(Path(problem.file).name, problem.line, problem.message) for problem in printkit.check("game").problems]


def test_each_kind_is_in_the_table_under_its_own_key():
    assert [kind.key for kind in all_kinds()] == list(COMPONENT_KINDS)


@pytest.mark.parametrize(
    "files",
    [{"town.yaml": BADGES}, {"town.yaml": "badges: names.csv", "names.csv": "name,copies\nMayor,2\nSheriff,1\n"}],
    ids=["YAML", "CSV"],
)
def test_a_new_kind_reads_and_prints(files):
    make(files)
    (town,) = printkit.load("game").components
    assert (town.kind, town.count, town.size) == ("badges", 3, "75×75 mm")
    words = printed_words("town")
    assert (words.count("Mayor"), words.count("Sheriff")) == (2, 1)
    entry = json.loads(Path("output/game/home/manifest.json").read_text("utf-8"))["files"][0]
    assert (entry["kind"], [card["name"] for card in entry["cards"]]) == ("badges", ["Mayor", "Mayor", "Sheriff"])


def test_a_template_knows_a_new_kind_by_its_own_words_and_keys():
    make({"town.yaml": f"template: own\npin: magnet\n{BADGES}", "templates/own.yaml": OWN_TEMPLATE})
    assert "Sheriff magnet 2" in " ".join(printed_words("town"))


def test_the_cover_counts_a_new_kind_and_a_vendor_says_that_it_makes_none():
    make({"town.yaml": BADGES, "deck.yaml": "cards: [Imp]"})
    assert "3 badges" in " ".join(printed_words("game-kit"))
    result = printkit.build("game", "town", target="gamecrafter")
    assert "does not make round badges" in result.problems[0].message


def test_a_new_kind_obeys_rules_and_has_only_its_own_keys():
    rule = "rules:\n  - each: badge.name != 'Mayor'\n"
    make({"town.yaml": BADGES + rule})
    ((file, line, message),) = problems()
    assert (file, line, "Mayor" in message) == ("town.yaml", 2, True)
    make({"town.yaml": BADGES + rule.replace("Mayor", "Bandit")})
    assert problems() == []
    make({"town.yaml": BADGES + "tuck_box: yes\n", "deck.yaml": "cards: [Imp]\npin: magnet\n"})
    assert sorted(problems()) == [
        ("deck.yaml", 2, '"pin" is not a key of a file of cards'),
        ("town.yaml", 4, '"tuck_box" is not a key of a file of badges'),
    ]


def test_new_kinds_are_in_the_schemas():
    schema = schema_of("component")
    assert schema["properties"]["pin"]["description"] == "What holds it on."
    assert "copies" in schema["properties"]["badges"]["items"]["properties"]
    assert Draft7Validator(schema).is_valid({"badges": [{"name": "Mayor"}], "pin": "magnet"})
    game = Draft7Validator(schema_of("game"))
    assert (game.is_valid({"tent": {"greeting": "Try"}}), game.is_valid({"tent": {"pin": "magnet"}})) == (True, False)


def test_the_editor_makes_and_edits_a_new_kind():
    offered = {kind["key"]: kind["label"] for kind in vocabulary()["componentKinds"] if kind["label"]}
    assert offered == {"cards": "Cards", "tokens": "Tokens", "sections": "A sheet of rules", "badges": "Badges"}
    desk = Desk({"deck.yaml": "cards: [Imp]\n"})
    assert desk.do("add-deck", title="Town", kind="badges")["deck"] == "town"
    view = desk.view("town")
    settings = {field["key"]: field for field in view["settingFields"]}
    assert list(settings) == ["size", "shape", "back", "overflow", "pin", "count"]
    assert (settings["size"]["default"], settings["shape"]["default"]) == ("75mm", "circle")
    assert (view["noun"], settings["pin"]["type"], settings["pin"]["choices"]) == (
        "badge",
        "choice",
        ["safety", "magnet"],
    )

    desk.set(view["cards"][0]["id"], "name", "Mayor", "town")
    desk.do("add-card", "town")
    desk.do("setting", "town", route=["pin"], value="magnet", was="")
    assert desk.view("town")["settings"]["pin"] == "magnet"
    assert "pin: magnet\nbadges:" in desk["town.yaml"]
    assert desk.problems == []
    assert {"Mayor", "New", "badge"} <= set(printed_words("town"))
    for key in ("rows", "tuck_box", "pins"):
        with pytest.raises(Refusal, match="not a kind of component"):
            desk.do("add-deck", title="More", kind=key)


def test_renaming_a_field_of_a_new_kind_follows_its_own_words():
    town = "shape: square\nbadges: [{name: Mayor, rank: 2}]\n"
    town += "rules:\n  - each: badge.rank > 1\n  - check: badges[0].rank == 2\n"
    desk = Desk({"town.yaml": town})
    was = next(field["declaration"] for field in desk.view("town")["fields"] if field["key"] == "rank")
    desk.do("change-field", "town", field="rank", name="level", was=was, declaration=was)
    assert desk["town.yaml"] == town.replace("rank", "level")
    assert desk.problems == []


def test_a_kind_in_game_yaml_lays_itself_out_and_is_delivered_with_its_die():
    make({"game.yaml": "title: Mine\ntent: {greeting: Try}\n", "deck.yaml": "cards: [Imp]"})
    assert [part.kind for part in printkit.load("game").components] == ["cards", "tent"]
    assert {"Try", "Mine", "GLUE"} <= set(printed_words("tent"))
    assert printkit.build("game", target="silhouette").ok
    assert 'id="fold"' in Path("output/game/silhouette/tent.svg").read_text("utf-8")


def test_a_kind_in_game_yaml_takes_yes_or_no_and_a_name_of_its_own():
    for answer, names in (("yes", ["deck", "tent"]), ("no", ["deck"])):
        make({"game.yaml": f"tent: {answer}\n", "deck.yaml": "cards: [Imp]"})
        assert [part.name for part in printkit.load("game").components] == names
    make({"game.yaml": "tent: yes\n", "tent.yaml": "cards: [Pole]"})
    assert problems() == [("game.yaml", 1, 'another component is already called "tent"')]


def test_a_kind_that_is_made_from_another_is_read_after_it():
    pool = "cards: [{name: Imp, text: Bites.}, {name: Ogre, text: Stomps.}]"
    make({"hand.yaml": "picks: pool\ncards: [Ogre]", "pool.yaml": pool})
    words = printed_words("hand")
    assert ("Stomps." in words, "Bites." in words) == (True, False)


def test_a_deck_at_home_loads_no_other_kind_and_no_other_way_of_printing():
    make({"deck.yaml": "cards: [Imp]"})
    code = "import sys, printkit; assert printkit.build('game').ok; print(*sys.modules)"
    run = fresh_process("-c", code)
    assert run.returncode == 0, run.stderr
    loaded = {name.removeprefix("printkit.") for name in run.stdout.split()}
    assert {"components.cards", "deliver.layouts.sheets"} <= loaded
    assert loaded.isdisjoint(f"components.{name}" for name in ("tokens", "rows", "sections", "documents", "tuck_box"))
    assert loaded.isdisjoint(f"deliver.layouts.{name}" for name in ("fold", "cutter", "press", "pictures", "tabletop"))
    assert loaded.isdisjoint({"impose.cutters", "impose.dies", "impose.tiles", "impose.ink_saver", "preflight"})
