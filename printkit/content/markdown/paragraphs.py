"""A Markdown paragraph as words and figures. `marker` and `depth` are those of the list's item that it is in."""

from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.base.places import Place
from printkit.content.markdown import pictures
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.section_list import SectionList
from printkit.content.richtext.prose import Prose

SAME_ITEM = "\u00a0"  # the marker of an item's later paragraphs
_NO_WORDS = "\u200b"  # for an item that has only its number to show


def add_paragraph(
    markdown: MarkdownFile,
    nodes: Sequence[SyntaxTreeNode],
    place: Place,
    sections: SectionList,
    marker: str = "",
    depth: int = 0,
) -> None:
    """Add a paragraph. Pictures part the words where they stand, except those that the words run round."""
    own_pictures = pictures.pictures_in(nodes)
    if any(map(pictures.is_beside_the_words, own_pictures)):
        pictures.add_pictures(markdown, own_pictures, place, sections)
        add_words(markdown, [node for node in nodes if node.type != "image"], place, sections, marker, depth)
        return
    pictures.warn_of_pictures_among_words(markdown, nodes)
    position = 0
    for start, end in pictures.picture_runs(nodes):
        if start > 0 or end == len(nodes):  # or else the item's number waits for its words
            add_words(markdown, nodes[position:start], place, sections, marker, depth)
            if marker:
                marker = SAME_ITEM
        pictures.add_pictures(markdown, pictures.pictures_in(nodes[start:end]), place, sections)
        line_ends = [node for node in nodes[position:end] if node.type in pictures.LINE_BREAKS]
        place = markdown.later(place, len(line_ends))
        position = end
    add_words(markdown, nodes[position:], place, sections, marker, depth)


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
        paragraph = prose_of(markdown, markdown.alone(_NO_WORDS), place, marker, depth)
    sections.add_paragraph(paragraph)
