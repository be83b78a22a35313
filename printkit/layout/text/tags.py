"""What the tags in rich text come to under a theme."""

import re
from functools import lru_cache
from typing import Any

from printkit.base.known_names import KnownNames, suggest
from printkit.base.problems import Fault
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.wording import quoted
from printkit.layout.boxes.kind import Tools
from printkit.template import parsers

# Heights and rises are in ems.
_BUILT_IN: dict[str, dict[str, Any]] = {
    "u": {"underline": -0.1},
    "s": {"strike": 0.3},
    "sup": {"scale": 0.7, "rise": 0.36},
    "sub": {"scale": 0.7, "rise": -0.14},
}
_ABOVE_A_FOURS_BAR = 0.4  # at the usual height the bar would hide the strike
_HTML = ("b", "strong", "i", "em", "p", "ul", "ol", "li", *_BUILT_IN)
_NEED_AN_END = (*_HTML, "span", "font", "center", "mark", "del")
_EMPHASIS = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_BREAKS = {"br": "\n", "wbr": ""}
_DIVIDERS = ("hr", "p", "li", "ul", "ol", "div")  # which part paragraphs even when they are not closed
_ATTRIBUTE = r"""(\w+)=(?:"([^"]*)"|'([^']*)'|(\S+))"""


def with_tags_resolved(paragraphs: tuple[Paragraph, ...], tools: Tools) -> tuple[Paragraph, ...]:
    for paragraph in paragraphs:
        for span in paragraph.spans:
            if span.tags or span.is_icon:
                return _all_resolved(paragraphs, tools)
    return paragraphs


def _all_resolved(typed: tuple[Paragraph, ...], tools: Tools) -> tuple[Paragraph, ...]:
    paragraphs = tuple([_resolved_paragraph(paragraph, tools) for paragraph in typed])
    for paragraph in paragraphs:
        for span in paragraph.spans:
            for key, _ in span.changes:
                if key in ("divider", "quotation", "points", "side"):
                    from printkit.layout.text.html_paragraphs import as_html_sets_them

                    return as_html_sets_them(paragraphs)
    return paragraphs


def _resolved_paragraph(paragraph: Paragraph, tools: Tools) -> Paragraph:
    spans = []
    follows_break = False
    left_open: set[str] = set()
    warnings = []
    for typed in paragraph.spans:
        if follows_break:  # a <br> at the end of a line makes one break, and not two
            typed = typed._replace(text=typed.text.removeprefix("\n"))
        if typed.is_icon and len(paragraph.spans) > 1 and _lacks_its_partner(typed.text, tools):
            warnings.append(_take_lone_tag(typed.text, left_open))
            continue
        if left_open:
            typed = _inside(typed, left_open)
        span = _resolved(typed, tools)
        follows_break = typed.is_icon and span.text == "\n"
        if span.text:
            spans.append(span)
    if warnings and spans:
        changes = dict(spans[0].changes)
        changes["unheeded"] = (*changes.get("unheeded", ()), *warnings)
        spans[0] = spans[0]._replace(changes=tuple(changes.items()))
    return paragraph._replace(spans=tuple(spans))


def _lacks_its_partner(name: str, tools: Tools) -> bool:
    """Tell whether what stands alone, as an icon does, is really one of a pair of HTML's tags."""
    if name[0] == "/":
        return name[1:] in _NEED_AN_END
    return name in _EMPHASIS and not (tools.theme.has_icon(name) or name in tools.theme.art.icons)


def _take_lone_tag(tag: str, left_open: set[str]) -> tuple[str, str]:
    """Start or end an emphasis, and give a warning with its hint. A second <b> is taken for the first one's end."""
    if tag in _EMPHASIS:
        left_open ^= {_EMPHASIS[tag]}
        return f"<{tag}> is not closed, so it lasts to the next one or to the paragraph's end", f"add </{tag}>"
    left_open.discard(_EMPHASIS.get(tag[1:], ""))
    return f"<{tag}> closes a tag that is not open, so it is left out", f"take it out or, to print it, write \\<{tag}>"


