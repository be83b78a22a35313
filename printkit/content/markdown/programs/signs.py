"""Which programs a book was written for, by its own signs. That settles the marks that mean two things."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from printkit.base.places import SourceFile
from printkit.content.markdown.programs.front_matter import front_matter
from printkit.content.markdown.programs.mathjax import shows_mathjax
from printkit.content.markdown.programs.rewriting import CODE
from printkit.content.richtext.braces import EXPRESSION

MATHS = r"\$\$[^$]{1,2000}\$\$|(?<![\\0-9])\$(?=\S)[^$\n]{1,200}(?<=\S)\$(?![0-9])"

_HOMEBREWERY = (
    r"\{\{(?:pageNumber|footnote \w|frontCover)|^\\pagebreakNum|^___ *\n> ?#|\.phb\b"
    r"""|class=["'](?:descriptive|wide|pageNumber|classTable|spellList)\b"""
)
_BREWED_SPAN = r"\{\{(?!not )[a-z][\w,:#-]{0,80} (?!(?:if|in|is|and|or|not|\*) )[A-Za-z*]"
_JEKYLL = (
    r"\{\{-? *(?:site|page)\.[a-z]|\| *(?:relative|absolute)_url|\{:[ .:#t]"
    r"|\{%-? *(?:include|include_relative|link|post_url|comment|highlight|assign|capture|raw|unless)\b"
)
_JEKYLL_KEYS = ("layout", "permalink", "nav_order", "has_children")
_PANDOC = (
    r"^ *#\. |\]\{\.\w|^#.* \{-\}$|\{\.unnumbered"
    r"|\\(?:begin|textbf|textit|emph|index|[vh]space\*?|includegraphics|(?:sub)*section|chapter|label|pagestyle)[{\[]"
    r"|\\(?:tableofcontents|clearpage|cleardoublepage|newline|[vh]fill|noindent|(?:big|med|small)skip|maketitle)\b"
)
_PANDOC_KEYS = (
    *("documentclass", "classoption", "geometry", "header-includes", "fontsize", "mainfont", "papersize"),
    *("secnumdepth", "toc-depth", "numbersections", "colorlinks", "titlepage", "bibliography", "output", "format"),
)
_LIKE_PANDOC = r"^\\(?:newpage|pagebreak)$|^:::|^ *-{3,} +-{3,}|^\+[-=:]{3,}\+|^Table: |\)\{ ?(?:width|height)="
_OBSIDIAN = (
    r"\[\[[^\[\]\n]{1,200}\]\]|%%|^> ?\[![\w -]{1,40}(?:\][-+]|\|)|^> ?\[![a-z]| \^[a-z0-9]{6}$|==\w[^=\n]{0,200}=="
)
_OBSIDIAN_KEYS = ("aliases", "cssclass", "cssclasses", "dg-publish")
_NOTION_ID = r"(?: |%20)[0-9a-f]{32}\b"
_MERE_WORDS = r"\{\{ +(?:[*_!<}]|(?!not )\w+ (?!(?:if|in|is|and|or|not) )\w)"
_LONE_BOOKS_NAMES = r"\b(?:game\.|component\.|players\b|range\()"


class Dialect(NamedTuple):
    """A book may show the signs of several programs, or of none."""

    is_in_a_game: bool = True  # so a tag that nothing knows is a slip, and not a stranger's placeholder
    has_expressions: bool = True
    is_homebrewery: bool = False  # or GM Binder
    is_jekyll: bool = False
    is_pandoc: bool = False
    is_obsidian: bool = False
    is_notion: bool = False
    has_mathjax: bool = False

    def is_an_expression(self, braces: str) -> bool:
        if self.is_homebrewery and braces.startswith("{{"):
            is_spaced = braces.startswith("{{ ") and braces.endswith(" }}")
            return self.has_expressions and is_spaced and not re.match(_MERE_WORDS, braces)
        return self.has_expressions

    @property
    def has_signs(self) -> bool:
        return any((self.is_homebrewery, self.is_jekyll, self.is_pandoc, self.is_obsidian, self.is_notion))

    @property
    def is_printkits(self) -> bool:
        """Tell whether it is a game's own book, with no sign that it was written for another program."""
        return self.is_in_a_game and not self.has_signs

    def is_a_blocks_id(self, name: str) -> bool:
        """Tell whether a last ^name is Obsidian's. In a game's own book, only one that Obsidian made up is."""
        return not self.is_printkits or re.fullmatch("(?=.*[0-9])[a-z0-9]{6}", name) is not None

    def within(self, book: "Dialect | None") -> "Dialect":
        """Give a file that shows no signs of its own those of its book."""
        if book is None or self.has_signs:
            return self
        return self._replace(is_pandoc=book.is_pandoc, is_obsidian=book.is_obsidian, is_jekyll=book.is_jekyll)

    @property
    def has_typed_dashes(self) -> bool:
        """Tell whether -- and --- stand for dashes."""
        return self.is_pandoc or self.is_jekyll or self.is_homebrewery


