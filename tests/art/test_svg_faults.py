"""What an SVG holds that cannot be drawn is named, and a file that would never end is refused."""

import gzip
import math
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.base.frames import Group
from printkit.base.problems import Fault
from tests.support.art import opened, svg

DOT = '<circle r="9"/>'
BOX = 'width="50" height="50"'
STOPS = '<stop stop-color="red"/><stop offset="1"/>'
NOT_DRAWN = [
    ("<text>Hello</text>", "text"),
    ('<image href="data:image/png;base64,AAAA"/>', "pictures inside"),
    ('<image href="../elsewhere.png"/>', "pictures inside"),
    ('<use href="other.svg#a"/>', '"other.svg#a", which is in another file'),
    ('<use href="#gone"/>', '"#gone", which is not in the file'),
    ("<foreignObject/>", "web content"),
    ("<switch><foreignObject/><text>Hello</text></switch>", "text"),
    ("<script>draw()</script>", "scripts"),
    (f'<rect {BOX} filter="url(#a)"/>', "filters"),
    (f'<rect {BOX} style="mix-blend-mode:multiply"/>', "blend modes"),
    (f'<pattern id="a"/><rect {BOX} fill="url(#a)"/>', "pattern fills"),
    (f'<mask id="a"><rect {BOX} fill="grey"/></mask><rect {BOX} mask="url(#a)"/>', "masks"),
    (f'<rect {BOX} clip-path="circle(40%)"/>', "the clip"),
    (
        f'<clipPath id="a" clip-rule="evenodd"><path d="M0 0H9V9H0ZM5 5H20V20H5Z"/></clipPath>'
        f'<rect {BOX} clip-path="url(#a)"/>',
        "crosses itself",
    ),
    ('<path d="M0 0H9" stroke="red" marker-end="url(#a)"/>', "arrowheads"),
    ('<path d="M0 0H9" stroke="red" stroke-dasharray="2" stroke-dashoffset="1"/>', "dashes"),
    ('<path d="M0 0H9" stroke="red" vector-effect="non-scaling-stroke"/>', "fixed width"),
    (f'<linearGradient id="a">{STOPS}</linearGradient><rect {BOX} stroke="url(#a)"/>', "gradient along a line"),
    (f'<linearGradient id="a" spreadMethod="repeat">{STOPS}</linearGradient><rect {BOX} fill="url(#a)"/>', "repeats"),
    (f'<radialGradient id="a" fr=".2">{STOPS}</radialGradient><rect {BOX} fill="url(#a)"/>', "inner radius"),
    ('<path d="M0 0H9V9 L3"/>', "damaged end of a path"),
    (f'<rect {BOX} fill="var(--ink)"/>', 'a <rect> with "var(--ink)"'),
    (f'<rect {BOX} transform="twist(3)"/>', 'a <rect> with "twist(3)"'),
    ('<rect width="1e999" height="9"/>', 'a <rect> with "1e999"'),
    (f'<rect {BOX} transform="scale(1e8) scale(1e8)"/>', "beyond any page"),
    ("<style>@import url(more.css);</style>", "styles from another file"),
    ("<style>@media print { a { fill: red } }</style>", "@media print"),
    ("<style>rect:first-child { fill: red }</style>", "rect:first-child"),
    ("<style>g { rect { fill: red } }</style>", "nested inside"),
    (f'<rect {BOX} fill="oklch(0.5 0.1 20)"/>', "oklch"),
    (f'<rect {BOX} fill="hsl(1e999 50% 50%)"/>', "hsl"),
    (f'<rect {BOX} fill="color()"/>', "color()"),
]


@pytest.mark.parametrize(("body", "words"), NOT_DRAWN)
def test_what_is_not_drawn_is_named_once(tmp_path, body, words):
    (skipped,) = opened(tmp_path, svg(DOT + body + body)).skipped
    assert words in skipped


def doubling(levels, leaf):
    uses = "".join(f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(levels))
    return svg(f'<defs><g id="a0">{leaf}</g>{uses}</defs><use href="#a{levels}"/>')


