"""Where a Markdown link leads in a printed book."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.home import Home
from printkit.content.richtext.braces import split_at_expressions
from printkit.content.richtext.paragraphs import INDEX
from printkit.content.richtext.prose import ProsePiece, Verbatim, is_blank, linked
from printkit.content.richtext.typed_citations import name_and_words
from printkit.content.richtext.wording import quoted

_OUTSIDE = ("http://", "https://", "mailto:")
_IN_GOOGLE_DOCS = ("#heading=", "#bookmark=")
_OTHER_SCHEME = re.compile(r"[A-Za-z][\w+.-]+:|//")


def link_pieces(markdown: MarkdownFile, link: SyntaxTreeNode, words: Sequence[ProsePiece]) -> list[ProsePiece]:
    """Give a link's words, with its target. One that leads to a page which is not in the book is only words."""
    target = markdown.restored(str(link.attrs.get("href", "")))
    if target.startswith("card:"):
        message = f"{quoted(target)} leads nowhere in a printed book"
        hint = 'to show the card, put a "!" before the square bracket'
        markdown.problems.error(markdown.place(link, target), message, hint)
    if target.startswith(_IN_GOOGLE_DOCS):
        message = "Google Docs did not save where this link leads, so it prints as its words"
        markdown.problems.note(markdown.place(link, target), message, "link to a heading, as in (#setup)", message)
        return list(words)
    if target == "#readme" and not markdown.dialect.is_in_a_game:  # GitHub's name for the top of the page
        return list(words)
    if markdown.dialect.is_notion and not link.children and target.startswith(_OUTSIDE):  # a bookmark
        words = [Verbatim(target, target)]
    if markdown.home:
        target = _in_the_book(target, markdown.home) or target
    has_lost_its_words = bool(link.children) and all(map(is_blank, words))  # as one round a badge has
    if has_lost_its_words or not target.startswith(("#", INDEX, *_OUTSIDE)):
        return list(words)
    target_pieces: list[ProsePiece] = []
    for typed, expression in split_at_expressions(target):
        target_pieces += [Verbatim(typed, typed.replace("*", r"\*")), expression]
    return linked(target_pieces, words)


def leads_into_the_book(markdown: MarkdownFile, node: SyntaxTreeNode) -> bool:
    """Tell whether a node is a link to one of the book's headings or files."""
    home = markdown.home
    if node.type == "citation":
        note, _, _ = name_and_words(markdown.restored(node.content))[0].partition("#")
        return not note or bool(home and home.chapters.called(note, home.page.path.parent))
    if node.type != "link":
        return False
    target = markdown.restored(str(node.attrs.get("href", "")))
    return target.startswith("#") or bool(home and _in_the_book(target, home))


def _in_the_book(target: str, home: Home) -> str | None:
    """Give the target as the book knows it, if it leads to one of the book's files."""
    if page := home.chapters.in_notion(target):
        return home.link_to(page, "")
    if not target or _OTHER_SCHEME.match(target):
        return None
    address, _, fragment = target.partition("#")
    page = home.page
    if address:
        page = home.chapters.at(unquote(address.partition("?")[0]), home.page.path.parent)
    if page is None:
        return None
    return home.link_to(page, fragment)
