"""Frames to content streams. This is the hot path of a large deck, so what repeats is worked out once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from typing import NamedTuple

from printkit.base.color import Color
from printkit.base.frames import FontFile, Frame, Gradient, Group, Item, Picture, Shape, Stroke, TextRun
from printkit.base.geometry import Matrix, Outline, moved
from printkit.export.bounds import BoundingBox, Bounds, inverse, scale_of
from printkit.export.document import PdfEntries, PdfFile
from printkit.export.embedded_font import EmbeddedFont
from printkit.export.glyphs import word_outline
from printkit.export.images import EmbeddedImage, ImageEmbedder
from printkit.export.operators import LazyDict, line_style, number, numbers, path
from printkit.export.shading import shading

_LONG_OUTLINE = 24  # segments; one this long is stored once when it comes again
_WORTH_A_FORM = 4  # items
_MOST_REMEMBERED = 2048  # frames watched for a second placing; more would keep a whole deck in memory
_OVERPRINT = "/OP true/op true/OPM 1"
_KINDS = {"F": "Font", "G": "ExtGState", "S": "Shading", "X": "XObject"}


class Overprinted(TextRun):
    """Text that leaves the other inks beneath it in place."""

    __slots__ = ()


class OverprintedShape(Shape):
    __slots__ = ()


class ContentStream:
    """A content stream in the making.

    A shared frame's stream never depends on what was drawn before it. So two frames that are alike, as those from two
    processes may be, come to the same bytes and are stored once.
    """

    def __init__(self, shared: Frame | None = None) -> None:
        self.shared = shared
        self.operators: list[str] = []
        self.resources: set[str] = set()
        self.pictures: dict[EmbeddedImage, tuple[float, float]] = {}  # the largest size of each

    def holds(self, image: EmbeddedImage, width: float, height: float) -> None:
        known = self.pictures.get(image, (0.0, 0.0))
        self.pictures[image] = max(width, known[0]), max(height, known[1])

    def encoded(self) -> bytes:
        return "\n".join(self.operators).replace("[]TJ", " ").encode("ascii")


class _Form(NamedTuple):
    name: str
    pictures: dict[EmbeddedImage, tuple[float, float]]


class _PaintOperators(NamedTuple):
    operators: str
    resources: tuple[str, ...] = ()


class PdfPainter:
    """Draws with y downwards; a page turns that over once. Every item leaves the graphics state as it found it."""

    def __init__(self, document: PdfFile, images: ImageEmbedder) -> None:
        self._document = document
        self._images = images
        self._palette = images.palette
        self._bounds = Bounds()
        self._references: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._fonts: LazyDict[FontFile, EmbeddedFont] = LazyDict(self._font)
        self._fonts_by_digest: dict[str, EmbeddedFont] = {}
        self._paths: LazyDict[Outline, str] = LazyDict(path)
        self._fills: LazyDict[Color, _PaintOperators] = LazyDict(
            lambda color: self._paint(color, self._palette.operator, "ca")
        )
        self._strokes: LazyDict[Stroke, _PaintOperators] = LazyDict(self._stroke)
        self._gradients: LazyDict[tuple[Gradient, BoundingBox | None], _PaintOperators] = LazyDict(self._gradient)
        self._states: LazyDict[str, str] = LazyDict(lambda entries: self._name("G", f"<<{entries}>>"))
        self._linear: LazyDict[tuple[float, ...], tuple[str, float]] = LazyDict(
            lambda linear: (numbers(linear, 8), scale_of(Matrix(*linear)))
        )
        self._outline_forms: LazyDict[tuple[Outline, str], str] = LazyDict(self._outline_form)
        self._forms: dict[tuple[Frame, bool], _Form] = {}
        self._masks: dict[tuple[Gradient, BoundingBox], str] = {}
        self._stored: dict[bytes, str] = {}
        self._long_paths: set[str] = set()
        self._seen: set[Frame] = set()
        self._resource_lists: LazyDict[frozenset[str], str] = LazyDict(self._resource_list)

    def page(self, frame: Frame) -> PdfEntries:
        """A page's Contents and Resources."""
        content = ContentStream()
        content.operators.append(f"q 1 0 0 -1 0 {number(frame.height)} cm")
        if frame.shared:
            self._group(Group(frame), content, 1.0)
        else:
            self._draw(frame.items, content, 1.0)
        content.operators.append("Q")
        for image, (width, height) in content.pictures.items():
            image.width, image.height = max(image.width, width), max(image.height, height)
        return {
            "Contents": self._document.add_stream({}, content.encoded()),
            "Resources": self._resource_lists[frozenset(content.resources)],
        }

    def fonts_by_use(self) -> list[FontFile]:
        """The font of the body text comes first, since it sets the most different words."""
        return sorted(self._fonts, key=lambda file: -len(self._fonts[file].words))

    def finish(self) -> None:
        for font in self._fonts_by_digest.values():
            font.write(self._document)
        self._images.write()

    def _draw(self, items: Iterable[Item], content: ContentStream, scale: float) -> None:
        for item in items:
            if isinstance(item, TextRun):
                self._text(item, content)
            elif isinstance(item, Shape):
                self._shape(item, content)
            elif isinstance(item, Group):
                self._group(item, content, scale)
            elif isinstance(item, Picture):
                self._picture(item, content, scale)

    def _text(self, run: TextRun, content: ContentStream) -> None:
        x, y, file, size, color, words, outline = run
        if not words or size <= 0:
            return
        if outline:
            self._text_outline(run, outline, content)
        font = self._fonts[file]
        paint, resources = self._fills[color]
        if type(run) is Overprinted:
            state = self._states[_OVERPRINT]
            paint = f"{paint} /{state} gs"
            resources = (*resources, state)
        if resources:
            content.resources.update(resources)
        content.resources.add(font.name)
        shown = "".join(map(font.words.__getitem__, words)).replace("><", "")
        place = _text_matrix(size, x, y)
        content.operators.append(f"q {paint} BT/{font.name} 1 Tf {place} Tm[{shown}]TJ ET Q")

    def _text_outline(self, run: TextRun, stroke: Stroke, content: ContentStream) -> None:
        """As paths, so that the words are found and copied once."""
        size = run.size
        in_ems = stroke._replace(width=stroke.width / size, dash=tuple(length / size for length in stroke.dash))
        paint, resources = self._strokes[in_ems]
        content.resources.update(resources)
        content.operators.append(f"q {paint} {numbers((size, 0, 0, size, run.x, run.y))} cm")
        if run.color.alpha < 1:  # the inner half of the line would show through the letters
            content.operators += self._outside_letters(run, in_ems.width)
        for word in run.words:
            if stroke.width > 0 and (traced := self._paths[word_outline(run.font, word)]):
                content.operators.append(f"{traced} S")
            content.operators.append(f"1 0 0 1 {number(word.width, 5)} 0 cm")
        content.operators.append("Q")

    def _outside_letters(self, run: TextRun, pen: float) -> Iterator[str]:
        lefts = list(accumulate((word.width for word in run.words), initial=0.0))
        around = f"{numbers((-2 - pen, -3 - pen, lefts[-1] + 4 + 2 * pen, 6 + 2 * pen))} re"
        for word, left in zip(run.words, lefts, strict=False):
            if letters := path(word_outline(run.font, word).transformed(moved(left, 0.0))):
                yield f"{around} {letters} W* n"

    def _shape(self, shape: Shape, content: ContentStream) -> None:
        x, y, outline, fill, stroke, even_odd = shape
        traced = self._paths[outline]
        if not traced:
            return
        start = f"q 1 0 0 1 {number(x)} {number(y)} cm"
        if type(shape) is OverprintedShape:
            content.resources.add(state := self._states[_OVERPRINT])
            start = f"{start}/{state} gs"
        if isinstance(fill, Color):
            paint, resources = self._fills[fill]
            verb = "f*" if even_odd else "f"
            if len(outline.segments) >= _LONG_OUTLINE and not resources and self._recurs(traced, content):
                resources = (self._outline_forms[outline, verb],)
                content.operators.append(f"{start} {paint}/{resources[0]} Do Q")
            else:
                content.operators.append(f"{start} {paint} {traced} {verb} Q")
            if resources:
                content.resources.update(resources)
        elif fill and fill.stops:
            fades = any(color.alpha < 1 for _, color in fill.stops)
            paint, resources = self._gradients[fill, self._bounds.outlines[outline] if fades else None]
            content.resources.update(resources)
            content.operators.append(f"{start} {traced} {'W*' if even_odd else 'W'} n {paint} Q")
        if stroke and stroke.width > 0:
            paint, resources = self._strokes[stroke]
            if resources:
                content.resources.update(resources)
            content.operators.append(f"{start} {paint} {traced} S Q")

    def _recurs(self, traced: str, content: ContentStream) -> bool:
        """An icon's outline is expected again, in another colour."""
        if content.shared:
            return content.shared.role == "icon"
        is_known = traced in self._long_paths
        self._long_paths.add(traced)
        return is_known

    def _picture(self, picture: Picture, content: ContentStream, scale: float) -> None:
        x, y, width, height, raster = picture
        if not (width and height):
            return
        image = self._images.of[raster]
        name = self._name("X", image.reference)
        content.resources.add(name)
        content.holds(image, abs(width) * scale, abs(height) * scale)
        content.operators.append(f"q {numbers((width, 0, 0, -height, x, y + height))} cm/{name} Do Q")

    def _group(self, group: Group, content: ContentStream, scale: float) -> None:
        frame, matrix, clip, opacity, mask = group
        linear, magnified = self._linear[matrix[:4]]
        if not frame.items or opacity <= 0 or not magnified or (clip and not clip.segments):
            return
        scale *= magnified
        start = f"q {linear} {number(matrix.e)} {number(matrix.f)} cm"
        if clip:
            start = f"{start} {self._paths[clip]} W n"
        fades = opacity < 1 or mask is not None
        if not (frame.shared or fades or (not content.shared and self._comes_again(frame))):
            content.operators.append(start)
            self._draw(frame.items, content, scale)
            content.operators.append("Q")
            return
        name, pictures = self._forms.get((frame, fades)) or self._form(frame, fades, content.shared)
        if fades:
            soft = self._soft_mask(mask, self._bounds.frames[frame]) if mask else ""
            state = self._states[f"/ca {number(opacity)}/CA {number(opacity)}{soft}"]
            content.resources.add(state)
            start = f"{start}/{state} gs"
        content.resources.add(name)
        content.operators.append(f"{start}/{name} Do Q")
        for image, (width, height) in pictures.items():
            content.holds(image, width * scale, height * scale)

    def _comes_again(self, frame: Frame) -> bool:
        if len(frame.items) < _WORTH_A_FORM:
            return False
        if frame in self._seen or (frame, False) in self._forms:
            return True
        if len(self._seen) >= _MOST_REMEMBERED:
            self._seen.clear()
        self._seen.add(frame)
        return False

    def _form(self, frame: Frame, as_one: bool, within: Frame | None) -> _Form:
        """`as_one` makes it a transparency group, so that its items do not show through each other as it fades."""
        content = ContentStream(frame if frame.shared else within)
        box = self._bounds.frames[frame]
        if as_one and not box.is_empty:  # PDFium measures a group by its items, and can cut a curved line short
            clear = self._states["/ca 0"]
            content.resources.add(clear)
            content.operators.append(f"q/{clear} gs {numbers(box.rect)} re f Q")
        self._draw(frame.items, content, 1.0)
        group = {"S": "/Transparency", "CS": self._palette.space, "I": True} if as_one else None
        name = self._name("X", self._add_form(content, box, group))
        return self._forms.setdefault((frame, as_one), _Form(name, content.pictures))

    def _outline_form(self, key: tuple[Outline, str]) -> str:
        """A form that fills an outline in whatever colour is current."""
        outline, verb = key
        content = ContentStream()
        content.operators.append(f"{self._paths[outline]} {verb}")
        return self._name("X", self._add_form(content, self._bounds.outlines[outline]))

    def _add_form(self, content: ContentStream, box: BoundingBox, group: PdfEntries | None = None) -> str:
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": "[0 0 1 1]" if box.is_empty else f"[{numbers(box.grown(1.0))}]",
            "Resources": self._resource_lists[frozenset(content.resources)],
            "Group": group,
        }
        data = content.encoded()
        digest = blake2b(repr(entries).encode() + data).digest()
        if digest not in self._stored:
            self._stored[digest] = self._document.add_stream(entries, data)
        return self._stored[digest]

    def _paint(self, color: Color, operator: str, alpha_key: str) -> _PaintOperators:
        operators = f"{numbers(self._palette.parts(color))} {operator}"
        if color.alpha >= 1:
            return _PaintOperators(operators)
        state = self._states[f"/{alpha_key} {number(color.alpha)}"]
        return _PaintOperators(f"{operators}/{state} gs", (state,))

    def _stroke(self, stroke: Stroke) -> _PaintOperators:
        operators, resources = self._paint(stroke.color, self._palette.operator.upper(), "CA")
        return _PaintOperators(f"{operators} {line_style(stroke)}", resources)

    def _gradient(self, key: tuple[Gradient, BoundingBox | None]) -> _PaintOperators:
        """The box is the shape's, where the gradient fades: that takes a soft mask, which needs bounds."""
        gradient, box = key
        palette = self._palette
        if inverse(gradient.matrix) is None:
            return _PaintOperators("")
        place = f"{numbers(gradient.matrix, 8)} cm"
        colors = shading(gradient, palette.space, palette.parts, palette.gradient_steps)
        name = self._name("S", self._document.add(colors))
        if box is None:
            return _PaintOperators(f"{place}/{name} sh", (name,))
        state = self._states[self._soft_mask(gradient, box)]
        return _PaintOperators(f"/{state} gs {place}/{name} sh", (name, state))

    def _soft_mask(self, gradient: Gradient, box: BoundingBox) -> str:
        if (gradient, box) not in self._masks:
            fade = self._name("S", self._document.add(shading(gradient, "/DeviceGray", lambda color: (color.alpha,))))
            mask = ContentStream()
            mask.resources.add(fade)
            mask.operators.append(f"{numbers(gradient.matrix, 8)} cm/{fade} sh")
            form = self._add_form(mask, box, {"S": "/Transparency", "CS": "/DeviceGray"})
            self._masks[gradient, box] = f"/SMask<</S/Luminosity/G {form}>>"
        return self._masks[gradient, box]

    def _font(self, file: FontFile) -> EmbeddedFont:
        if file.digest not in self._fonts_by_digest:
            reference = self._document.reserve()
            self._fonts_by_digest[file.digest] = EmbeddedFont(file, self._name("F", reference), reference)
        return self._fonts_by_digest[file.digest]

    def _name(self, kind: str, value: str) -> str:
        """The name by which content streams know a resource. Its first letter is its kind."""
        name = self._names.setdefault(value, f"{kind}{len(self._names) + 1}")
        self._references[name] = value
        return name

    def _resource_list(self, names: frozenset[str]) -> str:
        kinds: dict[str, dict[str, str]] = {}
        for name in sorted(names):
            kinds.setdefault(_KINDS[name[0]], {})[name] = self._references[name]
        return self._document.add(kinds)


@lru_cache(maxsize=4096)  # the cards of a deck put their lines in the same few places
def _text_matrix(size: float, x: float, y: float) -> str:
    return f"{numbers((size, 0.0, 0.0, -size), 8)} {x:.3f} {y:.3f}"
