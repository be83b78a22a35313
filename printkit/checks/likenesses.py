"""Whether a translation keeps its source's expressions, icons, numbers and spaces."""

import re
from collections import Counter
from collections.abc import Iterable

from printkit.base.problems import Fault, Problems
from printkit.content.model import Game
from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.paragraphs import spans_in
from printkit.content.richtext.symbols import Symbols
from printkit.source.catalogs import Translation
from printkit.source.nodes import Node

_NUMBER = re.compile(r"\d+(?:[.,٬'’\u00a0\u202f ]\d{3}(?!\d))*")
_QUOTES_OR_SPACE = re.compile(r"""'[^']*'|"[^"]*"|\s+""")
_LINK_TARGET = re.compile(r"\]\([^()]*\)")
_WAIVER = re.compile(r"^\s*waive: *\S", re.MULTILINE)


def check_likenesses(
    game: Game, component: str, theme: Node | None, translations: Iterable[Translation], problems: Problems
) -> None:
    """Compare each translation with its source, but for those in which an earlier reading found nothing wrong."""
    edition = game.edition
    themes = list(edition.with_its_layer(game.theme, theme))
    symbols = Symbols(themes, Problems())
    header = ""
    if edition.catalog.po is not None:
        header = edition.catalog.po.header or ""
    converts_numbers = bool(_WAIVER.search(header))
    found = list(translations)
    entries = [translation.entry for translation in found]

    def check(index: int) -> None:
        translation = found[index]
        if not _WAIVER.search(translation.entry.tcomment):
            _check_spaces(translation, problems)
            _check_parts(translation, symbols, converts_numbers, component, problems)

    game.context.memo.each(("likenesses", component), (themes, converts_numbers), entries, check)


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
