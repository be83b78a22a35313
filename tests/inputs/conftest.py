import itertools
from pathlib import Path
from typing import NamedTuple

import pytest

import printkit
from tests.support.fonts import isolate_fonts
from tests.support.pdf import page_texts, render_page


class Build(NamedTuple):
    problems: tuple[printkit.Problem, ...]
    files: list[Path]

    @property
    def pdf(self) -> Path:
        assert self.problems == ()
        return self.files[0]

    @property
    def lines(self) -> list[str]:
        return [line.strip() for page in page_texts(self.pdf) for line in page.split("\n")]

    @property
    def pixels(self) -> list[bytes]:
        return [render_page(self.pdf, page).tobytes() for page in range(len(page_texts(self.pdf)))]

    @property
    def problem(self) -> printkit.Problem:
        assert len(self.problems) == 1, self.problems
        assert bool(self.files) == (self.problems[0].severity == "warning")
        return self.problems[0]


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path):
    """The only fonts that count as installed are those put in this folder."""
    return isolate_fonts(monkeypatch, tmp_path)


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Builds a new game folder, a card to a page. Each file is text, bytes, or a function that writes it."""
    monkeypatch.chdir(tmp_path)
    numbers = itertools.count()

    def run(files, **options) -> Build:
        folder = tmp_path / str(next(numbers)) / "game"
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if callable(content):
                content(path)
            else:
                path.write_bytes(content.encode() if isinstance(content, str) else content)
        result = printkit.build(folder, out=folder.parent / "out", **({"target": "single"} | options))
        return Build(result.problems, [file.path for file in result.files])

    return run
