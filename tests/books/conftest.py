import pytest

import printkit
from tests.support.games import write_files
from tests.support.pdf import flowed_texts

FILES = {
    "game.yaml": """
        title: Tin Crown
        settings: {hand: 5}
        theme: {symbols: {"[gold]": Ducats}}
        """,
    "cards.yaml": """
        template: plain
        cards:
          - {name: Goblin King, cost: 4, color: "#ff0000"}
          - {name: Rat (Giant), cost: 1, color: "#0000ff", copies: 3}
        """,
    "templates/plain.yaml": """
        front:
          padding: 6mm
          column: ["{{ card.name }}", "Price {{ card.cost }}", {background: "{{ card.color }}", height: 30mm}]
        """,
}


@pytest.fixture
def game(tmp_path):
    """Writes a small game round this Markdown, with more keys for its component."""

    def game(markdown, keys="", **files):
        rules = {"rules.yaml": f"sections: rules.md\n{keys}"}
        folder = write_files(tmp_path / "game", FILES | rules | {f"{name}.yaml": text for name, text in files.items()})
        (folder / "rules.md").write_text(markdown, encoding="utf-8")
        return folder

    return game


@pytest.fixture
def book(game, tmp_path):
    """The bytes of the rulebook's PDF, from a strict build."""

    def book(markdown, keys="", options=None, **files):
        options = {"paper": "letter", "strict": True, "out": tmp_path / "out"} | (options or {})
        result = printkit.build(game(markdown, keys, **files), "rules", **options)
        assert result.ok, result.problems
        return next(file.path for file in result.files if file.component == "rules").read_bytes()

    return book


class Built:
    def __init__(self, result):
        assert result.ok, result.problems
        self.problems = result.problems
        self.notes = result.notes
        self.pdf = result.files[0].path.read_bytes()
        self.words = " ".join(" ".join(flowed_texts(self.pdf)).split())


@pytest.fixture
def built(tmp_path):
    def built(files, target="book/rules.md", **options):
        if isinstance(files, str):
            files = {"book/rules.md": files}
        write_files(tmp_path, files)
        return Built(printkit.build(tmp_path / target, paper="a4", out=tmp_path / "out", **options))

    return built
