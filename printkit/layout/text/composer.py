"""Makes flows from a paragraph's spans, and reports what cannot be printed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import NamedTuple
from unicodedata import category, name

from printkit.base.frames import FontFile, Word
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.layout.text.breaks import SOFT_HYPHEN, breaks_between, hyphenation_points, inner_breaks
from printkit.layout.text.direction import levels_of
from printkit.layout.text.flow import Flow, Icon, Stretch, Styled
from printkit.layout.text.shaper import Shaper, WordPiece
from printkit.layout.text.words import cut, scaled

_TOKEN = re.compile("( *)([^ ]+)")
_MOST_NAMED = 6
_WIDTH = attrgetter("width")
_ADD_A_FONT = (
    "put a font that has it in the game's folder, and name it in the theme in game.yaml: fallback_fonts: [MyFont.ttf]"
)


class Passage(NamedTuple):
    """Text in one emphasis, or one icon, ready to be shaped."""

    text: str
    shaper: Shaper
    place: Place
    icon: tuple[Icon | None, Word] | None = None
    styled: Styled | None = None
    link: str = ""


def plain_flow(text: str, shaper: Shaper) -> Flow | None:
    """The quick way, for most text: words of one font with one space between them. None for any other."""
    found = list(map(shaper.__getitem__, text.split(" ")))
    if not (all(found) and shaper.space):
        return None
    count = 2 * len(found) - 1
    words = [shaper.space] * count
    words[::2] = found  # type: ignore[assignment]  # all() has ruled None out
    edges = list(accumulate(map(_WIDTH, words), initial=0.0))
    rights = edges[1::2]
    if tracking := shaper.style.tracking:
        rights = [right - tracking for right in rights]
    stretches = (Stretch(count, shaper.face.file),)
    return Flow(words, stretches, range(0, count, 2), range(1, count + 1, 2), edges[::2], rights, {})


class Composer:
    """The full way, for one flow: emphasis, icons, fallback fonts, both directions and breaks inside words."""

    def __init__(self, passages: Sequence[Passage], right_to_left: bool, language: str | None) -> None:
        """`language` is the one to hyphenate in, if any."""
        self._passages = passages
        self._right_to_left = right_to_left
        self._language = language
        self._text = "".join(passage.text for passage in passages)
        self._levels = levels_of(self._text, right_to_left)
        self._passage_ends = list(accumulate(len(passage.text) for passage in passages))
        turns = (
            [at for at, (one, other) in enumerate(pairwise(self._levels), 1) if one != other]
            if any(self._levels)
            else []
        )
        self._changes = sorted({*self._passage_ends, *turns})
        self._words: list[Word] = []
        self._stretches: list[Stretch] = []
        self._starts = [0]
        self._ends = list[int]()
        self._hyphens: dict[int, tuple[FontFile | Styled | None, Word]] = {}
        self._links: dict[int, str] = {}
        self._missing: dict[Place, dict[str, None]] = {}

    def flow(self, problems: Problems) -> Flow:
        before = ""
        for found in _TOKEN.finditer(self._text):
            spaces_start = found.start()
            (start, end) = found.span(2)
            token = found[2]
            if spaces_start + 1 == start and before[-1:].isalnum() and self._add_plain(token, spaces_start):
                before = token
                continue
            may_break = before and breaks_between(before, token)
            if may_break:
                self._ends.append(len(self._words))
            for at in range(spaces_start, start):
                self._add(at, at + 1, {})
            if may_break:
                self._starts.append(len(self._words))
            self._add(start, end, self._breaks_in(token, start))
            before = token
        self._ends.append(len(self._words))
        for place, characters in self._missing.items():
            _report_missing(list(characters), place, problems)
        edges = list(accumulate([word.width for word in self._words], initial=0.0))
        tracking = self._passages[0].shaper.style.tracking if self._words else 0.0
        rights = [edges[end] - tracking for end in self._ends]
        for chunk, (_, hyphen) in self._hyphens.items():
            rights[chunk] += hyphen.width
        lefts = [edges[start] for start in self._starts]
        chunks = self._starts, self._ends, lefts, rights
        return Flow(self._words, self._stretches, *chunks, self._hyphens, self._right_to_left, self._links)

    def _add_plain(self, token: str, space_at: int) -> bool:
        """Add a space and a word as a chunk, if they are in one font and run left to right."""
        passage = self._passages[bisect_right(self._passage_ends, space_at)]
        shaper = passage.shaper
        if (
            passage.link
            or passage.styled
            or self._language
            or self._changes[bisect_right(self._changes, space_at)] <= space_at + len(token)
        ):
            return False
        word = shaper[token]
        if not (word and shaper.space) or self._levels[space_at]:
            return False
        self._ends.append(len(self._words))
        self._words.append(shaper.space)
        self._starts.append(len(self._words))
        self._append(shaper.face.file, word, 0)
        return True

    def _breaks_in(self, token: str, start: int) -> dict[int, bool]:
        """The offsets in the whole text where a line may end, and whether each takes a hyphen."""
        if SOFT_HYPHEN in token:
            soft = [at + 1 for at, character in enumerate(token.rstrip(SOFT_HYPHEN)) if character == SOFT_HYPHEN]
            hyphenated = [at for at in soft if token[at] != SOFT_HYPHEN and token[:at].strip(SOFT_HYPHEN)]
        else:
            hyphenated = hyphenation_points(token, self._language) if self._language else []
        return {start + at: True for at in hyphenated} | {start + at: False for at in inner_breaks(token)}

    def _add(self, start: int, end: int, breaks: dict[int, bool]) -> None:
        while start < end:
            stop = min(end, self._changes[bisect_right(self._changes, start)])
            passage = self._passages[bisect_right(self._passage_ends, start)]
            level = self._levels[start]
            text = self._text[start:stop]
            if passage.icon:
                self._append(*passage.icon, level)
                if stop in breaks:
                    self._end_chunk(breaks[stop], passage, level)
            elif breaks or SOFT_HYPHEN in text:
                self._add_in_parts(start, stop, breaks, passage, level)
            else:
                for piece in passage.shaper.pieces(text, level % 2 == 1):
                    self._append_piece(piece, passage, level)
            start = stop

    def _add_in_parts(self, start: int, stop: int, breaks: dict[int, bool], passage: Passage, level: int) -> None:
        text = self._text[start:stop]
        inside = {}
        length = 0
        for at, character in enumerate(text, start + 1):
            length += character != SOFT_HYPHEN
            if at in breaks:
                inside[length] = breaks[at]
        if 0 in inside:
            self._end_chunk(inside.pop(0), passage, level)
        done = 0
        for piece in passage.shaper.pieces(text.replace(SOFT_HYPHEN, ""), level % 2 == 1) if length else ():
            offsets = [at for at in range(1, len(piece.word.text)) if done + at in inside]
            for part in _parts(piece, offsets, passage.shaper):
                self._append_piece(part, passage, level)
                done += len(part.word.text)
                if done in inside:
                    self._end_chunk(inside[done], passage, level)

    def _end_chunk(self, hyphen: bool, passage: Passage, level: int) -> None:
        if hyphen:
            self._hyphens[len(self._ends)] = _as_styled(passage.shaper.pieces("-", level % 2 == 1)[0], passage)
        self._ends.append(len(self._words))
        self._starts.append(len(self._words))

    def _append_piece(self, piece: WordPiece, passage: Passage, level: int) -> None:
        if piece.font is None:
            self._missing.setdefault(passage.place, {})[piece.word.text] = None
        if passage.link:
            self._links[len(self._words)] = passage.link
        self._append(*_as_styled(piece, passage), level)

    def _append(self, font: FontFile | Styled | Icon | None, word: Word, level: int) -> None:
        self._words.append(word)
        stretches = self._stretches
        if stretches and stretches[-1].font == font and stretches[-1].level == level and not isinstance(font, Icon):
            stretches.pop()
        stretches.append(Stretch(len(self._words), font, level))


def _as_styled(piece: WordPiece, passage: Passage) -> tuple[FontFile | Styled | None, Word]:
    if passage.styled is None or piece.font is None:
        return piece
    return passage.styled._replace(font=piece.font), scaled(piece.word, passage.styled.scale)


def _parts(piece: WordPiece, offsets: list[int], shaper: Shaper) -> Iterator[WordPiece]:
    word = piece.word
    if not offsets:
        yield piece
    elif parts := cut(word, offsets):
        yield from (WordPiece(piece.font, part) for part in parts)
    else:
        for start, end in pairwise([0, *offsets, len(word.text)]):
            yield from shaper.pieces(word.text[start:end], word.right_to_left)


def _report_missing(units: list[str], place: Place, problems: Problems) -> None:
    stray = [unit for unit in units if category(unit[0]) in ("Cc", "Cs") or unit[0] in "\ufffc\ufffd"]
    lacking = [unit for unit in units if unit not in stray]
    if stray:
        message = f"this text holds {_listed(stray, lambda unit: f'U+{ord(unit[0]):04X}')}, which cannot be printed"
        problems.error(place, message, "it may be invisible, or left by copying or a wrong encoding: retype the text")
    if lacking:
        problems.error(place, f"no font has {_listed(lacking, _described)}", _ADD_A_FONT)


def _described(unit: str) -> str:
    codes = ", ".join(f"U+{ord(character):04X} {name(character, '').lower()}".strip() for character in unit[:3])
    return f'"{unit[:3]}" ({codes})'


def _listed(units: list[str], describe: Callable[[str], str]) -> str:
    more = f" and {len(units) - _MOST_NAMED:,} more" if len(units) > _MOST_NAMED else ""
    return ", ".join(map(describe, units[:_MOST_NAMED])) + more
