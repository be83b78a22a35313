"""These messages are made from Jinja's own, so they show whether a new version of it can be allowed."""

import pytest

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.content.expressions.parse import parse_formula
from printkit.source.nodes import Scalar


@pytest.mark.parametrize(
    ("text", "cause", "hint"),
    [
        ("{{ a = 1 }}", "unexpected '='", "to compare, write == and not ="),
        ("a = 1", "unexpected '='", "to compare, write == and not ="),
        ("a == “b”", "unexpected char '“' at 5", "use straight quotes: 'upper'"),
        ("a ≥ 1", "unexpected char '≥' at 2", "write these signs as <=, >=, !=, *, / and -"),
        ("a && b", "unexpected char '&' at 2", "write and, or and not as words"),
        ("{{ a }", "unexpected '}'", "close it with two braces: }}"),
        ("{{ card.hit dice }}", "unexpected 'dice'", "for a space in a field's name, write _, as in card.hit_dice"),
        ("{{ a", "it ends too soon, expected '}}'.", None),
        ("{{ a + }}", "unexpected '}}'", None),
        ("(a b)", "expected ')', got 'b'", None),
    ],
)
def test_a_slip_is_told_in_plain_words(text, cause, hint):
    with pytest.raises(Fault) as raised:
        parse_formula(Scalar(text, Place(SourceFile("deck.yaml"))))
    assert (raised.value.message, raised.value.hint) == (f"this expression cannot be read: {cause}", hint)
