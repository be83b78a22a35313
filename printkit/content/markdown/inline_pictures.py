"""A Markdown picture that stands among words."""

from markdown_it.tree import SyntaxTreeNode

from printkit.base.problems import Fault
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.shown_pictures import ShownPicture, shown_picture, typed_caption
from printkit.content.richtext.html_tags import picture_text
from printkit.content.richtext.paragraphs import Span
from printkit.content.richtext.prose import PictureInLine, ProsePiece, Verbatim

_CARD_IN_A_LINE = "22mm"


def picture_pieces(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    source = markdown.restored(str(node.attrs.get("src", "")))
    for piece in markdown.source_pieces:  # a translation shows what its source did
        if isinstance(piece, PictureInLine) and piece.source == source:
            return [piece]
    picture = shown_picture(markdown, node)
    if picture.kind == "unseen":
        return []
    if picture.kind == "absent":
        label = markdown.restored(typed_caption(node)).strip() or picture.name
        return [Verbatim(f"[{label}]", f"\\[{label}]")]
    if picture.kind == "game's" and not picture.name.startswith("card:"):
        raise Fault("this cannot stand among words", "give it a paragraph of its own", picture.place)
    span = Span(picture_text(picture.name, _width(picture), "", ""), picture.place, is_icon=True)
    return [PictureInLine(source, span, picture.width)]


def _width(picture: ShownPicture) -> str:
    if picture.share:
        return f"{picture.share:.0%}"
    if picture.width:
        return f"{picture.width:.2f}pt"
    if picture.kind == "game's":
        return _CARD_IN_A_LINE
    return ""
