"""Rich text to flows: each span becomes a passage in its own font, and each forced line of passages a flow."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from printkit.base.color import BLACK, WHITE, Color, contrast
from printkit.base.frames import FontFile, Frame, Word
from printkit.base.hints import Hint
from printkit.base.places import Place
from printkit.base.problems import Problems, problem_at
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.fonts.families import Family
from printkit.fonts.sources import STYLES, nearest
from printkit.layout.text.breaks import ICON, hyphenator
from printkit.layout.text.composed import MARKER_GAP, ComposedText, PlacedFlow
from printkit.layout.text.composer import Composer, Passage
from printkit.layout.text.direction import starts_right_to_left
from printkit.layout.text.flow import Flow, Icon, Styled, whole
from printkit.layout.text.inline_icons import NUMBERED_GROWTH, fitted, numbered
from printkit.layout.text.languages import language_of
from printkit.layout.text.scripts import has_right_to_left, in_case
from printkit.layout.text.shaper import Shapers
from printkit.template.text_style import SMALLEST_TYPE, Align, TextStyle

_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_USUAL_INDENT = 1.3  # ems
_ITEM_GAP = 0.35  # times the paragraph gap
_READABLE = 3.0  # contrast
_LARGE_PICTURE = 3.0  # ems wide


class ParagraphShaper:
    """Shapes the paragraphs of one text. `place` is where to report what has no place of its own."""

    def __init__(
        self,
        shapers: Shapers,
        problems: Problems,
        icons: Callable[[Span, Color], Frame | None],
        style: TextStyle,
        place: Place,
    ) -> None:
        self._shapers = shapers
        self._problems = problems
        self._icons = icons
        self._style = style
        self._place = place
        self._has_tall_lines = False
        self._has_highlights = False

    def shaped(self, paragraphs: Sequence[Paragraph]) -> ComposedText:
        entries: list[PlacedFlow] = []
        gap = 0.0
        for number, paragraph in enumerate(paragraphs):
            flows = self._flows(paragraph)
            if not flows:
                continue
            marker = None
            indent = 0.0
            if paragraph.marker:
                first_flow, _ = flows[0]
                marker = self._marker(paragraph.marker, first_flow.right_to_left)
                indent = whole(marker).width + MARKER_GAP
                if entries and entries[-1].indent:
                    gap *= _ITEM_GAP
            for flow, align in flows:
                entries.append(PlacedFlow(flow, number, gap, indent, marker, paragraph.depth, None, align))
                gap = 0.0
                marker = None
            gap = self._style.paragraph_gap
        if len(entries) > 1:
            entries = list(_with_lists_aligned(entries))
        face = self._shapers.of(self._style, self._place).face
        if self._has_tall_lines:
            from printkit.layout.text.tall_lines import TallText

            return TallText(entries, self._style, face)
        return ComposedText(entries, self._style, face)

    def _marker(self, text: str, right_to_left: bool) -> Flow:
        passage = Passage(text, self._shapers.of(self._style, self._place), self._place)
        return Composer([passage], right_to_left, None).flow(self._problems)

    def _flows(self, paragraph: Paragraph) -> list[tuple[Flow, Align | None]]:
        """Return a flow for each of the paragraph's forced lines, with any alignment of its own."""
        passages = self._passages(paragraph.spans)
        if len(passages) == 1 and not self._style.hyphenate:
            only = passages[0]
            if not (only.link or only.styled) and (flow := only.shaper.plain_flow(only.text)):
                return [(flow, only.align)]
        lines = _forced_lines(passages)
        if paragraph.marker and not lines:
            lines = [[]]
        text = "".join(passage.text for line in lines for passage in line)
        if self._style.direction == "rtl":
            right_to_left = has_right_to_left(text)
        else:
            right_to_left = starts_right_to_left(text)
        language = self._hyphenation_language()
        flows = []
        for line in lines:
            flow = Composer(line, right_to_left, language).flow(self._problems)
            if self._has_highlights:
                flow = flow._replace(has_highlights=True)
            align = None
            for passage in line:
                if passage.align and passage.text:
                    align = passage.align
            flows.append((flow, align))
        return flows

    def _hyphenation_language(self) -> str | None:
        if self._style.hyphenate:
            with self._problems.catching(self._place):
                hyphenator(self._style.language)
                return self._style.language
        return None

    def _passages(self, spans: Sequence[Span]) -> list[Passage]:
        style = self._style
        if foreign := [span for span in spans if not span.text.isascii()]:
            file = (foreign[0].place or self._place).file
            language = language_of("".join(span.text for span in foreign), file, style.language)
            if language != style.language:
                style = style._replace(language=language)
        return [self._passage(span, style) for span in spans if span.text]

    def _passage(self, span: Span, style: TextStyle) -> Passage:
        place = span.place or self._place
        changes = dict(span.changes)
        own = style
        align = None
        if changes:
            align = changes.pop("line_align", None)
            self._report_unheeded(changes.pop("unheeded", ()), place)
        if changes:
            own = style._replace(**{key: changes[key] for key in changes if key in TextStyle._fields})
        if "highlight" in changes:
            self._has_highlights = True
            if "color" not in changes:
                own = own._replace(color=_readable_on(changes["highlight"], own.color))
        if span.is_icon:
            return self._icon_or_picture(span, style, own, changes, align)
        shaper = self._shapers.of(own, place, span.bold, span.italic)
        if not shaper.has_style or span.italic:
            self._report_missing_style(shaper.family, own, span, place)
        text = span.text
        if own.case != "typed":
            text = in_case(text, own.case, own.language)
        if not changes:
            return Passage(text, shaper, place, link=span.link, align=align)
        return Passage(text, shaper, place, None, self._styled(shaper.face.file, own, changes), span.link, align)

    def _styled(self, font: FontFile, own: TextStyle, changes: dict[str, Any]) -> Styled:
        scale = own.size / self._style.size * changes.get("scale", 1.0)
        zoom = max(changes.get("zoom", 1.0), min(SMALLEST_TYPE / own.size, 1.0))
        if zoom > 1:
            self._has_tall_lines = True
        lines = tuple(changes[key] for key in ("underline", "strike") if key in changes)
        rise = changes.get("rise", 0.0) * zoom
        return Styled(font, own.color, scale * zoom, rise, lines, changes.get("highlight"), zoom > 1)

    def _report_unheeded(self, unheeded: Sequence[tuple[str, str]], place: Place) -> None:
        """Warn of what a tag asks for in vain. Each thing is told once for a file."""
        for message, hint in unheeded:
            self._problems.warning(place, message, hint, f"{message} {place.file.name} {place.sheet}")

    def _icon_or_picture(
        self, span: Span, style: TextStyle, own: TextStyle, changes: dict[str, Any], align: Align | None
    ) -> Passage:
        if "picture" in changes:
            passage = self._picture(changes["picture"], style, span.place or self._place)
        else:
            passage = self._icon(span, style, own, changes.get("number"))
        if align:
            passage = passage._replace(align=align)
        if "highlight" in changes and passage.icon:
            icon, word = passage.icon
            passage = passage._replace(icon=(icon and icon._replace(highlight=changes["highlight"]), word))
        return passage

    def _picture(self, picture: Icon, style: TextStyle, place: Place) -> Passage:
        """Hold a picture's place with a word of no width, until its line's width is known."""
        self._has_tall_lines = True
        size = picture.picture
        assert size is not None
        is_large = bool(size.share) or (size.ems or size.points / style.size) > _LARGE_PICTURE
        shaper = self._shapers.of(style, place)
        return Passage(ICON, shaper, place, (picture, Word("", (), 0.0)), stands_apart=is_large)

    def _icon(self, span: Span, style: TextStyle, own: TextStyle, number: str | None) -> Passage:
        """Size an icon to the text's `style`. Its `own` style gives its colour and the font of its number."""
        place = span.place or self._place
        shaper = self._shapers.of(style, place)
        frame = self._icons(span, own.color)
        if frame and number:
            figures = self._shapers.of(own._replace(italic=False, tracking=0.0), place, bold=True)
            return Passage(ICON, shaper, place, fitted(numbered(frame, number, figures), shaper, NUMBERED_GROWTH))
        return Passage(ICON, shaper, place, fitted(frame, shaper))

    def _report_missing_style(self, family: Family, style: TextStyle, span: Span, place: Place) -> None:
        """Warn if the font lacks a style that the user asked for. It is told once, however many texts meet it."""
        bold = style.bold or span.bold
        italic = style.italic != span.italic
        needs_italic = italic
        if not style.needs_italic:  # words that would stand upright among italics do need them
            italic = True
            needs_italic = span.italic
        printed = nearest(family.sources, bold, italic)
        lacks_bold = bold and style.needs_bold and not printed.bold
        lacks_italic = needs_italic and not printed.italic
        if not (lacks_bold or lacks_italic):
            return
        wanted = next(name for name, emphasis in STYLES.items() if emphasis == (bold, italic))
        files = f"{{regular: FILE, {wanted.replace(' ', '_')}: FILE}}"
        message = f'the font "{family.name}" has no {wanted}, so this text is not printed in {wanted}'
        hint = Hint(
            f'choose a font that has one ("printkit fonts" lists them), or name its file in the theme: {files}',
            on_page=f"choose a font that has one, or name its file in the theme: {files}",
        )
        problem = problem_at("warning", place, message, hint, f"missing style {wanted} {family.name}")
        self._problems.add(replace(problem, topic="missing style"))


