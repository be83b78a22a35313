"""Columns that hold another column's translation, such as text_de or "Text (de)"."""

import re
from collections.abc import Collection, Mapping

from printkit.content.records import field_key
from printkit.source.nodes import Scalar


def translation_columns(keys: Collection[str], code: str, source: str, names: Mapping[str, Scalar]) -> dict[str, str]:
    """Find the field that each column in the language `code` translates. `names` is the deck's `rename`."""
    fields = {key: key for key in keys}
    for theirs, ours in names.items():
        fields[field_key(theirs)] = field_key(ours.text)
    by_stem = {}  # text_en is what text_de translates
    for key, field in fields.items():
        by_stem[_stem(key, source)] = field
    by_stem.update(fields)
    translated = {}
    for key in keys:
        stem = _stem(key, code)
        if stem and stem in by_stem:
            translated[key] = by_stem[stem]
    return translated


def _stem(key: str, code: str) -> str:
    """Give a key without this language's code, or nothing if it does not have it."""
    tag = re.escape(field_key(code))
    found = re.fullmatch(rf"(.+?)[_.:(\[]+{tag}[)\]]?|{tag}[_.:]+(.+)", key)
    if found is None:
        return ""
    return found[1] or found[2]
