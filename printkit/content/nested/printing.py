"""Nested values as a reader wants them: a paragraph for each named thing, and a few words for each small object."""

from collections.abc import Iterable, Sequence
from typing import Any

from printkit.content.nested.parts import is_for_a_program, is_no_word, own_language
from printkit.content.richtext.markup import parse_markup
from printkit.content.richtext.paragraphs import GAP, Paragraph
from printkit.content.richtext.wording import as_paragraphs, as_words, is_worded, joined, spliced, words_of_each
from printkit.content.values import Described, DescribedList, DescribedMap, Rich, Switch, place_of
from printkit.source.card_lists.signs import means, role_of
from printkit.source.header_words import plain_header

_Parts = dict[object, object]
_RUN_IN = f"***{GAP}.*** {GAP}"
_RUN_IN_AFTER_ITS_STOP = f"***{GAP}*** {GAP}"
_STOPS = (".", "!", "?", ":", "。")
_FEWEST_WORDS = 5  # of a sentence that has no full stop
_LONGEST_ASIDE = 40  # characters, of what may follow a name in brackets


class OwnParagraph(Rich):
    """A paragraph that was made of an object's parts, and stands on a line of its own."""

    __slots__ = ()


def in_words(value: object, language: str = "") -> object:
    """Give a list or a map as it prints. A map of named things gives a list of passages."""
    return _worded(pruned(value, language), "")


def has_passages(worded: object) -> bool:
    if isinstance(worded, list):
        return any(isinstance(item, OwnParagraph) for item in worded)
    return isinstance(worded, OwnParagraph)


def described(value: object, language: str) -> object:
    """Give a list or a map that prints as `in_words` says, and still has its parts."""
    if isinstance(value, Described) or (isinstance(value, list) and not any(map(_is_nested, value))):
        return value
    words = as_one_text(value, language)
    if words.replace("_", " ") == as_words(value).replace("_", " "):
        return value
    if isinstance(value, list):
        return DescribedList(value).printing(words)
    assert isinstance(value, dict)
    return DescribedMap(value).printing(words)


def as_one_text(value: object, language: str, in_paragraphs: bool = False) -> Rich:
    """Give a list or a map as one rich text. A list of passages has a paragraph for each."""
    worded = in_words(value, language)
    if isinstance(worded, list) and (in_paragraphs or has_passages(worded)):
        return _stacked(worded)
    return _stacked([worded])


def name_of(value: object, language: str) -> object:
    """Give only the name of an object that has one, and any other value in its words."""
    value = pruned(value, language)
    if isinstance(value, dict) and (key := _name_key(value)):
        return value[key]
    return _worded(value, "")


def pruned(value: object, language: str, is_a_part: bool = False) -> object:
    """Take out what is empty, false or for a program, and all languages but one. Give None if nothing is left."""
    if isinstance(value, list):
        items = (pruned(item, language, is_a_part) for item in value)
        return [item for item in items if item is not None] or None
    if not isinstance(value, dict):
        is_blank = isinstance(value, str) and (not value or is_no_word(value))
        is_off = isinstance(value, Switch) and not value
        if is_a_part and (is_blank or is_off):
            return None
        return value
    filled = {key: part for key, part in value.items() if part not in (None, "")}
    if own := own_language([as_words(key) for key in filled], language):
        return pruned(filled[own], language)
    parts: _Parts = {}
    for key, part in filled.items():
        if not is_for_a_program(str(as_words(key))):
            parts[key] = pruned(part, language, is_a_part=True)
    return {key: part for key, part in parts.items() if part is not None} or None


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _is_deep(value: object) -> bool:
    """Tell whether a value is a list, or a map with another inside it."""
    return isinstance(value, list) or (isinstance(value, dict) and any(map(_is_nested, value.values())))


def _header(key: object) -> str:
    return plain_header(str(as_words(key)))


def _worded(value: object, holder: str) -> object:
    """Word a value that has been pruned. `holder` is the key that it is under."""
    if isinstance(value, list):
        return _list_in_words(value, holder)
    if not isinstance(value, dict):
        return value
    if name_key := _name_key(value):
        return _named(value, name_key)
    if pair := _as_a_pair(value):
        return pair
    if len(value) == 1:
        ((key, part),) = value.items()
        if means(_header(key), "nesting.only_parts"):
            return _worded(part, holder)
    first, *others = value
    if means(_header(first), "nesting.main_parts"):
        main = _worded(value[first], holder)
        return joined([main, " (", _facts({key: value[key] for key in others}, holder), ")"]) if others else main
    prose_keys = [key for key, part in value.items() if _is_prose(part)]
    if len(value) > 1 and prose_keys and role_of(_header(prose_keys[0])) == "text":
        return _without_a_name(value, prose_keys[0])
    if _is_of_named_things(value, len(prose_keys)):
        return [_under_its_key(key, part) for key, part in value.items()]
    return _facts(value, holder)


