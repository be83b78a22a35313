"""Makes the spans of a book's text, with its emphasis, its links and the lines of the file that it is on."""

from printkit.base.places import Place
from printkit.content.editions.edition import Edition
from printkit.content.editions.implied import TERMS
from printkit.content.richtext.inline import Inset
from printkit.content.richtext.paragraphs import INDEX, Span, append_span
from printkit.content.richtext.prose import ProseMark, Value, Verbatim
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.wording import ParagraphMaker
from printkit.source.catalogs import Message

_PAGE = "{{ page }}"
_UNKNOWN_PAGE = "0"


class SpanWriter(ParagraphMaker):
    """Takes one text's spans, values and marks in order. The result is in `paragraphs`, less any that are blank."""

    def __init__(self, place: Place, symbols: Symbols, edition: Edition) -> None:
        super().__init__()  # whose `spans` are those since the last mark
        self._symbols = symbols
        self._edition = edition
        self._first_line = place
        self._line = place
        self._bold = 0  # how many times over
        self._italic = 0
        self._link = ""
        self._link_start = 0  # its index among the finished spans
        self._finished: list[Span] = []

    def write(self, part: Span | Inset) -> None:
        if isinstance(part, Span):
            append_span(self.spans, part)
            return
        content, around = part
        if isinstance(content, ProseMark):
            self._take_mark(content, around)
        elif isinstance(content, Value):
            self.add_value(content.value, around)
        elif isinstance(content, Span):
            self.spans.append(around._replace(text=content.text, place=content.place or around.place, is_icon=True))
        elif isinstance(content, Verbatim) and content.text:
            append_span(self.spans, around._replace(text=content.text))

    def end_paragraph(self) -> None:
        self._finish_spans()
        if any(span.text.strip() for span in self._finished):
            self.spans = self._finished
        self._finished = []
        self._link_start = 0
        super().end_paragraph()

    def _take_mark(self, mark: ProseMark, around: Span) -> None:
        if mark is ProseMark.LINK_WORDS:
            self._start_link()
            return
        self._finish_spans()
        match mark:
            case ProseMark.BOLD:
                self._bold += 1
            case ProseMark.BOLD_END:
                self._bold -= 1
            case ProseMark.ITALIC:
                self._italic += 1
            case ProseMark.ITALIC_END:
                self._italic -= 1
            case ProseMark.NEXT_LINE:
                self._line = _line_after(self._line)
            case ProseMark.BRACE:
                self._finish(around._replace(text="{"))
            case ProseMark.LINK_END:
                self._end_link(around)

    def _finish_spans(self) -> None:
        for span in self._symbols.with_keywords(self.spans):
            self._finish(span)
        self.spans = []

    def _finish(self, span: Span) -> None:
        """Give a span all that the marks before it have set."""
        is_typed_here = span.place is None or span.place == self._first_line
        place = self._line if is_typed_here else span.place
        bold = span.bold or self._bold > 0
        italic = span.italic != (self._italic > 0)
        link = self._link or span.link
        self._finished.append(span._replace(place=place, bold=bold, italic=italic, link=link))

    def _start_link(self) -> None:
        """Take the words since the last mark as the target."""
        self._link = "".join(span.text for span in self.spans)
        self._link_start = len(self._finished)
        self.spans = []

    def _end_link(self, around: Span) -> None:
        words = self._finished[self._link_start :]
        if self._link.startswith(INDEX):
            link = self._index_link(words)
            self._finished[self._link_start :] = [span._replace(link=link) for span in words]
        elif self._link.startswith("#"):
            self._cite_page(around, has_words=bool(words))
        self._link = ""

    def _index_link(self, words: list[Span]) -> str:
        """Give the link with its term, which is the words themselves unless the target names one."""
        term = self._link.removeprefix(INDEX)
        if not term:
            return INDEX + "".join(span.text for span in words if not span.is_icon)
        if translation := self._edition.find(Message(TERMS, term.strip())):
            return INDEX + translation.forms[0]
        return self._link

    def _cite_page(self, around: Span, has_words: bool) -> None:
        """Add "(p. 4)" after a link's words, or the number alone if it has none."""
        citation = _PAGE
        if has_words:
            citation = " " + self._edition.own_words.say("(p.\u00a0{{ page }})", page=_PAGE)
        for index, words in enumerate(citation.split(_PAGE)):
            if index:
                self._finish(around._replace(text=_UNKNOWN_PAGE, citation="page"))
            if words:
                self._finish(around._replace(text=words, citation="words"))


def _line_after(place: Place) -> Place:
    lines = place.file.lines
    if place.line >= len(lines):
        return place
    return Place(place.file, place.line + 1, 1, max(len(lines[place.line]), 1))