def _readable_on(ground: Color, ink: Color) -> Color:
    """Keep an ink that can be read on a highlight, or else give black or white."""
    if ground.alpha < 0.5 or contrast(ink, ground) >= _READABLE:
        return ink
    return max(BLACK, WHITE, key=lambda other: contrast(other, ground))


def _forced_lines(passages: Sequence[Passage]) -> list[list[Passage]]:
    """Part the passages at each line break, and drop the blank lines at the end."""
    lines: list[list[Passage]] = [[]]
    for passage in passages:
        if passage.text.isprintable():
            lines[-1].append(passage)
            continue
        first, *rest = _LINE_BREAK.split(passage.text.replace("\t", " "))
        lines[-1].append(passage._replace(text=first))
        for text in rest:
            lines.append([passage._replace(text=text)])
    while lines and not any(passage.text.strip(" ") for passage in lines[-1]):
        lines.pop()
    return lines


def _with_lists_aligned(entries: list[PlacedFlow]) -> Iterator[PlacedFlow]:
    """Indent each list's items alike, for its widest marker at each depth."""
    for is_list, group in groupby(entries, key=lambda entry: entry.indent > 0):
        if not is_list:
            yield from group
            continue
        items = list(group)
        widest: dict[int, float] = {}
        for item in items:
            widest[item.depth] = max(item.indent, widest.get(item.depth, 0.0))
        for depth in range(min(widest)):  # the outer lists, which began before a picture or an anchor
            widest[depth] = min(items[0].indent, _USUAL_INDENT)
        indents = {}
        indent = 0.0
        for depth in sorted(widest):
            indent += widest[depth]
            indents[depth] = indent
        for item in items:
            yield item._replace(indent=indents[item.depth])
