"""A tool is known by its description alone."""

import random
import re
import shutil

import pytest

import printkit
from printkit.art.icons import IconSet
from printkit.content.tools import descriptions
from printkit.content.tools.descriptions import known_tools
from printkit.content.tools.web_text import tidied
from tests.support.tools import imported, printed, refusal, write

DECKSMITH = r"""
title: Decksmith
signs: [{endings: [.json], keys: [smithVersion]}]
deck: {template: default}
cards: {inside: [piles, faces], having: [caption], holder_key: label, holder_as: pile, merges_repeats: true}
fields:
  name: {keys: [caption]}
  type: {keys: [pile]}
  text: {keys: [body], holds: rich}
unprinted: {zoom: it is for the screen}
marks: [{find: '%%(.*?)%%', put: <b>\1</b>}]
"""
RPG = [{"title": "Fog", "contents": ["text | A cloud."], "tags": ["gas"]}, {"title": "Oil", "contents": ["rule"]}]


def test_a_new_tool_needs_only_a_yaml_file(tmp_path, monkeypatch):
    tools = shutil.copytree(descriptions.TOOLS_FOLDER, tmp_path / "tools")
    write(tools, "decksmith.yaml", DECKSMITH)
    monkeypatch.setattr(descriptions, "TOOLS_FOLDER", tools)
    face = {"caption": "Anvil", "body": "Strike %%twice%%.", "zoom": 175}
    file = write(tmp_path, "a.json", {"smithVersion": 3, "piles": [{"label": "Forge", "faces": [face, face]}]})
    keys, _, cards = imported(file)
    assert keys["written_for"] == "decksmith"
    assert cards.fronts == ["Anvil FORGE Strike twice."] * 2
    assert "zoom: it is for the screen" in (tmp_path / "game/cards.yaml").read_text()


@pytest.mark.parametrize("name", known_tools())
def test_a_description_names_real_icons_and_its_patterns_compile(name):
    tool = known_tools()[name]
    assert [icon for icon in tool.icons.values() if icon not in IconSet()] == []
    marks = [*tool.marks, *(inner for mark in tool.marks for inner in mark.inside)]
    for pattern in (*tool.icons, *tool.unprinted, *tool.for_choosing, *(mark.find for mark in marks)):
        assert re.compile(pattern).pattern


def test_a_deck_that_reads_the_files_own_keys_is_not_read_for_the_tool(tmp_path):
    write(tmp_path, "a.json", RPG)
    for line in ("rename: {title: name, contents: text}", "written_for: printkit"):
        assert "text | A cloud." in printed(write(tmp_path, "deck.yaml", f"cards: a.json\n{line}\n")).fronts[0]


def test_what_a_tool_finds_cards_by_can_choose_them_and_does_not_print(tmp_path):
    write(tmp_path, "a.json", RPG)
    deck = write(tmp_path, "deck.yaml", "cards: a.json\nwritten_for: rpg-cards\nwhere: {tags: gas}\n")
    cards = printed(deck)
    assert (cards.fronts, cards.warnings) == (["Fog A cloud."], [])


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        ("cards: a.json\nwritten_for: rpg-card", 'did you mean "rpg-cards"'),
        ("cards: a.json\nwritten_for: anki", "has no cards, as Anki writes them"),
        ("cards: [{name: Fog}]\nwritten_for: anki", '"written_for" is for a data file'),
    ],
)
def test_a_wrong_written_for_is_an_error(tmp_path, deck, said):
    write(tmp_path, "a.json", RPG)
    assert said in refusal(write(tmp_path, "deck.yaml", deck))


def test_a_stray_text_file_or_package_gets_no_message_and_yaml_may_be_called_txt(tmp_path):
    game = write(tmp_path, "game/deck.yaml", "cards: [{name: Fog}]\n").parent
    write(game, "notes.txt", "one\ttwo\nthree\tfour\nfive\tsix\n")
    write(game, "old.apkg", "x")
    result = printkit.check(game)
    assert (result.problems, result.notes) == ((), ())
    assert printed(write(tmp_path, "deck.txt", "# Mine\ncards:\n  - name: Fog\n")).fronts == ["Fog"]


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("<div>a</div><div><b>b</div>c", "a\n<b>b</b>\n<b>c</b>"),
        ("a</b> <a href=x>link</a><style>p {}</style>&nbsp;z", "a link z"),
        ("<ul><li>a<li>b</ul>", "<ul><li>a</li><li>b</li></ul>"),
        ('<span style="color: white; font-weight: 700">a</span>', "<b>a</b>"),
        ("List<String> &lt;b&gt; 1 < 2", "List&lt;String> &lt;b> 1 < 2"),
    ],
)
def test_html_is_tidied(typed, tidy):
    assert tidied(typed, lambda tag, given: None) == tidy


def test_any_jumble_of_tags_builds_with_all_of_its_words(tmp_path):
    chance = random.Random(24)
    names = ("b", "i", "div", "p", "ul", "ol", "li", "table", "tr", "td", "span", "font", "h2", "sub", "a")
    rows = []
    for row in range(30):
        parts = [f"<{chance.choice(('', '', '/'))}{chance.choice(names)}> w{word} " for word in range(5)]
        rows.append(f"Card {row}\t{''.join(parts)}")
    cards = printed(write(tmp_path, "a.txt", "#html:true\n" + "\n".join(rows)))
    assert cards.warnings == []
    assert [re.findall(r"w\d|<", back) for back in cards.backs] == [["w0", "w1", "w2", "w3", "w4"]] * 30
