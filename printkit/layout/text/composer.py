"""Makes flows from a paragraph's spans, and reports what cannot be printed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise, takewhile
from operator import attrgetter
from typing import NamedTuple
from unicodedata import category, name

from printkit.base.frames import FontFile, Word
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.layout.text.breaks import BREAK, SOFT_HYPHEN, breaks_between, hyphenation_points, inner_breaks
from printkit.layout.text.direction import levels_of
from printkit.layout.text.flow import Flow, Icon, Stretch, Styled
from printkit.layout.text.shaper import Shaper, WordPiece
from printkit.layout.text.words import cut, scaled
from printkit.template.text_style import Align

_TOKEN = re.compile(" *([^ ]+)")
_LONGEST_STEP = 400  # characters; without a limit, a text with few plain words would be split again and again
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
    align: Align | None = None  # of its line, if that is not the text's own
    stands_apart: bool = False  # for a large picture, on either side of which a line may end


class Composer:
    """Makes one flow of any text: with emphasis, icons, fallback fonts, both directions and breaks inside words."""

    def __init__(self, passages: Sequence[Passage], right_to_left: bool, language: str | None) -> None:
        """`language` is the one to hyphenate in, if any."""
        self._passages = passages
        self._right_to_left = right_to_left
        self._language = language
        self._text = "".join([passage.text for passage in passages])
        self._levels = levels_of(self._text, right_to_left)
        self._passage_ends = list(accumulate([len(passage.text) for passage in passages]))
        self._changes = sorted({*self._passage_ends, *_turns(self._levels)})  # of passage or of direction
        self._picture_edges: set[int] = set()
        for passage, end in zip(passages, self._passage_ends, strict=True):
            if passage.stands_apart:
                self._picture_edges.update((end - 1, end))
        self._words: list[Word] = []
        self._stretches: list[Stretch] = []
        self._starts = [0]
        self._ends: list[int] = []
        self._hyphens: dict[int, tuple[FontFile | Styled | None, Word]] = {}
        self._links: dict[int, str] = {}
        self._missing: dict[Place, dict[str, None]] = {}

    def flow(self, problems: Problems) -> Flow:
        self._add_tokens()
        for place, characters in self._missing.items():
            _report_missing(list(characters), place, problems)
        edges = list(accumulate(map(_WIDTH, self._words), initial=0.0))
        tracking = self._passages[0].shaper.style.tracking if self._words else 0.0
        lefts = [edges[start] for start in self._starts]
        rights = [edges[end] - tracking for end in self._ends]
        for chunk, (_, hyphen) in self._hyphens.items():
            rights[chunk] += hyphen.width
        chunks = self._starts, self._ends, lefts, rights
        return Flow(self._words, self._stretches, *chunks, self._hyphens, self._right_to_left, self._links)

    def _add_tokens(self) -> None:
        """Add each stretch of the text between spaces, with the spaces before it."""
        position = 0
        before = ""
        while found := _TOKEN.match(self._text, position):
            start, end = found.span(1)
            token = found[1]
            may_break = bool(before) and breaks_between(before, token)
            if before and (start in self._picture_edges or position in self._picture_edges):
                may_break = True
            if may_break and (added := self._add_plain_tokens(position)):
                position += len(added) + sum(map(len, added))
                before = added[-1]
                continue
            if may_break:
                self._ends.append(len(self._words))
            for space in range(position, start):
                self._add(space, space + 1, {})
            if may_break:
                self._starts.append(len(self._words))
            self._add(start, end, self._breaks_in(token, start))
            position = end
            before = token
        self._ends.append(len(self._words))

    def _add_plain_tokens(self, space: int) -> list[str]:
        """Add in one step the tokens after this space that are each a chunk in one font, and return them."""
        passage = self._passages[bisect_right(self._passage_ends, space)]
        shaper = passage.shaper
        if passage.link or passage.styled or self._language or self._levels[space] or not shaper.space:
            return []
        end = min(self._changes[bisect_right(self._changes, space)], space + _LONGEST_STEP)
        tokens = self._text[space + 1 : end].split(" ")
        if self._text[end : end + 1].strip(" "):  # the last of them goes on past the end
            tokens.pop()
        words = list(takewhile(bool, map(shaper.__getitem__, tokens)))
        if not words:
            return []
        first = len(self._words)
        self._words += [shaper.space] * (2 * len(words))
        self._words[first + 1 :: 2] = words  # type: ignore[assignment]  # takewhile() has ruled None out
        self._ends += range(first, len(self._words), 2)
        self._starts += range(first + 1, len(self._words), 2)
        self._end_stretch(shaper.face.file, 0)
        return tokens[: len(words)]

    def _breaks_in(self, token: str, start: int) -> dict[int, bool]:
        """Return the offsets in the whole text where a line may end, and whether each takes a hyphen."""
        hyphenated = []
        if SOFT_HYPHEN in token:
            hyphenated = _soft_breaks(token)
        elif self._language:
            hyphenated = hyphenation_points(token, self._language)
        breaks = {}
        for offset in hyphenated:
            breaks[start + offset] = True
        for offset in inner_breaks(token):
            breaks[start + offset] = False
        if self._picture_edges:
            for offset in self._picture_edges.intersection(range(start + 1, start + len(token))):
                breaks[offset] = False
        return breaks

    def _add(self, start: int, end: int, breaks: dict[int, bool]) -> None:
        """Add a stretch of the text, in a part for each passage and each direction."""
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
        """Add a stretch of one passage, and end a chunk at each of its breaks."""
        # 1. Count the breaks' offsets again without the soft hyphens, which are not shaped.
        text = self._text[start:stop]
        inside = {}
        length = 0
        for offset, character in enumerate(text, start + 1):
            if character not in (SOFT_HYPHEN, BREAK):
                length += 1
            if offset in breaks:
                inside[length] = breaks[offset]
        if 0 in inside:
            self._end_chunk(inside.pop(0), passage, level)
        if not length:
            return
        # 2. Shape it whole, so that it keeps its kerning, and cut it there.
        done = 0
        for piece in passage.shaper.pieces(text.replace(SOFT_HYPHEN, "").replace(BREAK, ""), level % 2 == 1):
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
        self._end_stretch(font, level)

    def _end_stretch(self, font: FontFile | Styled | Icon | None, level: int) -> None:
        """Record the font and level of the words just added. They join the stretch before if it has the same."""
        stretches = self._stretches
        if stretches and stretches[-1].font == font and stretches[-1].level == level and not isinstance(font, Icon):
            stretches.pop()
        stretches.append(Stretch(len(self._words), font, level))


def _turns(levels: list[int]) -> list[int]:
    """Return the offsets where the level changes."""
    if not any(levels):
        return []
    return [offset for offset in range(1, len(levels)) if levels[offset] != levels[offset - 1]]


def _soft_breaks(token: str) -> list[int]:
    """Return the offset after each run of soft hyphens that has letters on both sides."""
    offsets = []
    for offset, (before, after) in enumerate(pairwise(token), 1):
        if before == SOFT_HYPHEN and after != SOFT_HYPHEN and token[:offset].strip(SOFT_HYPHEN):
            offsets.append(offset)
    return offsets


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
    named = ", ".join(map(describe, units[:_MOST_NAMED]))
    if len(units) > _MOST_NAMED:
        return f"{named} and {len(units) - _MOST_NAMED:,} more"
    return named