REFUSED = {
    "cut short": (svg("\n" + DOT)[:-9], "damaged or cut short, at its line 2"),
    "a web page": ("<html><body/></html>", "not an SVG"),
    "empty": (svg(""), "is empty"),
    "empty, with no size": (svg("", ""), "is empty"),
    "only text": (svg("<text>A</text>"), "only what printkit cannot draw: text"),
    "no area": (svg(DOT, 'viewBox="0 0 0 9"'), '"0 0 0 9"'),
    "unknown encoding": ('<?xml version="1.0" encoding="runes"?>' + svg(DOT), "damaged"),
    "entity in an entity": ('<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "will not expand"),
    "entity from a file": ('<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]>' + svg("&a;"), "will not expand"),
    "long entity, often": (f'<!DOCTYPE svg [<!ENTITY a "{"x" * 9000}">]>' + svg("&a;" * 9000), "will not expand"),
    "deep": (svg("<g>" * 64 + DOT + "</g>" * 64), "more than 64 deep"),
    "uses itself": (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
    "clips itself": (svg(f'<clipPath id="a" clip-path="url(#a)"/><rect {BOX} clip-path="url(#a)"/>'), "uses itself"),
    "gradient of itself": (svg(f'<linearGradient id="a" href="#a"/><rect {BOX} fill="url(#a)"/>'), "uses itself"),
    "doubles and doubles": (doubling(25, DOT), "too many shapes"),
    "many elements": (svg("<g/>" * 100_000), "too many shapes"),
    "brackets in a style": (svg(f'<g style="fill:{"(" * 5000}"/>'), "too many shapes"),
    "digits in a style": (svg(f'<g style="opacity:{"1" * 5000}"/>'), "too many shapes"),
    "a vast style sheet": (svg(f"<style>{'a ' * 1_000_001}</style>"), "too many shapes"),
    "unpacks too large": (gzip.compress(b" " * (32 * 2**20 + 1), 1), "32 MB"),
}


@pytest.mark.bomb
@pytest.mark.parametrize("case", REFUSED)
def test_is_refused(tmp_path, case):
    data, words = REFUSED[case]
    with pytest.raises(Fault, match=re.escape(words)) as caught:
        opened(tmp_path, data)
    assert "art.svg" in caught.value.message
    assert caught.value.hint


@pytest.mark.bomb
@pytest.mark.parametrize(
    "body",
    [
        f'<path d="M0 0{"l1 1" * 3000}"/>',
        "<style>a g g g g g g {fill:red}</style>" + "<g>" * 40 + "</g>" * 40,
        "<style>" + "a > * {fill:red}" * 100 + "</style>" + "<g/>" * 100,
    ],
    ids=["points", "selectors", "rules"],
)
def test_work_is_counted(tmp_path, monkeypatch, body):
    monkeypatch.setattr("printkit.art.svg.document.MOST_STEPS", 10_000)
    with pytest.raises(Fault, match="too many shapes"):
        opened(tmp_path, svg(DOT + body))


SOUND = svg(
    '<style>.a{stroke:url(#b);stroke-width:2}</style><linearGradient id="b" x2="1" gradientTransform="scale(1)">'
    '<stop offset="0" stop-color="rgb(1,2,3)"/><stop offset="1"/></linearGradient>'
    '<clipPath id="c" clipPathUnits="objectBoundingBox"><path clip-rule="evenodd" d="M0 0A1 1 0 0 1 1 1Z"/></clipPath>'
    '<symbol id="d" viewBox="0 0 9 9"><rect class="a" width="9" height="9" rx="1" stroke-dasharray="1 2"/></symbol>'
    '<use href="#d" width="50" height="50" transform="matrix(1 0 0 2 0 0)" clip-path="url(#c)" fill="url(#b)"/>'
    '<polygon points="0 0 9 9 0 9" opacity="1"/>'
)
PIECES = re.split(r"((?<![\w/.])[0-9]+|#\w)", SOUND)
ODD = ["0", "-1", "1e9", "1e-300", "1e999", "nan", "", "50%", "9 9", "#b", "#c", "#d", "auto", ")", "١"]


def numbers_in(frame):
    for item in frame.items:
        if isinstance(item, Group):
            yield from (*item.matrix, *numbers_in(item.frame))
        else:
            yield from (value for _, values in item.outline.segments for value in values)


@pytest.mark.bomb
@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.dictionaries(st.sampled_from(range(1, len(PIECES), 2)), st.sampled_from(ODD), max_size=4))
def test_any_odd_value_gives_a_sound_drawing_or_a_fault(tmp_path_factory, changes):
    text = "".join(changes.get(index, piece) for index, piece in enumerate(PIECES))
    with suppress(Fault):
        assert all(map(math.isfinite, numbers_in(opened(tmp_path_factory.getbasetemp(), text).frame)))
