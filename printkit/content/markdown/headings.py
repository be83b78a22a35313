"""A Markdown heading as a section, or as the book's title."""

import re
from collections.abc import Iterable, Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.base.problems import Fault
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.content.richtext.emoji import with_emoji
from printkit.content.richtext.html_tags import HTML_TAGS
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Table

_KEYS = re.compile(r" +\{(?P<yaml>\w+: .*)\}$")
_OWN_KEYS = ("id", "icon")
_ONLY_WORDS = ("text", "text_special", "strong", "em")
_IN_A_STRANGERS_TITLE = ("code_inline", "html_inline", "link", "span", "mark", "sup", "sub", "hardbreak", "softbreak")


def title_of(markdown: MarkdownFile, heading: SyntaxTreeNode) -> str:
    """Give a heading's words without their emphasis, or nothing if it has more than words."""
    inline = heading[0]
    if markdown.stand_ins.held_in(inline.content) or _KEYS.search(inline.content):
        return ""
    allowed: tuple[str, ...] = _ONLY_WORDS
    if not markdown.dialect.is_in_a_game:
        allowed += _IN_A_STRANGERS_TITLE
    elif "id" in heading.attrs:
        return ""
    nodes = list(inline.walk(include_self=False))
    if any(node.type not in allowed or _is_an_icon(node) for node in nodes):
        return ""
    return plain_words(markdown, inline.children)


def _is_an_icon(node: SyntaxTreeNode) -> bool:
    return node.type == "html_inline" and node.content.strip("</>").partition(" ")[0] not in HTML_TAGS


def plain_words(markdown: MarkdownFile, nodes: Iterable[SyntaxTreeNode]) -> str:
    """Give some words without their emphasis, tags, pictures and footnotes."""
    return " ".join(with_emoji(markdown.restored("".join(map(_words_of, nodes)))).split())


def _words_of(node: SyntaxTreeNode) -> str:
    if node.type in ("html_inline", "image", "footnote_ref"):
        return ""
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return "".join(map(_words_of, node.children)) or node.content


def add_heading(markdown: MarkdownFile, heading: SyntaxTreeNode, sections: SectionList, number: str = "") -> None:
    """`number` is that of the list's item that the heading starts."""
    place = markdown.place(heading)
    level = heading.tag.removeprefix("h")
    words: Sequence[SyntaxTreeNode] = heading[0].children
    given = keys_at(place, id=markdown.restored(str(heading.attrs.get("id", ""))))
    if keys := _KEYS.search(heading[0].content):
        words = markdown.inline(heading, heading[0].content[: keys.start()])
        given = _read_keys(markdown, heading, keys)
    if not markdown.dialect.is_in_a_game and [node.type for node in words if node.children or node.content] == [
        "strong"
    ]:
        words = next(node for node in words if node.children).children  # as Google Docs saves every heading
    sections.name_next(*heading[0].meta["anchors"])
    if "id" not in given.values:
        unnumbered = plain_words(markdown, words) if number else ""
        given = keys_at(place, **given.values, id=markdown.restored(sections.take_name()) or unnumbered)
    if any(node.type == "citation" and "|" in markdown.restored(node.content) for node in words):
        # Obsidian's name for it has both parts of [[note|words]].
        sections.name_next(" ".join(re.sub(r"[\[\]|#]", " ", markdown.restored(heading[0].content)).split()))
    if number:
        words = [*markdown.alone(f"{number}&#32;"), *words]
    title = prose_of(markdown, words, place)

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
    """Read {id: war, icon: sword}."""
    start = markdown.place(heading, "{" + keys["yaml"].partition(" ")[0])
    given = markdown.yaml(keys[0].strip(), start)
    assert isinstance(given, Table)
    return given
