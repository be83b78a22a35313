"""What is read from a paragraph or a heading as a whole: before its words are parsed, and after."""

import re
from collections.abc import Sequence
from itertools import pairwise

from markdown_it.common.utils import normalizeReference
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from printkit.content.markdown.programs.signs import Dialect
from printkit.content.markdown.programs.unprinted import EMPTY_COMMENT
from printkit.content.markdown.syntax.attributes import ATTRIBUTE_LIST, listed_attributes

_BREAKS = ("softbreak", "hardbreak")
_BLOCK_ID = r" \^(?=[0-9-]*[A-Za-z]|[0-9]{6})([A-Za-z0-9-]{4,40})$"
# An entry of the contents that Google Docs or Word made, with its old page number.
_OLD_ENTRY = r"[ *]*\[.{1,300}(?:(?:\t|  )[0-9]{1,3}\**| \[[0-9]{1,3}\]\(#\S*\)|\t\**\[\**[0-9]{1,3}\**)\]\(#\S*\)[ *]*"
_LABEL = r"\*\*[^*\n]{1,40}(?::\*\*|\*\*:)|[A-ZÀ-ÞА-Я]\w{0,20}(?: \w{1,20}){0,2}: "
_NOTION_PAGE = r" \((?:https://www\.notion\.so/)?[^\s\[\]]{0,400}[0-9a-f]{32}(?:\.md|\.csv|\?pvs=[0-9]+)?\)"
_TYPED_MARKER = r" *(?:[•◦▪●–]|[0-9]{1,3}(?:[.)]|(?:\.[0-9]{1,3}){1,4}\.?))[ \t]| *(?:[-•]|[0-9]{1,2}[.)])[^\W\d_]{2}"
_JUSTIFIED = {":-:": "center", "-:": "right", ":-": "left"}
_NO_DASHES = r"----|://|\w@\w|--:? ?\| ?:?--|\+---"
_DASHES = (("---", "—"), ("--", "–"), ("...", "…"))


def read_edges(dialect: Dialect, state: StateCore) -> None:
    """Take the marks off the ends of each heading and paragraph. This is a rule for markdown-it."""
    for opening, inline in pairwise(state.tokens):
        if inline.type != "inline":
            continue
        if opening.type == "heading_open":
            _heading_attributes(opening, inline)
        elif opening.type in ("td_open", "th_open") and dialect.is_homebrewery:
            inline.content = inline.content.removesuffix("^").rstrip()  # which joins it to the cell above
        elif opening.type == "paragraph_open":
            _paragraph_marks(opening, inline, dialect)


def name_headings(state: StateCore) -> None:
    """Let [Combat] be a link to the heading of that name, as Pandoc does. This is a rule for markdown-it."""
    references = state.env.setdefault("references", {})
    for opening, inline in pairwise(state.tokens):
        if opening.type == "heading_open" and re.fullmatch(r"[^\W\d][\w ]{2,80}", inline.content):
            name = opening.attrs.get("id") or "-".join(inline.content.lower().split())
            definition = {"href": f"#{name}", "title": "", "map": opening.map}
            references.setdefault(normalizeReference(inline.content), definition)


def _heading_attributes(opening: Token, inline: Token) -> None:
    words = inline.content.removesuffix(EMPTY_COMMENT).rstrip()
    start = words.rfind("{")
    if start >= 0 and re.fullmatch(ATTRIBUTE_LIST, words[start:]) and not words.endswith(("\\", "]", ")"), 0, start):
        opening.attrs.update(listed_attributes(words[start:]))
        inline.content = words[:start].rstrip()