def _list_in_words(items: Sequence[object], holder: str) -> list[object]:
    """Word each item. Those with commas of their own each get a line, since commas could not part them."""
    worded: list[object] = []
    for item in items:
        words = _worded(item, holder)
        is_several = len(items) > 1 and isinstance(words, dict) and len(words) > 1
        if isinstance(words, list) and (has_passages(words) or any(map(_is_prose, words))):
            worded += words
        elif is_several:
            worded.append(_passage([words]))
        else:
            worded.append(words)
    if len(worded) == len(items) and has_passages(worded):
        return [_as_a_lead(item, words) for item, words in zip(items, worded, strict=True)]
    return worded


def _as_a_lead(item: object, words: object) -> object:
    """Set a name that has nothing after it as the names beside it are set."""
    if isinstance(words, OwnParagraph) or not isinstance(item, dict) or not _name_key(item):
        return words
    return _passage([_run_in(words, "")])


def _name_key(parts: _Parts) -> object:
    """Find the part that names an object, such as "name", "title" or "attackName"."""
    if "name" in parts:
        return "name"
    singles = [key for key, part in parts.items() if isinstance(part, str) and not _is_prose(part, least_words=10)]
    for key in singles:
        if means(_header(key), "name", "nesting.leads"):
            return key
    if len(singles) == 1 and means(_header(singles[0]), "answer") and _has_only_figures_beside(singles[0], parts):
        return singles[0]  # with its points
    for key in singles:
        words = _header(key).split()
        if len(words) == 2 and any(means(word, "name") and word != "card" for word in words):
            return key
    return None


def _has_only_figures_beside(key: object, parts: _Parts) -> bool:
    return all(isinstance(part, int | float) for other, part in parts.items() if other != key)


def _is_prose(value: object, least_words: int = _FEWEST_WORDS) -> bool:
    """Tell whether a value is a sentence, or a list with one in it."""
    if isinstance(value, list):
        return any(_is_prose(item, least_words) for item in value)
    if not isinstance(value, str):
        return False
    words = value.split()
    if len(words) >= least_words or value.endswith("。"):
        return True
    # The last word of "20 ft." is no sentence's.
    return least_words == _FEWEST_WORDS and len(words) > 1 and value.endswith(_STOPS) and len(words[-1]) > 4


def _named(parts: _Parts, name_key: object) -> object:
    """Word an object that has a name: the name, any small facts in brackets, and then what it says."""
    others = {key: part for key, part in parts.items() if key != name_key}
    name = _worded(parts[name_key], "")
    if not others:
        return name
    said = [key for key in others if means(_header(key), "nesting.prose")]
    said = said[:1] or [key for key, part in others.items() if _is_prose(part)][:1]
    prose = [_flowing(_worded(others.pop(key), "")) for key in said]
    asides = [_under_its_key(key, others.pop(key)) for key in list(others) if _has_prose(others[key])]
    if others:
        facts = _facts(others, str(as_words(name_key)))
        if len(as_words(facts)) <= _LONGEST_ASIDE:
            name = joined([name, " (", facts, ")"])
        elif prose:
            prose = [joined([prose[0], " (", facts, ")"])]
        else:
            prose = [_with_a_capital(joined([facts, "."]))]
    if not prose and not asides:
        return name
    return _passage([_run_in(name, next(iter(prose), "")), *asides])


def _has_prose(value: object) -> bool:
    """Tell whether there is a sentence anywhere in a value."""
    if isinstance(value, dict):
        return any(map(_has_prose, value.values()))
    if isinstance(value, list):
        return any(map(_has_prose, value))
    return _is_prose(value)


def _without_a_name(parts: _Parts, prose_key: object) -> OwnParagraph:
    """Word an object that has a text and no name. Its other parts lead it, if they are short."""
    prose = _flowing(_worded(parts[prose_key], ""))
    others = {key: part for key, part in parts.items() if key != prose_key}
    asides = [_under_its_key(key, others.pop(key)) for key in list(others) if _has_prose(others[key])]
    if not others:
        return _passage([prose, *asides])
    facts = _facts(others, "")
    if len(others) == 1 and means(_header(next(iter(others))), "nesting.kinds"):
        lead = joined(facts.values())
    else:
        lead = joined([facts])
    if len(lead) <= _LONGEST_ASIDE:
        return _passage([_run_in(_with_a_capital(lead), prose), *asides])
    return _passage([joined([prose, " (", facts, ")"]), *asides])


