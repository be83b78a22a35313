"""How HTML's tags are spelled, and which of them printkit knows."""

import re

from printkit.base.limits import MOST_NESTING
from printkit.base.problems import Fault
from printkit.content.richtext.entities import with_signs

PART = "html-part"  # the tag that carries the style of a paragraph, an item or a cell to its words
PICTURE = "img "  # starts the text of an icon's span that is a picture

LIST_TAGS = ("ul", "ol")
HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
TABLE_TAGS = ("table", "caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr", "th", "td")
LINE_TAGS = ("div", "center", "dl", "dt", "dd", "pre", "section", "article", "figure", "figcaption")
BLOCK_TAGS = ("p", "li", "blockquote", *LIST_TAGS, *HEADING_TAGS, *TABLE_TAGS, *LINE_TAGS)
VALUE_TAGS = ("color", "size", "align", "mark", "font")  # which Unity writes as <color=red>
WORD_TAGS = (
    *("b", "strong", "i", "em", "u", "s", "sup", "sub", "span", "a", "small", "big", "del", "strike", "ins"),
    *("code", "tt", "kbd", "samp", "cite", "dfn", "var", "abbr", "nobr", "ruby", "rb", "rt", "rp"),
)
HTML_TAGS = frozenset((*BLOCK_TAGS, *VALUE_TAGS, *WORD_TAGS, PART, "img", "hr", "br", "wbr"))

VALUE = r"""(?:"[^"]*+"|'[^']*+'|(?:[^\s"'<>/]|/(?!>))++)"""
# Only these may stand with no value, or "a <b and c> d" would hold a tag.
_SWITCH = r"(?i:nowrap|noshade|hidden|border|alt|controls|reversed|compact|data-[\w-]{1,60})(?![\w=-])"
HTML_ATTRIBUTES = rf"(?:\s++(?:[\w:-]{{1,60}}+\s*+=\s*+{VALUE}|{_SWITCH})){{0,40}}+"
_ATTRIBUTE = rf"([\w:-]{{1,60}}+)(?:\s*+=\s*+({VALUE}))?"
_STYLING = r"(?i)\s(?:style|class|align|color|bgcolor|size|face|foreground|background|weight)\s*=|\shidden\b"
_SIGN_OF_BLOCKS = rf"(?i)<(?:/?(?:{'|'.join(BLOCK_TAGS)}|style|meta|o:p)[\s>]|!--)"


def refuse_deep_tags(depth: int) -> None:
    if depth > MOST_NESTING:
        raise Fault(f"this text has tags inside one another more than {MOST_NESTING} deep", "close some of them")


def may_have_blocks(text: str) -> bool:
    return re.search(_SIGN_OF_BLOCKS, text) is not None


def has_styling(attributes: str) -> bool:
    """Tell whether any of a tag's attributes could bear on how its words look."""
    return re.search(_STYLING, attributes) is not None


def attributes_in(typed: str) -> dict[str, str]:
    """Read what follows a tag's name. The names are in small letters, and the values have their entities read."""
    attributes: dict[str, str] = {}
    for name, value in re.findall(_ATTRIBUTE, typed):
        attributes.setdefault(name.lower(), with_signs(_unquoted(value)).strip())
    return attributes


def _unquoted(value: str) -> str:
    if value.startswith(('"', "'")):
        return value[1:-1]
    return value


def escaped(value: str) -> str:
    """Spell a value so that it can stand between an attribute's quotes."""
    return value.replace("&", "&amp;").replace('"', "&quot;")


def picture_text(source: str, width: str = "", height: str = "", alt: str = "") -> str:
    """Give the text of an icon's span that is this picture. Between < and >, it is the picture's tag."""
    given = {"src": source, "width": width, "height": height, "alt": alt}
    return PICTURE + " ".join(f'{name}="{escaped(value)}"' for name, value in given.items() if value)


def picture_sources(text: str) -> list[tuple[int, int]]:
    """Find where the file of each <img> is named in a text."""
    found = []
    for tag in re.finditer(rf"(?i)(?<!\\)<img({HTML_ATTRIBUTES})\s*/?>", text):
        for attribute in re.finditer(_ATTRIBUTE, tag[1]):
            if attribute[1].lower() == "src" and attribute[2]:
                name = _unquoted(attribute[2])
                start = tag.start(1) + attribute.start(2) + attribute[2].index(name)
                found.append((start, start + len(name)))
    return found
