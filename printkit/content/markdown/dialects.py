"""Pictures, links and bold words as editors write them, which CommonMark would leave as they are typed."""

import re

from markdown_it.rules_inline import StateInline

PICTURE_ENDING = r"\.(?i:png|jpe?g|svgz?|webp|tiff?|gif|bmp|avif)"
_WORDS = r"(?P<words>[^\[\]]{0,200})"
_PICTURE = r'(?P<target>[^"<>|\[\]\n]{1,200}?' + PICTURE_ENDING + ")"
_LOOSE_TARGETS = (
    re.compile(rf'!\[{_WORDS}\]\({_PICTURE}(?P<title> +"[^"\n]{{0,200}}")?\)'),  # with spaces in the file's name
    re.compile(rf'\[{_WORDS}\]\((?P<target>#[^()"<>\n]{{1,200}})\)'),  # or in the heading's
)
# CommonMark leaves "**Note: **this", as Notion writes it, "** this **" and bold quotations in Japanese as typed.
LOOSE_BOLD = re.compile(r"(?<!\*)\*\*((?:[^*\s]| [^\W\d])[^*]{0,400})\*\*(?!\*)")


def loose_target(state: StateInline, silent: bool) -> bool:
    """Parse a picture or a link that CommonMark would leave as words. This is a rule for markdown-it."""
    matches = (pattern.match(state.src, state.pos, state.posMax) for pattern in _LOOSE_TARGETS)
    found = next(filter(None, matches), None)
    if not found:
        return False
    if not silent:
        parts = found.groupdict("")
        sign = "!" if found[0].startswith("!") else ""
        if state.pending:
            state.pushPending()
        strict = f"{sign}[{parts['words']}](<{parts['target'].strip()}>{parts.get('title', '')})"
        state.tokens += state.md.inline.parse(strict, state.md, state.env, [])
    state.pos = found.end()
    return True
