import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from printkit.authoring.gallery import GALLERY
from printkit.base.folders import ASSETS, BUILT_IN_GAMES, BUILT_IN_TEMPLATES
from printkit.components.decks import ENTRY_KEYS
from printkit.content.fields.declarations import SECTION_FIELDS, SECTION_KEYS
from printkit.content.records import OWN_KEYS
from tests.support.games import run, write_files
from tests.support.pdf import page_texts


def complaints(kind, text):
    schema = json.loads(run("schema", kind).stdout)
    Draft7Validator.check_schema(schema)
    return [error.message for error in Draft7Validator(schema).iter_errors(yaml.load(text, yaml.CBaseLoader))]


@pytest.mark.parametrize("name", ["mine", "Żółta łódź", "a: {b} #c", "games/no"])
def test_a_new_game_builds_strictly_whatever_its_name(name):
    assert run("new", name).exit_code == 0
    result = run("build", name, "--strict")
    assert (result.exit_code, result.stderr) == (0, "")
    stem = Path(name).name
    assert stem.lower() in page_texts(Path("output", stem, "home", f"{stem}-kit.pdf"))[0].lower()


@pytest.mark.parametrize("flags", [(), ("--from", "curse-dice")])
@pytest.mark.parametrize("mine", ["mine", "mine/notes.txt", "content/mine/game.yaml"])
def test_new_overwrites_and_hides_nothing(mine, flags):
    write_files(Path(), {mine: "precious"})
    before = sorted(Path().rglob("*"))
    result = run("new", "mine", *flags)
    assert (result.exit_code, "already" in result.stderr) == (1, True)
    assert (sorted(Path().rglob("*")), Path(mine).read_text(encoding="utf-8")) == (before, "precious")


@pytest.mark.parametrize("name", GALLERY)
def test_a_game_on_a_template_starts_with_its_whole_theme(name):
    assert run("new", "mine", "--template", name).exit_code == 0
    template = yaml.safe_load(GALLERY[name].path.read_text("utf-8"))
    assert yaml.safe_load(Path("mine/game.yaml").read_text("utf-8"))["theme"] == template["theme"]


def test_a_copy_has_not_been_printed():
    for command in ("new mine", "printed mine", "new other --from mine"):
        assert run(*command.split()).exit_code == 0
    assert not Path("other/printed.json").exists()
    assert Path("other/cards.yaml").read_bytes() == Path("mine/cards.yaml").read_bytes()


def test_new_points_each_file_at_its_own_schema():
    run("new", "mine")
    for name, kind in {"game.yaml": "game", "cards.yaml": "component", "templates/card.yaml": "template"}.items():
        path = Path("mine", name)
        schema = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text(encoding="utf-8"))[1]
        assert json.loads((path.parent / schema).read_bytes()) == json.loads(run("schema", kind).stdout)


def test_a_game_is_listed_and_copied_whatever_its_files_endings():
    files = {"Game.yml": "title: Beasts", "cards.yml": "cards: [Fox]", "printkit-settings.yaml": "paper: a4"}
    write_files(Path("beasts"), files)
    assert "Beasts" in run("list").stdout
    assert run("new", "copy", "--from", "beasts").exit_code == 0
    first_lines = [Path("copy", name).read_text().splitlines()[0] for name in files]
    assert [line.rpartition("/")[2] for line in first_lines] == ["game.json", "component.json", "paper: a4"]


def test_every_shipped_file_passes_its_schema():
    games = [*BUILT_IN_GAMES.rglob("*.yaml"), *(ASSETS / "starter").rglob("*.yaml")]
    shared = [path for path in BUILT_IN_TEMPLATES.rglob("*.yaml") if path.parent.name != "themes"]
    validators = {
        kind: Draft7Validator(json.loads(run("schema", kind).stdout)) for kind in ("game", "component", "template")
    }
    for path in games + shared:
        is_template = path in shared or "templates" in path.parts[-3:]
        kind = "template" if is_template else "game" if path.stem == "game" else "component"
        validators[kind].validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("component", "{cards: [], typo: poker}"),
        ("component", "{fields: {cost: {type: typo}}}"),
        ("component", "{rules: [{count: 1, typo: area}]}"),
        ("game", "{credits: {typo: Nobody}}"),
        ("game", "{theme: {styles: {body: {typo: 9pt}}}}"),
        ("template", "{front: {column: [{row: [{text: Hello, typo: 9pt}]}]}}"),
    ],
)
def test_a_schema_underlines_a_wrong_key(kind, text):
    (complaint,) = complaints(kind, text)
    assert "typo" in complaint


def test_the_schema_describes_every_key_that_is_read():
    assert (list(SECTION_KEYS), tuple(ENTRY_KEYS)) == (list(SECTION_FIELDS), OWN_KEYS)


def test_icons_are_found_by_name_and_shown_on_a_sheet():
    names = run("icons", "wolf").stdout.split()
    assert "wolf-head" in names
    assert all("wolf" in name for name in names)
    (sheet,) = page_texts(Path(run("icons", "wolf", "--sheet").stdout.strip()))
    assert all(name in sheet for name in names)
    missing = run("icons", "dargon")
    assert (missing.exit_code, 'did you mean "dragon"?' in missing.stderr) == (1, True)


def test_a_built_in_template_can_be_copied_and_changed():
    assert "patterns/waves" in run("templates").stdout
    own = run("templates", "default").stdout.replace("{{ card.type }}", "Kind: {{ card.type }}")
    write_files(Path(), {"templates/default.yaml": own, "deck.yaml": "cards: [{name: Imp, type: Demon}]"})
    assert run("build", "deck.yaml").exit_code == 0
    assert "KIND: DEMON" in page_texts(Path("output/deck/home/deck.pdf"))[0]


def test_fonts_lists_those_that_ship():
    assert re.search(r"Alegreya +regular.*italic", run("fonts").stdout)
