"""The manual's examples build, and its reference pages leave nothing out.

A page's blocks whose first line is `# NAME` or `<!-- NAME -->` are the files of one game.
"""

import re
from pathlib import Path

import pytest
from PIL import Image

from printkit.base.problems import Problems
from printkit.cli.main import COMMANDS, main
from printkit.components import COMPONENT_KINDS, all_kinds
from printkit.content import game, game_settings, records
from printkit.content.components.opening import COMMON_KEYS
from printkit.content.context import GameContext
from printkit.content.expressions.library import FILTERS, FUNCTIONS, TESTS
from printkit.content.expressions.parse import parse_expression
from printkit.content.fields import declarations as fields
from printkit.content.richtext.wording import as_words
from printkit.content.rules import model as rules
from printkit.layout.boxes.properties import CONTROL_KEYS
from printkit.layout.kinds import KINDS
from printkit.template.library import TEMPLATE_KEYS
from printkit.template.styles import STYLE_PROPERTIES
from printkit.template.theme import THEME_KEYS
from tests.support.art import svg
from tests.support.fonts import make_font
from tests.support.games import run, write_files

DOCS = Path(__file__).parent.parent / "docs"
EXAMPLE = re.compile(r"^```\w+\n(?:#|<!--) ([\w./-]+\.(?:yaml|csv|md))(?: -->)?\n(.*?)^```", re.M | re.DOTALL)
NAMED_FILE = re.compile(r"[\w/-]+\.(?:png|jpg|svg|ttf|otf|woff2)\b")
WORKED_ROW = re.compile(r"^\| .+ \| `(.+)` \| `(.+)` \|$", re.MULTILINE)


def page(name: str) -> str:
    return (DOCS / name).read_text(encoding="utf-8")


PAGES = [path.name for path in sorted(DOCS.glob("*.md")) if path.stem != "tutorial" and EXAMPLE.search(page(path.name))]


def write_stand_in(path: Path) -> None:
    """A picture or a font that the reader would supply."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".svg":
        path.write_text(svg('<circle cx="50" cy="50" r="40"/>'))
    elif path.suffix in (".png", ".jpg"):
        Image.new("L", (1800, 1800), 128).save(path)
    else:
        make_font(path, "".join(map(chr, range(33, 127))), weight=700 if "Bold" in path.name else 400)


def write_examples(name: str, folder: Path) -> Path:
    examples = EXAMPLE.findall(page(name))
    assert len(dict(examples)) == len(examples), "two examples have one file name"
    write_files(folder, dict(examples))
    for named in {named for _, text in examples for named in NAMED_FILE.findall(text)}:
        write_stand_in(folder / named)
    return folder


@pytest.mark.parametrize("name", PAGES)
def test_a_pages_examples_build_without_a_warning(name, tmp_path):
    result = run("build", write_examples(name, tmp_path / "example"), "--strict", "--out", tmp_path / "out")
    assert result.exit_code == 0, result.stderr
    assert list((tmp_path / "out").rglob("*.pdf"))


def test_the_worked_expressions_give_what_the_page_says(tmp_path):
    folder = write_examples("rules.md", tmp_path)
    scope = game.read_game(folder, game.Choices(), GameContext([folder], Problems()), COMPONENT_KINDS).scope
    stated = {text.replace("\\|", "|"): value for text, value in WORKED_ROW.findall(page("rules.md"))}
    assert len(stated) > 30
    assert {text: as_words(parse_expression(text).evaluate(scope)) for text in stated} == stated


REFERENCES = {
    "content.md": [
        *(game.GAME_KEYS, game.CREDITS_KEYS, game_settings.PLAYERS_KEYS, records.OWN_KEYS),
        *(COMPONENT_KINDS, COMMON_KEYS, *(kind.own_keys for kind in all_kinds() if kind.has_own_file)),
        *(fields.COMMON_KEYS, fields.TYPE_KEYS, *fields.TYPE_KEYS.values(), fields.CARD_FIELDS, fields.SECTION_FIELDS),
    ],
    "rules.md": [rules.KINDS, rules.COMMON_KEYS, *rules.EXTRA_KEYS.values(), FILTERS, FUNCTIONS, TESTS],
    "templates.md": [
        *(KINDS, CONTROL_KEYS, THEME_KEYS),
        TEMPLATE_KEYS,
        *({*kind.properties, *kind.nested_keys} - set(STYLE_PROPERTIES) for kind in KINDS.values()),
    ],
    "text.md": [STYLE_PROPERTIES],
}


@pytest.mark.parametrize("name", REFERENCES)
def test_every_key_has_its_entry(name):
    text = page(name)
    keys = {key for table in REFERENCES[name] for key in table if key.isidentifier()}
    assert {key for key in keys if not re.search(f"`{key}[`:]", text)} == set()


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_flag_has_its_entry(name):
    manual = "".join(page(path.name) for path in DOCS.glob("*.md"))
    flags = [flag for option in main.get_command(None, name).params for flag in option.opts if flag.startswith("--")]
    assert f"| `printkit {name}" in page("commands.md")
    assert [flag for flag in flags if flag not in manual and f"--no-{flag[2:]}" not in manual] == []


@pytest.mark.parametrize(
    "path", [*sorted(DOCS.parent.glob("*.md")), *sorted(DOCS.glob("*.md"))], ids=lambda path: path.name
)
def test_every_link_leads_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = path.parent / file if file else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
