"""A stat that names a picture's file or an icon, and prints as what it names."""

from printkit.art.icons import IconSet
from printkit.art.nearby import picture_close_by
from printkit.base.context import Context
from printkit.base.problems import Fault
from printkit.content.richtext.html_tags import picture_text
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.values import Rich, Text

_HEIGHT = "1.8em"


def as_picture(name: Text, context: Context) -> Rich | None:
    """Give a text that prints as the picture of this name, if the game has one. As a string, it is still the name."""
    folder = context.files.folder
    try:
        context.files.find(name, folder)
    except Fault:
        if picture_close_by(name, folder, context) is None:
            return None
    return _drawn(name, picture_text(name, height=_HEIGHT))


def as_icon(key: str, name: Text) -> Rich | None:
    """Give a text that prints as an icon, if the field is called something like icon_2, and names a built-in one."""
    words = key.rstrip("0123456789").split("_")
    if {"icon", "icons", "icone", "icono", "icona"}.isdisjoint(words) or name.lower() not in IconSet():
        return None
    return _drawn(name, name)


def _drawn(name: Text, shown: str) -> Rich:
    return Rich.of(name, (Paragraph((Span(shown, name.place, is_icon=True),)),), name.place)
