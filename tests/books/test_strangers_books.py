"""Books that were written for other programs, read back from their pages."""

import polib
import pytest
from click.testing import CliRunner
from PIL import Image

import printkit
from printkit.cli.main import main
from tests.support.games import located
from tests.support.pdf import flowed_texts, positions

BOOK = """\
---
title: Lantern Road
subtitle: A walk in the dark
author: [Ann Lee, Bo Ek]
---
# Playing
{: .no_toc }

Deal ==five== cards.[^1] %%The butler did it.%% Damage is $x^2$ in H~2~O :heavy_check_mark: `:x:`. See [this](#lamp).

<p></p>

<div style="page-break-after: always"></div>

1. Do one of these:
   a. Walk one space.
   b. <a id="lamp"></a>Light a lamp.
2. Discard.

<p align="right">Signed</p>

[^1]: Or six.
"""


@pytest.fixture
def lone_book(tmp_path):
    def lone_book(markdown, **options):
        (tmp_path / "rules.md").write_text(markdown, encoding="utf-8")
        return printkit.build(tmp_path / "rules.md", paper="a4", out=tmp_path / "out", **options)

    return lone_book


def test_a_lone_book_prints_its_cover_marks_lists_and_footnotes(lone_book):
    result = lone_book(BOOK, strict=True)
    assert result.ok, result.problems
    pdf = result.files[0].path.read_bytes()
    cover, first, second, _ = (" ".join(page.split()) for page in flowed_texts(pdf))
    assert cover == "Lantern Road A walk in the dark Ann Lee, Bo Ek"
    assert first.replace(" ", "").endswith("PlayingDealfivecards.1Damageisx2inH2O✔:x:.Seethis(p.3).")
    assert second.endswith("1. Do one of these: a. Walk one space. b. Light a lamp. 2. Discard. Signed 1. Or six.")


def test_a_lettered_item_has_a_line_of_its_own_and_words_can_be_set_right(book):
    pdf = book("1. Either\n   a. Walk\n   b. Rest\n\n<p align=right>Signed</p>", "with: {columns: 1}")
    either, walk, rest, signed = (positions(pdf, word)[0] for word in ("Either", "Walk", "Rest", "Signed"))
    assert walk.x == pytest.approx(rest.x, abs=1)
    assert walk.x > either.x + 5
    assert signed.x > 450


def test_pandocs_small_picture_in_a_list_keeps_its_caption(lone_book, tmp_path):
    Image.new("RGB", (30, 30)).save(tmp_path / "unit.png")
    result = lone_book("#. Units:\n\n   ![One cannon](unit.png)\n\n#. Play")
    assert "One cannon" in " ".join(" ".join(flowed_texts(result.files[0].path.read_bytes())).split())


def test_what_nothing_knows_stops_a_games_book_but_not_a_strangers(lone_book, game):
    text = "Say <yourname> and <1d6>.\n\nTo {{ frend }}."
    result = lone_book(text)
    assert [problem.severity for problem in result.problems] == ["warning", "warning"]
    assert "Say <yourname> and <1d6>. To {{ frend }}." in " ".join(flowed_texts(result.files[0].path.read_bytes()))
    for typed in text.split("\n\n"):
        assert printkit.check(game(typed), "rules").problems[0].severity == "error"


def test_an_include_is_read_only_from_inside_the_games_folder(game, tmp_path):
    folder = game("{% include_relative more.md %}\n\n{% include_relative ../secret.md %}")
    (folder / "more.md").write_text("Inside")
    (tmp_path / "secret.md").write_text("Outside")
    result = printkit.build(folder, "rules", out=tmp_path / "out")
    (words,) = flowed_texts(result.files[0].path.read_bytes())
    assert "Inside" in words
    assert "Outside" not in words
    assert [line for _, line, _ in located(result.problems)] == [3]


def test_such_a_book_can_be_translated_and_its_cards_renamed(game, book):
    text = "<details><summary>More</summary>\n\na. ==Take== {{ cards['Goblin King'] }}^[Now]\nb. Rest\n</details>"
    folder = game(text)
    assert CliRunner().invoke(main, ["rename", str(folder), "cards", "Goblin King", "Queen"]).exit_code == 0
    assert (folder / "rules.md").read_text() == text.replace("Goblin King", "Queen")

    assert CliRunner().invoke(main, ["translate", str(game(text)), "de"]).exit_code == 0
    (path,) = folder.rglob("de.po")
    catalog = polib.pofile(str(path))
    words = {"More": "Mehr", "Now": "Jetzt", "Take": "Nimm"}
    for entry in catalog:
        entry.msgstr = entry.msgid
        for source, translation in words.items():
            entry.msgstr = entry.msgstr.replace(source, translation)
    catalog.save()
    (page,) = flowed_texts(book(text, options={"lang": "de", "strict": False}))
    assert "MEHRa.NimmGoblinKing1b.Rest1.Jetzt" in "".join(page.split())
