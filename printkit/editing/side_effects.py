"""What a rename has changed in print, besides the name.

A template may go by a name in ways that the index cannot follow, such as by some of its letters. The pages show those.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from printkit.base.counts import plural
from printkit.base.file_names import composed
from printkit.base.frames import Frame, Group, Picture, Raster, TextRun, own_colors
from printkit.base.walking import walk
from printkit.layout.kit import Kit

_MOST_WORDS_LISTED = 8
_TOUCHING = 0.1  # points
_HYPHEN = re.compile(r"[-\u00ad\u2010\u2011]\s*")


def side_effects(before: Kit, after: Kit, old: str, new: str) -> list[str]:
    """Say in one line each which cards and documents differ in more than the old name and the new."""
    names = _NameWords(old, new)
    old_prints = _prints(before, names)
    new_prints = _prints(after, names)
    lines = []
    for key, printed in (old_prints | new_prints).items():
        was = old_prints.get(key) or _Impression(printed.title)
        now = new_prints.get(key) or _Impression(printed.title)
        if differences := list(_differences(was, now)):
            lines.append(f"{printed.title} {', and '.join(differences)}")
    return lines


class _NameWords:
    """The words of both names, with their initials and their plurals."""

    def __init__(self, old: str, new: str) -> None:
        self._forms = set(_words_in(f"{old} {new}"))
        for word in [word for word in self._forms if word.isalpha()]:
            self._forms.update((word[0], f"{word}s", f"{word}es", f"{word.removesuffix('y')}ies"))
        names = [" ".join(_words_in(name)) for name in (old, new)]
        longer_first = sorted(names, key=len, reverse=True)  # since one may be a part of the other
        self._whole_name = re.compile(rf"\b(?:{'|'.join(longer_first)})\b")
        self._can_be_counted = all(names)

    def others_in(self, text: str) -> list[str]:
        return [word for word in _words_in(text) if word not in self._forms]

    def count_in(self, text: str) -> int:
        """Count the places where either name stands whole."""
        if not self._can_be_counted:
            return 0
        return len(self._whole_name.findall(" ".join(_words_in(text))))


def _words_in(text: str) -> list[str]:
    """Hyphens are left out, since a word may be broken elsewhere once its line has another length."""
    return re.findall(r"[^\W_]+", _HYPHEN.sub("", composed(text).casefold()))


class _Impression:
    """What a card or a document shows, in no order."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.copies = 0
        self.words: Counter[str] = Counter()  # but for those of the names
        self.names = 0
        self.looks: set[Hashable] = set()  # its colours and its pictures' files
        self.icons = 0

    def add(self, frames: Iterable[Frame | None], copies: int, names: _NameWords) -> None:
        self.copies += copies
        for frame in filter(None, frames):
            text = _text_of(frame)
            self.words.update(names.others_in(text))
            self.names += names.count_in(text)
            for _, _, item in walk(frame):
                self.looks.update(own_colors(item))
                if isinstance(item, Picture) and type(item.raster) is Raster:
                    self.looks.add(item.raster.path)
                elif isinstance(item, Group) and item.frame.role in ("icon", "art"):
                    self.icons += 1


def _text_of(frame: Frame) -> str:
    """Join a frame's text. A word may be set in several runs, as in small capitals, so those that touch stay one."""
    parts = []
    last: TextRun | None = None
    for _, _, item in walk(frame):
        if not isinstance(item, TextRun):
            continue
        if last and (item.y != last.y or abs(last.x + last.width - item.x) > _TOUCHING):
            parts.append(" ")
        parts.append(item.text)
        last = item
    return "".join(parts)


def _prints(kit: Kit, names: _NameWords) -> dict[Hashable, _Impression]:
    """Give what each card and document shows, under a key that the rename does not change."""
    prints: dict[Hashable, _Impression] = {}
    for part in kit.components:
        if not part.is_deck:
            prints[part.name] = _Impression(part.name)
            prints[part.name].add(part.pages, part.copies, names)
            continue
        for piece in part.pieces:
            key = part.name, *names.others_in(piece.name)
            printed = prints.setdefault(key, _Impression(f'"{piece.name}" in {part.name}'))
            printed.add((piece.front, piece.back), piece.copies, names)
    return prints


def _differences(was: _Impression, now: _Impression) -> Iterator[str]:
    if was.copies != now.copies:
        yield f"prints {plural(now.copies, 'time')} in place of {was.copies:,}"
        return
    if lost := was.words - now.words:
        yield f"has lost {_listed(lost)}"
    if gained := now.words - was.words:
        yield f"has gained {_listed(gained)}"
    if was.names != now.names:
        yield f"shows the name {plural(now.names, 'time')} in place of {was.names:,}"
    if was.looks != now.looks or was.icons != now.icons:
        yield "has other colours or pictures"


def _listed(words: Counter[str]) -> str:
    shown = list(words)
    if len(shown) > _MOST_WORDS_LISTED:
        shown[_MOST_WORDS_LISTED:] = ["..."]
    return f'"{" ".join(shown)}"'
