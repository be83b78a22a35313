import json
from pathlib import Path

import pytest

import printkit
from tests.support.games import edit, fresh_process, placed_cards, run, write_files
from tests.support.pdf import page_sizes, page_texts

SMALLEST = """
    size: poker
    count: 6
    cards:
      - name: Healing Draught
        text: Regain **3** <heart>.
        cost: 2
        copies: 4
      - name: Smoke Bomb
        type: Tool
        text: Leave any fight. *Once.*
        flavor: Now you don't.
        icon: smoke-bomb
        weight: 010
        copies: 2
"""


@pytest.fixture
def deck():
    return write_files(Path(), {"potions.yaml": SMALLEST}) / "potions.yaml"


@pytest.mark.parametrize(("size", "points"), [("poker", (180, 252)), ("index-3x5", (216, 360))])
def test_the_smallest_deck_prints_every_field(deck, size, points):
    result = run("build", deck, "--strict", "--for", "single", "--size", size)
    assert (result.exit_code, result.stderr) == (0, "")
    pdf = Path("output/potions/single/potions.pdf")
    assert page_sizes(pdf) == [points] * 6
    for words in ("Smoke Bomb", "TOOL", "Leave any fight. Once.", "Now you don't.", "WEIGHT", "010"):
        assert words in page_texts(pdf)[5]


def test_a_build_ends_with_a_table_of_what_it_wrote(deck):
    header, row, _reminder = run("build", deck, "--out", "elsewhere").stdout.splitlines()
    assert header.split() == ["component", "count", "size", "pages", "path"]
    assert row.split() == ["potions", "6", "2.5×3.5", "in", "1", "elsewhere/potions/home/potions.pdf"]
    assert len(placed_cards(Path("elsewhere/potions/home"), "potions")) == 6


def test_a_problem_shows_its_line_and_a_hint_and_nothing_is_written(deck):
    line = edit(deck, "smoke-bomb", "smoke-bmob")
    result = run("build", deck)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines()[:4] == [
        f'potions.yaml:{line}:11: error: there is no icon called "smoke-bmob"',
        f"   {line} |     icon: smoke-bmob",
        "      |           ^^^^^^^^^^",
        '  hint: did you mean "smoke-bomb"?',
    ]
    assert not Path("output").exists()


def test_check_gives_json_and_a_warning_fails_only_when_strict(deck):
    line = edit(deck, "cost: 2", "flavr: 2")
    result = run("check", deck, "--json")
    (problem,) = json.loads(result.stdout)["problems"]
    assert " ".join(problem) == "severity file line column message hint component card field sheet page"
    assert (problem["severity"], problem["file"], problem["line"]) == ("warning", "potions.yaml", line)
    assert [result.exit_code, run("check", deck, "--strict").exit_code] == [0, 1]
    assert run("build", deck, "--strict").exit_code == 1
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("biuld x", 'Did you mean "build"?'),
        ("build", "name a game"),
        ("build mountain-wich", 'did you mean "mountain-witch"?'),
        ("build mountain-witch fate", 'did you mean "fates"?'),
        ("build mountain-witch --players 2", "players, not 2"),
        ("build mountain-witch --all", "--all means every game"),
        ("build potions.yaml --set colour", "NAME=VALUE"),
        ("build potions.yaml --set colour=red", 'no setting "colour"'),
        ("build potions.yaml --size pokr", 'did you mean "poker"?'),
        ("build potions.yaml --only Smoke --changed", "cannot both"),
        ("templates defualt", 'did you mean "default"?'),
    ],
)
def test_wrong_usage_is_status_2_with_a_hint(deck, arguments, words):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert words in result.stderr


def test_games_and_templates_are_looked_up_nearest_first():
    def card(words):
        return f"front: {{padding: 8mm, text: '{words} {{{{ card.name }}}}'}}"

    def printed():
        assert run("build", "curse-dice").exit_code == 0
        return page_texts(Path("output/curse-dice/home/deck.pdf"))[0]

    write_files(Path(), {"curse-dice/deck.yaml": "cards: [{name: folder}]", "templates/default.yaml": card("project")})
    assert "project folder" in printed()
    write_files(Path("content/curse-dice"), {"deck.yaml": "cards: [{name: content}]"})
    assert "project content" in printed()
    write_files(Path("content/curse-dice"), {"templates/default.yaml": card("own")})
    assert "own content" in printed()


def test_list_gives_games_and_then_components():
    assert "The Mountain Witch" in run("list").stdout
    rows = [line.split() for line in run("list", "mountain-witch", "--players", 3).stdout.splitlines()]
    assert ["fates", "cards", "6", "3×5", "in"] in [row[:5] for row in rows]
    assert ["character-sheet", "sheet", "3"] in [row[:3] for row in rows]


def test_separate_processes_give_the_same_bytes():
    for seed in ("1", "2"):
        done = fresh_process("-m", "printkit", "build", "mountain-witch", "--out", seed, PYTHONHASHSEED=seed)
        assert (done.returncode, done.stderr) == (0, "")
    first, second = ({path.name: path.read_bytes() for path in Path(seed).rglob("*.*")} for seed in "12")
    assert "mountain-witch-kit.pdf" in first
    assert first == second


def test_help_imports_nothing_heavy():
    done = fresh_process("-X", "importtime", "-m", "printkit", "--help")
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "preview" in done.stdout
    assert "click" in imported
    assert not imported & {"reportlab", "jinja2", "yaml", "PIL", "pikepdf", "pypdfium2", "uharfbuzz", "fontTools"}


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("build mou", "mountain-witch"), ("stats mountain-witch zo", "zodiacs"), ("build x --for driv", "drivethrucards")],
)
def test_the_shell_completes_games_components_and_targets(typed, offered):
    shell = {"_PRINTKIT_COMPLETE": "bash_complete", "COMP_WORDS": f"printkit {typed}"}
    code = "from printkit.cli.main import main; main(prog_name='printkit')"
    assert fresh_process("-c", code, COMP_CWORD=str(len(typed.split())), **shell).stdout == f"plain,{offered}\n"


def test_the_python_api(deck):
    assert [(one.name, one.kind, one.count) for one in printkit.load(deck).components] == [("potions", "cards", 6)]
    (written,) = printkit.build(deck, paper="a4", out="there").files
    assert page_sizes(written.path) == [pytest.approx((595.28, 841.89), abs=0.01)]
    edit(deck, "count: 6", "count: 7")
    result = printkit.check(deck)
    assert (result.ok, [problem.line for problem in result.problems]) == (False, [2])
    with pytest.raises(printkit.UsageError):
        printkit.build("no-such-game")
