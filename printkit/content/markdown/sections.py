"""A Markdown file as a book's title and its sections."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import takewhile
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from printkit.base.files import Files, shown
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.markdown.blocks import BlockReader
from printkit.content.markdown.elements import is_contents
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.headings import plain_words, title_of
from printkit.content.markdown.limits import check_size
from printkit.content.markdown.programs.latex import without_latex
from printkit.content.markdown.programs.liquid import NeighbourReader
from printkit.content.markdown.syntax.attributes import classes_in
from printkit.content.markdown.tidying import tidied
from printkit.content.markdown.typed_contents import find_typed_contents
from printkit.content.richtext.wording import quoted
from printkit.source.decoding import decode, read_bytes
from printkit.source.nodes import Series

_SOURCE = r" ?\[@\w[^\[\]]{0,200}\]"  # as Pandoc cites one
_FIRST_CHAPTERS = r"(?i)intro(?:duction|ducción|dução|duzione)?|overview|preface|foreword|einleitung|введение"


def neighbour_reader(path: Path, files: Files) -> NeighbourReader:
    """Make the function that reads what a Jekyll page includes: from its own folder, or the nearest one above."""

    @cache
    def read(name: str) -> str | None:
        for folder in takewhile(files.allows, path.absolute().parents):
            with suppress(Fault):
                found = files.find(name, folder)
                file = decode(read_bytes(found), shown(found), Problems(), None)
                text = "\n".join(file.lines)
                check_size(file, text)
                return text
        return None

    return read


def sections_of(markdown: MarkdownFile) -> tuple[Series, str]:
    """Give the sections, and the book's title if it has one."""
    markdown.has_typed_contents = find_typed_contents(markdown)
    blocks = tidied(markdown, markdown.blocks)
    title = _take_title(markdown, blocks)
    sections = BlockReader(markdown).sections_of_file(blocks)
    return Series(tuple(sections), Place(markdown.file)), title


def setting_of(markdown: MarkdownFile, *keys: str) -> str:
    """Give the plain words of the first of these settings that a file opens with."""
    for key in keys:
        if typed := markdown.settings.get(key):
            words = plain_words(markdown, markdown.alone(without_latex(typed)))
            if source := re.search(_SOURCE, words):
                message = f"printkit has no list of sources, so {quoted(source[0].strip())} is left out of the {key}"
                markdown.problems.warning(Place(markdown.file), message, "name the source in words")
            return re.sub(_SOURCE, "", words)
    return ""


def _take_title(markdown: MarkdownFile, blocks: list[SyntaxTreeNode]) -> str:
    """Give the title. If that is a heading, which the cover will stand for, it is taken out of the blocks."""
    given = setting_of(markdown, "title")
    siblings = blocks
    opening = _first_with_words(markdown, blocks)
    while opening and opening.type == "element" and "title" not in classes_in(opening.attrs):
        siblings = opening.children
        opening = _first_with_words(markdown, siblings)
    if opening is None or (len(blocks) < 2 and siblings is blocks):
        return given
    typed = _typed_title(markdown, opening)
    others = [node for block in blocks for node in block.walk() if node.tag == "h1" and node is not opening]
    if markdown.dialect.is_in_a_game:
        others = [node for node in others if node in blocks]
    is_the_title = not others or opening.type == "element" or _is_no_chapter(markdown, opening, siblings)
    is_an_opening_chapter = not markdown.dialect.is_in_a_game and re.fullmatch(_FIRST_CHAPTERS, typed)
    has_a_title_page = markdown.dialect.is_pandoc or (
        "subtitle" in markdown.settings and not markdown.dialect.is_in_a_game
    )
    if is_an_opening_chapter or (given and has_a_title_page):
        is_the_title = False
    if typed and (is_the_title or typed.casefold() == given.casefold()):
        siblings.remove(opening)
        return typed
    return given


def _is_no_chapter(markdown: MarkdownFile, heading: SyntaxTreeNode, siblings: Sequence[SyntaxTreeNode]) -> bool:
    """Tell whether a stranger's first heading is kept out of the contents, or has nothing under it."""
    if markdown.dialect.is_in_a_game:
        return False
    following = siblings[siblings.index(heading) + 1 :][:1]
    return "no_toc" in classes_in(heading.attrs) or any(block.tag == "h1" or is_contents(block) for block in following)


def _first_with_words(markdown: MarkdownFile, blocks: Sequence[SyntaxTreeNode]) -> SyntaxTreeNode | None:
    """Find the first block, passing over the logo and the badges that may stand above a stranger's title."""
    for block in blocks:
        inlines = [node for node in block.walk() if node.type == "inline"]
        has_words = any(plain_words(markdown, inline.children) for inline in inlines)
        if has_words or block.content or markdown.dialect.is_in_a_game:
            return block
    return None


def _typed_title(markdown: MarkdownFile, block: SyntaxTreeNode) -> str:
    if block.tag == "h1":
        return title_of(markdown, block)
    if block.type == "element" and [child.type for child in block.children] in (["paragraph"], ["heading"]):
        return title_of(markdown, block[0])
    return ""