def _is_of_named_things(parts: _Parts, sentences: int) -> bool:
    """Tell whether a map's keys are names, each of something that needs a paragraph."""
    if 2 * sentences >= len(parts) or any(isinstance(part, dict) and _has_prose(part) for part in parts.values()):
        return True
    if any(isinstance(part, list) and _has_prose(part) for part in parts.values()):
        return True
    several = [part for part in parts.values() if _is_several(part)]
    return len(several) == len(parts) > 1


def _is_several(value: object) -> bool:
    if isinstance(value, dict):
        return len(value) > 1 and not _as_a_pair(value)
    return isinstance(value, list) and len(value) > 1


def _under_its_key(key: object, part: object) -> OwnParagraph:
    lead = _with_a_capital(_label(key, ""))
    if isinstance(part, dict) and not _name_key(part) and _has_prose(part):
        return _passage([_named({"name": lead, **part}, "name")])
    return _passage([_run_in(lead, _flowing(_worded(part, str(as_words(key)))))])


def _as_a_pair(parts: _Parts) -> Rich | None:
    """Word an amount with its unit or its kind, as in "5 gp", "1d6 Fire" and "2 × Candle"."""
    if len(parts) != 2 or any(map(_is_deep, parts.values())):
        return None
    meanings: dict[str, Any] = {}
    for key, part in parts.items():
        last_word = _header(key).rpartition(" ")[2]
        for meaning in ("amounts", "units", "kinds"):
            if means(last_word, f"nesting.{meaning}") and not _has_prose(part):
                meanings[meaning] = _worded(part, "")
    if len(meanings) < 2 or "amounts" not in meanings or any(map(_is_nested, meanings.values())):
        return None
    amount = meanings["amounts"]
    if "units" in meanings:
        return joined([amount, meanings["units"]], " ")
    if not isinstance(meanings["kinds"], str):
        return None  # two figures, which need their labels
    if any(role_of(_header(key)) == "copies" for key in parts):
        return joined([amount, meanings["kinds"]], " × ")
    return joined(meanings.values(), " ")


def _facts(parts: _Parts, holder: str) -> _Parts:
    """Label each part, to print as "range 5, weight 2". JSON's true has only its label."""
    facts: _Parts = {}
    for key, part in parts.items():
        label = _label(key, holder)
        if label in facts:
            label = key
        words = _worded(part, str(as_words(key)))
        if isinstance(part, Switch):
            words = ""
        elif isinstance(words, dict) and len(words) > 1:
            words = joined(["(", words, ")"])
        facts[label] = words
    if "" not in facts.values():
        return facts
    labelled = [joined([part for part in pair if part != ""], " ") for pair in facts.items()]
    return DescribedMap(facts).printing(joined(labelled, ", "))


def _label(key: object, holder: str) -> object:
    """Give a key as words. One such as "powerJutsu" loses the word that it shares with its holder's key."""
    if is_worded(key):
        return key
    typed = as_words(key)
    words = _header(key).split()
    is_run_together = len(words) > 1 and typed.isalnum() and typed.isascii() and typed[0].islower()
    if not is_run_together:
        return typed.replace("_", " ")
    shared = plain_header(holder).split()
    return " ".join([word for word in words if word not in shared] or words)


def _with_a_capital(words: object) -> object:
    text = as_words(words)
    if not isinstance(text, Rich):
        return text[:1].upper() + text[1:]
    if not text.paragraphs or not text.paragraphs[0].spans or text.paragraphs[0].spans[0].is_icon:
        return text
    first, *rest = text.paragraphs
    span, *spans = first.spans
    span = span._replace(text=span.text[:1].upper() + span.text[1:])
    return Rich.of(text, (first._replace(spans=(span, *spans)), *rest), text.place)


def _flowing(worded: object) -> object:
    """Put a list of sentences in paragraphs. Any other value prints as it is."""
    if isinstance(worded, list) and (has_passages(worded) or any(map(_is_prose, worded))):
        return _stacked(worded)
    return worded


def _run_in(name: object, words: object) -> Rich:
    pattern = _RUN_IN_AFTER_ITS_STOP if as_words(name).endswith(_STOPS) else _RUN_IN
    return spliced(pattern, parse_markup(pattern, None), [name, words])


def _stacked(values: Iterable[object]) -> Rich:
    """Make one text of some values, each starting a paragraph."""
    values = list(values)
    paragraphs: list[Paragraph] = []
    for value in values:
        paragraphs += as_paragraphs(value)
    place = next(filter(None, map(place_of, values)), None)
    return Rich.of("\n".join(words_of_each(values)), tuple(paragraphs), place)


def _passage(values: Iterable[object]) -> OwnParagraph:
    text = _stacked(values)
    return OwnParagraph.of(text, text.paragraphs, text.place)
