"""Words in one style: each is shaped once, in the first font that can print it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from unicodedata import category

from printkit.base.frames import FontFile, Word
from printkit.fonts.faces import Face, is_inkless
from printkit.fonts.families import Family
from printkit.fonts.library import FontLibrary
from printkit.layout.text.breaks import stands_alone
from printkit.layout.text.direction import has_right_to_left
from printkit.layout.text.scripts import JOINED_SCRIPTS, clusters, scripts_of
from printkit.layout.text.words import tracked
from printkit.template.text_style import TextStyle


class WordPiece(NamedTuple):
    """Part of a word, in one font. With no font, it is a character that none has."""

    font: FontFile | None
    word: Word


class Shaper(dict[str, Word | None]):
    """Looking a word up shapes it. It gives None for a word that needs more than this one font and spaces round it."""

    def __init__(self, fonts: FontLibrary, family: Family, style: TextStyle) -> None:
        self.family = family
        self.face = fonts.face(family, style.bold, style.italic)
        self.has_style = family.has(style.bold, style.italic)
        self.style = style
        self._fonts = fonts
        self._language = style.language.lower().replace("_", "-")
        self._features = {"dlig": 0, "hlig": 0} | {tag.lstrip("+-"): int(tag[:1] != "-") for tag in style.features}
        if style.tracking:
            self._features |= {"liga": 0, "clig": 0, "dlig": 0, "hlig": 0}
        self._fallback_features = self._features | {"smcp": 1} if family.capitals else self._features
        self._pieces: dict[tuple[str, bool], tuple[WordPiece, ...]] = {}
        self._shared = _shared_words(_Shaping(self.face, style.features, style.tracking, self._language))
        self.update(self._shared)
        self.space = self[" "] = self._shape(self.face, " ", False)

    def __missing__(self, text: str) -> Word | None:
        word = self._shape(self.face, text, False) if _is_one_run(text) else None
        self[text] = self._shared[text] = word
        return word

    def pieces(self, text: str, right_to_left: bool = False) -> tuple[WordPiece, ...]:
        """A word that runs one way, in as few fonts as it can be. The pieces are in reading order."""
        key = (text, right_to_left)
        if key not in self._pieces:
            word = self._shape(self.face, text, right_to_left) if len(_scripts(text)) < 2 else None
            self._pieces[key] = (WordPiece(self.face.file, word),) if word else tuple(self._mixed(text, right_to_left))
        return self._pieces[key]

    def _shape(self, face: Face, text: str, right_to_left: bool) -> Word | None:
        features = self._features if face is self.face else self._fallback_features
        word = face.shape(text, features, self._language, right_to_left)
        if word and self.style.tracking:
            return tracked(word, self.style.tracking, joined=not JOINED_SCRIPTS.isdisjoint(_scripts(text)))
        return word

    def _mixed(self, text: str, right_to_left: bool) -> Iterator[WordPiece]:
        units = clusters(text)
        scripts = scripts_of(units)
        # All the letters of a script share a font, so that a word is no patchwork.
        letters = dict.fromkeys(scripts, "")
        for unit, script in zip(units, scripts, strict=True):
            letters[script] += unit if unit[0].isalpha() else ""
        faces = {script: self._first_with(letters[script]) for script in letters}
        chosen = []
        for unit, script in zip(units, scripts, strict=True):
            face = faces[script]
            goes_with_letters = face and category(unit[0])[0] in "LMPC" and self._shape(face, unit, right_to_left)
            chosen.append((face if goes_with_letters else self._first_with(unit), script, unit))
        for (face, _), group in groupby(chosen, key=lambda choice: choice[:2]):
            run = [unit for _, _, unit in group]
            if face and (word := self._shape(face, "".join(run), right_to_left)):
                yield WordPiece(face.file, word)
            else:
                yield from (WordPiece(None, Word(unit, (), 0.5)) for unit in run)

    def _first_with(self, text: str) -> Face | None:
        if not text or self._shape(self.face, text, False):
            return self.face
        if any(category(character) in ("Cc", "Cs") for character in text) or "\ufffd" in text:
            return None  # signs of a damaged file, though some fonts do draw them
        inked = "".join(character for character in text if not is_inkless(character))
        others = self._fonts.fallbacks(self.family, self.style.bold, self.style.italic, inked, self._language)
        return next((face for face in others if self._shape(face, text, False)), None)


class _Shaping(NamedTuple):
    """All that decides a word's glyphs and width, in ems."""

    face: Face
    features: tuple[str, ...]
    tracking: float
    language: str


@lru_cache(maxsize=256)
def _shared_words(shaping: _Shaping) -> dict[str, Word | None]:
    """A store that starts empty, and that every Shaper which shapes alike is given and adds to.

    It outlives them, so the next component, and the preview's next reading, need not shape the same words again.
    """
    return {}


def _is_one_run(text: str) -> bool:
    """Whether it has no place to break, runs left to right, and is all in one script."""
    if not stands_alone(text):
        return False
    return text.isascii() or (not has_right_to_left(text) and len(_scripts(text)) <= 1)


def _scripts(text: str) -> set[str]:
    return set() if text.isascii() else set(scripts_of(text))
