"""A list of contents that the author typed, which must not print beside the book's own."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.headings import plain_words
from printkit.content.markdown.links import leads_into_the_book
from printkit.content.markdown.outline import letters_of
from printkit.content.markdown.syntax.tokens import LISTS
from printkit.content.markdown.tidying import is_title_of_contents

_FEWEST_ENTRIES = 3
_FEWEST_WITHOUT_A_TITLE = 5
_EARLY_HEADINGS = 10  # that may stand above the contents
_LONGEST_RUN = 500  # blocks
_COUNTED = r"[0-9]{1,4} ?[x×]? "  # as the things in a game's box are
_PAGE = r"(?i)(?:pages?|pg|p|seite|p[aá]g(?:ina)?|strona|стр(?:аница)?|ページ|页码?)(?:no|number)?"
_NUMBERS = r"\A[\W\d_]++|(?<![\W\d_])[\W\d_]++\Z"  # of a chapter and of its page

# An entry is only a link or a heading's words. A label has other entries under it.
_LineKind = Literal["entry", "label", "link with words", "words"]


def find_typed_contents(markdown: MarkdownFile) -> bool:
    """Mark the typed contents to be made again, or tell that they must print as they are.

    They stay in a game's own book, and wherever they say more than the headings do.
    """
    return _ContentsFinder(markdown).has_some_to_keep()


class _ContentsFinder:
    def __init__(self, markdown: MarkdownFile) -> None:
        self._markdown = markdown
        self._blocks = list(_unwrapped(markdown.blocks))
        self._headings = {self._key(block[0].children) for block in self._blocks if block.type == "heading"}

    def has_some_to_keep(self) -> bool:
        for blocks, title in self._candidates():
            run, kinds = self._run_in(blocks, title)
            entries = kinds.count("entry") + kinds.count("link with words")
            says_more = "words" in kinds or "link with words" in kinds
            if entries < _FEWEST_ENTRIES or (not title and (says_more or entries < _FEWEST_WITHOUT_A_TITLE)):
                continue
            if says_more or self._markdown.dialect.is_printkits:
                return True
            _mark_as_contents(run)
            break
        return False

    def _candidates(self) -> Iterator[tuple[Sequence[SyntaxTreeNode], SyntaxTreeNode | None]]:
        """Give what follows an early title such as "Contents", with it, and any list of links that opens the book."""
        home = self._markdown.home
        headings_above = 0
        is_announced = False  # by a sentence that ends in a colon, as a list of choices is
        for index, block in enumerate(self._blocks):
            opens_the_book = headings_above <= 1 and (home is None or home.is_first)
            if is_title_of_contents(block):
                yield self._blocks[index + 1 : index + _LONGEST_RUN], block
            elif opens_the_book and not is_announced and _has_links(block):
                if block.type in LISTS:
                    yield [block], None
                elif index == 0 or not _has_links(self._blocks[index - 1]):  # it may have a paragraph for each
                    yield self._blocks[index : index + _LONGEST_RUN], None
            if block.type == "heading":
                headings_above += 1
            if headings_above > _EARLY_HEADINGS:
                return
            is_announced = block.type == "paragraph" and block[0].content.rstrip("*_ ").endswith(":")

    def _run_in(
        self, blocks: Sequence[SyntaxTreeNode], title: SyntaxTreeNode | None
    ) -> tuple[list[SyntaxTreeNode], list[_LineKind]]:
        """Give the first blocks, for as long as they are mostly entries, and the kind of each of their lines."""
        run = []
        kinds: list[_LineKind] = []
        for index, block in enumerate(blocks):
            if self._is_a_label(block, blocks[index + 1 : index + 2], title):
                run.append(block)
                continue
            if block.type == "table" and title and not run:
                return [block], self._kinds_of_rows(block)
            if block.type not in (*LISTS, "paragraph"):
                break
            own = list(self._kinds_of_lines(block))
            is_a_sentence = block.type == "paragraph" and own == ["link with words"]
            if is_a_sentence or 2 * own.count("words") >= len(own):
                break
            run.append(block)
            kinds += own
        return run, kinds

    def _is_a_label(
        self, block: SyntaxTreeNode, following: Sequence[SyntaxTreeNode], title: SyntaxTreeNode | None
    ) -> bool:
        """Tell whether a block only unfolds the contents, or is a lower heading over some of their links."""
        if title is None:
            return False
        if block.type == "summary":
            return block.parent is not None and block.parent.previous_sibling is title
        if block.type != "heading" or not following or following[0].type not in LISTS:
            return False
        is_lower = title.type == "heading" and block.tag > title.tag
        is_folded_with_it = title.type == "summary" and block.parent is title.parent
        has_only_links = _has_links(following[0]) and set(self._kinds_of_lines(following[0])) <= {"entry", "label"}
        return (is_lower or is_folded_with_it) and has_only_links

    def _kinds_of_rows(self, table: SyntaxTreeNode) -> list[_LineKind]:
        """Judge a table's rows. One with neither links nor a column of pages may list what is in the box."""
        rows = [[cell[0].children for cell in row.children] for row in table.walk() if row.type == "tr"]
        if not rows:
            return []
        pages = {index for index, cell in enumerate(rows[0]) if re.fullmatch(_PAGE, self._key(cell))}
        kinds: list[_LineKind] = []
        for row in rows[1:]:
            worded = [cell for index, cell in enumerate(row) if index not in pages and self._key(cell)]
            own = {self._kind_of(cell, is_over_a_list=False) for cell in worded}
            is_linked = any(_has_links(node) for cell in worded for node in cell) and own != {"words"}
            if (pages and len(worded) <= 1) or (is_linked and own == {"entry"}):
                kinds.append("entry")
            elif pages or is_linked:
                kinds.append("link with words")
            else:
                kinds.append("words")
        return kinds

    def _kinds_of_lines(self, block: SyntaxTreeNode) -> Iterator[_LineKind]:
        for paragraph in block.walk():
            if paragraph.type != "paragraph":
                continue
            following = paragraph.next_sibling
            is_over_a_list = paragraph is not block and following is not None and following.type in LISTS
            for is_a_break, line in groupby(paragraph[0].children, lambda node: node.type.endswith("break")):
                if not is_a_break:
                    yield self._kind_of(list(line), is_over_a_list)

    def _kind_of(self, line: Sequence[SyntaxTreeNode], is_over_a_list: bool) -> _LineKind:
        words = self._key(line)
        links = [node for part in line for node in part.walk() if leads_into_the_book(self._markdown, node)]
        if links and words == "".join(self._key([link]) for link in links):
            return "entry"
        if links:
            return "link with words"
        if words and words in self._headings and not self._is_counted(line):
            return "entry"
        return "label" if is_over_a_list else "words"

    def _is_counted(self, line: Sequence[SyntaxTreeNode]) -> bool:
        """Tell whether a line with a bullet says how many there are of something, as "54 cards" does."""
        block = line[0].parent
        while block and block.type not in LISTS:
            block = block.parent
        has_a_bullet = block is not None and block.type == "bullet_list"
        return has_a_bullet and re.match(_COUNTED, plain_words(self._markdown, line)) is not None

    def _key(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        return letters_of(re.sub(_NUMBERS, "", plain_words(self._markdown, nodes)))


def _mark_as_contents(run: Sequence[SyntaxTreeNode]) -> None:
    """Mark the blocks, and any element that holds nothing else."""
    for block in run:
        block.meta["is_contents"] = True
    for element in {block.parent for block in run}:
        if element and element.type == "element" and all("is_contents" in inner.meta for inner in element.children):
            element.meta["is_contents"] = True


def _has_links(block: SyntaxTreeNode) -> bool:
    return any(node.type in ("link", "citation") for node in block.walk())


def _unwrapped(blocks: Sequence[SyntaxTreeNode]) -> Iterator[SyntaxTreeNode]:
    """Give the blocks, with those inside an element in its place."""
    for block in blocks:
        if block.type == "element":
            yield from _unwrapped(block.children)
        elif block.type != "comment":
            yield block
