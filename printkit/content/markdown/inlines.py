"""The words of a Markdown paragraph, with their emphasis and links, as the pieces of a `Prose`."""

import re
from collections.abc import Iterable, Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.markdown import dialects
from printkit.content.markdown.file import COMMENT, MarkdownFile
from printkit.content.markdown.inline_pictures import picture_pieces
from printkit.content.markdown.links import link_pieces
from printkit.content.richtext.prose import Prose, ProseMark, ProsePiece, Verbatim, is_blank
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar

_STATEMENT = re.compile(r"\{%[-+]?\s*((?:end)?(?:for|if))\b")
_EMPHASIS = {
    "strong": (ProseMark.BOLD, ProseMark.BOLD_END),
    "em": (ProseMark.ITALIC, ProseMark.ITALIC_END),
    "s": (ProseMark.STRUCK, ProseMark.STRUCK_END),
}
# The signs that could start an icon, an entity or an expression, and the star, which a symbol could pair with.
_SIGNS: dict[str, ProsePiece] = {
    "*": Verbatim("*", r"\*"),
    "<": Verbatim("<", r"\<"),
    "&": Verbatim("&", "&amp;"),
    "{": ProseMark.BRACE,
}
_SIGN_IN_CODE = re.compile(r"([*<{]|&(?=#?\w+;|$))")
_SIGN_IN_WORDS = re.compile(r"(\*|\{(?=#))")
_LINE_BREAK: list[ProsePiece] = ["\n", ProseMark.LINE_START]


def prose_of(
    markdown: MarkdownFile, nodes: Iterable[SyntaxTreeNode], place: Place, marker: str = "", depth: int = 0
) -> Scalar:
    """Make one paragraph of inline nodes."""
    pieces = _pieces(markdown, nodes)
    _check_statements(pieces, place)
    prose = Prose.of([ProseMark.LINE_START, *_without_first_spaces(pieces)], marker, depth)
    return Scalar(prose, place, quoted=True)


def prose_of_code(markdown: MarkdownFile, code: str, place: Place) -> Scalar:
    """Make one paragraph of a block of code, with its lines and its indents."""
    pieces: list[ProsePiece] = []
    for line in markdown.restored(code).expandtabs(4).splitlines():
        pieces += _LINE_BREAK
        pieces += _as_typed(line.replace("  ", "\u00a0 "))
    return Scalar(Prose.of(pieces[1:]), place, quoted=True)


def translated_prose(source: Prose, translation: Scalar, problems: Problems) -> Scalar:
    """Read the translation of a paragraph, which stands in another file. Its line breaks are kept."""
    found = Problems()
    try:
        markdown = MarkdownFile(SourceFile("", ()), found)
        pieces = _pieces(markdown, markdown.alone(translation.text.replace("\n", "\\\n")))
        _check_statements(pieces, translation.place)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, translation.place) from None
    for problem in found.in_file_order():
        problems.report(problem.severity, translation.place, problem.message, problem.hint)
    in_one_place = [piece for piece in _without_first_spaces(pieces) if piece is not ProseMark.NEXT_LINE]
    prose = Prose.of([ProseMark.LINE_START, *in_one_place], source.marker, source.depth)
    return Scalar(prose, translation.place, quoted=True)


def _without_first_spaces(pieces: Sequence[ProsePiece]) -> list[ProsePiece]:
    """Drop the spaces that are left where a picture stood before the words."""
    start: list[ProsePiece] = []
    for index, piece in enumerate(pieces):
        if not is_blank(piece):
            first = piece.lstrip(" ") if isinstance(piece, str) else piece
            return [*start, first, *pieces[index + 1 :]]
        if isinstance(piece, ProseMark):
            start.append(piece)
    return start


def _check_statements(pieces: Iterable[ProsePiece], place: Place) -> None:
    statements = _STATEMENT.findall(" ".join(piece for piece in pieces if isinstance(piece, str)))
    hints = {
        "for": "for a list of cards, write ![](table:DECK#name,text); for more, use a part of your own",
        "if": "give each paragraph its own pair",
    }
    for word, hint in hints.items():
        if statements.count(word) != statements.count(f"end{word}"):
            raise Fault(f"{{% {word} %}} and its {{% end{word} %}} must be in the same paragraph", hint, place)


def _pieces(markdown: MarkdownFile, nodes: Iterable[SyntaxTreeNode]) -> list[ProsePiece]:
    pieces: list[ProsePiece] = []
    for node in nodes:
        pieces += _pieces_of_node(markdown, node)
    return pieces


def _pieces_of_node(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    match node.type:
        case "text":
            return _text(markdown, node)
        case "text_special":  # an escape or an entity
            is_no_escape = node.content.startswith("\\") and len(node.content) > 1
            if is_no_escape and node.next_sibling:
                _warn_of_marks(markdown, node, node.content + node.next_sibling.content.partition(" ")[0])
            return _as_typed(node.content)
        case "code_inline":
            return _as_typed(markdown.restored(node.content))
        case "html_inline":  # an icon, a style or a tag
            return [markdown.restored(COMMENT.sub("", node.content))]
        case "softbreak":
            return [ProseMark.NEXT_LINE, " "]
        case "hardbreak":
            return [ProseMark.NEXT_LINE, *_LINE_BREAK]
        case "strong" | "em" | "s":
            start, end = _EMPHASIS[node.type]
            return [start, *_pieces(markdown, node.children), end]
        case "link":
            return link_pieces(markdown, node, _pieces(markdown, node.children))
    return picture_pieces(markdown, node)


def _text(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    stretches = dialects.LOOSE_BOLD.split(node.content)  # plain and bold by turns
    _warn_of_marks(markdown, node, "".join(stretches))
    pieces: list[ProsePiece] = []
    for index, stretch in enumerate(stretches):
        words = []
        for piece in _split_at_signs(stretch, _SIGN_IN_WORDS):
            words.append(markdown.restored(piece) if isinstance(piece, str) else piece)
        if index % 2 == 1:
            words = [ProseMark.BOLD, *words, ProseMark.BOLD_END]
        pieces += words
    return pieces


def _as_typed(text: str) -> list[ProsePiece]:
    """Give words in which nothing is an icon or an expression."""
    return _split_at_signs(text, _SIGN_IN_CODE)


def _split_at_signs(text: str, sign: re.Pattern[str]) -> list[ProsePiece]:
    pieces: list[ProsePiece] = []
    for index, part in enumerate(sign.split(text)):
        is_a_sign = index % 2 == 1
        pieces.append(_SIGNS[part] if is_a_sign else part)
    return pieces


def _warn_of_marks(markdown: MarkdownFile, node: SyntaxTreeNode, words: str) -> None:
    for mark, hint in dialects.unread(words):
        typed = markdown.restored(mark)
        markdown.problems.warning(markdown.place(node, typed), f"{quoted(typed)} will print as it is typed", hint)
