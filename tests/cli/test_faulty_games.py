"""A designer is never stuck: drafts, --only, and one message for one cause."""

import json
from pathlib import Path

import pytest

import printkit
from tests.support.games import checked, copy_game, edit, run, write_files
from tests.support.kits import snapshot
from tests.support.pdf import flowed_texts, positions

LONG = "word " * 400
DECK = f"""
count: 9
rules: [{{each: card.cost < 5}}]
cards:
  - {{name: Fine, cost: 1}}
  - {{name: Long, cost: 1, text: {LONG}}}
  - {{name: Dear, cost: 9}}
  - {{name: Odd, cost: 1, icon: no-such-icon}}
"""


def test_a_draft_prints_every_card_marks_the_faulty_and_leaves_the_rest_alone():
    write_files(Path("g"), {"deck.yaml": "cards: [Fine]"})
    assert run("build", "g").exit_code == run("printed", "g").exit_code == 0
    before = snapshot(Path("output")), Path("g/printed.json").read_bytes()
    result = run("build", write_files(Path("g"), {"deck.yaml": DECK}), "--draft")
    pdf = Path("output/g/home/deck-draft.pdf")
    assert (result.exit_code, "Faulty in this draft of deck: Long, Dear, Odd" in result.stdout) == (0, True)
    assert "does not fit" in result.stderr
    assert "Fine" in flowed_texts(pdf)[0]
    flags = [positions(pdf, f"{names} · FAULTY")[0] for names in ("Long, Dear", "Odd")]
    assert [flags[0].x > 576, flags[1].right < 36] == [True, True]
    pdf.unlink()
    assert (snapshot(Path("output")), Path("g/printed.json").read_bytes()) == before


@pytest.mark.parametrize(
    "flags", [("--for", "shop"), ("--for", "gamecrafter"), ("--for", "drivethrucards"), ("--strict",)]
)
def test_a_draft_is_not_for_a_shop_or_a_vendor(flags):
    assert run("build", write_files(Path("g"), {"deck.yaml": DECK}), "--draft", *flags).exit_code == 2
    assert not Path("output").exists()


def test_a_draft_of_nothing_fails():
    assert run("build", write_files(Path("g"), {"deck.yaml": "cards: 5"}), "--draft").exit_code == 1


@pytest.mark.parametrize(("name", "status"), [("Fine", 0), ("Long", 1), ("Dear", 1), ("Odd", 1)])
def test_only_is_blocked_only_by_its_own_cards(name, status):
    files = {"deck.yaml": DECK, "other.yaml": "cards: [", "sheet.yaml": "sections: [<no-such-icon>]"}
    result = run("build", write_files(Path("g"), files), "--only", name, "--strict")
    assert (result.exit_code, result.stderr.count(": error: ")) == (status, status)
    assert Path("output/g/home/deck-only.pdf").exists() == (status == 0)


@pytest.mark.parametrize(
    "files",
    [
        {"game.yaml": "theme: {colors: {accent: not-a-colour}}", "deck.yaml": "cards: [Fine]"},
        {
            "deck.yaml": "template: t\nfields: {name: text, home: {type: ref, to: lands}}\n"
            "cards: [{name: Fine, home: Wood}]",
            "lands.yaml": "fields: {name: text, size: int}\nrows: [{name: Wood, size: vast}]",
            "templates/t.yaml": "front: {padding: 9mm, text: '{{ card.home.size }}'}",
        },
    ],
)
def test_only_is_blocked_by_a_fault_elsewhere_that_shows_on_its_card(files):
    assert run("build", write_files(Path("g"), files), "--only", "Fine").exit_code == 1


def test_a_renamed_card_is_one_error_at_that_card(tmp_path):
    game = copy_game("arabian-nights", tmp_path)
    line = edit(game / "themes.yaml", "name: Spins", "name: Twirls")
    (problem,) = json.loads(run("check", game, "--json").stdout)["problems"]
    assert (Path(problem["file"]).name, problem["line"]) == ("themes.yaml", line)
    assert ("Twirls" in problem["hint"], "conflicts.yaml, lines" in problem["hint"]) == (True, True)


@pytest.mark.parametrize(("costs", "lines"), [("99999", [1]), ("11199", [6, 7])])
def test_a_rule_that_every_card_breaks_is_one_error_at_the_rule(tmp_path, costs, lines):
    cards = "".join(f"  - {{name: N{number}, cost: {cost}}}\n" for number, cost in enumerate(costs))
    problems = checked(tmp_path, {"deck.yaml": f"rules: [{{each: card.cost < 5}}]\ncards:\n{cards}"}).problems
    assert [problem.line for problem in problems] == lines


@pytest.mark.parametrize(("target", "template"), [("home", "kit-cover"), ("shop", "job-ticket")])
def test_check_finds_what_build_would_in_the_targets_own_pages(tmp_path, target, template):
    files = {"a.yaml": "cards: [A]", "b.yaml": "cards: [B]", f"templates/{template}.yaml": "body: <no-such-icon>"}
    (problem,) = checked(tmp_path / "g", files, target=target).problems
    assert printkit.build(tmp_path / "g", target=target).problems == (problem,)


@pytest.mark.parametrize("theme", ["{fonts: {display: Bangers, label: Creepster}}", "{colors: {ink: white}}"])
@pytest.mark.parametrize("target", ["home", "shop"])
def test_a_theme_for_cards_is_not_blamed_for_printkits_own_pages(tmp_path, theme, target):
    deck = "template: t\ncards: [A]"
    files = {"game.yaml": f"theme: {theme}", "a.yaml": deck, "b.yaml": deck}
    files["templates/t.yaml"] = "front: {background: gray, padding: 9mm, text: '{{ card.name }}'}"
    result = printkit.build(write_files(tmp_path / "g", files), target=target, strict=True)
    assert (result.ok, result.problems) == (True, ())
    assert (
        "Job ticket" in flowed_texts(result.files[-1].path)[0]
        or "What to print" in flowed_texts(result.files[-1].path)[0]
    )
