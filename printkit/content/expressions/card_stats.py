"""The `fields` and `stats` filters: a card's fields as a reader wants them, whatever database they came from."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from printkit.base.problems import Fault
from printkit.content.expressions.operations import items_of
from printkit.content.records import Record, Records, field_key
from printkit.content.richtext.wording import as_words, is_worded, quoted
from printkit.content.values import Switch, Text

_Stat = dict[str, object]
_ENDINGS = {".png", ".jpg", "jpeg", "webp", ".tif", "tiff", ".svg", ".PNG", ".JPG", "JPEG", "WEBP", ".SVG"}
_LONGEST_BRIEF = 32  # characters


def stats(card: object, but: object = (), only: object = None, figures: object = True) -> list[_Stat]:
    """List a card's fields, each with a label and a readable value.

    A data file's ids, addresses and notes are left unread unless `only` names them, so that they are reported. Without
    `figures`, so are its objects that have neither a name nor a sentence.
    """
    if not isinstance(card, Record):
        raise Fault(f"{quoted(card)} has no fields", "use this on a card or a row")
    schema = card.schema
    labels: Mapping[str, str] = schema.labels
    left_out = _keys(but)
    keys = _keys(only)
    if only is None:
        keys = [key for key in schema.without_notes if key not in schema.asides]
    found: Iterable[tuple[str, object]]
    if schema.is_tree:
        from printkit.content.nested.statistics import with_statistics_opened

        labels, found = with_statistics_opened(card, keys, left_out, only is None, bool(figures))
        found = [(key, _without_notes(card, key, value)) for key, value in found]
    else:
        found = ((key, without_inner_notes(card, key)) for key in keys if key in labels and key not in left_out)
    if only is None:
        found = _with_switches_as_labels(found)
    listed = []
    follows_long = False
    for key, value in found:
        stat = {"name": key, "label": _label(labels[key]), "value": value, "is_short": False, "is_prose": False}
        if isinstance(value, list | dict):
            stat |= _nested_stat(value, schema.language)
        else:
            stat["is_short"] = _is_short(value)
        if isinstance(value, Switch) or stat["value"] not in (None, ""):
            stat["is_brief"] = not stat["is_prose"] and _is_brief(stat["value"])
            if not stat["is_brief"]:
                follows_long |= not stat["is_prose"]
            stat["follows_long"] = follows_long
            listed.append(stat)
    return _with_pictures(listed, card)


def _nested_stat(value: object, language: str) -> _Stat:
    from printkit.content.nested.printing import has_passages, in_words

    worded = in_words(value, language)
    if has_passages(worded) and not isinstance(worded, list):
        worded = [worded]
    return {"value": worded, "is_prose": has_passages(worded)}


def fields(value: object, but: object = ()) -> list[_Stat]:
    """List the fields of a card or a whole component. Columns of notes are left unread."""
    left_out = items_of(but)
    if isinstance(value, Records) and value:
        schema = value[0].schema
        return [{"name": key, "label": schema.labels[key]} for key in schema.without_notes if key not in left_out]
    if not isinstance(value, Record):
        raise Fault(f"{quoted(value)} has no fields", "use this on a card or a row")
    labels = value.schema.labels
    found = [(key, without_inner_notes(value, key)) for key in value.schema.without_notes if key not in left_out]
    if not found:
        return []
    listed = []
    for key, item in _with_switches_as_labels(found):
        field = {"name": key, "label": labels[key], "value": item, "is_prose": False}
        if isinstance(item, list | dict) and item:
            field |= _nested_field(item, value.schema.language)
        if field["value"] is not None:
            listed.append(field)
    return _with_pictures(listed, value)


def _nested_field(value: object, language: str) -> _Stat:
    """Give a list or a map that prints readably, and whose parts a template can still reach."""
    from printkit.content.nested.printing import described, has_passages, in_words

    worded = in_words(value, language)
    if worded is None:
        return {"value": None}
    return {"value": described(value, language), "is_prose": has_passages(worded)}


def _with_pictures(listed: list[_Stat], card: Record) -> list[_Stat]:
    """Make each value that names a picture or an icon print as that. A caption is a label, but empty for those."""
    for stat in listed:
        name = str(stat["name"])
        if "column_" in name and re.fullmatch("column [A-Z]+", card.schema.labels.get(name, "")):
            stat["label"] = ""  # it has no header, and goes by its letter
        stat["caption"] = stat["label"]
        stat["picture"] = None
        value = stat["value"]
        if type(value) is not Text:
            continue
        is_a_file = value[-4:] in _ENDINGS
        if not is_a_file and "icon" not in name:
            continue
        from printkit.content.expressions.pictured_stats import as_icon, as_picture

        pictured = as_picture(value, card.schema.context) if is_a_file else as_icon(name, value)
        if pictured:
            stat["value"] = pictured
            stat["caption"] = ""
            if is_a_file:
                stat["picture"] = value
    return listed


def without_inner_notes(card: Record, key: str) -> object:
    """Give a field's value, less any parts of it that hold notes."""
    value = card.get(key)
    if not card.schema.notes or not isinstance(value, list | dict):
        return value
    return _without(card.schema.notes, key, value)


def _without_notes(card: Record, key: str, value: object) -> object:
    if not card.schema.notes or not isinstance(value, list | dict):
        return value
    return _without(card.schema.notes, key, value)


def _without(notes: Collection[str], path: str, value: object) -> object:
    """Leave out the parts with these paths, and whatever held nothing else."""
    if type(value) is list and value:
        items = (_without(notes, path, item) for item in value)
        return [item for item in items if item is not None] or None
    if not isinstance(value, dict) or not value:
        return value
    paths = {key: f"{path}.{field_key(as_words(key))}" for key in value}
    parts = {key: _without(notes, paths[key], part) for key, part in value.items() if paths[key] not in notes}
    return {key: part for key, part in parts.items() if part is not None} or None


def _with_switches_as_labels(found: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """Leave out JSON's false, and give its true no words, so that only its label prints."""
    for key, value in found:
        if not isinstance(value, Switch):
            yield key, value
        elif value:
            wordless = Switch(True)
            wordless.typed = ""
            yield key, wordless


def _keys(names: object) -> list[str]:
    return [field_key(as_words(name)) for name in items_of(names)]


def _is_short(value: object) -> bool:
    """Tell whether it is a figure or the like, which fits on a badge."""
    words = as_words(value)
    return len(words) <= 4 and (len(words) == 1 or any(map(str.isdigit, words)))


def _is_brief(value: object) -> bool:
    """Tell whether it is a few words, which fit on a line beside their label."""
    if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        return False
    words = as_words(value)
    return len(words) <= _LONGEST_BRIEF and "\n" not in words


def _label(written: str) -> str:
    if is_worded(written):
        return written.changed(_label)
    words = written.replace("_", " ").removeprefix(":")  # as Ruby writes its keys
    return words[:1].upper() + words[1:]


def readable(value: object, language: str = "") -> object:
    """Give a value as it prints: an object goes by its name, without its ids and addresses."""
    if not isinstance(value, list | dict):
        return value
    from printkit.content.nested.printing import as_one_text, has_passages, in_words

    worded = in_words(value, language)
    return as_one_text(value, language) if has_passages(worded) else worded
