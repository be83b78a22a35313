"""The index of references, and that a comment is never one."""

import random
from pathlib import Path

import pytest

from printkit.content.expressions.library import FILTERS
from printkit.content.references.filters import KEEPING_FILTERS
from printkit.pipeline.references import reference_index
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.support.cited_game import FILES, all_that_prints, write_game
from tests.support.games import fresh_process

REMARKS = (
    "card.anzahl and card.title",
    "unique: Effect, per: Anzahl",
    "{{ imps['Imp'].power }} {{ bare['Fox'].effect }}",
    "{% if card.effect %}",
    "to: bare, table: bare",
    "![](card:imps/Nobody#power) ![](table:bare#anzahl)",
    "template: trading",
    "components[of] | sum('anzahl')",
)


def indexed(folder, files):
    return reference_index(read(Request(write_game(folder, files))).game)


def typed_at(reference):
    place = reference.spot.place
    return place.file.lines[place.line - 1][place.column - 1 : place.column - 1 + place.length]


def test_each_reference_has_its_exact_place_and_its_owner(tmp_path):
    index = indexed(tmp_path, FILES)
    counts = {}
    for reference in index.to("card", "Imp"):
        key = Path(reference.spot.place.file.name).name, *reference.owners
        counts[key] = counts.get(key, 0) + 1
    assert counts == {
        ("game.yaml", "imps"): 5,
        ("lairs.yaml", "imps"): 5,
        ("pals.csv", "imps"): 3,
        ("kin.json", "imps"): 1,
        ("imp.yaml", "imps"): 3,
        ("sheet.yaml", "imps"): 3,
        ("book.md", "imps"): 5,
        ("book.md", "lairs"): 1,
        ("de.po", "imps"): 6,
        ("de.po", "lairs"): 2,
    }
    on_one_line = [found for found in index if found.spot.place.file.name.endswith(("imp.yaml", "lairs.yaml"))]
    in_prose = [found for found in index if found.spot.text.holder == "markdown"]
    assert len(on_one_line) > 20 < len(in_prose)
    assert [typed_at(found) for found in on_one_line + in_prose] == [
        found.spot.words for found in on_one_line + in_prose
    ]
    assert {found.name for found in index if found.kind == "file"} >= {"pals.csv", "book.md", "imp", "art/dot.svg"}


@pytest.mark.parametrize(
    ("expression", "named"),
    [
        ("card.foe.cost", ["deck foe", "foes cost"]),
        ("cards | map(attribute='foe') | max(attribute='cost')", ["deck foe", "foes cost"]),
        ("cards | sort(attribute='cost, foe.name')", ["deck cost", "deck foe", "foes name"]),
        ("(cards + foes) | total('cost')", ["deck cost", "foes cost"]),
        ("cards | where(foe='Orc')", ["deck foe", "foes Orc"]),
        ("cards | selectattr('foe', 'in', ['Orc', 'Elf'])", ["deck foe", "foes Elf", "foes Orc"]),
        ("(cards | tally('foe'))['Orc']", ["deck foe", "foes Orc"]),
        ("(cards | groupby('foe'))[0][0].cost", ["deck foe", "foes cost"]),
        ("card | stats(but=['cost'])", ["deck cost"]),
        ("components['foes'][0]['co' 'st']", ["foes cost"]),
        ("foes.title ~ foes.count ~ size.cost ~ game.name", []),
        ("'Imp' in card.name", ["deck name"]),
        ("foes | length == card.cost", ["deck cost"]),
        ("foes[card.rival].cost", ["deck rival", "foes Orc", "foes cost"]),
        ("card.cost > 25% and card.foe == 'Orc'", ["deck cost", "deck foe", "foes Orc"]),
    ],
)
def test_an_expression_is_followed_through_its_filters(tmp_path, expression, named):
    fields = "{name: text, cost: int, rival: text, foe: {type: ref, to: foes, optional: yes}}"
    files = {
        "deck.yaml": f"fields: {fields}\ntemplate: own\ncards: [{{name: Imp, cost: 1, rival: Orc}}]\n",
        "foes.yaml": "template: none\nrows: [{name: Orc, cost: 2}]\n",
        "templates/own.yaml": f'front: {{text: "{{{{ {expression} }}}}"}}\n',
    }
    found = [reference for reference in indexed(tmp_path, files) if reference.kind in ("card", "field")]
    assert sorted(f"{owner} {reference.name}" for reference in found for owner in reference.owners) == named


