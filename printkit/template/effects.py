"""The values of the keys for shadows, glows, fading out and outlines of any shape."""

from printkit.art.icons import IconSet
from printkit.art.paths import bounds, parse_path
from printkit.base.color import WHITE, Color
from printkit.base.problems import Fault
from printkit.base.reads import DrawnIcon
from printkit.base.units import MM
from printkit.content.keys import one_of
from printkit.content.richtext.wording import as_words, quoted
from printkit.template import parsers
from printkit.template.measures import FadeOut, Shadow
from printkit.template.parsers import Design

SHAPES = ("rectangle", "circle", "hexagon", "diamond", "triangle", "star", "arch")
_USUAL_SHADOW = Color(0.0, 0.0, 0.0, 0.55)
_GLOW_STRENGTH = 2.5
_MOST_BLUR = 30 * MM


def _lengths_and_color(value: object, design: Design) -> tuple[list[float], Color | None]:
    words = [str(as_words(part)) for part in parsers.parts(value)]
    count = next((index for index, word in enumerate(words) if word[0].isalpha() or word[0] == "#"), len(words))
    lengths = [parsers.signed_length(word, design) for word in words[:count]]
    if lengths and not 0 <= lengths[-1] <= _MOST_BLUR:
        raise Fault(f"a blur is from 0 to {_MOST_BLUR / MM:g} mm")
    if count == len(words):
        return lengths, None
    return lengths, parsers.color(" ".join(words[count:]), design)


def shadow(value: object, design: Design) -> Shadow | None:
    if value == "none":
        return None
    lengths, color = _lengths_and_color(value, design)
    if len(lengths) not in (1, 3):
        raise Fault(
            f"{quoted(value)} is not a shadow", "give its blur, or across, down and blur: 0.5mm 0.5mm 1mm black"
        )
    if len(lengths) == 1:
        (blur,) = lengths
        return Shadow(0.0, blur * 0.4, blur, color or _USUAL_SHADOW)
    across, down, blur = lengths
    return Shadow(across, down, blur, color or _USUAL_SHADOW)


def glow(value: object, design: Design) -> Shadow | None:
    if value == "none":
        return None
    lengths, color = _lengths_and_color(value, design)
    if len(lengths) != 1:
        raise Fault(f"{quoted(value)} is not a glow", "give how far it reaches, and its colour: 2mm gold")
    return Shadow(0.0, 0.0, lengths[0], color or WHITE, _GLOW_STRENGTH)


def fade_out(value: object, design: Design) -> FadeOut | None:
    side, *share = parsers.parts(value) or ["none"]
    if side == "none":
        return None
    chosen = one_of(str(side), ("top", "right", "bottom", "left", "edges"), "the side to fade out")
    if not share:
        return FadeOut(chosen, 0.4)
    return FadeOut(chosen, parsers.between(0.01, 1)(share[0], design))


def shape(value: object, design: Design) -> str:
    """Read one of SHAPES, an icon's name, or SVG path data."""
    words = str(as_words(value)).strip()
    if words[:1] in "Mm" and words[1:].lstrip(" -.")[:1].isdigit():
        area = bounds(parse_path(words))
        if min(area.width, area.height) <= 0:
            raise Fault("this outline has no area")
        return words
    try:
        return one_of(words, SHAPES, "a shape")
    except Fault:
        if words.lower() not in IconSet():
            raise
    design.log.tell(DrawnIcon(IconSet().canonical(words.lower())))
    return words.lower()
