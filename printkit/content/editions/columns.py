"""Columns that hold another column's translation, such as text_de or "Text (de)"."""

import re
from collections.abc import Collection, Mapping

from printkit.content.records import field_key
from printkit.source.nodes import Scalar


def translation_columns(keys: Collection[str], code: str, source: str, names: Mapping[str, Scalar]) -> dict[str, str]:
    """For each column in the language `code`, the field that it translates. `names` is the deck's `rename`."""
    fields = {key: key for key in keys} | {field_key(theirs): field_key(ours.text) for theirs, ours in names.items()}
    fields = {stem: field for key, field in fields.items() if (stem := _without(source, key))} | fields
    return {key: fields[stem] for key in keys if (stem := _without(code, key)) in fields and stem}


def _without(code: str, key: str) -> str:
    tag = re.escape(field_key(code))
    found = re.fullmatch(rf"(.+?)[_.:(\[]+{tag}[)\]]?|{tag}[_.:]+(.+)", key)
    return (found[1] or found[2]) if found else ""