def _paragraph_marks(opening: Token, inline: Token, dialect: Dialect) -> None:
    text = inline.content
    block_id = re.search(_BLOCK_ID, text[-45:])
    if block_id and dialect.is_a_blocks_id(block_id[1]):
        opening.attrs["id"] = block_id[1]
        text = text.removesuffix(block_id[0])
    if "](#" in text and all(re.fullmatch(_OLD_ENTRY, line) for line in text.split("\n")):
        opening.attrs["class"] = "toc"
        text = ""
    if not dialect.is_in_a_game and len(re.findall(f"(?m)^(?:{_TYPED_MARKER})", text)) > 1:
        text = re.sub(rf"(?<![\\\n])\n(?={_TYPED_MARKER})", "  \n", text)  # a list that Markdown does not know
    if dialect.is_notion:
        text = re.sub(_NOTION_PAGE, "", text)  # the address after a page's name, in a line of properties
    if dialect.is_obsidian:
        text = re.sub(r"(?m)^([\w *]{1,40}):: ", r"\1: ", text)  # a field, as the Dataview plug-in has them
        text = re.sub(r"(?<!\[)\[([\w ]{1,40}):: ([^\[\]\n]{1,200})\](?![(\]])", r"\1: \2", text)
    if dialect.is_homebrewery:
        sign, _, words = text.partition(" ")
        if sign in _JUSTIFIED:
            opening.attrs["align"] = _JUSTIFIED[sign]
            text = words
        text = _with_definitions_parted(re.sub(r":{1,20}>", " ", text))
    inline.content = text


def _with_definitions_parted(text: str) -> str:
    """Give each of Homebrewery's "term :: meaning" a line of its own."""
    if "::" not in text:
        return text
    parts = []
    for line, following in pairwise([*text.split("\n"), ""]):
        words = " ".join(line.replace("::", " ", 1).split())
        if "::" in line or "::" in following:
            words += "  "  # which is Markdown's line break
        parts.append(words)
    return "\n".join(parts).strip()


def keeps_line_ends(text: str, dialect: Dialect) -> bool:
    """Tell whether each line of a paragraph is a line in print, as in Obsidian, unless the file is merely wrapped."""
    if dialect.is_notion:
        return True
    if not dialect.is_obsidian:
        return False
    joints = [pair for pair in pairwise(text.split("\n")) if pair[0][:1].isalpha() and pair[1][:1].isalpha()]
    wrapped = [line for line, following in joints if 50 < len(line) < 130 and following[0].islower()]
    return len(wrapped) * 3 <= len(joints)


def has_labelled_lines(text: str) -> bool:
    """Tell whether each line starts with a label such as **Players:**, so that they cannot be meant to run on."""
    return "\n" in text and all(re.match(_LABEL, line.lstrip()) for line in text.split("\n"))


def with_breaks_tidied(tokens: Sequence[Token]) -> list[Token]:
    """Make one break of a <br> and the line end beside it, and drop the breaks that start or end a paragraph."""
    tidied: list[Token] = []
    for token in tokens:
        is_room = token.type in _BREAKS or (token.type == "text" and not token.content.strip(" "))
        if is_room and not tidied:
            continue
        if tidied and tidied[-1].markup == "<br>" and is_room and token.markup != "<br>":
            if token.type in _BREAKS:
                tidied[-1] = Token("hardbreak", "br", 0)
            continue
        if token.markup == "<br>" and tidied[-1].type == "softbreak":
            tidied[-1] = Token("hardbreak", "br", 0)
            continue
        tidied.append(token)
    while tidied and tidied[-1].type in _BREAKS:
        tidied.pop()
    return tidied


def close_up_spaces(tokens: Sequence[Token]) -> None:
    """Make one space of several, as a browser does. They are left where a comment or a tag was taken out."""
    follows_a_space = False
    for token in tokens:
        if token.type == "text":
            words = token.content
            if follows_a_space:
                words = token.content.lstrip(" ")
            token.content = re.sub("[ \t]+", " ", words)
            follows_a_space = token.content.endswith(" ") or (follows_a_space and not words)
        else:
            follows_a_space = token.type in _BREAKS


def set_dashes(tokens: Sequence[Token]) -> None:
    """Make dashes of hyphens, except in addresses, in lines to write on and in what is left of a table."""
    for token in tokens:
        if token.type == "text" and not re.search(_NO_DASHES, token.content):
            for typed, sign in _DASHES:
                token.content = token.content.replace(typed, sign)


def set_dashes_between_words(tokens: Sequence[Token]) -> None:
    """Make a dash of three hyphens that join two words, which mean nothing else in any program."""
    for token in tokens:
        if token.type == "text" and "---" in token.content and not re.search(_NO_DASHES, token.content):
            token.content = re.sub(r"(?<=\w)---(?=\w)", "—", token.content)
