"""What an element of HTML, or a block of Pandoc's or Homebrewery's, is for, by its tag, its classes and its style."""

import re
from itertools import takewhile

from markdown_it.tree import SyntaxTreeNode

from printkit.base.color import WHITE, Color, css_color
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.programs.signs import Dialect
from printkit.content.markdown.syntax.attributes import classes_in, styles_in
from printkit.content.markdown.syntax.lines import COLONS

_LABELS = (
    *("note", "tip", "important", "warning", "caution", "example", "info", "danger", "hint", "attention"),
    *("question", "success", "rule", "variant"),
)
_BOXES = (
    *("descriptive", "monster", "quote", "sidebar", "aside", "box", "callout", "alert", "notice", "admonition"),
    *("infobox", "boxed", "panel", "readaloud", "read-aloud", "statblock"),
)
_BREWED_FURNITURE = {"pagenumber", "footnote", "watermark", "logo"}
_LONGEST_FOOT = 120  # characters
_MOST_ON_A_COVER = 12  # blocks
_PAGE_BREAKS = {"page-break", "pagebreak", "page_break", "newpage", "new-page", "clearpage"}
_BREAKS = {"always": "page", "page": "page", "left": "page", "right": "page", "column": "column"}
_ALIGNS = ("left", "center", "right")


def is_furniture(node: SyntaxTreeNode, dialect: Dialect) -> bool:
    """Tell whether it is a page's number or its running foot, for which the book has its own."""
    if not dialect.is_homebrewery or classes_in(node.attrs).isdisjoint(_BREWED_FURNITURE):
        return False
    if node.type == "element" and len(node.children) > 1:  # its end was forgotten
        return False
    if node.type == "element" and _is_on_the_cover(node):  # where it holds the blurb
        return False
    return sum(len(inner.content) for inner in node.walk() if inner.type == "text") <= _LONGEST_FOOT


def _is_on_the_cover(node: SyntaxTreeNode) -> bool:
    cover = list(takewhile(lambda block: block.type != "page_break", node.siblings[:_MOST_ON_A_COVER]))
    paragraphs = [block[0].content for block in cover if block.type == "paragraph"]
    return node in cover and any("{{frontCover" in words for words in paragraphs)


def note_furniture(markdown: MarkdownFile, node: SyntaxTreeNode) -> None:
    message = "the page numbers and running feet that are typed in this file are left out"
    markdown.problems.note(markdown.place(node), message, "the book has its own", message)


def is_contents(node: SyntaxTreeNode) -> bool:
    if "toc" not in classes_in(node.attrs):
        return node.type == "contents" or "is_contents" in node.meta
    lines = [inner for inner in node.walk() if inner.type == "inline"]
    entries = [line for line in lines if "#" in line.content]
    return len(lines) <= 2 * len(entries) + 1


def label_of(node: SyntaxTreeNode) -> str | None:
    """Give the label of the sidebar that an element is, which may be empty, or None if it is no sidebar."""
    classes = classes_in(node.attrs)
    words = {word for name in classes for word in re.split("[-_]+", name)} | classes
    label = next((label for label in _LABELS if label in words), None)
    if label and (node.tag == COLONS or node.type == "admonition"):
        return label
    if node.type == "admonition":
        return str(node.meta["tag"])
    if label or node.tag in ("aside", "details", "fieldset") or not words.isdisjoint(_BOXES) or ground_of(node):
        return ""
    return None


def callout_of(node: SyntaxTreeNode) -> str | None:
    """Give the label, which may be empty, that a class such as {: .warning } gives to a paragraph or a quotation."""
    classes = classes_in(node.attrs)
    if label := next((label for label in _LABELS if label in classes), None):
        return label
    if any(name == "highlight" or name.startswith("notice") for name in classes):
        return ""
    return None


def ground_of(node: SyntaxTreeNode) -> Color | None:
    """Give the colour behind a block, unless that is the paper's."""
    styles = styles_in(node.attrs)
    typed = styles.get("background-color") or styles.get("background") or str(node.attrs.get("bgcolor", ""))
    ground = css_color(typed) if typed else None
    if ground is None or ground == WHITE or not ground.alpha:
        return None
    return ground


def alignment_of(node: SyntaxTreeNode) -> str:
    if node.tag == "center":
        return "center"
    classes = {name.removeprefix("text-").removesuffix("ed") for name in classes_in(node.attrs)}
    given = [styles_in(node.attrs).get("text-align"), str(node.attrs.get("align", "")).lower()]
    if "center" in classes or "centre" in classes:
        given.append("center")
    return next((align for align in given if align in _ALIGNS), None) or ""


def break_at(node: SyntaxTreeNode, side: str) -> str:
    """Tell whether a "page" or a "column" starts on that side of a block, which is "before" or "after"."""
    if not node.attrs:
        return ""
    if side == "before" and not classes_in(node.attrs).isdisjoint(_PAGE_BREAKS):
        return "page"
    styles = styles_in(node.attrs)
    return _BREAKS.get(styles.get(f"page-break-{side}") or styles.get(f"break-{side}", ""), "")
