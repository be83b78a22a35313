"""The card dialect of rich text, as paragraphs of spans. Whatever is not plainly markup stays as typed.

`blocks.py` finds its paragraphs and `inline.py` their spans. Neither is loaded until some text has a sign of markup.
"""

import re
from collections.abc import Collection

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.richtext.paragraphs import Paragraph, Span, spans_in

ANY_MARKUP = re.compile(r"[*<\\\n&#]")


def parse_plain(text: str, place: Place | None) -> tuple[Paragraph, ...]:
    if not text:
        return ()
    return (Paragraph((Span(text, place),)),)


def parse_markup(text: str, place: Place | None) -> tuple[Paragraph, ...]:
    if not ANY_MARKUP.search(text):
        return parse_plain(text, place)
    from printkit.content.richtext.blocks import blocks_of
    from printkit.content.richtext.inline import parse_inline

    paragraphs = []
    for block in blocks_of(text):
        spans = parse_inline("\n".join(block.lines), place)
        paragraphs.append(block.kind._replace(spans=spans))
    return tuple(paragraphs)


def has_markup(text: str, own_icons: Collection[str] = ()) -> bool:
    """Tell whether a text has bold words, an icon or a pair of tags, none of which anyone types by chance."""
    if "*" not in text and "<" not in text:
        return False
    try:
        paragraphs = parse_markup(text, None)
    except Fault:  # it has too many tags
        return True
    for span in spans_in(paragraphs):
        if span.bold or span.tags:
            return True
        if span.italic and "</" in text:
            return True
        if span.is_icon and _is_known_icon(span, own_icons):
            return True
    return False


def _is_known_icon(icon: Span, own_icons: Collection[str]) -> bool:
    from printkit.art.icons import IconSet

    name = icon.text.partition(" ")[0]
    return name.lower() in own_icons or name == "br" or name in IconSet()
