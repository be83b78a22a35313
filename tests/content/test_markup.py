import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.content.richtext.markup import parse_markup
from printkit.content.richtext.paragraphs import CELL
from tests.support.games import only_error, write_files


def shown(paragraphs):
    """Bold is [b:...], italic [i:...], a tag [+u:...], an icon {...}; ¶ parts paragraphs, and ¦ a table's cells."""

    def span_of(span):
        text, style = f"{{{span.text}}}" if span.is_icon else span.text, "b" * span.bold + "i" * span.italic
        style += "".join(f"+{tag}" for tag in span.tags)
        return f"[{style}:{text}]" if style else text.replace(CELL, "¦")

    return "¶".join(
        ">" * one.depth + "§" * one.heading + one.marker + "".join(map(span_of, one.spans)) for one in paragraphs
    )


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("Regain **3** <heart>.", "Regain [b:3] {heart}."),
        ("*Once.* Then", "[i:Once.] Then"),
        ("***both***", "[bi:both]"),
        ("**bold *and* more**", "[b:bold ][bi:and][b: more]"),
        ("(**Fly**), “*run*”", "([b:Fly]), “[i:run]”"),
        ("**Fly**ing", "[b:Fly]ing"),
        ("**+2**/**−1**", "[b:+2]/[b:−1]"),
        ("<coin>**3**", "{coin}[b:3]"),
        ("**3<coin>**s", "[b:3][b:{coin}]s"),
        ("<sword><d6>", "{sword}{d6}"),
        ("これは**太字**です", "これは[b:太字]です"),
        ("*a* 2*3", "[i:a] 2*3"),
        (r"\*not\* \<heart>", "*not* <heart>"),
        ("one\ntwo\n\nthree\n", "one\ntwo¶three"),
        ("Choose:\n- run\n  far\n* hide\nThen draw.", "Choose:¶•run\nfar¶•hide¶Then draw."),
        ("1. Draw\n2) Play", "1.Draw¶2)Play"),
        ("*a\n\nb*", "*a¶b*"),
        ("**Virus-**Programm und **Eis**", "[b:Virus-]Programm und [b:Eis]"),
        ("Anti**virus**, Anti**viren**programm", "Anti[b:virus], Anti[b:viren]programm"),
        ("Go.;**End the** run", "Go.;[b:End the] run"),
        ("<strong>virus</strong> <strong>", "[b:virus] {strong}"),
        ("<B>a <em>b</B> c</em>", "[b:a ][bi:b][i: c]"),
        ("<u>a</u><s>b</s>10<sup>2</sup><keyword>c</keyword>", "[+u:a][+s:b]10[+sup:2][+keyword:c]"),
        ("a<br/>b<br />\nc", "a\nb\nc"),
        ("&lt;b&gt;&amp;amp; &#42;a&#x2A; &mdash;", "<b>&amp; *a* —"),
        ("<p>a</p>\n<p class='x'>b</p><h3>c</h3>d", "a¶b¶§§§c¶d"),
        ("<p>- 1 to attack</p>", "- 1 to attack"),
        ("<ul><li>a<ul><li>b</ul><li></li><li>c</ul>d", "•a¶>–b¶•c¶d"),
        ('<ol start="3"><li>a</li><li><p>b</p><p>c</p></li></ol>', "3.a¶4.b\nc"),
        ("- a\n  - b\n    1. c\n- d", "•a¶>–b¶>>1.c¶•d"),
        ("## Roll\nthen\n##### Gain", "§§Roll¶then¶§§§§§Gain"),
        ("| d6 | Gain |\n|---|:-:|\n| 1 | a \\| b |\nafter", "d6¦Gain¶1¦a | b¶after"),
        ("<coin number=3 color=red>", "{coin number=3 color=red}"),
        ("Pick _any_ rival but __never__ you. ~~Draw.~~", "Pick [i:any] rival but [b:never] you. [+s:Draw.]"),
        ("___both___, **_a_**, (_b_), _“c”_ _+1_", "[bi:both], [bi:a], ([i:b]), [i:“c”] [i:+1]"),
        ("_a snake_case word_ ~~3~~5 _<coin>_", "[i:a snake_case word] [+s:3]5 [i:{coin}]"),
        ("_Fill ____ in_ <my_own_icon>", "[i:Fill ____ in] {my_own_icon}"),
        (r"\_not\_ \~~this\~~", "_not_ ~~this~~"),
        ("a</br>b<br></br>c<hr></hr>", "a\nb{br}c{hr}"),
        ("<i>a\n\nb</i>", "[i:a]¶[i:b]"),
        ("a<div>b<br></div><div><br></div><div>c</div>", "a\n[+div:b]¶[+div:c]"),
        ("<b><p>a</p><p>b</p></b>", "[b:a]¶[b:b]"),
        ("<table><tr><td>1<td><p>a<p>b</p><tr><td><td>c</table>d", "1¦a\nb¶¦c¶d"),
    ],
)
def test_markup(typed, read_as):
    assert shown(parse_markup(typed, None)) == read_as


