"""A theme's `symbols`, which turn what a designer types into rich text, and its `keywords`, which style words."""

import re
from collections.abc import Iterable, Iterator

from printkit.base.limits import MOST_ITEMS
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.keys import Keys, scalar, series
from printkit.content.richtext.cell_looks import as_markup
from printkit.content.richtext.markup import parse_markup
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.typed_breaks import with_real_breaks
from printkit.source.nodes import Node, Scalar, Table

_MOST_ENTRIES = 2_000


class Symbols:
    def __init__(self, themes: Iterable[Node | None], problems: Problems) -> None:
        """A later theme adds to an earlier one."""
        self._meanings: dict[str, str] = {}
        self._styles: dict[str, str] = {}
        self.icons: set[str] = set()  # the names of the themes' own
        for theme in themes:
            if isinstance(theme, Table):
                with problems.catching(theme.place):
                    self._read(Keys(theme, theme.values, "a theme", problems, theme.place))
        self._symbol = _any_of(self._meanings, "{}")
        self._keyword = _any_of(self._styles, r"(?<!\w)({})(?!\w)")

    def _read(self, keys: Keys) -> None:
        if isinstance(icons := keys.node("icons"), Table):
            self.icons.update(name.lower() for name in icons.values)
        for typed, node in keys.entries("symbols").values.items():
            self._meanings[typed] = scalar(node, "what a symbol stands for").text
        for style, node in keys.entries("keywords").values.items():
            self._styles |= {scalar(word, "a keyword").text: style.lower() for word in series(node)}
        if len(self._meanings) + len(self._styles) > _MOST_ENTRIES:
            self._meanings = {}
            self._styles = {}
            raise Fault(f"a theme can have {_MOST_ENTRIES:,} symbols and keywords at most")

    def are_in(self, text: str) -> bool:
        return self._symbol is not None and self._symbol.search(text) is not None

    def replaced(self, text: str) -> str:
        """The longest symbol wins, and what it stands for is not looked at again."""
        if self._symbol is None:
            return text
        found = self._symbol.findall(text)
        if sum(len(self._meanings[symbol]) for symbol in found) > 10 * MOST_ITEMS:
            raise Fault(f"with its symbols, this comes to more than {10 * MOST_ITEMS:,} characters")
        return self._symbol.sub(lambda symbol: self._meanings[symbol[0]], text) if found else text

    def markup_of(self, scalar: Scalar) -> str:
        """Its text, with tags for the looks that a workbook gave it."""
        return as_markup(scalar, self._symbol)

    def parsed(self, text: str, place: Place | None) -> tuple[Paragraph, ...]:
        return self.styled(parse_markup(with_real_breaks(self.replaced(text)), place))

    def styled(self, paragraphs: tuple[Paragraph, ...]) -> tuple[Paragraph, ...]:
        if self._keyword is None:
            return paragraphs
        return tuple(one._replace(spans=tuple(self._with_keywords(one.spans, self._keyword))) for one in paragraphs)

    def _with_keywords(self, spans: Iterable[Span], keyword: re.Pattern[str]) -> Iterator[Span]:
        for span in spans:
            for index, text in enumerate([span.text] if span.is_icon else keyword.split(span.text)):
                if text:
                    is_new = index % 2 and self._styles[text] not in span.tags
                    yield span._replace(text=text, tags=(*span.tags, self._styles[text]) if is_new else span.tags)


def _any_of(words: Iterable[str], pattern: str) -> re.Pattern[str] | None:
    choices = sorted(filter(None, words), key=len, reverse=True)
    return re.compile(pattern.format("|".join(map(re.escape, choices)))) if choices else None
