import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.content.markup import parse_markup


def shown(paragraphs):
    """Bold is [b:...], italic [i:...], an icon {...}; paragraphs are parted by ¶."""

    def span_of(span):
        text, style = f"{{{span.text}}}" if span.is_icon else span.text, "b" * span.bold + "i" * span.italic
        return f"[{style}:{text}]" if style else text

    return "¶".join(paragraph.marker + "".join(map(span_of, paragraph.spans)) for paragraph in paragraphs)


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
    ],
)
def test_markup(typed, read_as):
    assert shown(parse_markup(typed, None)) == read_as


@pytest.mark.parametrize(
    "typed",
    [
        *("2*3*4", "2 * 3 * 4", "HP < 3", "a <b and c> d", "<3>", "<>", "*never closed", "5* or 6*", "a*b*c", "****"),
        *("- 1 to attack", "{{ 7*7 }}", "a < b & c", "&amp;", r"C:\new", "_under_", "# not a heading", "**"),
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
