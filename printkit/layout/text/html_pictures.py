"""<img>, and the empty tags by which web pages show icons."""

from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from printkit.base.frames import Frame, Picture, Raster
from printkit.base.places import NOWHERE_TYPED, Place
from printkit.base.units import PIXEL
from printkit.content.richtext.html_styles import HtmlLook, read_look
from printkit.content.richtext.html_tags import PART, attributes_in
from printkit.content.richtext.paragraphs import Span
from printkit.content.richtext.wording import quoted
from printkit.layout.boxes.kind import Tools
from printkit.layout.text.flow import AskedSize, Icon
from printkit.layout.text.html_changes import not_followed

_NOTHING = "\u200b"  # takes no room, and carries a warning
_WEB = ("http://", "https://", "//")


def picture_or_icon(span: Span, changes: dict[str, Any], tools: Tools) -> tuple[Span, dict[str, Any]]:
    name, _, typed_attributes = span.text.partition(" ")
    look = read_look(name, typed_attributes)
    if look.is_hidden:
        return span._replace(text=""), changes
    if name == PART:
        return _icon_of_a_class(span, look, changes, tools)
    attributes = attributes_in(typed_attributes)
    source = attributes.get("src", "")
    if not source or source.lower().startswith(_WEB):
        message = "printkit fetches no pictures from the web, so this one is left out"
        _add_warning(changes, message, "save it in the game's folder, and put its file's name after src=")
        return span._replace(text=attributes.get("alt") or _NOTHING, is_icon=False), changes
    place = span.place or NOWHERE_TYPED
    art = _opened(source, place, tools)
    frame = _framed(art) if isinstance(art, Raster) else art
    changes["picture"] = Icon(frame, 0.0, 0.0, 0.0, picture=_size(art, look, place))
    if look.align:
        changes["side"] = look.align
    for unheeded in look.unheeded:
        _add_warning(changes, *not_followed(unheeded))
    return span._replace(text="img"), changes


def _add_warning(changes: dict[str, Any], message: str, hint: str) -> None:
    changes["unheeded"] = (*changes.get("unheeded", ()), (message, hint))


def _icon_of_a_class(span: Span, look: HtmlLook, changes: dict[str, Any], tools: Tools) -> tuple[Span, dict[str, Any]]:
    """Read <i class="icon icon-sword"></i> as the icon "icon-sword" or "sword"."""
    names = []
    for name in reversed(look.classes):
        names += [name, name.partition("-")[2]]
    for name in names:
        if tools.theme.has_icon(name):
            return span._replace(text=name), changes
    for name in names[1::2]:
        if name in tools.theme.art.icons:
            return span._replace(text=name), changes
    if names and not names[0].startswith("apple-"):  # whose empty tags only held spaces
        message = f"an empty tag of the class {quoted(names[0])} may stand for an icon, and prints nothing"
        _add_warning(changes, message, f"take it out, or name an icon for it in the theme: icons: {{{names[0]}: star}}")
    return span._replace(text=_NOTHING, is_icon=False), changes


def _opened(source: str, place: Place, tools: Tools) -> Raster | Frame:
    """Open a picture. Its name may be spelled as an address is, with %20 for a space."""
    art = tools.theme.art
    if "%" in source and not source.startswith(("card:", "data:")) and not art.has(source):
        source = unquote(source)
    return art.picture(source, place)


@lru_cache(maxsize=1024)
def _framed(raster: Raster) -> Frame:
    whole = Picture(0.0, 0.0, raster.width, raster.height, raster)
    return Frame(raster.width, raster.height, (whole,), shared=True, role="art")


def _size(art: Raster | Frame, look: HtmlLook, place: Place) -> AskedSize:
    """Give the width that is asked for, or else the picture's own. It is never stretched to fill both measures."""
    natural = art.width * PIXEL if isinstance(art, Raster) else art.width
    width = look.width
    height = look.height
    if height and height.unit != "share":
        from_height = height._replace(amount=height.amount * art.width / art.height)
        if width is None or (width.unit == height.unit and from_height.amount < width.amount):
            width = from_height
    if width is None:
        return AskedSize(natural, place=place)
    if width.unit == "points":
        return AskedSize(width.amount, place=place)
    if width.unit == "ems":
        return AskedSize(natural, ems=width.amount, place=place)
    return AskedSize(natural, share=width.amount, place=place)
