"""Rules for markdown-it: [[Tiger]], ![[Note]] and ![[map.png]], and addresses that CommonMark would leave as words."""

import re

from markdown_it.rules_inline import StateInline

from printkit.content.markdown.dialects import PICTURE_ENDING

_WIKI_LINK = re.compile(r"(?P<sign>!?)\[\[(?P<inside>[^\[\]\n]{1,300})\]\](?!\()")
_PICTURE = rf"(?P<name>.*{PICTURE_ENDING}) *(?:#(?P<look>.*))?"
_SIZE = r"(?P<width>[0-9]{1,5}(?:px|%)?)?(?:x(?P<height>[0-9]{1,5}(?:px)?|\*)?)?"
_WORDS = r"\[(?P<words>[^\[\]]{0,400})\]"
_SIZED_PICTURE = rf'!{_WORDS}\(<?(?P<name>[^"<>\n]{{1,400}}?)>?(?: "[^"\n]{{0,200}}")? ={_SIZE} *\)'
_SPACED = r'[^"<>()\n]{1,200}'
_SPACED_LINK = rf"{_WORDS}\((?P<name>{_SPACED}\.md(?:#{_SPACED})?|/{_SPACED})\)"
_SIDES = ("left", "right", "center")


def wiki_link(state: StateInline, silent: bool) -> bool:
    """Parse double brackets, as a `citation`, an `embed` or an `image`."""
    found = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not found or not found["inside"].strip() or state.src.endswith("[", 0, state.pos):
        return False
    if not silent:
        name, *options = [part.strip() for part in re.split(r"\\?\|", found["inside"])]
        picture = re.fullmatch(_PICTURE, name) if found["sign"] else None
        if picture:
            _push_obsidians_picture(state, picture["name"], [*(picture["look"] or "").split("#"), *options])
        else:
            state.push("embed" if found["sign"] else "citation", "", 0).content = found["inside"]
    state.pos = found.end()
    return True


def _push_obsidians_picture(state: StateInline, name: str, options: list[str]) -> None:
    attributes: dict[str, str] = {}
    words = ""
    for option in filter(None, options):
        size = re.fullmatch(_SIZE, option)
        if size and size["width"]:
            attributes |= size.groupdict("")
        elif option in _SIDES:
            attributes["align"] = option
        else:
            words = option
    _push_picture(state, name, words, attributes)


def loose_address(state: StateInline, silent: bool) -> bool:
    """Parse a picture with a size such as =300x, or a link to a page that has spaces in its name."""
    if not state.src.startswith(("![", "["), state.pos):
        return False
    picture = re.compile(_SIZED_PICTURE).match(state.src, state.pos, state.posMax)
    found = picture or re.compile(_SPACED_LINK).match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if picture and not silent:
        size = {key: picture[key] or "" for key in ("width", "height")}
        _push_picture(state, picture["name"].strip(), picture["words"], size)
    elif not silent:
        state.push("link_open", "a", 1).attrs["href"] = found["name"]
        state.tokens += state.md.inline.parse(found["words"], state.md, state.env, [])
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _push_picture(state: StateInline, name: str, words: str, attributes: dict[str, str]) -> None:
    token = state.push("image", "img", 0)
    token.attrs.update({"src": name, "alt": "", **attributes})
    token.content = words
    token.children = state.md.inline.parse(words, state.md, state.env, [])
