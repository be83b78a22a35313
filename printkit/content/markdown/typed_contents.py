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
from printkit.content.markdown.tidying import is_title_of_contents

_FEWEST_ENTRIES = 3
_FEWEST_WITHOUT_A_TITLE = 5
_EARLY_HEADINGS = 10  # that may stand above the contents
_LONGEST_RUN = 500  # blocks
_LISTS = ("bullet_list", "ordered_list")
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
        for blocks, is_titled in self._candidates():
            run, kinds = self._run_in(blocks)
            entries = kinds.count("entry") + kinds.count("link with words")
            says_more = "words" in kinds or "link with words" in kinds
            if entries < _FEWEST_ENTRIES or (not is_titled and (says_more or entries < _FEWEST_WITHOUT_A_TITLE)):
                continue
            if says_more or self._markdown.dialect.is_printkits:
                return True
            for block in run:
                block.meta["is_contents"] = True
            break
        return False

    def _candidates(self) -> Iterator[tuple[Sequence[SyntaxTreeNode], bool]]:
        """Give what follows an early title such as "Contents", and any list of links that opens the book."""
        home = self._markdown.home
        headings_above = 0
        is_announced = False  # by a sentence that ends in a colon, as a list of choices is
        for index, block in enumerate(self._blocks):
            opens_the_book = headings_above <= 1 and (home is None or home.is_first)
            if is_title_of_contents(block):
                yield self._blocks[index + 1 : index + _LONGEST_RUN], True
            elif opens_the_book and not is_announced and _has_links(block):
                if block.type in _LISTS:
                    yield [block], False
                elif index == 0 or not _has_links(self._blocks[index - 1]):  # it may have a paragraph for each
                    yield self._blocks[index : index + _LONGEST_RUN], False
            if block.type == "heading":
                headings_above += 1
            if headings_above > _EARLY_HEADINGS:
                return
            is_announced = block.type == "paragraph" and block[0].content.rstrip("*_ ").endswith(":")

    def _run_in(self, blocks: Sequence[SyntaxTreeNode]) -> tuple[list[SyntaxTreeNode], list[_LineKind]]:
        """Give the first blocks, for as long as they are mostly entries, and the kind of each of their lines."""
        run = []
        kinds: list[_LineKind] = []
        for block in blocks:
            if block.type not in (*_LISTS, "paragraph"):
                break
            own = list(self._kinds_of_lines(block))
            is_a_sentence = block.type == "paragraph" and own == ["link with words"]
            if is_a_sentence or 2 * own.count("words") >= len(own):
                break
            run.append(block)
            kinds += own
        return run, kinds

    def _kinds_of_lines(self, block: SyntaxTreeNode) -> Iterator[_LineKind]:
        for paragraph in block.walk():
            if paragraph.type != "paragraph":
                continue
            following = paragraph.next_sibling
            is_over_a_list = paragraph is not block and following is not None and following.type in _LISTS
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
        if words and words in self._headings:
            return "entry"
        return "label" if is_over_a_list else "words"

    def _key(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        return letters_of(re.sub(_NUMBERS, "", plain_words(self._markdown, nodes)))


def _has_links(block: SyntaxTreeNode) -> bool:
    return any(node.type in ("link", "citation") for node in block.walk())


def _unwrapped(blocks: Sequence[SyntaxTreeNode]) -> Iterator[SyntaxTreeNode]:
    """Give the blocks, with those inside an element in its place."""
    for block in blocks:
        if block.type == "element":
            yield from _unwrapped(block.children)
        elif block.type != "comment":
            yield block