@pytest.mark.parametrize(
    "typed",
    [
        *("2*3*4", "2 * 3 * 4", "HP < 3", "a <b and c> d", "<3>", "<>", "*never closed", "5* or 6*", "a*b*c", "****"),
        *("- 1 to attack", "{{ 7*7 }}", "a < b & c", "R&D;", r"C:\new", "# of cards in hand", "**"),
        *("2*X*Y", "f**k sh**t", "2**3 or 4**5", "a | b", "##1"),
        *("file_name", "snake_case_name", "I like ____.", "_ and _.", "__, then __!", "~5 or ~6", "a ~~ b ~~ c"),
        *('"_" or "_"', "(_) and (_)", "_'s dog ate _'s hat", "_-flavoured anti-_", "_a_b.png _c_.png", "hi~~ ho~~"),
        *(r"¯\_(ツ)_/¯", "$x_{1}$ and ${y}_{2}$", "c _ t, d _ _ r", "_, _, and _.", "_ + _ = _", "____ing ____"),
        *("__ing and jump__", "___ness and re___", "Score:_/10 Time:_/5", "Sign here:___Date:___"),
    ],
)
def test_what_is_not_plainly_markup_prints_as_typed(typed):
    assert shown(parse_markup(typed, None)) == typed


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text("ab2 *<>(\\太"))
def test_markup_never_loses_or_adds_a_letter(typed):
    def letters(text):
        return [letter for letter in text if letter not in " *<>\\"]

    spans = [span.text for paragraph in parse_markup(typed, None) for span in paragraph.spans]
    assert letters("".join(spans)) == letters(typed)


def test_only_rich_fields_read_markup(read):
    reading = read(deck='cards: [{name: "*A*", text: "*A*", flavor: "*A*", note: "*A*"}]')
    is_rich = {
        key: hasattr(reading.value(f"deck[0].{key}"), "paragraphs") for key in ("name", "text", "flavor", "note")
    }
    assert is_rich == {"name": False, "text": True, "flavor": True, "note": False}


def test_a_list_in_a_rich_field_is_bulleted(read):
    assert (
        shown(read(deck="cards: [{text: [Run, Hide *well*]}]").value("deck[0].text").paragraphs)
        == "•Run¶•Hide [i:well]"
    )


SIGNS = [
    *(f"<{end}{name}>" for name in ("b", "i", "u", "p", "ul", "ol", "li", "h2", "x") for end in ("", "/")),
    *(
        "<br/>",
        "<ol start=9>",
        *(f"<{end}{name}>" for name in ("div", "table", "tr", "td", "th", "caption") for end in ("", "/")),
        *('<p align="right">', "<td colspan=2 rowspan=2>", "<color=red>", "_", "~~"),
        "<a b='",
        "&amp;",
        "&#",
        "<",
        ">",
        "**",
        "*",
        "\n",
        "\n\n",
        "- ",
        "## ",
        "|",
        "|-|",
        " ",
    ),
]


@pytest.mark.parametrize("seed", range(4))
def test_jumbled_html_keeps_every_word_once_and_in_order(seed):
    chance = random.Random(seed)
    for _ in range(250):
        words = [f"«{number}»" for number in range(chance.randint(1, 12))]
        typed = "".join("".join(chance.choices(SIGNS, k=chance.randint(0, 4))) + word for word in words)
        assert re.findall("«.+?»", shown(parse_markup(typed, None))) == words, typed


@pytest.mark.bomb
@pytest.mark.parametrize(("start", "end"), [("<u>", "</u>"), ("<ul><li>a", "</ul>")])
def test_tags_past_the_limit_are_refused_at_their_line(start, end, tmp_path):
    assert parse_markup(start * 64 + "x" + end * 64, None)
    deck = write_files(tmp_path, {"deck.yaml": f"cards:\n  - name: Deep\n    text: {start * 65}x{end * 65}"})
    assert only_error(deck) == ("deck.yaml", 3, "this text has tags inside one another more than 64 deep")