def test_the_filters_that_keep_their_items_are_real_ones():
    assert FILTERS.keys() >= KEEPING_FILTERS


def test_a_waiver_names_its_rule(tmp_path):
    files = {"d.yaml": "rules: [{name: cheap, each: card.cost < 2}]\ncards: [{name: A, cost: 3, waive: {cheap: Rare}}]"}
    (waiver,) = indexed(tmp_path, files).to("rule", "cheap")
    assert (waiver.spot.place.line, typed_at(waiver)) == (2, "cheap")


def test_parts_that_use_each_other_for_ever_are_followed_only_so_far(tmp_path):
    part = "params: {n: }\nbox: {column: [{use: part, with: {n: '{{ n }}'}}, {text: '{{ card.cost }}'}]}"
    files = {"d.yaml": "template: own\ncards: [A]", "templates/own.yaml": "front: {use: part}"}
    assert indexed(tmp_path, files | {"templates/part.yaml": part}).fields_of("d") == {"cost"}


def test_a_plain_build_does_not_load_the_index(tmp_path):
    write_game(tmp_path, {"deck.yaml": "cards: [{name: Imp, cost: 1}]", "d.csv": "Title,Anzahl\nImp,2"})
    script = "import sys, printkit; [printkit.check(path) for path in sys.argv[1:]]; print(*sys.modules)"
    modules = fresh_process("-c", script, tmp_path / "deck.yaml", tmp_path / "d.csv").stdout.split()
    assert "printkit.content.components.bare_sheets" in modules
    assert [name for name in modules if ".references." in name or name.endswith("pipeline.references")] == []


def commented(name, text, rng):
    """Put comments wherever this kind of file lets them stand between its parts."""
    if name.endswith((".csv", ".json")):
        return text
    if name.endswith(".svg"):
        return text.replace("\n", f"\n<!-- {rng.choice(REMARKS)} -->\n", 2)
    if name.endswith(".md"):
        marks = ("<!-- {} -->", "%% {} %%")
        blocks = text.split("\n\n")
        return "".join(f"{block}\n\n{rng.choice(marks).format(rng.choice(REMARKS))}\n\n" for block in blocks)
    if name.endswith(".po"):
        return "\n\n".join(f"# {rng.choice(REMARKS)}\n{entry}" for entry in text.split("\n\n"))
    lines = []
    for line in text.splitlines():
        is_folded_text = line.startswith("      ") and ": " not in line
        if not is_folded_text and rng.random() < 0.5:
            lines.append(f"# {rng.choice(REMARKS)}")
        if not is_folded_text and rng.random() < 0.5:
            line += f"  # {rng.choice(REMARKS)}"
        lines.append(line)
    return "\n".join([*lines, f"# {rng.choice(REMARKS)}", ""])


@pytest.mark.parametrize("lang", [None, "de"])
def test_comments_in_every_file_change_nothing_that_prints(tmp_path, lang):
    files = FILES | {
        "game.yaml": FILES["game.yaml"].replace("book]", "book, bare, counted]"),
        "bare.csv": "Title,Effect,Anzahl\nFox,Run.,2\n",
        "counted.yaml": "cards: data/counted.csv\n",
        "data/counted.csv": "name,Anzahl\nOwl,3\n",
    }
    plain = all_that_prints(write_game(tmp_path / "plain" / "game", files), lang=lang)
    assert [copies for name, _, copies in plain if name in ("bare", "counted")] == [2, 3]
    for seed in range(3):
        rng = random.Random(seed)
        noisy = {name: commented(name, text, rng) for name, text in files.items()}
        assert all_that_prints(write_game(tmp_path / str(seed) / "game", noisy), lang=lang) == plain, seed
