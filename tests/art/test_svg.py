"""SVG files, printed and read back pixel by pixel."""
# ruff: noqa: E501

import gzip

import pytest

from printkit.art.tints import tinted
from printkit.base.color import WHITE as PAPER
from printkit.base.color import Color
from tests.support.art import NAMESPACES, opened, printed, svg

RED, BLUE, BLACK, WHITE, PINK = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255), (255, 127, 127)
PURPLE = (127, 0, 127)
ALL = 'width="100" height="100"'
RING = "M10 10H90V90H10Z M30 30H70V70H30Z"
STOPS = '<stop stop-color="red"/><stop offset="100%" style="stop-color:blue"/>'
LINE = 'd="M20 50H80" stroke="red" stroke-width="20"'

DRAWN = {
    "rect": ('<rect x="10" y="20%" width="30" height="0.5in" fill="red"/>', {(12, 22): RED, (12, 66): RED, (12, 70): WHITE}),
    "round corners": (f'<rect {ALL} rx="50" ry="10"/>', {(2, 2): WHITE, (2, 14): BLACK, (50, 2): BLACK}),
    "circle": ('<circle cx="50" cy="40" r="30"/>', {(50, 12): BLACK, (24, 14): WHITE, (50, 73): WHITE}),
    "ellipse": ('<ellipse cx="50" cy="50" rx="45" ry="10"/>', {(8, 50): BLACK, (50, 36): WHITE}),
    "polygon": ('<polygon points="0,0 100,0 0,100"/>', {(20, 20): BLACK, (80, 80): WHITE}),
    "polyline": ('<polyline points="10 10 90 10 90 90" fill="none" stroke="red" stroke-width="8"/>', {(50, 10): RED, (50, 50): WHITE}),
    "line": ('<line x2="100" y2="100" stroke="blue" stroke-width="9"/>', {(50, 50): BLUE, (70, 30): WHITE}),
    "non-zero": (f'<path d="{RING}"/>', {(50, 50): BLACK}),
    "even-odd": (f'<path d="{RING}" fill-rule="evenodd"/>', {(50, 50): WHITE, (20, 50): BLACK}),
    "transforms in order": ('<g transform="translate(100) rotate(90)"><rect width="20" height="5" transform="scale(2)"/></g>', {(95, 35): BLACK, (85, 35): WHITE, (5, 5): WHITE}),
    "transform origin": ('<rect width="20" height="20" style="transform:rotate(0.5turn);transform-origin:center"/>', {(90, 90): BLACK, (10, 10): WHITE}),
    "stretched pen": ('<path d="M5 20V80H20" fill="none" stroke="red" stroke-width="6" transform="scale(4 1)"/>', {(10, 50): RED, (60, 80): RED, (60, 86): WHITE}),
    "caps": (f'<path {LINE} stroke-linecap="round"/>', {(13, 50): RED, (11, 41): WHITE}),
    "dashes": (f'<path {LINE} stroke-dasharray="20,20"/>', {(30, 50): RED, (50, 50): WHITE, (70, 50): RED}),
    "paint order": (f'<path d="{RING}" fill="blue" stroke="red" stroke-width="10" paint-order="stroke"/>', {(12, 50): BLUE, (7, 50): RED}),
    "inheritance": (f'<g color="blue" fill="currentColor"><rect {ALL} color="red" fill="inherit"/></g>', {(50, 50): RED}),
    "colour functions": ('<path d="M0 0H50V99H0" fill="rgba(100%,0%,0%,.5)"/><path d="M50 0H99V99H50" fill="hsl(240 100% 50%)"/>', {(25, 50): PINK, (75, 50): BLUE}),
    "class beats attribute": (f'<rect class="a b" fill="blue" {ALL}/><style>/* {{ */ .c, .b{{fill:red}} rect{{fill:blue}}</style>', {(50, 50): RED}),
    "style beats class": (f'<style>#a{{fill:blue}}</style><rect id="a" style="fill : red;" {ALL}/>', {(50, 50): RED}),
    "important": (f'<style>*{{fill:red !important}}</style><rect style="fill:blue" {ALL}/>', {(50, 50): RED}),
    "combinators": (f'<style>.a rect{{fill:red}} .a>rect{{fill:blue}}</style><g class="a"><g><rect {ALL}/></g></g>', {(50, 50): RED}),
    "braces in a string": (f'<style>rect{{font-family:"}};";fill:red}}</style><rect style="font-family:\'a;fill:blue\'" {ALL}/>', {(50, 50): RED}),
    "slips in a sheet": (f'<style>g{{fill:blue}}; .1a#2{{fill:red}}</style><rect class="1a" id="2" {ALL}/>', {(50, 50): RED}),
    "numbers that touch": ('<rect y="50" width="20" height="20" style="transform:translate(50-50)"/>', {(60, 10): BLACK, (10, 60): WHITE}),
    "mixed units in a colour": (f'<rect {ALL} fill="rgb(100% 0 -9 / 50%)"/>', {(50, 50): PINK}),
    "styles that print ignores": (f'<style>@charset "utf-8"; @font-face{{src:url(data:{"A" * 9000})}} @media (prefers-color-scheme:dark){{rect{{fill:red}}}}</style><rect {ALL}/>', {(50, 50): BLACK}),
    "hidden": (f'<g display="none"><text>a</text><rect {ALL}/></g><g visibility="hidden"><rect {ALL}/><circle r="30" visibility="visible"/></g>', {(50, 50): WHITE, (5, 5): BLACK}),
    "a group fades as one": (f'<g opacity=".5" fill="red"><rect {ALL}/><rect {ALL}/></g>', {(50, 50): PINK}),
    "use": ('<defs><rect id="a" width="20" height="20"/></defs><use xlink:href="#a" x="20" fill="red" transform="scale(2)"/>', {(10, 10): WHITE, (45, 35): RED}),
    "symbol": ('<symbol id="a" viewBox="0 0 1 1"><circle r="9"/></symbol><use href="#a" x="50" width="40" height="20"/>', {(70, 10): BLACK, (70, 24): WHITE, (5, 5): WHITE}),
    "inner svg": ('<svg x="50" width="50" viewBox="0 0 1 1" preserveAspectRatio="xMinYMax"><rect width="1" height="1"/></svg>', {(75, 75): BLACK, (75, 40): WHITE}),
    "linear": (f'<linearGradient id="a">{STOPS}</linearGradient><rect x="50" width="50" height="99" fill="url(#a)"/>', {(50, 50): RED, (75, 50): PURPLE, (99, 50): BLUE}),
    "linked and turned": (f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="b" xlink:href="#a" gradientUnits="userSpaceOnUse" x2="50" gradientTransform="rotate(90)"/><rect {ALL} fill="url(\'#b\')"/>', {(80, 0): RED, (80, 25): PURPLE, (10, 60): BLUE}),
    "radial": (f'<radialGradient id="a">{STOPS}</radialGradient><rect width="100" height="60" fill="url(#a)"/>', {(50, 30): RED, (75, 30): PURPLE, (50, 45): PURPLE, (2, 2): BLUE}),
    "fading": (f'<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/></linearGradient><rect {ALL} fill="url(#a)"/>', {(50, 50): PINK}),
    "clip": ('<clipPath id="a"><circle r="20" fill="none"/></clipPath><g clip-path="url(#a)" transform="translate(50 50)"><circle r="50"/></g>', {(50, 50): BLACK, (50, 20): WHITE}),
    "clip by the box": ('<clipPath id="a" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath><rect x="50" width="50" height="99" clip-path="url(#a)"/>', {(70, 50): BLACK, (80, 50): WHITE}),
    "clips that overlap": (f'<clipPath id="a"><path d="M0 0H60V60H0Z"/><path d="M40 40V99C70 99 99 70 99 40Z"/></clipPath><rect {ALL} clip-path="url(#a)"/>', {(50, 50): BLACK, (70, 70): BLACK, (80, 20): WHITE}),
    "clip with a hole": (f'<clipPath id="a"><path d="{RING}" clip-rule="evenodd"/></clipPath><rect {ALL} clip-path="url(#a)"/>', {(50, 50): WHITE, (20, 50): BLACK}),
    "clipped clip": (f'<clipPath id="a"><rect width="50" height="99"/></clipPath><clipPath id="b" clip-path="url(#a)"><rect width="99" height="50"/></clipPath><rect {ALL} clip-path="url(#b)"/>', {(25, 25): BLACK, (75, 25): WHITE, (25, 75): WHITE}),
    "solid mask": (f'<mask id="a" style="mask-type:alpha"><circle cx="50" cy="50" r="20" fill="#D9D9D9"/></mask><g mask="url(#a)"><rect {ALL}/></g>', {(50, 50): BLACK, (20, 20): WHITE}),
}  # fmt: skip

ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"> <!ENTITY ns_svg "http://www.w3.org/2000/svg"> ]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px" viewBox="0 0 100 100"
  style="enable-background:new 0 0 100 100;" xml:space="preserve">
<style type="text/css"><![CDATA[ .st0{clip-path:url(#SVGID_2_);fill:#FF0000;} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self"><defs><rect id="SVGID_1_" width="50" height="100"/></defs>
<clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
<rect class="st0" width="100" height="100"/></g></switch><i:pgf id="pgf">eJzs</i:pgf></svg>"""
INKSCAPE = f"""<svg {NAMESPACES} xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
  width="210mm" height="210mm" viewBox="0 0 210 210"><sodipodi:namedview pagecolor="#505050"/><title>Flag</title>
<defs><linearGradient id="swatch"><stop style="stop-color:#ff0000;stop-opacity:1" offset="0"/></linearGradient></defs>
<g transform="translate(-10,-87)"><path style="fill:url(#swatch);stroke:none;marker:none;mix-blend-mode:normal;
  -inkscape-font-specification:'Sans Bold';stroke-width:0.264583px" d="m 10,87 h 105 v 210 H 10 Z"/></g></svg>"""
FIGMA = f"""<svg width="24" height="24" viewBox="0 0 24 24" fill="none" {NAMESPACES}>
<g clip-path="url(#clip0_1_2)"><path fill-rule="evenodd" clip-rule="evenodd" d="M0 0H24V24H0Z" fill="#FF0000"/></g>
<defs><clipPath id="clip0_1_2"><rect width="24" height="24" fill="white" transform="translate(-12)"/></clipPath></defs></svg>"""
HALF = '<rect width="50%" height="100%" fill="red"/>'
SAVED = {
    "illustrator": ILLUSTRATOR,
    "inkscape": INKSCAPE,
    "figma": FIGMA,
    "no namespace": f'\n<svg width="2cm" height="2cm">{HALF}</svg>',
    "tiny units": svg('<path d="M.001 0h.00005v.0001h-.00005" fill="red"/>', 'viewBox=".001 0 .0001 .0001"'),
    "svgz": gzip.compress(svg(HALF).encode()),
    "utf-16": svg(HALF).encode("utf-16"),
    "byte-order mark": svg(HALF).encode("utf-8-sig"),
}


def assert_pixels(image, expected):
    for place, color in expected.items():
        assert image.getpixel(place) == pytest.approx(color, abs=12), place


@pytest.mark.parametrize("case", DRAWN)
def test_prints_as_drawn(tmp_path, case):
    body, expected = DRAWN[case]
    drawing = opened(tmp_path, svg(body))
    assert drawing.skipped == ()
    assert_pixels(printed(tmp_path, drawing.frame), expected)


@pytest.mark.parametrize("case", SAVED)
def test_reads_files_as_programs_save_them(tmp_path, case):
    drawing = opened(tmp_path, SAVED[case])
    assert drawing.skipped == ()
    assert_pixels(printed(tmp_path, drawing.frame), {(47, 50): RED, (53, 50): WHITE})


def test_a_colour_on_the_edge_of_rounding_keeps_its_fingerprint(tmp_path):
    frame = opened(tmp_path, svg(f'<rect {ALL} fill="hsl(88, 37.5%, 70%)"/>')).frame
    (shape,) = frame.items[0].frame.items
    assert [round(part * 1000) for part in shape.fill[:3]] == [708, 813, 587]


def test_nothing_shows_outside_the_view_box(tmp_path):
    frame = opened(tmp_path, svg('<circle r="500"/>', 'viewBox="10 10 50 25"')).frame
    assert (frame.width / frame.height, frame.shared, frame.role) == (2, True, "art")
    wider = type(frame)(frame.width * 2, frame.height, frame.items)
    assert_pixels(printed(tmp_path, wider), {(47, 12): BLACK, (53, 12): WHITE})


def test_a_file_without_a_size_is_as_large_as_its_ink(tmp_path):
    frame = opened(tmp_path, svg('<rect x="900" y="900" width="30" height="10"/>', "")).frame
    assert printed(tmp_path, frame, 90).getcolors() == [(90 * 30, BLACK)]


def test_a_background_is_drawn(tmp_path):
    frame = opened(tmp_path, svg(HALF, f'{ALL} style="background-color: rgb(0, 0, 255)"')).frame
    assert_pixels(printed(tmp_path, frame), {(25, 50): RED, (75, 50): BLUE})


def test_an_icon_takes_its_colour_in_fills_and_lines(tmp_path):
    frame = opened(tmp_path, svg(f'<g opacity=".5"><circle r="30" fill="red"/></g><path {LINE}/>')).frame
    icon = tinted(frame, Color(0, 0, 1))
    assert (icon.shared, icon.role) == (True, "icon")
    assert_pixels(printed(tmp_path, icon), {(50, 50): BLUE, (5, 5): (127, 127, 255), (50, 90): WHITE})


@pytest.mark.parametrize(("color", "body", "eye"), [(Color(1, 0, 0), RED, WHITE), (PAPER, WHITE, BLACK)])
def test_an_icon_keeps_its_light_details(tmp_path, color, body, eye):
    frame = opened(tmp_path, svg(f'<rect {ALL} fill="#222"/><circle cx="50" cy="50" r="9" fill="#fff"/>')).frame
    assert_pixels(printed(tmp_path, tinted(frame, color)), {(20, 20): body, (50, 50): eye})


def test_a_white_icon_takes_its_colour(tmp_path):
    frame = opened(tmp_path, svg(f'<rect {ALL} fill="#fff"/>')).frame
    assert_pixels(printed(tmp_path, tinted(frame, Color(1, 0, 0))), {(50, 50): RED})