def dialect_of(text: str, file_name: str, settings: Collection[str], is_in_a_game: bool) -> Dialect:
    """Judge by the text, the file's name and the keys of its front matter.

    A game's own book may use any mark that printkit reads, so there only those that it cannot mean are signs.
    """
    words = re.sub(f"{CODE}|{MATHS}", "", text, flags=re.MULTILINE)

    def has(pattern: str) -> bool:
        return re.search(pattern, words, re.MULTILINE) is not None

    def sets(*keys: str) -> bool:
        return any(key in settings for key in keys)

    has_blocks = has(r"^\{\{[a-zA-Z#][^\s{}|]* *$") and has(r"^ *\}\} *$")
    has_colons = not is_in_a_game and has("^:+$| :: ") and not has(r"^:::+ *[\w{]")  # which would open a block
    has_spans = has(r"^\\(?:page|column)$") and (has_colons or has(_BREWED_SPAN))
    dialect = Dialect(
        is_homebrewery=has_blocks or has_spans or has(_HOMEBREWERY) or text.startswith(("```metadata", "```css")),
        is_jekyll=has(_JEKYLL) or sets(*_JEKYLL_KEYS),
        is_pandoc=has(_PANDOC) or sets(*_PANDOC_KEYS) or text.startswith("% ") or "{=latex}" in text,
        is_obsidian=sets(*_OBSIDIAN_KEYS),
        is_notion=has(_NOTION_ID) or re.search(_NOTION_ID, file_name) is not None,
        has_mathjax=shows_mathjax(words),
    )
    if is_in_a_game:
        return dialect
    is_obsidian = dialect.is_obsidian or has(_OBSIDIAN)
    has_own_braces = dialect.is_homebrewery or dialect.is_jekyll
    is_like_pandoc = has(_LIKE_PANDOC) or sets("author", "subtitle")
    return dialect._replace(
        is_in_a_game=False,
        has_expressions=not has_own_braces and _are_printkits(EXPRESSION.findall(words)),
        is_pandoc=dialect.is_pandoc or (is_like_pandoc and not (has_own_braces or is_obsidian)),
        is_obsidian=is_obsidian,
        is_notion=dialect.is_notion or has("^<aside>$"),
    )


def dialect_of_book(files: Sequence[SourceFile], is_in_a_game: bool) -> Dialect:
    """Judge a book of several files by what a third of them show, or by Pandoc's settings in the first."""
    texts = ["\n".join(file.lines) + "\n" for file in files]
    dialects = [dialect_of(text, "", front_matter(text).settings, is_in_a_game) for text in texts]
    enough = max(len(files) / 3, 2)
    if sum(dialect.is_obsidian for dialect in dialects) >= enough:
        return Dialect(is_in_a_game, is_obsidian=True)
    if sum(dialect.is_jekyll for dialect in dialects) >= enough:
        return Dialect(is_in_a_game, is_jekyll=True)
    has_settings = any(key in front_matter(texts[0]).settings for key in _PANDOC_KEYS)
    return Dialect(is_in_a_game, is_pandoc=has_settings or sum(dialect.is_pandoc for dialect in dialects) >= enough)


def _are_printkits(expressions: list[str]) -> bool:
    """Tell whether the braces in a book that has no game name anything that it could know."""
    inside = " ".join(expressions)
    if re.search(_LONE_BOOKS_NAMES, inside):
        return True
    return re.search(r"[^\W\d]", inside) is None
