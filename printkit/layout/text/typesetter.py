"""The way in to the text engine: paragraphs and a style become text that can be measured and drawn."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, groupby

from printkit.base.color import Color
from printkit.base.frames import Frame
from printkit.base.hints import Hint
from printkit.base.limits import LONG_TEXT, MOST_LONG_TEXT
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems, problem_at
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.wording import note_words
from printkit.fonts.families import SERIF, Family, shipped
from printkit.fonts.library import FontLibrary
from printkit.fonts.sources import STYLES, nearest
from printkit.layout.text.block import MARKER_GAP, Block, PlacedFlow, Prepared
from printkit.layout.text.breaks import ICON, hyphenator
from printkit.layout.text.composer import Composer, Passage, plain_flow
from printkit.layout.text.direction import has_right_to_left, starts_right_to_left
from printkit.layout.text.flow import Flow, Styled, whole
from printkit.layout.text.inline_icons import NUMBERED_GROWTH, fitted, numbered
from printkit.layout.text.languages import language_of
from printkit.layout.text.scripts import in_case
from printkit.layout.text.shaper import Shaper
from printkit.template.text_style import TextStyle

__all__ = ["Block", "Prepared", "Typesetter"]

_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_ITEM_GAP = 0.35  # times the paragraph gap


class Typesetter:
    def __init__(self, fonts: FontLibrary, problems: Problems, icons: Callable[[Span, Color], Frame | None]) -> None:
        """`icons` gives an icon's frame, cropped to its ink, or reports an unknown name and gives None."""
        self._fonts = fonts
        self._problems = problems
        self._icons = icons
        self._shapers: dict[tuple[object, ...], Shaper] = {}
        self.long_text = 0  # characters

    def prepare(self, paragraphs: tuple[Paragraph, ...], style: TextStyle, place: Place) -> Prepared:
        """Shape the text, and report what cannot be printed at its span's place, or else at `place`."""
        note_words(paragraphs)
        if style.direction == "rtl" and style.align == "start":
            style = style._replace(align="right")
        if len(paragraphs) == 1 and (plain := self._plain(paragraphs[0], style, place)):
            return plain
        entries: list[PlacedFlow] = []
        gap = 0.0
        for number, paragraph in enumerate(paragraphs if self._admits(paragraphs, place) else ()):
            flows = self._flows(paragraph, style, place)
            if not flows:
                continue
            marker = None
            if paragraph.marker:
                passage = Passage(paragraph.marker, self._shaper(style, False, False, place), place)
                marker = Composer([passage], flows[0].right_to_left, None).flow(self._problems)
                gap *= _ITEM_GAP if entries and entries[-1].indent else 1.0
            indent = whole(marker).width + MARKER_GAP if marker else 0.0
            for flow in flows:
                entries.append(PlacedFlow(flow, number, gap, indent, marker, paragraph.depth))
                gap = 0.0
                marker = None
            gap = style.paragraph_gap
        if len(entries) > 1:
            entries = list(_with_lists_aligned(entries))
        return Prepared(entries, style, self._shaper(style, False, False, place).face)

    def _plain(self, paragraph: Paragraph, style: TextStyle, place: Place) -> Prepared | None:
        """Most text is one short paragraph of ASCII words with no markup, and needs none of the other steps."""
        spans = paragraph.spans
        if paragraph.marker or len(spans) != 1 or style.hyphenate:
            return None
        text = spans[0].text
        if any(spans[0][2:-1]) or not text.isascii() or not 0 < len(text) <= LONG_TEXT:
            return None
        shaper = self._shaper(style, False, False, spans[0].place or place)
        text = text if style.case == "typed" else in_case(text, style.case, style.language)
        flow = plain_flow(text, shaper) if shaper.has_style else None
        return Prepared((PlacedFlow(flow),), style, shaper.face) if flow else None

    def _admits(self, paragraphs: tuple[Paragraph, ...], place: Place) -> bool:
        """A few lines of a template could otherwise ask for a novel on each of 50,000 cards."""
        length = sum([len(span.text) for paragraph in paragraphs for span in paragraph.spans])
        if length <= LONG_TEXT:
            return True
        self.long_text += length
        if self.long_text > MOST_LONG_TEXT:
            message = f"with this, very long texts come to more than the limit of {MOST_LONG_TEXT:,} characters"
            self._problems.error(place, message, f"split them into parts of under {LONG_TEXT:,} characters")
        return self.long_text <= MOST_LONG_TEXT

    def _flows(self, paragraph: Paragraph, style: TextStyle, place: Place) -> list[Flow]:
        passages = self._passages(paragraph, style, place)
        is_simple = len(passages) == 1 and not (style.hyphenate or passages[0].link or passages[0].styled)
        if is_simple and (flow := plain_flow(passages[0].text, passages[0].shaper)):
            return [flow]
        lines: list[list[Passage]] = [[]]
        for passage in passages:
            first, *rest = _LINE_BREAK.split(passage.text.replace("\t", " "))
            lines[-1].append(passage._replace(text=first))
            lines += ([passage._replace(text=text)] for text in rest)
        while lines and not any(passage.text.strip(" ") for passage in lines[-1]):
            lines.pop()
        if paragraph.marker and not lines:
            lines = [[]]
        runs_right_to_left = has_right_to_left if style.direction == "rtl" else starts_right_to_left
        right_to_left = runs_right_to_left("".join(passage.text for line in lines for passage in line))
        language = self._hyphenation_language(style, place)
        return [Composer(line, right_to_left, language).flow(self._problems) for line in lines]

    def _hyphenation_language(self, style: TextStyle, place: Place) -> str | None:
        if style.hyphenate:
            with self._problems.catching(place):
                hyphenator(style.language)
                return style.language
        return None

    def _passages(self, paragraph: Paragraph, style: TextStyle, place: Place) -> list[Passage]:
        spans = paragraph.spans
        if foreign := [span for span in spans if not span.text.isascii()]:
            file = (foreign[0].place or place).file
            language = language_of("".join(span.text for span in foreign), file, style.language)
            style = style._replace(language=language)
        return [self._passage(span, style, span.place or place) for span in spans if span.text]

    def _passage(self, span: Span, style: TextStyle, place: Place) -> Passage:
        changes = dict(span.changes)
        own = style._replace(**{key: changes[key] for key in changes if key in TextStyle._fields}) if changes else style
        if span.is_icon:
            shaper = self._shaper(style, False, False, place)
            frame = self._icons(span, own.color)
            if frame and (number := changes.get("number")):
                figures = self._shaper(own._replace(italic=False, tracking=0.0), True, False, place)
                return Passage(ICON, shaper, place, fitted(numbered(frame, number, figures), shaper, NUMBERED_GROWTH))
            return Passage(ICON, shaper, place, fitted(frame, shaper))
        shaper = self._shaper(own, span.bold, span.italic, place)
        if not shaper.has_style or span.italic:
            self._report_missing_style(shaper.family, own, span, place)
        text = span.text if own.case == "typed" else in_case(span.text, own.case, own.language)
        if not changes:
            return Passage(text, shaper, place, link=span.link)
        scale = own.size / style.size * changes.get("scale", 1.0)
        lines = tuple(changes[key] for key in ("underline", "strike") if key in changes)
        styled = Styled(shaper.face.file, own.color, scale, changes.get("rise", 0.0), lines)
        return Passage(text, shaper, place, styled=styled, link=span.link)

    def _shaper(self, style: TextStyle, bold: bool, italic: bool, place: Place) -> Shaper:
        bold = bold or style.bold
        italic = italic != style.italic
        key = (style.font, bold, italic, style.tracking, style.features, style.language)
        shaper = self._shapers.get(key)
        if shaper is None:
            style = style._replace(bold=bold, italic=italic)
            try:
                shaper = Shaper(self._fonts, self._fonts.family(style.font), style)
            except Fault as fault:
                self._problems.fault(fault, place)
                shaper = Shaper(self._fonts, shipped(SERIF), style)
            self._shapers[key] = shaper
        return shaper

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
        if not (lacks_bold or (needs_italic and not printed.italic)):
            return
        wanted = next(name for name, emphasis in STYLES.items() if emphasis == (bold, italic))
        files = f"{{regular: FILE, {wanted.replace(' ', '_')}: FILE}}"
        problem = problem_at(
            "warning",
            place,
            f'the font "{family.name}" has no {wanted}, so this text is not printed in {wanted}',
            Hint(
                f'choose a font that has one ("printkit fonts" lists them), or name its file in the theme: {files}',
                on_page=f"choose a font that has one, or name its file in the theme: {files}",
            ),
            f"missing style {wanted} {family.name}",
        )
        self._problems.add(replace(problem, topic="missing style"))


def _with_lists_aligned(entries: list[PlacedFlow]) -> Iterator[PlacedFlow]:
    """Each list's items, indented alike for its widest marker."""
    for is_list, group in groupby(entries, key=lambda entry: entry.indent > 0):
        items = list(group)
        widest: dict[int, float] = {}
        for entry in items:
            widest[entry.depth] = max(entry.indent, widest.get(entry.depth, 0.0))
        indents = dict(zip(sorted(widest), accumulate(widest[depth] for depth in sorted(widest)), strict=True))
        yield from [entry._replace(indent=indents[entry.depth]) for entry in items] if is_list else items
