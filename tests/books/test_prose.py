"""A Markdown paragraph's spans, the words that a translator is given, and where it names things of the game."""

import pytest

from printkit.base.places import SourceFile
from printkit.base.problems import Problems
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.references import citations_in
from printkit.content.markdown.sections import sections_of
from tests.support.content import read_path, write_files
from tests.support.games import fresh_process

GAME = """\
settings: {hand: 3, suit: crown}
theme:
  styles: {key: {bold: true}}
  symbols: {"{T}": <crown>, "((": <key>, "))": </key>}
"""


def parsed(text):
    return MarkdownFile(SourceFile("rules.md", text.split("\n")), Problems())


def read(folder, markdown):
    write_files(folder, {"game.yaml": GAME, "rules.yaml": "sections: rules.md", "rules.md": markdown})
    return read_path(folder)


def shown(span):
    looks = ["b"] * span.bold + ["i"] * span.italic + ["icon"] * span.is_icon + [*span.tags]
    return f"[{' '.join(looks)}:{span.text}]" if looks else span.text


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("**{{ hand }}**s and *a ~~b~~*", ["[b:3]s and [i:a ][i s:b]"]),
        ("((one **two**)) {T} `{T}`", ["[key:one ][b key:two] [icon:crown] {T}"]),
        ("<{{ suit }} number={{ hand }}> \\<crown>", ['[icon:crown number="3"] <crown>']),
        ("{% for n in [1, 2] %}*{{ n }}*, {% endfor %}end", ["[i:1], [i:2], end"]),
        ("a {{- hand -}} b{% raw %}{{ c }}{% endraw %}", ["a3b{{ c }}"]),
        ("\\{{ hand }} \\\\{{ hand }}", ["{{ hand }} \\3"]),
        ("Do: <ol><li>one</li><li>**two**</li></ol>", ["Do:", "1.one", "2.[b:two]"]),
        ("~~a<p>b</p>c~~ d", ["[s:a]", "[s:b]", "[s:c] d"]),
        ("\ue0000\ue000 {{ hand }}", ["\ue0000\ue000 3"]),
    ],
)
def test_a_paragraph_gives_these_spans(tmp_path, markdown, expected):
    reading = read(tmp_path, markdown)
    assert not reading.problems
    (rules,) = reading.game.components
    paragraphs = rules.records[0].get("text").paragraphs
    assert [paragraph.marker + "".join(map(shown, paragraph.spans)) for paragraph in paragraphs] == expected


def test_an_expression_that_runs_into_a_line_end_is_not_closed(tmp_path):
    (problem,) = read(tmp_path, "Deal {{ hand\ncards.").problems
    assert problem.message == "this expression cannot be read: it is not closed"


@pytest.mark.parametrize(
    ("markdown", "source"),
    [
        ("One\n__two__ _three_ ~~four~~  \nfive", "One **two** *three* <s>four</s>\nfive"),
        ("2 * 3 `<a> {b}` &amp; {{ a * b }}", "2 \\* 3 \\<a> \\{b} &amp; {{ a * b }}"),
        ("[a *b*][c] [d](index:E f)\n\n[c]: #g", "[a *b*](#g) [d](index:E f)"),
    ],
)
def test_a_translator_is_given_the_words_that_stored_po_files_have(markdown, source):
    sections, _ = sections_of(parsed(markdown))
    assert [paragraph.text for paragraph in sections.items[0].values["text"].items] == [source]


def test_references_have_their_exact_offsets():
    text = """\
---
title: {{ no }}
---
%% {{ no }} %% {{ a }} `{{ no }} ![](card:no)` <!-- {{ no }} --> ![{{ b }}](card:cards/Rat (Big)#name "right")

| {{ c | total }} | ![](<card:cards/Rat>) ![](card:cards/A\\_B) |
|---|---|

> [x](#{{ d }}) {% if e
  %}<coin number={{ f }}>{% endif %} ![][late]

    {{ no }}

[late]: card:cards/King
"""
    references = citations_in(parsed(text))
    assert [text[reference.start : reference.end] for reference in references] == [
        *("{{ a }}", "{{ b }}", "cards/Rat (Big)#name", "{{ c | total }}", "cards/Rat", "cards/A\\_B"),
        *("{{ d }}", "{% if e\n  %}", "{{ f }}", "{% endif %}", "cards/King"),
    ]
    names = [reference.text for reference in references if reference.kind == "card"]
    assert names == ["cards/Rat (Big)#name", "cards/Rat", "cards/A_B", "cards/King"]


def test_a_plain_card_loads_no_markdown_or_quiz(tmp_path):
    write_files(tmp_path, {"deck.yaml": "cards:\n  - {name: Café, cost: 1, text: Draw a card.}"})
    script = "import sys, printkit; printkit.check(sys.argv[1]); print(*sys.modules)"
    modules = fresh_process("-c", script, tmp_path / "deck.yaml").stdout.split()
    unwanted = ("printkit.content.markdown", "printkit.content.quiz", "printkit.content.richtext.live")
    assert "printkit.content.fields.convert" in modules
    assert [name for name in modules if name.startswith(unwanted)] == []
