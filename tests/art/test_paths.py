import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.art.paths import bounds, checked_commands, parse_path, path_outline
from printkit.base.problems import Fault


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("m1 2 3 4h1v-1z", "M1 2 L4 6 L5 6 L5 5 Z"),
        ("M.5.5-1e1,2", "M0.5 0.5 L-10 2"),
        ("M1 1H5zl2 2", "M1 1 L5 1 Z M1 1 L3 3"),
        ("M0 0c0 1 2 3 4 3s1 1 2 2", "M0 0 C0 1 2 3 4 3 C6 3 5 4 6 5"),
        ("M0 0L1 1S2 2 3 3", "M0 0 L1 1 C1 1 2 2 3 3"),
        ("M0 0Q3 3 6 0t6 0", "M0 0 C2 2 4 2 6 0 C8 -2 10 -2 12 0"),
        ("M0 0a5 5 0 0110 0", "M0 0 A5 5 0 0 1 10 0"),
        ("M007 1.L1.e1 +00.5", "M7 1 L10 0.5"),
        ("M0 0a5. 5\n0\n0\n1\n010 0", "M0 0 A5 5 0 0 1 10 0"),
        ("M1 1H5z z m1 1h1", "M1 1 L5 1 Z M2 2 L3 2"),
        ("M1 1C1 2 3 4 5 1zs1 1 2 2", "M1 1 C1 2 3 4 5 1 Z M1 1 C1 1 2 2 3 3"),
        ("M0 0A0 5 0 0 1 9 9A5 5 0 0 1 9 9", "M0 0 L9 9"),
    ],
)
def test_short_forms_mean_the_long_ones(short, long):
    assert parse_path(short).segments == parse_path(long).segments


def test_closing_neither_adds_a_line_nor_drops_one():
    """Either would give a card a new fingerprint, and have it reprinted."""
    outline = parse_path("M0 0H5V5Z M0 0H5V5L0 0Z")
    assert "".join(verb for verb, _ in outline.segments) == "MLLZMLLLZ"


@pytest.mark.parametrize(
    ("data", "box"),
    [
        ("M0 0A10 10 0 0 1 10 10", (0, 0, 10, 10)),
        ("M0 0A10 10 0 1 1 10 10", (0, -10, 20, 20)),
        ("M0 0A10 10 0 1 0 10 10", (-10, 0, 20, 20)),
        ("M0 0A1 1 0 0 0 10 0", (0, 0, 10, 5)),  # a radius that is too short grows
        ("M0 0A10 5 90 0 1 10 0", (0, -10, 10, 10)),
        ("M0 0C0 8 10 8 10 0", (0, 0, 10, 6)),
        ("M50 50M1 2H4M90 90", (1, 2, 3, 0)),
    ],
)
def test_bounds_hug_the_ink(data, box):
    assert bounds(parse_path(data)) == pytest.approx(box, abs=0.01)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "must start with M"),
        ("L1 1", "must start with M"),
        ("M0 0 L12", "takes 2 numbers"),
        ("M0 0 L1 2 3", 'from "3"'),
        ("M0 0 X1 2", 'from "X1 2"'),
        ("M0 0 A1 1 0 2 0 3 3", "takes 7 numbers"),
        ("M0 0 L1e999 0", "too large"),
    ],
)
def test_bad_data_is_refused(data, words):
    with pytest.raises(Fault, match=words):
        parse_path(data)


NUMBERS = st.sampled_from(["0", "1", "-2.5", "1e9", "1e-9", "1e-320", "."])
COMMANDS = st.tuples(st.sampled_from("aAcqstlhz"), st.lists(NUMBERS, max_size=7).map(" ".join)).map("".join)


@pytest.mark.bomb
@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(COMMANDS, max_size=3))
def test_any_data_gives_finite_bounds_or_a_fault(commands):
    with suppress(Fault):
        assert all(map(math.isfinite, bounds(parse_path("M0 0" + "".join(commands)))))


@pytest.mark.parametrize(
    "data", ["M1 2 3 4.5 L1e2 -6 Z", "M0 0 C1 2 3 4 5 6 7 8 9 1 2 3 Z M4 4 M5 5 L.1.2", "M1 1ZL2 2"]
)
def test_absolute_lines_and_curves_come_out_as_fonttools_gives_them(data):
    assert parse_path(data).segments == path_outline("".join(checked_commands(data))).segments
