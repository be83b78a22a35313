"""A theme's `symbols`, which turn what a designer types into rich text, and its `keywords`, which style words."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from printkit.base.limits import MOST_ITEMS
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.keys import Keys, scalar, series
from printkit.content.richtext.cell_looks import as_markup
from printkit.content.richtext.markup import ANY_MARKUP, parse_markup
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.typed_breaks import with_real_breaks
from printkit.content.values import Rich
from printkit.source.nodes import Node, Scalar, Table

if TYPE_CHECKING:
    from printkit.content.richtext.whole_marks import FoundSymbol, WholeMarks

_MOST_ENTRIES = 2_000
_LONGEST_RESULT = 10 * MOST_ITEMS  # characters


class Symbols:
    """Reads rich text as some themes have it read. A later theme adds to an earlier one."""

    def __init__(self, themes: Iterable[Node | None], problems: Problems) -> None:
        self._meanings: dict[str, str] = {}
        self._styles: dict[str, str] = {}
        self.icons: set[str] = set()  # the names of the themes' own
        self._own_styles: set[str] = set()
        for theme in themes:
            if isinstance(theme, Table):
                with problems.catching(theme.place):
                    self._read(Keys(theme, theme.values, "a theme", problems, theme.place))
        self._symbol = _any_of(self._meanings, "{}")
        self._keyword = _any_of(self._styles, r"(?<!\w)({})(?!\w)")

    def _read(self, keys: Keys) -> None:
        icons = keys.node("icons")
        if isinstance(icons, Table):
            self.icons.update(name.lower() for name in icons.values)
        styles = keys.node("styles")
        if isinstance(styles, Table):
            self._own_styles.update(name.lower() for name in styles.values)
        for typed, node in keys.entries("symbols").values.items():
            self._meanings[typed] = scalar(node, "what a symbol stands for").text
        for style, node in keys.entries("keywords").values.items():
            self._styles |= {scalar(word, "a keyword").text: style.lower() for word in series(node)}
        if len(self._meanings) + len(self._styles) > _MOST_ENTRIES:
            self._meanings = {}
            self._styles = {}
            raise Fault(f"a theme can have {_MOST_ENTRIES:,} symbols and keywords at most")

    @cached_property
    def _whole_marks(self) -> "WholeMarks":
        from printkit.content.richtext.whole_marks import WholeMarks

        return WholeMarks(set(filter(None, self._meanings)))

    @cached_property
    def have_markdowns_signs(self) -> bool:
        return any(re.search("[*_~]", symbol) for symbol in self._meanings)

    def found_in(self, text: str) -> list["FoundSymbol"]:
        """List the symbols that stand as whole marks. Where several start at one place, the longest wins."""
        if self._symbol is None or not self._symbol.search(text):
            return []
        return list(self._whole_marks.found_in(text))

    def are_in(self, text: str) -> bool:
        return self._symbol is not None and bool(self.found_in(text))

    def replaced(self, text: str, for_markdown: bool = False) -> str:
        """Put in what each symbol stands for, which is not looked at again."""
        if self._symbol is None:
            return text
        found = self.found_in(text)
        self._refuse_length(found)
        parts = []
        position = 0
        for start, symbol in found:
            meaning = self._meanings[symbol]
            if for_markdown:
                meaning = _with_tags_for_signs(meaning)
            parts += [text[position:start], meaning]
            position = start + len(symbol)
        parts.append(text[position:])
        return "".join(parts)

    def refuse_too_long(self, texts: Iterable[str]) -> None:
        """Raise a Fault if the symbols in the parts of one text stand for too much."""
        if self._symbol is None:
            return
        found = []
        for text in texts:
            found += self.found_in(text)
        self._refuse_length(found)

    def _refuse_length(self, found: Iterable["FoundSymbol"]) -> None:
        if sum([len(self._meanings[symbol]) for _, symbol in found]) > _LONGEST_RESULT:
            raise Fault(f"with its symbols, this comes to more than {_LONGEST_RESULT:,} characters")

    def markup_of(self, node: Scalar) -> str:
        """Give a value's text, with tags for the looks that a workbook gave it."""
        return as_markup(node, self._symbol)

    def rich(self, node: Scalar, place: Place) -> Rich:
        """Read a value as rich text."""
        text = node.text
        if self._symbol or self._keyword or node.runs or not text or ANY_MARKUP.search(text):
            return Rich.of(text, self.parsed(self.markup_of(node), place), place)
        return Rich.of(text, (Paragraph((Span(text, place),)),), place)  # most text has nothing to read

    def parsed(self, text: str, place: Place | None) -> tuple[Paragraph, ...]:
        markup = with_real_breaks(self.replaced(text))
        return self.styled(parse_markup(markup, place, self._own_styles))

    def styled(self, paragraphs: tuple[Paragraph, ...]) -> tuple[Paragraph, ...]:
        """Give the keywords in some paragraphs their styles."""
        if self._keyword is None:
            return paragraphs
        return tuple(paragraph._replace(spans=tuple(self.with_keywords(paragraph.spans))) for paragraph in paragraphs)

    def with_keywords(self, spans: Iterable[Span]) -> list[Span]:
        """Make each keyword a span of its own, in its style."""
        if self._keyword is None:
            return list(spans)
        styled = []
        for span in spans:
            if span.is_icon:
                styled.append(span)
                continue
            for index, text in enumerate(self._keyword.split(span.text)):
                tags = span.tags
                is_keyword = index % 2 == 1
                if is_keyword and self._styles[text] not in tags:
                    tags += (self._styles[text],)
                if text:
                    styled.append(span._replace(text=text, tags=tags))
        return styled


@lru_cache(maxsize=_MOST_ENTRIES)
def _with_tags_for_signs(meaning: str) -> str:
    """Spell a meaning's _emphasis_ and ~~strikes~~ as tags, since Markdown's words are not searched for those again."""
    if "_" not in meaning and "~~" not in meaning:
        return meaning
    for sign, tag in (("__", "b"), ("_", "i"), ("~~", "s")):
        pair = rf"(?<![\w<\\]){sign}([^\s_~](?:[^_~]{{0,200}}[^\s_~])?){sign}(?![\w>])"
        meaning = re.sub(pair, rf"<{tag}>\1</{tag}>", meaning)
    return meaning


def _any_of(words: Iterable[str], pattern: str) -> re.Pattern[str] | None:
    choices = sorted(filter(None, words), key=len, reverse=True)
    if not choices:
        return None
    return re.compile(pattern.format("|".join(map(re.escape, choices))))
