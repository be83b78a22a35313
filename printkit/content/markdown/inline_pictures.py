"""A Markdown picture that stands among words."""

from markdown_it.tree import SyntaxTreeNode

from printkit.base.problems import Fault
from printkit.content.markdown.file import MarkdownFile
from printkit.content.richtext.prose import ProsePiece


def picture_pieces(markdown: MarkdownFile, picture: SyntaxTreeNode) -> list[ProsePiece]:
    raise Fault("a picture cannot go here", "give it a paragraph of its own", markdown.place(picture, "!["))
