"""The gallery's templates, and the commands that offer them."""

import json
import shutil

import pytest

import printkit
from printkit.authoring.gallery import GALLERY
from tests.support.games import built_pages, checked, run, write_files
from tests.support.kits import find
from tests.support.pdf import embedded_fonts, flowed_texts, render_page

PICTURE = GALLERY["trading"].sample.parent / "art" / "tower.svg"
EIGHTY = " ".join(["Each player reveals the top card and gains two coins."] * 8)
SPELL = {
    "index": "frost-ray",
    "name": "Frost Ray",
    "desc": ["A pale beam.", "| d4 | Chill |", "|---|---|", "| 1 | Slowed |"],
    "higher_level": ["It widens."],
    "range": "60 feet",
    "components": ["V", "S"],
    "ritual": False,
    "concentration": True,
    "level": 0,
    "school": {"index": "evocation", "name": "Evocation", "url": "/api/evocation"},
    "classes": [{"name": "Bard", "url": "/api/bard"}, {"name": "Mage", "url": "/api/mage"}],
    "damage": {"dice": {"1": "1d8"}},
    "url": "/api/frost-ray",
}


def deck(template, *cards, **keys):
    return {"deck.yaml": json.dumps({"template": template, "cards": cards} | keys)}


@pytest.mark.parametrize("name", GALLERY)
def test_a_template_takes_any_art_and_any_length_at_any_size(name, tmp_path):
    shutil.copyfile(PICTURE, tmp_path / "art.svg")
    arts, texts = [{"image": "art.svg"}, {"icon": "fox"}, {}], ["Draw two cards.", EIGHTY]
    cards = [{"name": "Night Watch", "type": "Ally", "text": text} | art for art in arts for text in texts]
    cards = [card | {"name": f"Night Watch {number}"} for number, card in enumerate(cards)]
    for size, some in {"mini": cards[1:5], "poker": cards[:2], "tarot": cards[-1:]}.items():
        write_files(tmp_path, deck(name, *some, size=size))
        assert printkit.check(tmp_path / "deck.yaml").problems == ()


@pytest.mark.parametrize("name", GALLERY)
def test_a_template_prints_every_field_in_the_themes_font_and_colour_and_has_a_back(name, tmp_path):
    card = {
        "name": "Heron",
        "type": "Bird",
        "cost": 7,
        "text": "Wades.",
        "flavor": "Still.",
        "reach": 93,
        "nest": "Reeds",
    }
    theme = {"fonts": dict.fromkeys(("body", "display", "label"), "Amiri"), "colors": {"accent": "#802060"}}
    pdf = built_pages(tmp_path / "game", deck(name, card, theme=theme), strict=False)  # Amiri has no italic
    front, back = flowed_texts(pdf)
    if name in ("quiz", "flash-card"):  # whose other fields might give the answer away
        front += back
    letters = front.lower().replace(" ", "")
    assert [value for value in (*card.values(), "reach", "nest") if str(value).lower() not in letters] == []
    assert {font.split("-")[0] for font in embedded_fonts(pdf)} == {"Amiri"}
    pixels = render_page(pdf, dpi=100).getcolors(10**6)
    assert sum(count for count, (red, green, blue) in pixels if red > blue > green + 8) > 2000


def test_a_games_theme_wins_over_the_one_that_its_template_suggests(tmp_path):
    own = """
    theme: {colors: {accent: red, paper: blue}}
    front: {background: paper, stack: [{size: 9mm, background: accent}]}
    """
    files = deck("spell", "One", theme={"colors": {"paper": "lime"}}) | {"templates/spell.yaml": own}
    page = render_page(built_pages(tmp_path / "game", files))
    assert (page.getpixel((90, 126)), page.getpixel((9, 9))) == ((255, 0, 0), (0, 255, 0))


