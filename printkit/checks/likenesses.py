"""Whether a translation keeps its source's expressions, icons, numbers and spaces."""

import re
from collections import Counter
from typing import NamedTuple

from printkit.base.problems import Fault, Problems
from printkit.content.model import Game
from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.paragraphs import spans_in
from printkit.content.richtext.symbols import Symbols
from printkit.source.catalogs import Catalog, Message, Translation
from printkit.source.nodes import Node

_NUMBER = re.compile(r"\d+(?:[.,٬'’\u00a0\u202f ]\d{3}(?!\d))*")
_QUOTES_OR_SPACE = re.compile(r"""'[^']*'|"[^"]*"|\s+""")
_LINK_TARGET = re.compile(r"\]\([^()]*\)")
_WAIVER = re.compile(r"^\s*waive: *\S", re.MULTILINE)


class _SoundTexts(NamedTuple):
    """The texts that have a translation, in which nothing is wrong."""

    catalog: Catalog
    messages: set[Message]


def check_likenesses(
    game: Game, component: str, theme: Node | None, messages: set[Message], problems: Problems
) -> list[Message]:
    """Compare each text with its translation, and list those that have none.

    One that was sound in the last reading is passed over, unless an entry for its words has changed.
    """
    catalog = game.edition.catalog
    themes = list(game.edition.with_its_layer(game.theme, theme))
    symbols = Symbols(themes, Problems())
    converts_numbers = catalog.po is not None and bool(_WAIVER.search(catalog.po.header or ""))
    sound: set[Message] = set()
    given = themes, converts_numbers
    if earlier := game.context.memo.exchange(("likenesses", component), given, _SoundTexts(catalog, sound)):
        sound |= messages & _still_sound(earlier, catalog)
    untranslated = []
    for message in messages - sound:
        translation = catalog.find(message)
        if translation is None:
            untranslated.append(message)
            continue
        reports = problems.reports
        if not _WAIVER.search(translation.entry.tcomment):
            _check_spaces(translation, problems)
            _check_parts(translation, symbols, converts_numbers, component, problems)
        if problems.reports == reports:
            sound.add(message)
    return untranslated


def _still_sound(earlier: _SoundTexts, catalog: Catalog) -> set[Message]:
    reworded = catalog.changes_since(earlier.catalog).reworded
    if not reworded:
        return earlier.messages
    return earlier.messages.difference([message for message in earlier.messages if message.source in reworded])


def _check_spaces(translation: Translation, problems: Problems) -> None:
    """Warn if words such as " and ", which a template sets between others, have lost a space."""
    if not translation.message.context.startswith("templates/"):
        return
    source = translation.message.source
    words = translation.forms[0]
    is_joined_before = source.startswith(" ") and _needs_a_space(words[0])
    is_joined_after = source.endswith(" ") and _needs_a_space(words[-1])
    if is_joined_before or is_joined_after:
        message = "this translation loses a space at one end, so words will run together"
        hint = 'if that is meant, give the entry a comment such as "waive: one word"'
        problems.warning(translation.place, message, hint)


def _needs_a_space(character: str) -> bool:
    """Tell whether this is a letter of a script that has capitals. Other scripts may need no space."""
    return character.lower() != character.upper()


def _check_parts(
    translation: Translation, symbols: Symbols, converts_numbers: bool, component: str, problems: Problems
) -> None:
    in_source = _parts_to_keep(translation.message.singular, symbols)
    for kind, parts in _parts_to_keep(translation.forms[0], symbols).items():
        if kind not in in_source or (kind == "number" and converts_numbers):
            continue
        changes = []
        if lost := in_source[kind] - parts:
            changes.append(f"loses {', '.join(lost)}")
        if added := parts - in_source[kind]:
            changes.append(f"adds {', '.join(added)}")
        if changes:
            hint = 'if that is meant, give the entry a comment such as "waive: metres, not feet"'
            message = f"this translation {' and '.join(changes)}"
            problems.warning(translation.place, message, hint, f"{kind} {component}")


def _parts_to_keep(text: str, symbols: Symbols) -> dict[str, Counter[str]]:
    """Count a text's expressions, icons and numbers. An expression counts once, however often it comes."""
    expressions = [_QUOTES_OR_SPACE.sub(_blanked, expression) for expression in EXPRESSION.findall(text)]
    parts = {"expression": Counter(dict.fromkeys(expressions, 1))}
    try:
        spans = spans_in(symbols.parsed(_LINK_TARGET.sub("]", EXPRESSION.sub("", text)), None))
    except Fault:  # which is reported where it is printed
        return parts
    words = "\n".join(span.text for span in spans if not span.is_icon)
    parts["icon"] = Counter(f"<{span.text.lower()}>" for span in spans if span.is_icon)
    parts["number"] = Counter(f"the number {_digits_of(number)}" for number in _NUMBER.findall(words))
    return parts


def _blanked(found: re.Match[str]) -> str:
    """Leave out an expression's spaces, and its words in quotes, which are the translator's to change."""
    return "" if found[0].isspace() else "'…'"


def _digits_of(number: str) -> str:
    """Write a number in the digits 0 to 9, whatever its script, and without the marks between its groups."""
    return "".join(str(int(character)) for character in number if character.isdecimal())
