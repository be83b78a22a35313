"""Random tables and nested data, in which every value is a word of its own: each prints, or a line names its place.

The judge here reads only the PDF files and the YAML files, and shares no code with import.
"""

import csv
import json
import re
from pathlib import Path
from random import Random

import openpyxl
import pytest
import yaml

import printkit
from printkit.authoring.importing import drafting
from tests.support.games import run
from tests.support.pdf import flowed_texts

HEADERS = [
    "Name",
    "Title",
    "Text",
    "Effect",
    "Type",
    "Flavor",
    "Notes",
    "ID",
    "Link",
    "Mood",
    "Realm",
    "Omen",
    "Origin",
]
PARTS = ["name", "desc", "id", "url", "note", "harm", "reach", "slug", "label"]
SHEETS = ["Beasts", "Relics", "Notes", "Old cards", "Balance", "Export", "Lands"]
GROUPS = ["cards", "beasts", "items", "tags", "sets", "extras"]


class Maker:
    """Makes a file, and remembers for each word the names by which a line could leave it out."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.places = {}

    def chance(self, share):
        return self.random.random() < share

    def some(self, choices, least, most):
        return self.random.sample(choices, self.random.randint(least, most))

    def word(self, *place):
        word = "z" + "".join(self.random.choices("bdkmpvaeou", k=8))
        self.places[word] = place
        return word

    def text(self, *place):
        if place[-1].lower() in ("link", "url"):
            return f"https://example.com/{self.word(*place)}"
        count = self.random.choice([4, 6, 9]) if place[-1].lower() in ("text", "effect", "desc") else 1
        return " ".join(self.word(*place) for _ in range(count)).capitalize()

    def rows(self, title):
        headers = self.some(HEADERS, 3, 6)
        rows = [[self.text(title, "row 1")]] if self.chance(0.4) else []
        rows.append([*headers, ""])
        has_margin = self.chance(0.4)
        for number in range(len(rows) + 1, len(rows) + self.random.randint(3, 5)):
            filled = [header for header in headers if self.chance(0.9)]
            place = [title, f"row {number}"]
            if filled != headers:  # such a row may be taken for no card
                place.append("where")
            row = [self.text(*place, header) if header in filled else "" for header in headers]
            if has_margin and self.chance(0.5):
                row.append(self.text(*place, f"column {'ABCDEFG'[len(headers)]}"))
            rows.append(row)
        return rows

    def csv(self, path):
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(self.rows("cards"))

    def xlsx(self, path):
        book = openpyxl.Workbook()
        for number, title in enumerate(self.some(SHEETS, 1, 3)):
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if number and self.chance(0.3) else "visible"
            for row in self.rows(title):
                sheet.append([cell or None for cell in row])
        book.save(path)

    def shape(self, keys, depth):
        """Choose what each key holds: None for words, keys again, or one of those in a list or under a word."""
        shape = {}
        for key in keys:
            inner = self.shape(self.some(PARTS, 1, 3), depth + 1) if depth < 2 and self.chance(0.3) else None
            shape[key] = self.random.choice([inner, inner, inner, [inner], (inner,)])
        return shape

    def filled(self, shape, *place):
        if shape is None:
            return self.text(*place)
        if isinstance(shape, tuple):
            key = self.word(*place, "the keys").capitalize()
            return {key: self.filled(shape[0], *place, key)}
        if isinstance(shape, list):
            return [self.filled(shape[0], *place) for _ in range(self.random.randint(1, 2))]
        return {key: self.filled(inner, *place, key) for key, inner in shape.items()}

    def cards(self, *place):
        shape = self.shape([header.lower() for header in self.some(HEADERS[2:], 1, 4)], 0)
        if self.chance(0.8):
            shape["name"] = None
        count = self.random.randint(2, 3)
        if self.chance(0.5):
            return [self.filled(shape, *place) for _ in range(count)]
        keys = [self.word(*place, "the keys").capitalize() for _ in range(count)]
        if self.chance(0.5):
            return {key: self.filled(shape, *place, key) for key in keys}
        return {key: [self.filled(shape, *place, key) for _ in range(2)] for key in keys}

    def tree(self):
        if self.chance(0.25):
            return self.cards()
        tree = self.filled(self.shape(self.some(["version", "author", "meta", "blurb"], 1, 3), 1))
        for key in self.some(GROUPS, 1, 2):
            tree[key] = self.cards(key)
        return tree

    def json(self, path):
        path.write_text(json.dumps(self.tree(), indent=self.random.choice([None, 1])), encoding="utf-8")

    def yaml(self, path):
        path.write_text(yaml.safe_dump(self.tree(), sort_keys=False), encoding="utf-8")


def plain(name):
    return re.sub(r"[\W_]", "", name.casefold())


def lines_in(file):
    """List what one YAML file says does not print, each as the names that lead to it."""
    text = file.read_text(encoding="utf-8")
    keys = yaml.load(text, yaml.BaseLoader)
    theirs = {plain(ours): header for header, ours in (keys.get("rename") or {}).items()}
    names = [theirs.get(plain(name), name) for name in keys.get("leave_out", [])]
    names += keys.keys() & {"where"}
    for name in re.findall(r"^#   (.+?): ", text, re.MULTILINE):
        outer, dot, inner = name.partition(".")
        if name.startswith("row"):
            for first, last in re.findall(r"(\d+)(?:-(\d+))?", name):
                names += [f"row {number}" for number in range(int(first), int(last or first) + 1)]
        elif name.startswith("the keys of"):
            names.append("the keys")
        else:
            names += [name, theirs.get(plain(outer), outer) + dot + inner]
    sheet = keys.get("worksheet", "").split(".")[0]
    return [(plain(sheet), list(map(plain, name.split(".")))) for name in names]


def is_named(word, place, lines):
    steps = [plain(step) for step in (*place, word) if step != "the keys"]
    for sheet, names in lines:
        runs = [steps[start : start + len(names)] for start in range(len(steps))]
        if "the keys" in place:
            runs.append([plain("the keys")])
        if (names in runs or word in names) and (not sheet or sheet in steps):
            return True
    return False


def lost_words(ending, seed):
    maker = Maker(f"{ending} {seed}")
    file = Path(f"data{seed}.{ending}")
    game = Path(f"{ending}{seed}")
    getattr(maker, ending)(file)
    said = run("import", file, game)
    assert said.exit_code == 0, said.output
    result = printkit.build(game, target="single")
    assert result.ok, [problem.message for problem in result.problems if problem.severity == "error"]
    assert ("It has no problems" in said.output) == (not result.problems), (said.output, result.problems)
    printed = plain("".join(page for written in result.files for page in flowed_texts(written.path)))
    lines = [line for path in game.glob("*.yaml") for line in lines_in(path)]
    used = plain("".join(re.findall("worksheet: (.+)", "".join(map(Path.read_text, game.glob("*.yaml"))))))
    unprinted = {word: place for word, place in maker.places.items() if word not in printed + used}
    assert len(unprinted) < len(maker.places) or "To decide" in said.output
    return {word: place for word, place in unprinted.items() if not is_named(word, place, lines)}


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("ending", ["csv", "xlsx", "json", "yaml"])
def test_every_value_prints_or_has_a_line(ending, seed):
    assert lost_words(ending, seed) == {}


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json", "yaml"])
def test_values_are_found_missing_without_the_accounting(monkeypatch, ending):
    monkeypatch.setattr(drafting, "leftovers_of", lambda *_: [])
    assert any(lost_words(ending, seed) for seed in range(8))