def test_a_spell_from_a_database_prints_its_facts_and_names_what_it_leaves(tmp_path):
    files = {"deck.yaml": "cards: s.json\ntemplate: spell\nrename: {desc: text}", "s.json": json.dumps([SPELL])}
    front, _ = flowed_texts(built_pages(tmp_path / "game", files))
    assert (
        front
        == "0 Frost Ray Evocation · Concentration 60 feet V, S A pale beam. d4 Chill 1 Slowed + It widens. Bard, Mage"
    )
    notes = " ".join(printkit.check(tmp_path / "game").notes)
    assert all(f'"{field}"' in notes for field in ("index", "damage", "url"))


def test_a_named_part_of_a_field_prints_with_its_words(tmp_path):
    card = {"name": "Toad", "actions": [{"name": "Tongue", "reach": 3, "desc": "It pulls one small thing closer."}]}
    front, _ = flowed_texts(built_pages(tmp_path / "game", deck("stat-block", card)))
    assert front.endswith("ACTIONS Tongue (reach 3). It pulls one small thing closer.")


def test_a_quiz_keeps_its_answer_for_the_back(tmp_path):
    card = {"question": "How many?", "choices": "Two; Three", "answer": "Several", "explanation": "It varies."}
    front, back = flowed_texts(built_pages(tmp_path / "game", deck("quiz", card)))
    assert front.endswith("How many? A Two B Three")
    assert "Several It varies." in back
    lost = checked(tmp_path / "game", deck("quiz", card, back="Quiz")).problems
    assert [problem.message.split('"')[1] for problem in lost] == ["answer", "explanation"]


def test_a_picture_is_the_whole_card_unless_it_has_words(tmp_path):
    (tmp_path / "game").mkdir()
    shutil.copyfile(PICTURE, tmp_path / "game" / "art.svg")
    cards = {"name": "Bare", "image": "art.svg"}, {"name": "Named", "image": "art.svg", "text": "Words"}
    pdf = built_pages(tmp_path / "game", deck("picture", *cards))
    assert flowed_texts(pdf)[::2] == ["", "Named Words"]
    assert find(render_page(pdf), (255, 255, 255)) is None
    (unread,) = checked(tmp_path / "game", deck("picture", *cards, **{"with": {"caption": False}})).problems
    assert 'the field "text"' in unread.message


def test_template_tries_one_on_a_deck_and_counter_on_tokens_too(tmp_path):
    folder = write_files(
        tmp_path / "game", {"cards.yaml": "cards: [Heron]", "coins.yaml": "tokens: [{name: Crown, type: Gold}]"}
    )
    assert run("build", folder, "cards", "--template", "event", "--for", "single", "--out", tmp_path).exit_code == 0
    assert flowed_texts(tmp_path / "game" / "single" / "cards.pdf")[0] == "GAME Heron"
    assert [len(printkit.check(folder, template=name).problems) for name in ("event", "counter")] == [1, 0]
    assert 'did you mean "spell"?' in run("check", folder, "--template", "spel").stderr


@pytest.mark.parametrize("name", ["trading", "counter"])
def test_a_new_game_on_a_template_builds_strictly(name, tmp_path):
    assert run("new", "mine", "--template", name).exit_code == 0
    game = printkit.load("mine")
    assert (game.title, [one.kind for one in game.components]) == ("Mine", [GALLERY[name].kind])
    assert printkit.check("mine").problems == ()


@pytest.mark.parametrize(
    ("flags", "said"), [(["spel"], 'did you mean "spell"?'), (["spell", "--from", "x"], "together")]
)
def test_new_refuses_a_template_that_it_cannot_start_from(flags, said, tmp_path):
    result = run("new", tmp_path / "mine", "--template", *flags)
    assert (result.exit_code, said in result.stderr, (tmp_path / "mine").exists()) == (2, True, False)


def test_the_sheet_shows_every_templates_samples(tmp_path):
    assert run("templates", "--sheet", "--out", tmp_path).exit_code == 0
    text = " ".join(flowed_texts(tmp_path / "templates" / "home" / "templates.pdf"))
    assert [one.name for one in GALLERY.values() if f"{one.name} {one.description}" not in text] == []
    assert "Ashen Wolf" in text
