"""What [[...]] is in a Markdown file, as far as that is known before the game's cards are."""

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.home import Home
from printkit.content.richtext.prose import Citation, ProsePiece
from printkit.content.richtext.typed_citations import name_and_words


def citation_pieces(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    """Give a citation. A note that is embedded where only words can stand is cited too."""
    inside = markdown.restored(node.content)
    name, _ = name_and_words(inside)
    if markdown.home:
        return [Citation(inside, _link_for(name, markdown.home))]
    for piece in markdown.source_pieces:
        if isinstance(piece, Citation) and name_and_words(piece.inside)[0] == name:
            return [Citation(inside, piece.link)]
    return [Citation(inside)]


def _link_for(name: str, home: Home) -> str:
    """Give the target of a name that starts with one of the book's files, or with # for its own."""
    note, _, headings = name.partition("#")
    page = home.chapters.called(note, home.page.path.parent) if note else home.page
    if page is None or (home.is_whole_book and not headings):  # whose own name may well be a heading's too
        return ""
    return home.link_to(page, headings.rpartition("#")[2].strip())
