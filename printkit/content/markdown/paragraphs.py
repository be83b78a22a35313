"""A Markdown paragraph as words and figures. `marker` and `depth` are those of the list's item that it is in."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Literal

from markdown_it.tree import SyntaxTreeNode

from printkit.base.places import Place
from printkit.content.markdown import pictures
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.outline import plain_paragraph
from printkit.content.markdown.section_list import SectionList
from printkit.content.markdown.shown_pictures import COLUMN, shown_picture, typed_caption
from printkit.content.richtext.prose import Prose
from printkit.content.richtext.typed_citations import name_and_words

SAME_ITEM = "\u00a0"  # the marker of an item's later paragraphs
NO_WORDS = "\u200b"  # for an item that has only its number to show
_LINE_ENDS = ("softbreak", "hardbreak")
_ONLY_A_LOOK = re.compile(r"<!--|</?(?:a|b|i|p|u|div|span|font|center|picture|source|figure)\b", re.IGNORECASE)
_TALLEST_SIGN = 30.0  # points; such a picture reads as one of the words, even on a line of its own

# Where a picture stands: by the words on its line, or else by whether its paragraph has any.
_Standing = Literal["among words", "at an end", "alone", "without words"]


def add_paragraph(
    markdown: MarkdownFile,
    nodes: Sequence[SyntaxTreeNode],
    place: Place,
    sections: SectionList,
    marker: str = "",
    depth: int = 0,
) -> None:
    """Add a paragraph. Figures and embedded notes part its words, except those that the words run round."""
    figures = _figures(markdown, nodes, is_an_item=bool(marker))
    shown = [picture for index in figures for picture in _pictures_alone_in(nodes[index])]
    if any(map(pictures.is_beside_the_words, shown)):
        pictures.add_pictures(markdown, shown, place, sections)
        nodes = [node for index, node in enumerate(nodes) if index not in figures or node.type == "embed"]
        add_words(markdown, nodes, place, sections, marker, depth)
        return
    position = 0
    for start, end in _runs(nodes, figures):
        if start > 0 or end == len(nodes):  # or else the item's number waits for its words
            add_words(markdown, nodes[position:start], place, sections, marker, depth)
            if marker:
                marker = SAME_ITEM
        _add_figures(markdown, nodes[start:end], place, sections)
        line_ends = [node for node in nodes[position:end] if node.type in _LINE_ENDS]
        place = markdown.later(place, len(line_ends))
        position = end
    add_words(markdown, nodes[position:], place, sections, marker, depth)


def _figures(markdown: MarkdownFile, nodes: Sequence[SyntaxTreeNode], is_an_item: bool) -> set[int]:
    """Find the nodes that stand apart from the words, by their indexes."""
    figures = {index for index, node in enumerate(nodes) if node.type == "embed"}
    if not any(map(_pictures_alone_in, nodes)):
        return figures
    if markdown.dialect.is_pandoc and [node.type for node in nodes] == ["image"] and nodes[0].children:
        return {0}  # Pandoc makes a figure of a lone picture with a caption, even in a list
    has_words = any(map(_has_words, nodes))
    for _, group in groupby(range(len(nodes)), lambda index: _ends_a_line(nodes[index])):
        line = list(group)
        worded = [index for index in line if _has_words(nodes[index])]
        for index in line:
            position: _Standing = "alone" if has_words or is_an_item else "without words"
            if worded:
                position = "among words" if is_an_item or worded[0] < index < worded[-1] else "at an end"
            if any(_is_a_figure(markdown, picture, position) for picture in _pictures_alone_in(nodes[index])):
                figures.add(index)
    return figures


def _is_a_figure(markdown: MarkdownFile, node: SyntaxTreeNode, position: _Standing) -> bool:
    picture = shown_picture(markdown, node)
    if picture.kind == "game's" or pictures.is_placing(node) or position == "without words":
        return True
    if picture.kind == "unseen":
        return False
    is_a_sign = 0 < picture.height <= _TALLEST_SIGN and picture.width <= COLUMN / 2
    if position == "alone" and typed_caption(node):
        return True
    if pictures.is_beside_the_words(node) or position == "alone":
        return not is_a_sign
    if position == "at an end" and picture.kind == "file":
        return not 0 < picture.width <= COLUMN / 2
    return False


def _pictures_alone_in(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    """List the pictures that a node is, or that a link or emphasis holds with no words."""
    if node.type == "image":
        return [node]
    if not node.children or any(map(_has_words, node.children)):
        return []
    return [picture for child in node.children for picture in _pictures_alone_in(child)]


def _has_words(node: SyntaxTreeNode) -> bool:
    if node.type == "text":
        return bool(node.content.strip())
    if node.type == "image" or _ends_a_line(node):
        return False
    if node.type == "html_inline":
        return not _ONLY_A_LOOK.match(node.content)
    return not node.children or any(map(_has_words, node.children))


def _ends_a_line(node: SyntaxTreeNode) -> bool:
    return node.type in _LINE_ENDS or (node.type == "html_inline" and node.content.lower().startswith("<br"))


def _runs(nodes: Sequence[SyntaxTreeNode], figures: Collection[int]) -> Iterator[tuple[int, int]]:
    """Give the start and the end of each stretch of a paragraph that has figures and no words."""

    def is_in_a_run(index: int) -> bool:
        node = nodes[index]
        return index in figures or _ends_a_line(node) or (node.type == "text" and not node.content.strip())

    for has_no_words, group in groupby(range(len(nodes)), is_in_a_run):
        run = list(group)
        if has_no_words and any(index in figures for index in run):
            yield run[0], run[-1] + 1


def _add_figures(markdown: MarkdownFile, nodes: Sequence[SyntaxTreeNode], place: Place, sections: SectionList) -> None:
    for are_notes, group in groupby(nodes, lambda node: node.type == "embed"):
        if not are_notes:
            shown = [picture for node in group for picture in _pictures_alone_in(node)]
            pictures.add_pictures(markdown, shown, place, sections)
            continue
        for note in group:
            typed = markdown.restored(note.content)
            own_place = markdown.place(note, typed)
            if not (markdown.home and markdown.home.embed(typed, own_place, sections)):
                name, _, _ = name_and_words(typed)[0].partition("#^")  # a block's id means nothing to a reader
                sections.add_paragraph(plain_paragraph(name.strip("#").replace("#", " > "), own_place))


def add_words(
    markdown: MarkdownFile,
    nodes: Sequence[SyntaxTreeNode],
    place: Place,
    sections: SectionList,
    marker: str,
    depth: int,
) -> None:
    paragraph = prose_of(markdown, nodes, place, marker, depth)
    assert isinstance(paragraph.text, Prose)
    if marker[:1].isdigit() and paragraph.text.is_blank:
        paragraph = prose_of(markdown, markdown.alone(NO_WORDS), place, marker, depth)
    sections.add_paragraph(paragraph)
