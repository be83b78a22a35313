"""Levels come from python-bidi's debug report. These fail if a new version changes its form."""

import pytest

from printkit.layout.text.direction import levels_of, starts_right_to_left


@pytest.mark.parametrize(
    ("text", "right_to_left", "levels"),
    [
        ("ab אב cd", False, "00011000"),
        ("אב 12 ab", True, "11122122"),
        ("ab", True, "22"),
        ("é€😀 א", False, "00001"),  # two, three and four bytes
        ("א (b) ג", True, "1112111"),
        ("a \u2067b\u2069 c", False, "0002000"),  # an isolate
        ("א\nb", False, "100"),
        ("א \ud800", False, "100"),
        ("א levels: [Level(7)] paragraphs: [", False, "1" + "0" * 33),  # words that mimic the report
    ],
)
def test_each_character_has_its_level(text, right_to_left, levels):
    assert "".join(map(str, levels_of(text, right_to_left))) == levels


@pytest.mark.parametrize(("text", "expected"), [("12 אב ab", True), ("12 ab אב", False), ("12", False)])
def test_the_first_letter_sets_the_direction(text, expected):
    assert starts_right_to_left(text) is expected
