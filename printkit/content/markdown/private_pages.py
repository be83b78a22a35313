"""The pages of a folder that their author keeps from the reader, by their settings or by their names."""

import re
from collections.abc import Sequence
from pathlib import Path

from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.content.columns.notes import is_for_insiders
from printkit.content.markdown.pages import BookPage, title_from_name
from printkit.content.richtext.wording import quoted
from printkit.source.header_words import plain_header, words_for

_PUBLISHING = ("published", "publish", "dg-publish")
_YES = ("true", "yes")
_MOST_NAMED = 20  # files in a message
_MOST_PLAIN_WORDS = 3  # in a name, past which it may be a chapter's, as "Notes for the GM" is
PRINT_IT = 'to print one, rename it, or start it with "publish: true" between two lines of ---'


def is_unpublished(page: BookPage) -> bool:
    if page.setting(*_PUBLISHING).lower() in ("false", "no"):
        return True
    return any(page.setting(key).lower() in _YES for key in ("draft", "private"))


def private_name(page: BookPage, folder: Path) -> str:
    """Give the words in a page's name, or in a folder's on the way to it, that say that it is private."""
    if page.setting(*_PUBLISHING).lower() in _YES or not page.path.is_relative_to(folder):
        return ""
    for name in page.path.relative_to(folder).with_suffix("").parts:
        words = re.sub(r" v?[0-9 ]+$", "", plain_header(title_from_name(name)))
        if is_for_insiders(words) or words in words_for("private_pages") or words in words_for("sure_stages"):
            return words
    return ""


def _has_an_underscore(page: BookPage) -> bool:
    """Tell a name such as _ideas.md, which sites do not publish."""
    stem = page.path.stem
    return stem.startswith("_") and stem != "_index" and page.setting(*_PUBLISHING).lower() not in _YES


def without_private_names(pages: Sequence[BookPage], folder: Path) -> list[BookPage]:
    """Leave out the pages whose names say that they are private. If all are so, they are the book."""
    public = [page for page in pages if not (private_name(page, folder) or _has_an_underscore(page))]
    return public or list(pages)


def tell_of_private_names(pages: Sequence[BookPage], folder: Path, problems: Problems) -> None:
    """Name the pages that are left out for their names."""
    doubtful = [page for page in pages if _may_be_a_chapters(private_name(page, folder))]
    others = {page.path for page in doubtful}
    if private := [page for page in pages if page.path not in others]:
        message = f"pages whose names say that they are private are left out: {_listed(private, folder)}"
        problems.note(Place(private[0].source.file), message, PRINT_IT)
    if doubtful:
        message = f"pages whose names may mean that they are private are left out: {_listed(doubtful, folder)}"
        hint = f'{PRINT_IT}; to leave it out with no warning, write "publish: false" there'
        problems.warning(Place(doubtful[0].source.file), message, hint)


def _may_be_a_chapters(words: str) -> bool:
    """Tell a name that published books have too, as a game has its draft and its designer's notes."""
    is_a_stage = words in words_for("sure_stages") and not is_for_insiders(words)
    return is_a_stage or words.startswith("design") or len(words.split()) > _MOST_PLAIN_WORDS


def _listed(pages: Sequence[BookPage], folder: Path) -> str:
    names = [quoted(page.path.relative_to(folder).as_posix()) for page in pages[:_MOST_NAMED]]
    if len(pages) > _MOST_NAMED:
        names.append(f"and {len(pages) - _MOST_NAMED:,} more")
    return ", ".join(names)
