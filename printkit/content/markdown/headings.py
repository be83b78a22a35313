"""A Markdown heading as a section, or as the book's title."""

import re

from markdown_it.tree import SyntaxTreeNode

from printkit.base.problems import Fault
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Table

_KEYS = re.compile(r" +\{(?:#(?P<id>[^\s{}]+)|(?P<yaml>\w+: .*))\}$")
_OWN_KEYS = ("id", "icon")
_ONLY_WORDS = ("text", "text_special", "strong", "em")


def title_of(markdown: MarkdownFile, heading: SyntaxTreeNode) -> str:
    """Give a heading's words without their emphasis, or nothing if it has more than words."""
    inline = heading[0]
    if markdown.stand_ins.held_in(inline.content) or _KEYS.search(inline.content):
        return ""
    nodes = list(inline.walk(include_self=False))
    if any(node.type not in _ONLY_WORDS for node in nodes):
        return ""
    return markdown.restored("".join(node.content for node in nodes if not node.children))


def add_heading(markdown: MarkdownFile, heading: SyntaxTreeNode, sections: SectionList) -> None:
    place = markdown.place(heading)
    level = heading.tag.removeprefix("h")
    typed = heading[0].content
    given = keys_at(place)
    if keys := _KEYS.search(typed):
        typed = typed[: keys.start()]
        given = _read_keys(markdown, heading, keys)
    title = prose_of(markdown, markdown.inline(heading, typed), place)

    # Only a chapter takes further keys, which go to its own part.
    other_places = {key: key_place for key, key_place in given.key_places.items() if key not in _OWN_KEYS}
    more = Table({key: given.values[key] for key in other_places}, other_places, place)
    is_chapter = level == "1"
    if other_places and not is_chapter:
        key = next(iter(other_places))
        raise Fault(f"this heading takes an id and an icon, but not {quoted(key)}", place=other_places[key])
    own = {key: given.values.get(key) for key in _OWN_KEYS}
    is_wide = is_chapter and not sections.is_sidebar
    sections.add_part("book/heading", place, is_wide, title=title, level=level, more=more, **own)


def _read_keys(markdown: MarkdownFile, heading: SyntaxTreeNode, keys: re.Match[str]) -> Table:
    """Read {#war} or {id: war, icon: sword}."""
    if keys["id"]:
        return keys_at(markdown.place(heading), id=markdown.restored(keys["id"]))
    start = markdown.place(heading, "{" + keys["yaml"].partition(" ")[0])
    given = markdown.yaml(keys[0].strip(), start)
    assert isinstance(given, Table)
    return given
