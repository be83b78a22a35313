"""The colours that a block of HTML gives to the words inside it."""

from markdown_it.tree import SyntaxTreeNode

from printkit.base.color import WHITE, Color, contrast, css_color
from printkit.content.markdown.elements import ground_of
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.syntax.attributes import styles_in
from printkit.content.richtext.wording import quoted

_LEGIBLE = 3.0  # contrast
_MARKED_ON_THEIR_WORDS = ("td", "tr")  # any other block that has a ground is a sidebar


def style_round(markdown: MarkdownFile, node: SyntaxTreeNode) -> str:
    """Give as a style the colours of the nearest blocks round some words. A cell's ground becomes a highlight."""
    blocks = []
    while node.parent and not node.parent.is_root:
        node = node.parent
        blocks.append(node)
    if any(block.type == "th" for block in blocks):  # which has the book's own colours
        return ""
    styled = [block for block in blocks if block.attrs]
    ground = next(filter(None, (ground_of(block) for block in styled if block.type in _MARKED_ON_THEIR_WORDS)), None)
    inked = next((block for block in styled if "color" in styles_in(block.attrs)), None)
    declarations = []
    if ground:
        declarations.append(f"background-color:{_in_hex(ground)}")
    if inked and (ink := _legible_ink(markdown, inked, ground or WHITE)):
        declarations.append(f"color:{_in_hex(ink)}")
    return ";".join(declarations)


def _legible_ink(markdown: MarkdownFile, block: SyntaxTreeNode, ground: Color) -> Color | None:
    typed = styles_in(block.attrs)["color"]
    ink = css_color(typed)
    if ink is None or contrast(ink, ground) >= _LEGIBLE:
        return ink
    message = f"words in {quoted(typed)} would be too faint on paper, so they print in the book's own ink"
    markdown.problems.note(markdown.place(block), message, None, "faint blocks")
    return None


def _in_hex(color: Color) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in (color.red, color.green, color.blue))
