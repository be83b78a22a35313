"""Where a Markdown link leads in a printed book."""

from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import MarkdownFile
from printkit.content.richtext.braces import split_at_expressions
from printkit.content.richtext.paragraphs import INDEX
from printkit.content.richtext.prose import ProsePiece, Verbatim, linked
from printkit.content.richtext.wording import quoted

_OUTSIDE = ("http://", "https://", "mailto:")


def link_pieces(markdown: MarkdownFile, link: SyntaxTreeNode, words: Sequence[ProsePiece]) -> list[ProsePiece]:
    """Give a link's words, with its target."""
    target = markdown.restored(str(link.attrs["href"]))
    if not target.startswith(("#", INDEX, *_OUTSIDE)):
        hint = "link to a heading, as in (#setup), or to a web address that starts with https://"
        if target.startswith("card:"):
            hint = 'to show the card, put a "!" before the square bracket'
        message = f"{quoted(target)} leads nowhere in a printed book"
        markdown.problems.error(markdown.place(link, target), message, hint)
        return list(words)
    target_pieces: list[ProsePiece] = []
    for typed, expression in split_at_expressions(target):
        target_pieces += [Verbatim(typed, typed.replace("*", r"\*")), expression]
    return linked(target_pieces, words)
