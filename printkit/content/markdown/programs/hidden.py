"""The elements of HTML that a browser hides, with all that is inside them."""

import re
from collections.abc import Iterator

from printkit.content.markdown.programs.rewriting import Rewrite, outside_code
from printkit.content.markdown.programs.unprinted import EMPTY_COMMENT
from printkit.content.markdown.syntax.attributes import parse_tag, styles_in

_SIGN = r"(?i)hidden|display\s*:\s*none"
_TAG = r"\\<|<(?P<slash>/?)(?P<name>[A-Za-z][\w-]{0,40}+)(?:\s[^<>]{0,2000})?>"
# What ends an element whose own end is left out.
_IMPLIED_ENDS = {
    **dict.fromkeys(("thead", "tbody", "tfoot"), r"<t(?:head|body|foot)\b|</table\b"),
    **dict.fromkeys(("td", "th", "caption"), r"</?(?:t[dhr]|thead|tbody|tfoot|caption)\b|</table\b"),
    **dict.fromkeys(("dt", "dd"), r"<d[td]\b|</dl\b"),
    "li": r"<li\b|</[ou]l\b",
}


def hidden_elements(text: str) -> Iterator[Rewrite]:
    """Take out each that has an end. An empty one stays, since links may lead to it."""
    if not re.search(_SIGN, text):
        return
    tags = [tag for tag in outside_code(_TAG, text) if tag["name"]]
    closings = _closings(tags)
    position = 0
    for tag in tags:
        if tag.start() < position or not _is_hidden(tag[0]):
            continue
        if end := _end_of(tag, closings.get(tag.start())):
            position = end
            yield Rewrite(tag.start(), end, EMPTY_COMMENT)


def _closings(tags: list[re.Match[str]]) -> dict[int, re.Match[str]]:
    """Give each closing tag by the offset of the tag that it closes."""
    closings = {}
    unclosed: dict[str, list[int]] = {}
    for tag in tags:
        starts = unclosed.setdefault(tag["name"].lower(), [])
        if tag["slash"] and starts:
            closings[starts.pop()] = tag
        elif not (tag["slash"] or tag[0].endswith("/>")):
            starts.append(tag.start())
    return closings


def _is_hidden(typed: str) -> bool:
    if not re.search(_SIGN, typed):
        return False
    attributes = parse_tag(typed).attributes
    if sum(not value for value in attributes.values()) > 1 and not any(attributes.values()):
        return False  # it is only words, as <a hidden card> is
    styles = styles_in(attributes)
    return "hidden" in attributes or styles.get("display") == "none" or styles.get("visibility") == "hidden"


def _end_of(tag: re.Match[str], closing: re.Match[str] | None) -> int | None:
    name = tag["name"].lower()
    if name == "img":
        return tag.end()
    if closing and tag.string[tag.end() : closing.start()].strip():
        return closing.end()
    if closing or name not in _IMPLIED_ENDS:
        return None
    following = re.compile(rf"{_IMPLIED_ENDS[name]}|\Z", re.IGNORECASE).search(tag.string, tag.end())
    assert following
    return min(following.start(), len(tag.string.removesuffix("\n")))
