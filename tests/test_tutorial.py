"""Follows docs/tutorial.md: saves each file that it shows, runs each command, and expects the lines it promises."""

import re
import shlex
from pathlib import Path

from tests.support.games import placed_cards, run
from tests.support.pdf import flowed_texts, page_texts, render_page

TUTORIAL = Path(__file__).parent.parent / "docs" / "tutorial.md"
BLOCK = re.compile(r"(?:`(?P<path>[\w/]+\.\w+)`:\n\n)?```(?P<language>\w+)\n(?P<text>.*?)```", re.DOTALL)


def follow(session):
    for command, promised in re.findall(r"^\$ printkit (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
        result = run(*shlex.split(command))
        assert result.exit_code == (1 if "error:" in promised else 0), result.output
        assert promised in result.output


def test_the_tutorial_ends_with_a_printed_deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in BLOCK.finditer(TUTORIAL.read_text(encoding="utf-8")):
        if block["language"] == "console":
            follow(block["text"])
        else:
            Path(block["path"]).parent.mkdir(exist_ok=True)
            Path(block["path"]).write_text(block["text"], encoding="utf-8")
    home = Path("output/mine/home")
    fronts, backs = page_texts(home / "potions.pdf")
    assert (fronts.count("Dragon's Breath"), backs.count("Potion") - backs.count("Potions")) == (3, 9)
    first = placed_cards(home, "potions")[0]["front"]
    assert render_page(home / "potions.pdf").getpixel((first["x"] + 10, first["y"] + 10)) == (0x3B, 0x1B, 0x52)
    assert " ".join(page_texts(Path("output/gear/home/cards.pdf"))).count("Rope") == 3
    rules = " ".join(flowed_texts(home / "rules.pdf"))
    assert all(words in rules for words in ("all 9 potions", "A Smoke Bomb costs 1.", "Leave any fight."))
    assert len(page_texts(Path("output/mine/shop/potions.pdf"))) == 18