def _inside(span: Span, looks: set[str]) -> Span:
    return span._replace(bold=span.bold or "bold" in looks, italic=span.italic or "italic" in looks)


def _resolved(span: Span, tools: Tools) -> Span:
    try:
        changes: dict[str, Any] = {}
        for tag in span.tags:
            changes |= _meaning(tag, changes, tools)
        if "hidden" in changes:
            return span._replace(text="")
        if "emphasis" in changes:  # which stands upright among italics, as a source does after a quotation
            del changes["emphasis"]
            span = span._replace(italic=True)
        if "strike" in changes and span.text.isdecimal() and "4" in span.text:
            changes["strike"] = _ABOVE_A_FOURS_BAR
        if span.is_icon:
            span, changes = _icon(span, changes, tools)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, span.place).sharing(fault.message) from None
    if not changes:
        return span
    return span._replace(changes=tuple(changes.items()))


@lru_cache(maxsize=8)
def _known_tags(styles: KnownNames) -> KnownNames:
    return KnownNames([*styles, *_HTML])


def _meaning(tag: str, outer: dict[str, Any], tools: Tools) -> dict[str, Any]:
    """Give what a tag changes, inside tags that have made the `outer` changes. The theme's own styles come first."""
    styles = tools.theme.style_names
    if tag in styles:
        return tools.theme.style(tag, tools.design)
    if tag in _BUILT_IN:
        return _BUILT_IN[tag]
    from printkit.content.richtext.html_tags import HTML_TAGS, TABLE_TAGS
    from printkit.layout.text.html_changes import changes_of

    name, _, attributes = tag.partition(" ")
    if name in HTML_TAGS and (name in styles or name not in TABLE_TAGS):
        tags, changes = changes_of(name, attributes, outer, tools)
        for simple_tag in tags:
            changes = _meaning(simple_tag, outer, tools) | changes
        return changes
    if name in TABLE_TAGS:
        raise Fault(f"<{name}> is not inside a table", "put <table> before the rows, and </table> after them")
    known = _known_tags(tools.theme.known_styles)
    hint = suggest(tag, known, most=0) or f'take it out, or add "{tag}" to the theme\'s styles'
    raise Fault(f"<{tag}> is neither a tag that printkit knows nor a style of the theme", hint)


def _icon(span: Span, changes: dict[str, Any], tools: Tools) -> tuple[Span, dict[str, Any]]:
    """Read a tag that is not closed: an icon with its colour and number, a picture, or a break of some kind."""
    name = span.text
    attributes = ""
    if "=" in name:
        name, _, attributes = name.partition(" ")
    is_a_picture = name == "img" and attributes and ("src" in attributes or not tools.theme.has_icon(name))
    if is_a_picture or name == "html-part":
        from printkit.layout.text.html_pictures import picture_or_icon

        return picture_or_icon(span, changes, tools)
    lower = name.lower()
    if lower in (*_BREAKS, *_DIVIDERS) and not tools.theme.has_icon(name):
        if lower in _DIVIDERS:
            return span, {"divider": lower}
        return span._replace(text=_BREAKS[lower], is_icon=False), changes
    if name[0] == "/" and "." not in name:
        raise Fault(f"<{name}> closes a tag that is not open", f"to print it, write \\<{name}>")
    if name in _NEED_AN_END and not (tools.theme.has_icon(name) or name in tools.theme.art.icons):
        raise Fault(f"<{name}> is not closed, and no icon is called {quoted(name)}", f"add </{name}>")
    for key, *values in re.findall(_ATTRIBUTE, attributes):
        value = "".join(values)
        if value and key == "number":
            changes["number"] = value
        elif value:
            changes["color"] = parsers.color(value, tools.design)
    return span._replace(text=name), changes
