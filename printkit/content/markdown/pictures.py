"""Markdown's pictures as sections. Its way to write a picture also shows a card, a list, a table or a part."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from printkit.base.known_names import suggest
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.markdown.dialects import PICTURE_ENDING
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Series, Table

LINE_BREAKS = ("softbreak", "hardbreak")

_LISTS = ("components", "contents", "index")
_SIDES = ("left", "right")
_WIDTH = re.compile(r"[0-9.]+(?:%|mm|cm|in|pt)")
# Editors put the file's name in the square brackets, or a size in pixels.
_NOT_A_CAPTION = re.compile(rf"^\S.*{PICTURE_ENDING}$|(?:^|\|)[0-9]+x[0-9]+$|\|[0-9]+$", re.IGNORECASE)


def pictures_in(nodes: Sequence[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    return [node for node in nodes if node.type == "image"]


def is_beside_the_words(picture: SyntaxTreeNode) -> bool:
    return any(word in _SIDES for word in _title(picture).split())


def picture_runs(nodes: Sequence[SyntaxTreeNode]) -> Iterator[tuple[int, int]]:
    """Give the start and the end of each stretch of a paragraph that has pictures and no words."""
    start = 0
    for has_words, group in groupby(nodes, _has_words):
        run = list(group)
        if not has_words and pictures_in(run):
            yield start, start + len(run)
        start += len(run)


def warn_of_pictures_among_words(markdown: MarkdownFile, nodes: Sequence[SyntaxTreeNode]) -> None:
    for before, node, after in zip(nodes, nodes[1:], nodes[2:], strict=False):
        if node.type != "image" or not (_has_words(before) and _has_words(after)):
            continue
        source = str(node.attrs["src"])
        if ":" not in source:
            message = "this picture will print as a figure, and break its sentence in two"
            hint = "for a picture among words, name it among the theme's icons, and write that name as <coin>"
            markdown.problems.warning(markdown.place(node, source), message, hint)


def _has_words(node: SyntaxTreeNode) -> bool:
    if node.type == "text":
        return bool(node.content.strip())
    return node.type not in ("image", *LINE_BREAKS)


def add_pictures(markdown: MarkdownFile, nodes: Sequence[SyntaxTreeNode], place: Place, sections: SectionList) -> None:
    """Add pictures that stand side by side, as one figure."""
    options = []
    for node in nodes:
        options += _options(markdown, node)
    is_wide = "wide" in options
    pictures = []
    for node in nodes:
        source = markdown.restored(str(node.attrs["src"]))
        own_place = markdown.place(node, source)
        scheme, _, name = source.partition(":")
        if scheme == "list":
            add_list(name, own_place, sections)
        elif scheme == "table":
            _add_component_table(name, own_place, is_wide, sections)
        elif scheme == "part":
            sections.add_part(name, own_place, is_wide)
        elif scheme in ("http", "https"):
            raise Fault("printkit fetches no pictures from the web", "save it in the game's folder", own_place)
        else:
            caption = _caption(markdown, node, own_place)
            pictures.append(keys_at(own_place, image=_image_name(source), caption=caption))
    if pictures:
        _add_figure(pictures, options, place, sections)


def add_list(name: str, place: Place, sections: SectionList) -> None:
    """Add the contents, the index or the list of components."""
    if name not in _LISTS:
        raise Fault(f"there is no list called {quoted(name)}", suggest(name, _LISTS), place)
    sections.add_part(f"book/{name}", place, is_wide=True)


def _add_component_table(name: str, place: Place, is_wide: bool, sections: SectionList) -> None:
    component, _, keys = name.partition("#")
    columns = None
    if keys:
        columns = Series(tuple(Scalar(key, place) for key in keys.split(",")), place)
    sections.add(keys_at(place, table=component, columns=columns, wide=is_wide))


def _add_figure(pictures: Sequence[Table], options: Sequence[str], place: Place, sections: SectionList) -> None:
    side = next((option for option in options if option in _SIDES), None)
    width = next((option for option in options if _WIDTH.fullmatch(option)), None)
    figure = keys_at(place, pictures=Series(tuple(pictures), place), side=side, width=width)
    if side:
        sections.add_figure_beside_text(figure)
    else:
        sections.add(keys_at(place, use="book/figure", with_=figure, wide="wide" in options))


def _image_name(source: str) -> str:
    if source.partition(":")[0] == "card":  # its name and its call-outs may have percent signs of their own
        return source.replace("%20", " ")
    return unquote(source)


def _caption(markdown: MarkdownFile, picture: SyntaxTreeNode, place: Place) -> Scalar | None:
    typed = _NOT_A_CAPTION.sub("", picture.content)
    words = picture.children if typed == picture.content else markdown.inline(picture, typed)
    if not words:
        return None
    return prose_of(markdown, words, place)


def _title(picture: SyntaxTreeNode) -> str:
    return str(picture.attrs.get("title", ""))


def _options(markdown: MarkdownFile, picture: SyntaxTreeNode) -> list[str]:
    """List the words of a picture's title, if they all place it."""
    title = _title(picture)
    if all(word in (*_SIDES, "wide") or _WIDTH.fullmatch(word) for word in title.split()):
        return title.split()
    hint = 'to place a picture, write "left", "right" or "wide", and a width such as 30mm or 50%'
    markdown.problems.note(markdown.place(picture, title), "a picture's title is not printed", hint)
    return []
