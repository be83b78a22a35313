"""Words in one style: each is shaped once, in the first font that can print it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple
from unicodedata import category

from printkit.base.frames import FontFile, Word
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.fonts.faces import Face, is_inkless
from printkit.fonts.families import SERIF, Family, shipped
from printkit.fonts.library import FontLibrary
from printkit.layout.text.breaks import stands_alone
from printkit.layout.text.flow import Flow, Stretch
from printkit.layout.text.scripts import JOINED_SCRIPTS, clusters, has_right_to_left, scripts_of
from printkit.layout.text.words import tracked
from printkit.template.text_style import TextStyle

_WIDTH = attrgetter("width")
_SHORT = 24  # characters
_MOST_SHORT_FLOWS = 256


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
        self._features = _features_of(style)
        self._fallback_features = self._features
        if family.capitals:
            self._fallback_features = self._features | {"smcp": 1}
        self._pieces: dict[tuple[str, bool], tuple[WordPiece, ...]] = {}
        self._shared = _shared_words(_Shaping(self.face, style.features, style.tracking, self._language))
        self.update(self._shared)
        self.space = self._shape(self.face, " ", False)
        self[" "] = self.space
        self._short_flows: dict[str, Flow] = {}

    def __missing__(self, text: str) -> Word | None:
        word = None
        if _is_one_run(text):
            word = self._shape(self.face, text, False)
        self[text] = word
        self._shared[text] = word
        return word

    def plain_flow(self, text: str) -> Flow | None:
        """Make a flow of words in this one font, with one space between them. Return None for any other text."""
        if text in self._short_flows:
            return self._short_flows[text]
        found = list(map(self.__getitem__, text.split(" ")))
        if not (all(found) and self.space):
            return None
        count = 2 * len(found) - 1
        words = [self.space] * count
        words[::2] = found  # type: ignore[assignment]  # all() has ruled None out
        edges = list(accumulate(map(_WIDTH, words), initial=0.0))
        rights = edges[1::2]
        if tracking := self.style.tracking:
            rights = [right - tracking for right in rights]
        stretches = (Stretch(count, self.face.file),)
        flow = Flow(tuple(words), stretches, range(0, count, 2), range(1, count + 1, 2), edges[::2], rights)
        # Costs, types and labels come again on card after card.
        if len(text) <= _SHORT and len(self._short_flows) < _MOST_SHORT_FLOWS:
            self._short_flows[text] = flow
        return flow

    def pieces(self, text: str, right_to_left: bool = False) -> tuple[WordPiece, ...]:
        """Shape a word that runs one way, in as few fonts as it can be. The pieces are in reading order."""
        key = (text, right_to_left)
        if key not in self._pieces:
            if word := self._in_own_font(text, right_to_left):
                self._pieces[key] = (WordPiece(self.face.file, word),)
            else:
                self._pieces[key] = tuple(self._in_several_fonts(text, right_to_left))
        return self._pieces[key]

    def _in_own_font(self, text: str, right_to_left: bool) -> Word | None:
        if not right_to_left and (word := self.get(text)):
            return word
        if len(_scripts(text)) > 1:
            return None
        return self._shape(self.face, text, right_to_left)

    def _shape(self, face: Face, text: str, right_to_left: bool) -> Word | None:
        features = self._features if face is self.face else self._fallback_features
        word = face.shape(text, features, self._language, right_to_left)
        if word and self.style.tracking:
            return tracked(word, self.style.tracking, joined=not JOINED_SCRIPTS.isdisjoint(_scripts(text)))
        return word

    def _in_several_fonts(self, text: str, right_to_left: bool) -> Iterator[WordPiece]:
        units = clusters(text)
        scripts = scripts_of(units)
        # 1. Choose a font for each script. All of its letters share it, so that a word is no patchwork.
        letters = dict.fromkeys(scripts, "")
        for unit, script in zip(units, scripts, strict=True):
            if unit[0].isalpha():
                letters[script] += unit
        faces = {script: self._first_with(letters[script]) for script in letters}
        # 2. Marks and punctuation go with their letters if that font has them. Anything else finds its own.
        chosen = []
        for unit, script in zip(units, scripts, strict=True):
            face = faces[script]
            if not (face and category(unit[0])[0] in "LMPC" and self._shape(face, unit, right_to_left)):
                face = self._first_with(unit)
            chosen.append(_Cluster(unit, face, script))
        # 3. Shape each run that is in one font and one script.
        for (face, _), group in groupby(chosen, key=attrgetter("face", "script")):
            run = [cluster.text for cluster in group]
            if face and (word := self._shape(face, "".join(run), right_to_left)):
                yield WordPiece(face.file, word)
            else:
                yield from (WordPiece(None, Word(unit, (), 0.5)) for unit in run)

    def _first_with(self, text: str) -> Face | None:
        """Return the first face that can print the text: this one, or else a fallback."""
        if not text or self._shape(self.face, text, False):
            return self.face
        if any(category(character) in ("Cc", "Cs") for character in text) or "\ufffd" in text:
            return None  # signs of a damaged file, though some fonts do draw them
        inked = "".join(character for character in text if not is_inkless(character))
        others = self._fonts.fallbacks(self.family, self.style.bold, self.style.italic, inked, self._language)
        return next((face for face in others if self._shape(face, text, False)), None)


class Shapers:
    """One Shaper for each font, emphasis and way of shaping."""

    def __init__(self, fonts: FontLibrary, problems: Problems) -> None:
        self._fonts = fonts
        self._problems = problems
        self._known: dict[tuple[object, ...], Shaper] = {}

    def of(self, style: TextStyle, place: Place, bold: bool = False, italic: bool = False) -> Shaper:
        """Return the shaper for a style with a span's emphasis. A font that cannot be had is reported at `place`."""
        bold = bold or style.bold
        italic = italic != style.italic
        key = (style.font, bold, italic, style.tracking, style.features, style.language)
        shaper = self._known.get(key)
        if shaper is None:
            style = style._replace(bold=bold, italic=italic)
            try:
                shaper = Shaper(self._fonts, self._fonts.family(style.font), style)
            except Fault as fault:
                self._problems.fault(fault, place)
                shaper = Shaper(self._fonts, shipped(SERIF), style)
            self._known[key] = shaper
        return shaper


def _features_of(style: TextStyle) -> dict[str, int]:
    """Return the OpenType features to turn on and off. Letters that are spaced out make no ligatures."""
    features = {"dlig": 0, "hlig": 0}
    for tag in style.features:
        features[tag.lstrip("+-")] = int(not tag.startswith("-"))
    if style.tracking:
        features |= {"liga": 0, "clig": 0, "dlig": 0, "hlig": 0}
    return features


class _Cluster(NamedTuple):
    text: str
    face: Face | None
    script: str


class _Shaping(NamedTuple):
    """All that decides a word's glyphs and width, in ems."""

    face: Face
    features: tuple[str, ...]
    tracking: float
    language: str


@lru_cache(maxsize=256)
def _shared_words(shaping: _Shaping) -> dict[str, Word | None]:
    """Return a store that starts empty, and that every Shaper which shapes alike adds to.

    It outlives them, so the next component, and the preview's next reading, need not shape the same words again.
    """
    return {}


def _is_one_run(text: str) -> bool:
    """Say whether it has no place to break, runs left to right, and is all in one script."""
    if not stands_alone(text):
        return False
    return text.isascii() or (not has_right_to_left(text) and len(_scripts(text)) <= 1)


def _scripts(text: str) -> set[str]:
    if text.isascii():
        return set()
    return set(scripts_of(text))
