"""The card dialect of rich text, as paragraphs of spans. Whatever is not plainly markup stays as typed.

`blocks.py` finds its paragraphs and `inline.py` their spans. Neither is loaded until some text has a sign of markup.
"""

import re
from collections.abc import Collection

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.richtext.paragraphs import Paragraph, Span, spans_in

# An underscore or a tilde counts only where emphasis could open, so that a file's name or a blank is plain text.
ANY_MARKUP = re.compile(r"[*<\\\n&#_~](?<![^\W_]_)(?:(?<![_~])|(?=[^\s.,_~]))")
_LONE_HTML = r"(?i)<(?:br ?/|hr ?/?)>|</(?:br|p|ul|ol|li|h[1-6]|table)>"


def parse_plain(text: str, place: Place | None) -> tuple[Paragraph, ...]:
    if not text:
        return ()
    return (Paragraph((Span(text, place),)),)


def parse_markup(text: str, place: Place | None, own_styles: Collection[str] = ()) -> tuple[Paragraph, ...]:
    """Read a text. A tag that is among the game's `own_styles` is never one of HTML's lines or quotations."""
    if not ANY_MARKUP.search(text):
        return parse_plain(text, place)
    from printkit.content.richtext.blocks import blocks_of
    from printkit.content.richtext.inline import InlineParser

    blocks = blocks_of(text, own_styles)
    parser = InlineParser(place, reads_underscores=True)
    for block in blocks:
        parser.read_paragraph("\n".join(block.lines))
    paragraphs = []
    for block, spans in zip(blocks, parser.paragraphs(), strict=True):
        paragraphs.append(block.kind._replace(spans=spans))
    return tuple(paragraphs)


def has_markup(text: str, own_icons: Collection[str] = ()) -> bool:
    """Tell whether a text has bold or struck words, an icon or HTML's tags, none of which anyone types by chance.

    Nor do they type _emphasis_ in a sentence, though one word alone, such as __init__, may well be a name.
    """
    has_underscores = "_" in text and " " in text
    if "*" not in text and "<" not in text and "~~" not in text and not has_underscores:
        return False
    try:
        spans = spans_in(parse_markup(text, None))
    except Fault:  # it has too many tags
        return True
    for span in spans:
        if span.bold or span.tags:
            return True
        if span.italic and ("</" in text or f"_{span.text}_" in text):
            return True
        if span.is_icon and _is_known_icon(span, own_icons):
            return True
    return "<" in text and re.search(_LONE_HTML, text) is not None


def _is_known_icon(icon: Span, own_icons: Collection[str]) -> bool:
    from printkit.art.icons import IconSet

    name, _, attributes = icon.text.partition(" ")
    if name.lower() in own_icons or name.lower() == "br" or (name in ("img", "html-part") and attributes):
        return True
    return name in IconSet()
