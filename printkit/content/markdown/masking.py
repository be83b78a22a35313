"""What is done to a file's text before markdown-it sees it, and the way back to what was typed.

markdown-it cannot be told to pass over a stretch of text. It would end a table's cell at the bar in
{{ cards | total }}, and find emphasis in a sum. So each expression is held back, and a numbered stand-in is parsed.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from printkit.content.richtext.braces import EXPRESSION

_EDGE = "\ue000"  # of a stand-in. Where a file has this character itself, that is held back too.
_STAND_IN = re.compile(f"{_EDGE}[a-z]?[0-9]+{_EDGE}")
_TO_HOLD = re.compile(
    rf"\\[\\{{]|(?P<expression>{EXPRESSION.pattern})|(?P<card>\][(:] *<?(?:card|table):)|(?P<edge>{_EDGE})"
    rf"|(?<![!\\\[])\[\[(?!(?i:_?toc_?)\]| *\])(?P<citation>[^\[\]{{}}`\n{_EDGE}]{{1,300}})(?=\]\](?!\())",
)
# A card's name may have spaces and brackets in it, which CommonMark allows only between < and >.
_SPACED_TARGET = re.compile(r'\]\((?P<target>(?:card|index):(?:[^()"<>\n]|\([^()\n]*\))*?)(?P<title> +"[^"\n]*")?\)')
# This ends each target that was put between them, so that they can be taken off again where it is only code.
_END_OF_TARGET = f"{_EDGE}t{_EDGE}"
_ADDED_BRACKETS = re.compile(f"<([^<>]*){_END_OF_TARGET}>")
_NONCHARACTERS = re.compile("[\ufdd0-\ufdef]")  # which no font prints

HeldKind = Literal["expression", "card", "citation", "edge"]
_PREFIXES: dict[HeldKind, str] = {"expression": "", "card": "c", "citation": "w", "edge": "e"}


class Held(NamedTuple):
    """What a stand-in stands for. One of kind "card" stands for no text, and marks where a deck's name starts."""

    kind: HeldKind
    text: str
    start: int  # its offset in the text that was masked


class StandIns:
    def __init__(self, is_an_expression: Callable[[str], bool]) -> None:
        """The function tells printkit's braces from another program's."""
        self._is_an_expression = is_an_expression
        self._held: dict[str, Held] = {}
        self._counts: Counter[HeldKind] = Counter()

    def masked(self, text: str) -> str:
        """Give the text for the parser."""
        return _SPACED_TARGET.sub(_in_angle_brackets, _TO_HOLD.sub(self._hold, text))

    def _hold(self, match: re.Match[str]) -> str:
        if match["expression"] and not self._is_an_expression(match[0]):
            return match[0].replace(_EDGE, "")
        if match["expression"]:
            return self._stand_in(Held("expression", match[0], match.start()))
        if match["card"]:
            return match[0] + self._stand_in(Held("card", "", match.end()))
        if match["citation"]:
            return "[[" + self._stand_in(Held("citation", match["citation"], match.start("citation")))
        if match["edge"]:
            return self._stand_in(Held("edge", match[0], match.start()))
        return match[0]  # an escaped brace opens no expression

    def _stand_in(self, held: Held) -> str:
        stand_in = f"{_EDGE}{_PREFIXES[held.kind]}{self._counts[held.kind]}{_EDGE}"
        self._counts[held.kind] += 1
        self._held[stand_in] = held
        return stand_in

    def restored(self, masked: str) -> str:
        """Give some of the parsed text as it was typed."""
        text = _ADDED_BRACKETS.sub(r"\1", masked).replace(_END_OF_TARGET, "")
        return _NONCHARACTERS.sub("", _STAND_IN.sub(self._typed, text))

    def _typed(self, stand_in: re.Match[str]) -> str:
        held = self._held.get(stand_in[0])
        return held.text if held else stand_in[0]

    def held_in(self, masked: str) -> list[Held]:
        return [self._held[stand_in] for stand_in in _STAND_IN.findall(masked) if stand_in in self._held]


def _in_angle_brackets(link: re.Match[str]) -> str:
    return f"](<{link['target']}{_END_OF_TARGET}>{link['title'] or ''})"
