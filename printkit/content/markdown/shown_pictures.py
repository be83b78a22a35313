"""What one of Markdown's pictures shows, and at what size."""

import re
from pathlib import PurePosixPath
from typing import Literal, NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.expressions.parse import has_jinja
from printkit.content.markdown.dialects import PICTURE_ENDING
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.picture_files import FoundPicture
from printkit.content.markdown.syntax.attributes import classes_in
from printkit.content.richtext.wording import quoted

COLUMN = 250.0  # points across a usual column, for what must be settled before the page is known
_EM = 10.5
_POINTS_IN = {"": 0.75, "px": 0.75, "pt": 1.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4, "em": _EM, "rem": _EM}
_OF_THE_GAME = ("card:", "list:", "table:", "part:")
_MEASURE = re.compile(r"([0-9]{1,6}(?:\.[0-9]{0,6})?|\.[0-9]{1,6}) ?([a-z%]{0,3})")
_SIZE_IN_WORDS = re.compile(r"(?:\| *|^(?=[0-9]+x))(?P<width>[0-9]{1,5})(?:x(?P<height>[0-9]{1,5}))? *$")
_CLASS_OF_A_SIGN = re.compile(r"\b(?:small|tiny|icon|emoji|symbol)\b")
_BADGE = re.compile(
    r"shields\.io|badge|travis-ci\.|licensebuttons\.net|creativecommons\.org/(?:l|p|presskit)/|codecov\.io"
    r"|circleci\.com|ko-fi\.com|buymeacoffee\.com|paypalobjects\.com|patreon_button"
)
# Editors put these in the square brackets: the file's name, a word that stands for any picture, or how it is to look.
_NOT_A_CAPTION = re.compile(
    rf"\S.*{PICTURE_ENDING}|(?:image|img|picture|untitled|alt|alt[ _-]?(?:text|tag)|image description)[ _-]?[0-9]*"
    r"|enter image description here|(?-i:s?ban|banner|center|centre|left|right|small|cover|wide)",
    re.IGNORECASE,
)
_HOMEBREWERYS_LOGO = "/assets/naturalCritLogo"
_SAVE_IT = "save the picture in the game's folder, and write its file's name in place of the address"

PictureKind = Literal["file", "game's", "absent", "unseen"]


class ShownPicture(NamedTuple):
    """An absent one is on the web, or has had its fault reported. Its name is then what to call it in print."""

    kind: PictureKind
    name: str
    place: Place
    width: float = 0.0  # in points, if that is known
    height: float = 0.0
    share: float = 0.0  # of the column, if its width is given so
    is_sized: bool = False  # by its author


def shown_picture(markdown: MarkdownFile, node: SyntaxTreeNode) -> ShownPicture:
    source = markdown.restored(str(node.attrs.get("src", ""))).strip()
    place = markdown.place(node, source)
    if source.startswith(_OF_THE_GAME):  # whose names and call-outs may have percent signs of their own
        return _sized(ShownPicture("game's", source.replace("%20", " "), place), node, 0.0)
    if markdown.home is None or has_jinja(source):
        return _sized(ShownPicture("file", unquote(source), place), node, 0.0)
    if source.startswith(_HOMEBREWERYS_LOGO):
        return ShownPicture("unseen", "", place)
    try:
        found = markdown.home.pictures.find(source, markdown.home.page.path.parent)
    except Fault as fault:
        return _out_of_use(markdown, fault, source, place)
    if found is None and _is_behind_the_words(node):
        message = "printkit fetches no pictures from the web, so those that lie behind the words are left out"
        markdown.problems.warning(place, message, _SAVE_IT, "backgrounds from the web")
        return ShownPicture("unseen", "", place)
    if found is None:
        return _from_the_web(markdown, source, place)
    _warn_of_rivals(markdown, found, source, place)
    return _sized(ShownPicture("file", found.name, place, found.width, found.width / found.shape), node, found.shape)


def _is_behind_the_words(picture: SyntaxTreeNode) -> bool:
    """Tell whether a style places a picture on its page, so that it takes no room among the words."""
    block = picture.parent
    while block and not block.is_root:
        if any(name.startswith("imagemask") for name in classes_in(block.attrs)):
            return True
        block = block.parent
    return "position" in picture.attrs


def _out_of_use(markdown: MarkdownFile, fault: Fault, source: str, place: Place) -> ShownPicture:
    """Report a picture that cannot be had. A book that has no game goes on without it, as it does at its home."""
    if markdown.dialect.is_in_a_game:
        markdown.problems.fault(fault, place)
    else:
        markdown.problems.warning(place, f"{fault.message}, so a label prints in its place", fault.hint, fault.cause)
    return ShownPicture("absent", PurePosixPath(unquote(source[:200]).replace("\\", "/")).name, place)


def _from_the_web(markdown: MarkdownFile, address: str, place: Place) -> ShownPicture:
    if _BADGE.search(address.lower()):
        markdown.problems.note(place, "a badge from the web is left out", None, "badges")
        return ShownPicture("unseen", "", place)
    message = "printkit fetches no pictures from the web, so a label prints in place of each"
    markdown.problems.warning(place, message, _SAVE_IT, "pictures from the web")
    site, _, _ = address.partition("//")[2].partition("/")
    return ShownPicture("absent", site.removeprefix("www."), place)


def _warn_of_rivals(markdown: MarkdownFile, found: FoundPicture, source: str, place: Place) -> None:
    if found.rivals:
        message = f"several files could be {quoted(source)}, and the nearest prints: {quoted(found.name)}"
        hint = f"write the whole path of the one that you mean; another is {quoted(found.rivals[0])}"
        markdown.problems.warning(place, message, hint, f"pictures called {source}")


def _sized(picture: ShownPicture, node: SyntaxTreeNode, shape: float) -> ShownPicture:
    """Give a picture the size that is asked for. It is never stretched, so of two measures the smaller counts."""
    asked = {key: str(node.attrs.get(key, "")) for key in ("width", "height")}
    if in_words := _SIZE_IN_WORDS.search(node.content):
        asked = in_words.groupdict("")
    width = _MEASURE.fullmatch(asked["width"].strip().lower())
    if width and width[2] == "%" and float(width[1]):
        share = min(float(width[1]) / 100, 1.0)
        return picture._replace(width=share * COLUMN, height=share * COLUMN / (shape or 1), share=share, is_sized=True)
    widths = [_points(asked["width"]), _points(asked["height"]) * shape]
    if not any(widths) and picture.height > 3 * _EM and _CLASS_OF_A_SIGN.search(str(node.attrs.get("class", ""))):
        widths = [1.3 * _EM * shape]  # as the site's own style sheet would have it
    if not any(widths):
        return picture
    least = min(filter(None, widths))
    return picture._replace(width=least, height=least / (shape or 1), is_sized=True)


def _points(typed: str) -> float:
    measure = _MEASURE.fullmatch(typed.strip().lower())
    if not measure:
        return 0.0
    return float(measure[1]) * _POINTS_IN.get(measure[2], 0.0)


def typed_caption(node: SyntaxTreeNode) -> str:
    """Give the words in a picture's square brackets, if they are for a reader."""
    words = _SIZE_IN_WORDS.sub("", node.content)
    if _NOT_A_CAPTION.fullmatch(words.strip()):
        return ""
    return words
