"""A symbol is found where it is a whole mark, on cards and in Markdown."""

import json

import pytest

from printkit.content.richtext.whole_marks import WholeMarks
from tests.support.games import built_pages, checked
from tests.support.pdf import flowed_texts


def marked(symbols, text):
    for start, symbol in reversed(list(WholeMarks(symbols.split()).found_in(text))):
        text = f"{text[:start]}‹{symbol}›{text[start + len(symbol) :]}"
    return text


@pytest.mark.parametrize(
    ("symbols", "expected"),
    [
        ("{T} {2}", "‹{2}›‹{T}›: (‹{T}›), [‹{2}›‹{T}›] x‹{T}›s {{T}} {T/W} {12}"),
        ("[x]", "‹[x]›‹[x]› [[x]] [‹[x]›: go] [xx]"),
        ("[x] [[x]]", "‹[[x]]› ‹[x]›"),
        (":a:", "‹:a:›‹:a:›‹:a:› ::a:: :ab:"),
        ("G", "‹G› 3‹G› 2‹G›‹G› (‹G›) [‹G›] _‹G›_ ‹G›/‹G› Gold EGG {G} {G/W} [G/W] :a-G: my_G_file <img src='G.png'>"),
        ("G W", "‹G›‹W› GWEN"),
        ("G", "一‹G›を\\n‹G›"),
        ("t", "don't ‹t›"),
        ("1", "‹1› +‹1›, ‹1›. 10 11 21 1.5 0.1 1,000 1d6 d1 1st <coin number=1> &#1;"),
        ("1 G", "‹1›‹G› 10‹G›"),
        ("$", "3‹$› ‹$›3 ‹$›‹$› X‹$› [3‹$›] US$ $name"),
        ("VP", "2‹VP› ‹VP›. MVP VPN"),
        ("VP G $ A", "2x‹VP› ‹VP›x2 3 ‹VP›s [‹G›/‹VP›] 3‹$›each MVPs VPsx As maxVP [G/X]"),
        ("\\n | ->", "Up‹\\n›down‹|›left‹->›right"),
        ("{ }", "‹{›bold‹}›"),
        ("[[ ]]", "‹[[›bold‹]]›"),
        ("<T> *", "‹<T>› 2‹*›"),
    ],
)
def test_a_symbol_is_found_only_as_a_whole_mark(symbols, expected):
    assert marked(symbols, expected.replace("‹", "").replace("›", "")) == expected


SIGNED = {"{*}": "STAR", "_vp_": "POINT", "*G*": "GOLD", "~T~": "TAP", "[a_b]": "_AB_", "__x__": "EX", "~~y~~": "WHY"}


@pytest.mark.parametrize("file", ["deck.csv", "rules.md"])
def test_a_symbol_may_have_the_signs_of_emphasis(file, tmp_path):
    typed = "Go {*} and {*} or _vp_ *G* ~T~ [a_b] __x__ ~~y~~ *now* {*} x~T~"
    files = {"game.yaml": json.dumps({"theme": {"symbols": SIGNED}}), "deck.csv": f"name,text\nFox,{typed}"}
    if file == "rules.md":
        files = {"game.yaml": files["game.yaml"], "deck.yaml": "sections: rules.md", "rules.md": typed}
    words = " ".join(flowed_texts(built_pages(tmp_path / "game", files, target="home")))
    assert "Go STAR and STAR or POINT GOLD TAP AB EX WHY now STAR xTAP" in words


@pytest.mark.parametrize(
    ("typed", "more", "warnings"),
    [
        ("{{ name }}", "", 1),
        ("{{name}}", "", 1),
        ("{{ somebody }}", "", 1),
        ("{{ name }}", "expressions: no", 0),
        ("{{ name }}", "theme: {symbols: {'{{ name }}': this card}}", 0),
        ("{{T}} or {{1, 2}}", "", 0),
    ],
)
def test_braces_that_are_not_worked_out_get_one_warning(typed, more, warnings, tmp_path):
    cards = f"cards: [{{name: A, text: 'Copy {typed}.'}}, {{name: B, text: 'Not {typed}.'}}]"
    problems = checked(tmp_path, {"deck.yaml": f"{cards}\n{more}"}).problems
    assert [problem.message for problem in problems] == [f'"{typed}" will print as it is typed'] * warnings
