"""The way in to the text engine: paragraphs and a style become text that can be measured and drawn."""

from collections.abc import Callable

from printkit.base.color import Color
from printkit.base.frames import FontFile, Frame
from printkit.base.limits import LONG_TEXT, MOST_LONG_TEXT
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.base.reads import Log
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.wording import note_words
from printkit.fonts.library import FontLibrary
from printkit.layout.text.block import Prepared
from printkit.layout.text.plain import PlainWords
from printkit.layout.text.scripts import in_case, may_be_east_asian
from printkit.layout.text.shaper import Shapers
from printkit.template.text_style import TextStyle


class Typesetter:
    def __init__(
        self,
        fonts: FontLibrary,
        problems: Problems,
        icons: Callable[[Span, Color], Frame | None],
        log: Log | None = None,
    ) -> None:
        """`icons` gives an icon's frame, cropped to its ink, or reports an unknown name and gives None."""
        self._problems = problems
        self._icons = icons
        self._log = log or Log()
        self._shapers = Shapers(fonts, problems)
        self.long_text = 0  # characters

    def font_of(self, style: TextStyle, place: Place) -> FontFile:
        return self._shapers.of(style, place).face.file

    def prepare(self, paragraphs: tuple[Paragraph, ...], style: TextStyle, place: Place) -> Prepared:
        """Shape the text, and report what cannot be printed at its span's place, or else at `place`."""
        note_words(paragraphs, self._log)
        if style.direction == "rtl" and style.align == "start":
            style = style._replace(align="right")
        if len(paragraphs) == 1 and (plain := self._plain(paragraphs[0], style, place)):
            return plain
        from printkit.layout.text.passages import ParagraphShaper

        if not self._admits(paragraphs, place):
            paragraphs = ()
        return ParagraphShaper(self._shapers, self._problems, self._icons, style, place).shaped(paragraphs)

    def _plain(self, paragraph: Paragraph, style: TextStyle, place: Place) -> Prepared | None:
        """Shape a short paragraph with no markup, which needs none of the other steps. Return None for any other."""
        if len(paragraph.spans) != 1 or paragraph.marker or style.hyphenate or style.align == "justify":
            return None
        span = paragraph.spans[0]
        if span.bold or span.italic or span.is_icon or span.changes or span.link:
            return None
        text = span.text
        if not 0 < len(text) <= LONG_TEXT or may_be_east_asian(text):
            return None
        shaper = self._shapers.of(style, span.place or place)
        if not shaper.has_style:
            return None
        if style.case != "typed":
            text = in_case(text, style.case, style.language)
        flow = shaper.plain_flow(text)
        if flow is None:
            return None
        return PlainWords(flow, style, shaper.face)

    def _admits(self, paragraphs: tuple[Paragraph, ...], place: Place) -> bool:
        """Count very long texts against their limit, or a template could ask for a novel on each of 50,000 cards."""
        length = 0
        for paragraph in paragraphs:
            for span in paragraph.spans:
                length += len(span.text)
        if length <= LONG_TEXT:
            return True
        self.long_text += length
        if self.long_text <= MOST_LONG_TEXT:
            return True
        message = f"with this, very long texts come to more than the limit of {MOST_LONG_TEXT:,} characters"
        self._problems.error(place, message, f"split them into parts of under {LONG_TEXT:,} characters")
        return False
