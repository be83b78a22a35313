"""The files of rpg-cards."""

import pytest

from printkit.content.tools.descriptions import known_tools
from tests.support.content import read_path
from tests.support.pdf import render_page
from tests.support.tools import imported, png, printed, write


def card(*contents, **keys):
    return {"title": "Fog Flask", "contents": list(contents), **keys}


def test_commands_print_as_what_they_stand_for(tmp_path):
    contents = ("subtitle | Common brew", "rule", "property | Price | 4 silver | Weight | 1 lb", "fill | 2", "")
    flask = card(*contents, "text | A <i>cloud</i>.", "disabled | Secret", count=2, tags=["gas"], title_size="10")
    keys, said, cards = imported(write(tmp_path, "a.json", [flask]))
    assert (keys["written_for"], "decide" in keys, cards.warnings) == ("rpg-cards", False, [])
    assert "It has no problems" in said
    assert cards.fronts == ["Fog Flask Common brew Price 4 silver Weight 1 lb A cloud."] * 2


def test_every_command_builds_with_its_values_and_with_none(tmp_path):
    known = known_tools()["rpg-cards"].commands.known
    worded = [name for name, blocks in known.items() if "{" in str([*map(dict.values, blocks)])]
    worded = [name for name in worded if name not in ("fill", "picture", "icon", "pill", "p2e_trait", "boxes")]
    deck = [card(f"{name} | Alpha | Beta | Gamma") for name in worded] + [card(name) for name in known]
    cards = printed(write(tmp_path, "a.json", deck))
    assert cards.warnings == []
    for name, front in zip(worded, cards.fronts, strict=False):
        assert all(word in front for word in ("Alpha", "Beta", "Gamma")), name
    assert not any(sign in cards.all for sign in "|<_{")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dndstats | 18 | 9 | 10 | 11 | - | 30", "STR 18 (+4) DEX 9 (−1)"),
        ("bullet : Typed with a colon", "• Typed with a colon"),
        ("A sentence with no command.", "A sentence with no command."),
        ("boxes | 3 | 1.5 | charges", "charges"),
        ("p2e_trait | Agile", "Agile"),
    ],
)
def test_lines_whose_meaning_is_plain_print_with_no_warning(tmp_path, line, words):
    cards = printed(write(tmp_path, "a.json", [card("rule", line)]))
    assert words.replace("−", "-") in cards.fronts[0].replace("−", "-")
    assert cards.warnings == []


def test_what_is_unknown_is_told_and_its_words_are_kept(tmp_path):
    flask = card("rule", "wobble | Still here", "picture | https://example.org/a.png | 40", icon="qqq", color="blurple")
    cards = printed(write(tmp_path, "a.json", [flask]))
    assert cards.fronts == ["Fog Flask Still here"]
    said = " ".join(cards.warnings)
    assert all(word in said for word in ('"wobble"', '"qqq"', '"blurple"', "fetches nothing"))


def test_the_back_has_the_cards_colour_or_its_picture(tmp_path):
    write(tmp_path, "img/back.png", png())
    deck = [
        card("rule", color="Maroon", icon="white-book-3", icon_back="robe"),
        card("rule", background_image="/img/back.png"),
    ]
    _, _, cards = imported(write(tmp_path, "a.json", deck))
    assert cards.fronts[0] == "Fog Flask 3"
    assert read_path(tmp_path / "game").words("components['cards'][0].back_icon") == "robe"
    (pdf,) = (tmp_path / "out").glob("**/cards.pdf")
    first, second = (render_page(pdf, page).convert("RGB") for page in (1, 3))
    assert first.getpixel((first.width // 2, 30))[0] > 120 > first.getpixel((first.width // 2, 30))[1]
    assert second.getpixel((second.width // 2, second.height // 2)) == pytest.approx((0, 128, 128), abs=4)


def test_a_file_whose_contents_are_only_prose_is_no_tools(tmp_path):
    cards = printed(write(tmp_path, "a.json", [card("A rope.", "A lamp.")]))
    assert "rpg-cards" not in cards.notes
    assert "A rope." in cards.fronts[0]
