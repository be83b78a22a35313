"""What a column's values look like, whatever its header says."""

import re
from collections.abc import Callable, Sequence

from printkit.content.columns.roles import Column
from printkit.source.header_words import has_word_for
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.template.artwork import names_a_picture

NUMBER = r"[-+−]?(?:[0-9]*[.,])?[0-9]+"
_HASH = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=[a-f]*[0-9])[0-9a-f]{16,}"
_CODE = r"[a-z]{1,8}(?:[-_.][0-9]{2}|[0-9]{3})[a-z0-9_.-]*"  # such as BS-01 and c001
_SNAKE_CASE = r"[a-z0-9]+(?:_[a-z0-9]+)+"
_SLUG = r"[a-z0-9]+(?:[-_][a-z0-9]+)+"
_STYLES_OR_JSON = r'\{ *[a-z-]+: .*\}|\{\s*".*\},?|"\w+": .*|[{}],?'
_WIDE_LETTER = "[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"  # one says as much as two or three of ours
_ENDS_OF_SENTENCES = (".", "?", "。", "？", "؟")
_PROSE = 20  # characters
_LONGEST_FIGURE = 4  # characters


def cells_of(column: Column, rows: Series) -> list[str]:
    """Give a column's text in every row, which is empty where the row has no single value there."""
    nodes = [_cell(row, column.path) for row in rows.items]
    return [node.text.strip() if isinstance(node, Scalar) else "" for node in nodes]


def _cell(row: Node | None, path: str) -> Node | None:
    if not isinstance(row, Table):
        return None
    if path in row.values:
        return row.values[path]
    outer, _, inner = path.rpartition(".")
    return _cell(row.values.get(outer), inner)


def has_switches(column: Column, rows: Series) -> bool:
    nodes = (_cell(row, column.path) for row in rows.items)
    return any(isinstance(node, Scalar) and node.is_switch for node in nodes)


def distinct_values(column: Column, rows: Series) -> list[str]:
    """List a column's different values, in every row and not only in its sample."""
    return list(dict.fromkeys(filter(None, cells_of(column, rows))))


def share_of(texts: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(1 for text in texts if test(text)) / max(len(texts), 1)


def variety(column: Column) -> int:
    """Count the different values in a column's sample."""
    return len(set(column.texts))


def mentions(column: Column, meaning: str) -> bool:
    """Tell whether its header has a word for this meaning, among any others, and with any number after it."""
    words = " ".join(re.sub("[0-9]+", " ", column.header).split())
    return column.rank_as(meaning) is not None or has_word_for(meaning, words)


def is_numbers(column: Column) -> bool:
    return column.all_match(f"{NUMBER} ?%?")


def is_figures(column: Column) -> bool:
    """Tell whether most of its values would fit on a badge."""
    return share_of(column.texts, _is_figure) > 0.5


def _is_figure(text: str) -> bool:
    return len(text) <= _LONGEST_FIGURE and (len(text) == 1 or any(map(str.isdigit, text)))


def is_file_names(column: Column) -> bool:
    """Tell whether most of its values end as pictures' files do."""
    return share_of(column.texts, lambda text: names_a_picture(text) and "://" not in text) > 0.5


def is_identifiers(column: Column) -> bool:
    """Tell whether its values are a program's names for the cards: hashes, codes or slugs, and all different."""
    if column.all_match(_HASH):
        return True
    if len(column.texts) < 3 or variety(column) < len(column.texts) or is_numbers(column):
        return False
    is_slugs = share_of(column.texts, lambda text: re.fullmatch(_SLUG, text) and text[0].isalpha()) > 0.5
    return column.all_match(_CODE) or (is_slugs and column.all_match(r"[a-z0-9_-]+"))


def is_snake_case(column: Column) -> bool:
    return column.all_match(_SNAKE_CASE)


def is_styles_or_json(column: Column) -> bool:
    return column.all_match(_STYLES_OR_JSON)


def reading_length(column: Column) -> float:
    """Give the mean length of its values, as it would be in a script with narrow letters."""
    wide = len(re.findall(_WIDE_LETTER, "".join(column.texts)))
    return column.mean_length + 1.5 * wide / max(len(column.texts), 1)


def is_sentences(column: Column) -> bool:
    return share_of(column.texts, _is_a_sentence) > 0.5


def _is_a_sentence(text: str) -> bool:
    """Tell by its stop, unless that only ends a unit, as in "20 ft."."""
    return text.rstrip().endswith(_ENDS_OF_SENTENCES) and not re.fullmatch(r"[0-9][0-9.,/]* ?[a-z]{1,3}\.", text)


def is_prose(column: Column) -> bool:
    """Tell whether its values are sentences or long phrases, and not figures, names or paths."""
    has_words = share_of(column.texts, lambda text: " " in text or re.search(_WIDE_LETTER, text)) > 0.5
    if not has_words or is_file_names(column):
        return False
    return reading_length(column) > _PROSE or is_sentences(column)
