"""Frames to paintings. This is the hot path of a large deck, so what repeats is worked out once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from printkit.base.color import Color
from printkit.base.frames import (
    FontFile,
    Frame,
    Gradient,
    Group,
    Item,
    Picture,
    Raster,
    ShadowRaster,
    Shape,
    Stroke,
    TextRun,
)
from printkit.base.geometry import Matrix, Outline, moved
from printkit.export.bounds import BoundingBox, Bounds, inverse, outline_box, scale_of
from printkit.export.glyph_codes import GlyphCodes
from printkit.export.glyphs import word_outline
from printkit.export.images import GeneratedRaster
from printkit.export.operators import LazyDict, line_style, number, numbers, path
from printkit.export.paintings import Blending, ContentStream, FontUse, Form, Painting, PictureUse, Shading
from printkit.export.palette import Palette
from printkit.export.shading import shading

_LONG_OUTLINE = 24  # segments; one this long is worth storing once, as it may come again in another colour
_OVERPRINT = Blending("/OP true/op true/OPM 1")
_CLEAR = Blending("/ca 0")


class Overprinted(TextRun):
    """Text that leaves the other inks beneath it in place."""

    __slots__ = ()


class OverprintedShape(Shape):
    __slots__ = ()


class _Pen(NamedTuple):
    """The operators that choose a colour or a line, and the blending that it needs if it is see-through."""

    operators: str
    blending: Blending | None


class PdfPainter:
    """Draws with y downwards; a page turns that over once. Every item leaves the graphics state as it found it.

    It writes no file. What it paints can be written anywhere, together with the glyph codes in its `fonts`.
    Those codes apart, nothing that it has painted before has any bearing on what it paints next.
    """

    def __init__(self, palette: Palette) -> None:
        self.fonts: dict[FontUse, GlyphCodes] = {}
        self._palette = palette
        self._bounds = Bounds()
        self._codes: LazyDict[FontFile, GlyphCodes] = LazyDict(self.codes_of)
        self._paths: LazyDict[Outline, str] = LazyDict(path)
        self._fills: LazyDict[Color, _Pen] = LazyDict(self._fill_pen)
        self._strokes: LazyDict[Stroke, _Pen] = LazyDict(self._stroke_pen)
        self._shadings: LazyDict[Gradient, Shading] = LazyDict(self._shading)
        self._pictures: LazyDict[Raster, PictureUse] = LazyDict(self._picture_use)
        self._masks: dict[tuple[Gradient, BoundingBox], Form] = {}
        self._outline_forms: dict[tuple[Outline, str], Form] = {}
        self._forms: dict[Frame, Form] = {}
        self._fading_forms: dict[Frame, Form] = {}

    def page(self, frame: Frame) -> Painting:
        content = ContentStream(stores_outlines=True)
        content.operators.append(f"q 1 0 0 -1 0 {number(frame.height)} cm")
        if frame.shared:
            self._group(Group(frame), content, 1.0)
        else:
            self._draw(frame.items, content, 1.0)
        content.operators.append("Q")
        return content.finished()

    def codes_of(self, font: FontFile) -> GlyphCodes:
        use = FontUse(font.digest)
        if use not in self.fonts:
            self.fonts[use] = GlyphCodes(font)
        return self.fonts[use]

    def fonts_by_use(self) -> list[FontFile]:
        """List the fonts. That of the body text comes first, since it sets the most different words."""
        words = {codes.font: {word.text for word in codes.words} for codes in self.fonts.values()}
        return sorted(words, key=lambda font: -len(words[font]))

    def _draw(self, items: Iterable[Item], content: ContentStream, scale: float) -> None:
        lines: list[TextRun] = []  # plain text, which waits for any more that follows it
        for item in items:
            if type(item) is TextRun and not item.outline and item.color.alpha >= 1:
                lines.append(item)
                continue
            if lines:
                self._text(lines, content)
                lines = []
            if isinstance(item, Shape):
                self._shape(item, content)
            elif isinstance(item, Group):
                self._group(item, content, scale)
            elif isinstance(item, TextRun):
                self._text_with_effects(item, content)
            elif isinstance(item, Picture):
                self._picture(item, content, scale)
        if lines:
            self._text(lines, content)

    def _text(self, runs: list[TextRun], content: ContentStream, blending: str = "") -> None:
        """Draw runs as one text object, in which a colour or a font is named only where it changes."""
        add = content.operators.append
        add(f"q{blending} BT")
        color = None
        font = None
        for run in runs:
            if not run.words or run.size <= 0:
                continue
            if run.color is not color:
                color = run.color
                add(self._fills[color].operators)
            if run.font is not font:
                font = run.font
                codes = self._codes[font]
                show = codes.words.__getitem__
                add(f"/{content.names[codes.use]} 1 Tf")
            shown = "".join(map(show, run.words))
            add(f"{_text_matrix(run.size, run.x, run.y)} Tm[<{shown}>]TJ")
        add("ET Q")

    def _text_with_effects(self, run: TextRun, content: ContentStream) -> None:
        """Draw a run that has an outline, is see-through, or overprints."""
        if not run.words or run.size <= 0:
            return
        if run.outline:
            self._text_outline(run, run.outline, content)
        blending = ""
        if see_through := self._fills[run.color].blending:
            blending += content.blend(see_through)
        if type(run) is Overprinted:
            blending += content.blend(_OVERPRINT)
        self._text([run], content, blending)

    def _text_outline(self, run: TextRun, stroke: Stroke, content: ContentStream) -> None:
        """Draw the line round the letters as paths, so that the words are found and copied once."""
        size = run.size
        in_ems = stroke._replace(width=stroke.width / size, dash=tuple(length / size for length in stroke.dash))
        paint = self._line(in_ems, content)
        content.operators.append(f"q {paint} {numbers((size, 0, 0, size, run.x, run.y))} cm")
        if run.color.alpha < 1:  # the inner half of the line would show through the letters
            content.operators += _clips_outside_letters(run, in_ems.width)
        for word in run.words:
            traced = self._paths[word_outline(run.font, word)]
            if traced and stroke.width > 0:
                content.operators.append(f"{traced} S")
            content.operators.append(f"1 0 0 1 {number(word.width, 5)} 0 cm")
        content.operators.append("Q")

    def _shape(self, shape: Shape, content: ContentStream) -> None:
        traced = self._paths[shape.outline]
        if not traced:
            return
        start = _moved_to(shape.x, shape.y)
        if type(shape) is OverprintedShape:
            start += content.blend(_OVERPRINT)
        fill = shape.fill
        if isinstance(fill, Color):
            paint, blending = self._fills[fill]
            verb = "f*" if shape.even_odd else "f"
            if blending:
                content.operators.append(f"{start} {paint}{content.blend(blending)} {traced} {verb} Q")
            elif len(shape.outline.segments) >= _LONG_OUTLINE and content.stores_outlines:
                form = self._outline_form(shape.outline, verb)
                content.operators.append(f"{start} {paint}/{content.names[form]} Do Q")
            else:
                content.operators.append(f"{start} {paint} {traced} {verb} Q")
        elif fill and fill.stops:
            verb = "W*" if shape.even_odd else "W"
            content.operators.append(f"{start} {traced} {verb} n {self._gradient(fill, shape.outline, content)} Q")
        if shape.stroke and shape.stroke.width > 0:
            content.operators.append(f"{start} {self._line(shape.stroke, content)} {traced} S Q")

    def _line(self, stroke: Stroke, content: ContentStream) -> str:
        paint, blending = self._strokes[stroke]
        if blending:
            paint += content.blend(blending)
        return paint

    def _gradient(self, gradient: Gradient, outline: Outline, content: ContentStream) -> str:
        """Return the operators that fill the current clip. A gradient that fades takes a soft mask."""
        if inverse(gradient.matrix) is None:
            return ""
        paint = f"{numbers(gradient.matrix, 8)} cm/{content.names[self._shadings[gradient]]} sh"
        if all(color.alpha >= 1 for _, color in gradient.stops):
            return paint
        mask = self._soft_mask(gradient, outline_box(outline))
        return f"{content.blend(Blending('', mask))} {paint}"

    def _picture(self, picture: Picture, content: ContentStream, scale: float) -> None:
        if not (picture.width and picture.height):
            return
        use = self._pictures[picture.raster]
        content.note_picture(use, abs(picture.width) * scale, abs(picture.height) * scale)
        place = numbers((picture.width, 0, 0, -picture.height, picture.x, picture.y + picture.height))
        content.operators.append(f"q {place} cm/{content.names[use]} Do Q")

    def _picture_use(self, raster: Raster) -> PictureUse:
        """Describe a picture, so that it is equal to its copies. A shadow is known by a painting of what casts it."""
        if isinstance(raster, GeneratedRaster):
            return PictureUse(raster, id(raster))  # it is like no other
        if not isinstance(raster, ShadowRaster):
            return PictureUse(raster, raster)
        painter = PdfPainter(self._palette)
        caster = painter.page(raster.caster)
        glyphs = [codes.meanings for codes in painter.fonts.values()]
        area = raster.caster.width, raster.caster.height
        return PictureUse(raster, (caster, glyphs, area, raster.width, raster.color, raster.blur, raster.strength))

    def _group(self, group: Group, content: ContentStream, scale: float) -> None:
        frame = group.frame
        start, magnified = _transformed_by(group.matrix)
        if not frame.items or group.opacity <= 0 or not magnified:
            return
        if group.clip:
            if not group.clip.segments:
                return
            start = f"{start} {self._paths[group.clip]} W n"
        scale *= magnified
        if group.opacity < 1 or group.mask:
            form = self._fading_forms.get(frame) or self._fading_form(frame)
            start += content.blend(self._fading(group))
        elif frame.shared:
            form = self._forms.get(frame) or self._form(frame)
        else:
            content.operators.append(start)
            self._draw(frame.items, content, scale)
            content.operators.append("Q")
            return
        content.operators.append(f"{start}/{content.names[form]} Do Q")
        for picture, (width, height) in form.painting.pictures.items():
            content.note_picture(picture, width * scale, height * scale)

    def _fading(self, group: Group) -> Blending:
        blending = _at_opacity(group.opacity)
        if group.mask:
            return blending._replace(mask=self._soft_mask(group.mask, self._bounds.frames[group.frame]))
        return blending

    def _form(self, frame: Frame) -> Form:
        content = ContentStream(stores_outlines=frame.role == "icon")
        self._draw(frame.items, content, 1.0)
        form = self._forms[frame] = Form(content.finished(), self._bounds.frames[frame])
        return form

    def _fading_form(self, frame: Frame) -> Form:
        """Paint it as a transparency group, so that its items do not show through each other as it fades."""
        content = ContentStream(stores_outlines=frame.role == "icon")
        box = self._bounds.frames[frame]
        if not box.is_empty:  # PDFium measures a group by its items, and can cut a curved line short
            content.operators.append(f"q{content.blend(_CLEAR)} {numbers(box.rect)} re f Q")
        self._draw(frame.items, content, 1.0)
        group = {"S": "/Transparency", "CS": self._palette.space, "I": True}
        form = self._fading_forms[frame] = Form(content.finished(), box, group)
        return form

    def _outline_form(self, outline: Outline, verb: str) -> Form:
        """Return a form that fills an outline in whatever colour is current."""
        if (outline, verb) not in self._outline_forms:
            content = ContentStream()
            content.operators.append(f"{self._paths[outline]} {verb}")
            self._outline_forms[outline, verb] = Form(content.finished(), outline_box(outline))
        return self._outline_forms[outline, verb]

    def _soft_mask(self, gradient: Gradient, box: BoundingBox) -> Form:
        """Return a form that is as light, within the box, as the gradient is opaque."""
        if (gradient, box) not in self._masks:
            fade = Shading(shading(gradient, "/DeviceGray", lambda color: (color.alpha,)))
            content = ContentStream()
            content.operators.append(f"{numbers(gradient.matrix, 8)} cm/{content.names[fade]} sh")
            self._masks[gradient, box] = Form(content.finished(), box, {"S": "/Transparency", "CS": "/DeviceGray"})
        return self._masks[gradient, box]

    def _shading(self, gradient: Gradient) -> Shading:
        palette = self._palette
        return Shading(shading(gradient, palette.space, palette.parts, palette.gradient_steps))

    def _fill_pen(self, color: Color) -> _Pen:
        operators = f"{numbers(self._palette.parts(color))} {self._palette.operator}"
        return _Pen(operators, _see_through("ca", color))

    def _stroke_pen(self, stroke: Stroke) -> _Pen:
        operators = f"{numbers(self._palette.parts(stroke.color))} {self._palette.operator.upper()}"
        return _Pen(f"{operators} {line_style(stroke)}", _see_through("CA", stroke.color))


def _see_through(key: str, color: Color) -> Blending | None:
    if color.alpha >= 1:
        return None
    return Blending(f"/{key} {number(color.alpha)}")


@lru_cache(maxsize=256)
def _at_opacity(opacity: float) -> Blending:
    return Blending(f"/ca {number(opacity)}/CA {number(opacity)}")


def _clips_outside_letters(run: TextRun, pen: float) -> Iterator[str]:
    lefts = list(accumulate((word.width for word in run.words), initial=0.0))
    around = f"{numbers((-2 - pen, -3 - pen, lefts[-1] + 4 + 2 * pen, 6 + 2 * pen))} re"
    for word, left in zip(run.words, lefts, strict=False):
        if letters := path(word_outline(run.font, word).transformed(moved(left, 0.0))):
            yield f"{around} {letters} W* n"


# The cards of a deck put their lines, shapes and groups in the same few places, so these three are cached.


@lru_cache(maxsize=4096)
def _text_matrix(size: float, x: float, y: float) -> str:
    scale = number(size, 8)
    return f"{scale} 0 0 -{scale} {x:.3f} {y:.3f}"


@lru_cache(maxsize=4096)
def _moved_to(x: float, y: float) -> str:
    return f"q 1 0 0 1 {number(x)} {number(y)} cm"


@lru_cache(maxsize=4096)
def _transformed_by(matrix: Matrix) -> tuple[str, float]:
    """Return the operators that begin a group, and how much they magnify it."""
    linear = numbers((matrix.a, matrix.b, matrix.c, matrix.d), 8)
    return f"q {linear} {number(matrix.e)} {number(matrix.f)} cm", scale_of(matrix)
