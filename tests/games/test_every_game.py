"""What must hold for each built-in game."""

import json
from itertools import cycle
from pathlib import Path

import pikepdf
import pytest

import printkit
from printkit.pipeline.games import built_in_games
from tests.support.games import built, run
from tests.support.pdf import open_pdf, page_sizes, page_texts, render_page
from tests.support.press import assert_press_ready

GAMES = list(built_in_games())
every_game = pytest.mark.parametrize("game", GAMES)


def in_turn(*choices):
    """Each game with one of the choices, since every game with every one would take minutes."""
    return list(zip(GAMES, cycle(choices)))


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def decks_of(game):
    return [component for component in printkit.load(game).components if component.kind in ("cards", "tokens")]


def pieces_on(page):
    """Each card or token is drawn through a clipping path of its own, and nothing else on a sheet is."""
    depth = count = 0
    for _, operator in pikepdf.parse_content_stream(page, "q Q W"):
        depth += {"q": 1, "Q": -1}.get(str(operator), 0)
        count += str(operator) == "W" and depth == 2
    return count


@every_game
@pytest.mark.parametrize(("paper", "end"), [("letter", 1), ("a4", 0)])
def test_it_builds_strictly_for_its_least_and_most_players(game, paper, end):
    players = printkit.load(game).players[end]
    result = run("build", game, "--strict", "--paper", paper, "--players", players)
    assert (result.exit_code, result.stderr) == (0, "")
    sheet = {"letter": (612, 792), "a4": (595, 842)}[paper]
    for pdf in Path("output", game, "home").glob("*.pdf"):
        assert {tuple(sorted(map(round, size))) for size in page_sizes(pdf)} == {sheet}


@every_game
def test_each_deck_has_its_count_in_its_pdf(game, tmp_path):
    decks = decks_of(game)
    folder = built(game, tmp_path, *(deck.name for deck in decks), backs=False)
    for deck in decks:
        with open_pdf(folder / f"{deck.name}.pdf") as pdf:
            assert sum(map(pieces_on, pdf.pages)) == deck.count


@every_game
def test_a_copy_has_every_file(game):
    assert run("new", "copy", "--from", game).exit_code == 0
    original = built_in_games()[game]
    for path in original.rglob("*.*"):
        assert Path("copy", path.relative_to(original)).read_bytes().endswith(path.read_bytes())


@pytest.mark.parametrize(("game", "target"), in_turn("drivethrucards", "shop"))
def test_other_programs_find_it_fit_for_a_press(game, tmp_path, target):
    ink_limit = {"shop": 300, "drivethrucards": 240}[target]
    folder = built(game, tmp_path, target=target, players=printkit.load(game).players[0])
    for entry in json.loads((folder / "manifest.json").read_bytes())["files"]:
        if "component" in entry:
            with open_pdf(folder / entry["path"]) as pdf:
                assert pdf.Root.OutputIntents[0].S == "/GTS_PDFX"
            assert_press_ready(folder / entry["path"], ink_limit, range(min(2, entry["pages"])))


@pytest.mark.parametrize(
    ("game", "target"),
    in_turn("fold", "avery-5388", "makeplayingcards") + in_turn("png", "gamecrafter", "tabletop-simulator"),
)
def test_every_target_makes_its_cards_and_names_what_it_skips(game, tmp_path, target):
    size = {"avery-5388": "index-3x5", "gamecrafter": "tarot", "makeplayingcards": "tarot"}.get(target)
    quick = {"players": printkit.load(game).players[0]} | (
        {"dpi": 40} if target in ("png", "tabletop-simulator") else {}
    )
    result = printkit.build(game, out=tmp_path, target=target, size=size, **quick)
    assert result.problems == ()
    made, skipped = {file.component for file in result.files if file.path.exists()}, dict(result.skipped)
    for component in printkit.load(game).components:
        assert component.name in made or (component.kind != "cards" and skipped[component.name])


@every_game
def test_the_ink_saver_lightens_it_and_loses_no_word(game, tmp_path):
    deck = decks_of(game)[0].name
    full, saved = (built(game, tmp_path / str(flag), deck, ink_saver=flag) / f"{deck}.pdf" for flag in (False, True))
    assert page_texts(saved) == page_texts(full)
    for page in (0, len(page_sizes(full)) - 1):
        before, after = (sum(render_page(pdf, page, 20).convert("L").tobytes()) for pdf in (full, saved))
        assert after > before
