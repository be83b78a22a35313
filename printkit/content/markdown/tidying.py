"""A run of blocks, without those that print nothing, and with those that belong together made one."""

import re
from collections.abc import Sequence

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.elements import is_contents, is_furniture, note_furniture
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.syntax.attributes import classes_in, is_for_no_reader
from printkit.content.markdown.syntax.lines import COLONS
from printkit.content.markdown.syntax.tokens import LISTS

_CAPTION = re.compile(r"(?:[Tt]able)?: +(?=\S)")
_CONTENTS = (
    r"(?i)[\W\d]*(?:(?:table of )?contents?|toc|index|inhalt(?:sverzeichnis)?|sommaire|table des matières"
    r"|[ií]ndice|sumário|(?:tabla de )?contenidos?|inhoud(?:sopgave)?|spis treści|obsah"
    r"|оглавление|содержание|зміст|目次|目录|目錄|목차)\W*"
)
_UNNAMED_TAB = r"(?:Tab|Onglet|Pestaña|Guia|Tabblad|Вкладка) 1"  # which Google Docs puts above a document


def tidied(markdown: MarkdownFile, blocks: Sequence[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    """A table gets its caption's words as `meta["caption"]`, and the contents their heading as `meta["title"]`."""
    result: list[SyntaxTreeNode] = []
    for block in blocks:
        if _is_unseen(markdown, block):
            continue
        last = result[-1] if result else None
        if last and _is_absorbed(markdown, block, last):
            continue
        while result and _absorbs(markdown, block, result[-1]):
            result.pop()
        result.append(block)
    return result


def is_title_of_contents(block: SyntaxTreeNode) -> bool:
    if block.type not in ("heading", "summary", "paragraph"):
        return False
    return means_contents(re.sub(r"<[^<>]*>|:\w+:", "", block[0].content[:120]))


def means_contents(words: str) -> bool:
    return re.fullmatch(_CONTENTS, words) is not None


def _is_unseen(markdown: MarkdownFile, block: SyntaxTreeNode) -> bool:
    if block.type in ("comment", "footnote_reference"):
        return True
    if block.tag == "h1" and not markdown.dialect.is_in_a_game and re.fullmatch(_UNNAMED_TAB, block[0].content):
        return True
    if block.type == "heading":  # Google Docs leaves empty ones
        return not re.sub(r"[\s*_\\-]|&nbsp;", "", block[0].content)
    if block.type == "paragraph" and block[0].content == "**":  # which a paste from Google Docs leaves
        return not markdown.dialect.is_in_a_game
    if is_furniture(block, markdown.dialect):
        note_furniture(markdown, block)
        return True
    if markdown.dialect.is_pandoc and block.tag == COLONS and "notes" in classes_in(block.attrs):
        message = "Pandoc's notes for a speaker are left out"
        markdown.problems.note(markdown.place(block), message, "to print one, start it with ::: note", message)
        return True
    if block.type in ("tags", "abbreviation") or is_for_no_reader(block.attrs):
        markdown.note_hidden(markdown.place(block))
        return True
    return False


def _is_absorbed(markdown: MarkdownFile, block: SyntaxTreeNode, last: SyntaxTreeNode) -> bool:
    """Tell whether the last block stands for this one too."""
    if last.type == "table" and "caption" not in last.meta:
        return _gives_caption(markdown, block, last)
    if block.type == last.type == "page_break":
        return True
    if _is_a_second_line(markdown, block, last) and not markdown.dialect.is_homebrewery:
        return True
    return is_contents(block) and is_contents(last)


def _absorbs(markdown: MarkdownFile, block: SyntaxTreeNode, last: SyntaxTreeNode) -> bool:
    """Tell whether this block stands for the last one too."""
    if block.type == "table" and "caption" not in block.meta and not is_contents(block):
        return _gives_caption(markdown, last, block)
    if is_contents(block) and is_title_of_contents(last) and "title" not in block.meta:
        block.meta["title"] = last
        return True
    if last.type == "dt" and block.type == "dd" and block.children and block[0].type == "paragraph":
        _put_term_first(last, block[0][0])
        return True
    if _is_a_second_line(markdown, last, block):
        return True
    # In Homebrewery's old marks, a line makes a stat block of a quotation, and a plain list of one with bullets.
    is_marked = block.type in ("blockquote", *LISTS) and last.type == "hr" and last.markup.startswith("_")
    is_in_a_box = block.parent is not None and block.parent.type == "blockquote"
    if is_marked and markdown.dialect.is_homebrewery:
        block.meta["is_plain"] = True
        return not is_in_a_box
    return False


def _is_a_second_line(markdown: MarkdownFile, line: SyntaxTreeNode, heading: SyntaxTreeNode) -> bool:
    """Tell whether a line in a stranger's book stands beside a heading that has one of its own."""
    if markdown.dialect.is_in_a_game:
        return False
    return line.type == "hr" and not line.attrs and heading.tag in ("h1", "h2")


def _gives_caption(markdown: MarkdownFile, block: SyntaxTreeNode, table: SyntaxTreeNode) -> bool:
    caption = block.type == "paragraph" and _CAPTION.match(block[0].content)
    if not caption or not (markdown.dialect.is_pandoc or caption[0].startswith(":")):
        return False
    words = re.sub(r" *\{#[^{}]*\}$", "", block[0].content[caption.end() :])
    table.meta["caption"] = markdown.inline(block, words)
    return True


def _put_term_first(term: SyntaxTreeNode, meaning: SyntaxTreeNode) -> None:
    """Make a term the first line of its meaning, in bold, so that the two are never parted."""
    bold = Token("html_inline", "", 0, content="<b>")
    tokens = [bold, bold.copy(content="</b>"), Token("hardbreak", "br", 0, markup="<br>")]
    start, end, line_break = SyntaxTreeNode(tokens).children
    meaning.children[:0] = [start, *term[0].children, end, line_break]
    meaning.meta["anchors"] += term[0].meta["anchors"]
    if "id" in term.attrs:
        meaning.meta["anchors"].append(str(term.attrs["id"]))
