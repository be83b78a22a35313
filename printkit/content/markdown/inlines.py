"""The words of a Markdown paragraph, with their emphasis and links, as the pieces of a `Prose`."""

import re
from collections.abc import Iterable, Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.base.hints import Hint
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.markdown import dialects
from printkit.content.markdown.citations import citation_pieces
from printkit.content.markdown.colors import style_round
from printkit.content.markdown.elements import is_furniture, note_furniture
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inline_pictures import picture_pieces
from printkit.content.markdown.links import link_pieces
from printkit.content.markdown.maths import maths_as_markup
from printkit.content.markdown.syntax.inline_tags import is_an_icon, span_tags
from printkit.content.markdown.unread import KEEP_THE_MARKS, unread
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
    ":": Verbatim(":", ":"),
}
_SIGN_IN_CODE = re.compile(r"([*<{]|&(?=#?\w+;|$)|:(?=[\w+-]+:))")
_SIGN_IN_WORDS = re.compile(r"(\*|\{(?=#))")
_SIGN_IN_A_STRANGERS_WORDS = re.compile(r"(\*|\{|<(?!\ue000))")
_ENDS_OF_MATHS = {"\\(": "\\)", "\\[": "\\]"}
_LINE_BREAK: list[ProsePiece] = ["\n", ProseMark.LINE_START]


def prose_of(
    markdown: MarkdownFile, nodes: Sequence[SyntaxTreeNode], place: Place, marker: str = "", depth: int = 0
) -> Scalar:
    """Make one paragraph of inline nodes."""
    pieces = _pieces(markdown, nodes)
    _check_statements(pieces, place)
    pieces = _without_first_spaces(pieces)
    if not all(map(is_blank, pieces)) and (style := style_round(markdown, nodes[0])):
        pieces = [f'<span style="{style}">', *pieces, "</span>"]
    prose = Prose.of([ProseMark.LINE_START, *pieces], marker, depth)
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
        markdown.source_pieces = source.pieces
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
            if is_no_escape and node.content[1].isalpha() and node.next_sibling:
                _warn_of_marks(markdown, node, node.content + node.next_sibling.content.partition(" ")[0])
            return _as_typed(node.content)
        case "code_inline":
            return _code(markdown, node)
        case "html_inline":  # an icon, a style or a tag
            return [markdown.restored(node.content)]
        case "softbreak":
            return [ProseMark.NEXT_LINE, " "]
        case "hardbreak" if node.markup == "<br>":
            return _LINE_BREAK
        case "hardbreak":
            return [ProseMark.NEXT_LINE, *_LINE_BREAK]
        case "strong" | "em" | "s":
            start, end = _EMPHASIS[node.type]
            return [start, *_pieces(markdown, node.children), end]
        case "link":
            return link_pieces(markdown, node, _pieces(markdown, node.children))
        case "citation" | "embed":
            return citation_pieces(markdown, node)
        case "image":
            return picture_pieces(markdown, node)
    return _pieces_of_another_programs_mark(markdown, node)


def _pieces_of_another_programs_mark(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    match node.type:
        case "mark" | "sub" | "sup":
            return [f"<{node.type}>", *_pieces(markdown, node.children), f"</{node.type}>"]
        case "span" if is_furniture(node, markdown.dialect):
            note_furniture(markdown, node)
            return []
        case "span":
            start, end = span_tags(node.attrs)
            return [start, *_pieces(markdown, node.children), end]
        case "footnote_ref":
            is_after_another = node.meta.get("follows_a_note", False)
            comma = "," if is_after_another else ""
            return [f"<sup>{comma}{markdown.footnotes.number_of(node)}</sup>"]
        case "math_inline" | "math_inline_double" | "math_block" | "math_block_label":
            return _maths(markdown, node)
        case "placeholder":
            hint = (
                "if it is meant for an icon, printkit icons lists them; to keep the brackets, put \\ before the first"
            )
            _warn_of(markdown, node, node.content, Hint(hint, on_page="to keep the brackets, put \\ before the first"))
    return _as_typed(markdown.restored(node.content))


def _code(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    """Give words between backticks, which may be for one of Obsidian's plug-ins to work out."""
    typed = markdown.restored(node.content)
    if markdown.dialect.is_obsidian:
        if roll := re.fullmatch(r"dice: ?([0-9d +*/-]+)(?:\|.*)?", typed):
            return _as_typed(roll[1])
        if re.match(r"\$= ?\w|= ?(?:this\.|\[\[)|dice(?:-mod|\+)?:|(?:INPUT|VIEW|BUTTON)\[", typed):
            _warn_of(markdown, node, typed, "printkit runs no plug-ins, so type the words in its place")
    return _as_typed(typed)


def _maths(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    tex = " ".join(markdown.restored(node.content).strip("`").split())
    if not markdown.stand_ins.held_in(node.content) and (markup := maths_as_markup(tex)):
        return [markup]
    typed = f"{node.markup}{tex}{_ENDS_OF_MATHS.get(node.markup, node.markup)}"
    _warn_of(markdown, node, typed, "printkit sets only simple maths, so write it with signs, or make a picture of it")
    return _as_typed(typed)


def _text(markdown: MarkdownFile, node: SyntaxTreeNode) -> list[ProsePiece]:
    stretches = dialects.LOOSE_BOLD.split(node.content)  # plain and bold by turns
    _warn_of_marks(markdown, node, "".join(stretches))
    signs = _SIGN_IN_WORDS
    if not markdown.dialect.is_in_a_game and not any(map(is_an_icon, re.findall(r"<([0-9][\w-]{1,40})", node.content))):
        signs = _SIGN_IN_A_STRANGERS_WORDS
    pieces: list[ProsePiece] = []
    for index, stretch in enumerate(stretches):
        if index % 2 == 1 and stretch.startswith(" ") and stretches[index - 1].endswith(" "):
            stretch = stretch.lstrip(" ")
            if stretches[index + 1].startswith((" ", ",", ".")):
                stretch = stretch.rstrip(" ")
        words = []
        for piece in _split_at_signs(stretch, signs):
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
    for mark, hint in unread(words, markdown.dialect):
        _warn_of(markdown, node, mark, f"{hint}; {KEEP_THE_MARKS}")


def _warn_of(markdown: MarkdownFile, node: SyntaxTreeNode, mark: str, hint: str) -> None:
    typed = markdown.restored(mark)
    message = f"{quoted(typed)} will print as it is typed"
    markdown.problems.warning(markdown.place(node, typed), message, hint, cause=str(hint))
