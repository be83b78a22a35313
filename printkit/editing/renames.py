"""A renamed card, field or deck takes its references with it."""

import re
from collections.abc import Callable, Iterable, Iterator

from printkit.base.refusals import Refusal
from printkit.content.fields.declarations import ANY, Field
from printkit.content.model import Component, Game
from printkit.content.records import field_key, name_key
from printkit.editing.deck_files import DeckFiles
from printkit.editing.folder import Changes
from printkit.editing.mentions import STRING, MentionFinder, expressions_in, respelled
from printkit.source.formats import YAML_SUFFIXES
from printkit.source.nodes import Plain, Route, plain

_STRING = re.compile(f"({STRING})")


def components_of(game: Game) -> list[Component]:
    return [one for one in (*game.components, *game.data) if one.kind.has_own_file]


def source_files(changes: Changes, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[str]:
    """The files at the top of the folder, and the templates."""
    root = changes.folder.root
    paths = [path for path in (*root.iterdir(), *root.glob("templates/**/*")) if path.suffix.lower() in suffixes]
    names = {changes.folder.name_of(path) for path in paths if changes.folder.holds(path)} | changes.made()
    visible = (name for name in names if not any(part.startswith((".", "~")) for part in name.split("/")))
    return sorted(name for name in visible if name.lower().endswith(suffixes) and changes.read(name) is not None)


def has_word(changes: Changes, file: str, word: str) -> bool:
    return field_key(word) in field_key.__wrapped__(changes.saved(file).text.replace("''", "'"))  # too long to cache


def rewrite_values(changes: Changes, files: Iterable[str], word: str, new: Callable[[Route, str], str]) -> None:
    """Only files that have the word are opened, so that a slip elsewhere does not stand in the way."""
    for name in files:
        if has_word(changes, name, word):
            tree = changes.tree(name)
            scalars = ((route, span.text) for route, span in tree.root.walk() if span.kind == "scalar")
            tree.put_all({route: text for route, old in scalars if (text := new(route, old)) != old})


def in_expressions(route: Route, text: str, code: Callable[[str], str], string: Callable[[str], str] = str) -> str:
    """The text, with `code` and `string` applied to those parts of whatever is an expression in it."""

    def rewritten(expression: str) -> str:
        parts = _STRING.split(expression)
        return "".join(string(part) if index % 2 else code(part) for index, part in enumerate(parts))

    for start, end in reversed(expressions_in(route, text)):
        text = text[:start] + rewritten(text[start:end]) + text[end:]
    return text


def rewrite_pictures_of_cards(changes: Changes, deck: str, name: str | None, new: str) -> None:
    """`card:DECK/NAME` and `table:DECK`, in YAML and Markdown. With no name, `new` is the deck's."""
    spaced = "/" + " +".join(map(re.escape, name.split())) if name else ""
    end = r'(?=$|[)>"#]| ")' if name else r'(?=$|[)>"#/]| ")'
    pattern = re.compile(rf"\b(card|table):{re.escape(deck)}{spaced}{end}", re.IGNORECASE | re.MULTILINE)

    def replaced(found: re.Match[str]) -> str:
        return f"card:{deck}/{new}" if name else f"{found[1]}:{new}"

    rewrite_values(changes, source_files(changes), f":{deck}", lambda _, text: pattern.sub(replaced, text))
    rewrite_markdown(changes, lambda text: pattern.sub(replaced, text))


def rewrite_markdown(changes: Changes, new: Callable[[str], str]) -> None:
    for name in source_files(changes, (".md",)):
        saved = changes.saved(name)
        if (text := new(saved.text)) != saved.text:
            changes.write(name, saved.encoded(text))


def carry_card_name(deck: DeckFiles, old: str, new: str) -> None:
    game = deck.game
    changes = deck.changes
    target = deck.component
    if len(target.records.by_name.get(name_key(old), ())) != 1 or name_key(new) in target.records.by_name:
        return  # which card is meant would be a guess
    for component in components_of(game):
        fields = {key: field for key, field in component.fields.items() if _refers(field, target.name)}
        if not fields:
            continue
        other = deck if component is target else DeckFiles(game, component, changes)
        if other.why_read_only:
            values = (
                plain(one.entry.values[key]) for one in component.records for key in fields.keys() & one.entry.values
            )
            if any(name_key(old) in name_key(str(value)) for value in values):
                raise Refusal(f'{other.data_file} refers to "{old}". {other.why_read_only}', "rename it there too")
            continue
        other.rows.put_all(dict(_references(other, fields, target.name, old, new)))
    _carry_into_expressions(deck, old, new)
    rewrite_pictures_of_cards(changes, target.name, old, new)


def _carry_into_expressions(deck: DeckFiles, old: str, new: str) -> None:
    """Rules, defaults and quoted names. If the same words also name something else, only `deck['Name']` is sure."""
    components = components_of(deck.game)
    named = sum(name_key(old) in component.records.by_name for component in components)
    leaves = (leaf for component in components for field in component.fields.values() for leaf in field.leaves())
    is_shared = named > 1 or any(name_key(old) in leaf.choice_named for leaf in leaves)
    finder = MentionFinder(components)

    def string(quoted: str) -> str:
        mark = '"' if "'" in new else quoted[0]
        escaped = new.replace("\\", "\\\\").replace(mark, "\\" + mark)
        return mark + escaped + mark if name_key(quoted[1:-1]) == name_key(old) else quoted

    def value(route: Route, text: str) -> str:
        if is_shared:
            found = finder.in_text(route, text, finder.names())
            keys = (one for one in found if one.kind == "key" and one.owners == {deck.component.name})
            quoted = (one._replace(start=one.start - 1, end=one.end + 1) for one in keys)
            return respelled(text, {one: string(text[one.start : one.end]) for one in quoted})
        is_a_value = route[:1] in (("rules",), ("where",)) or (
            route[:1] in (("fields",), ("settings",)) and "default" in route
        )
        if is_a_value and name_key(text) == name_key(old) and ("where" in route or "default" in route):
            return new
        return in_expressions(route, text, str, string)

    rewrite_values(deck.changes, source_files(deck.changes), old, value)
    rewrite_markdown(deck.changes, lambda text: value((), text))


def _refers(field: Field, target: str) -> bool:
    inner = (field.items, field.keys, *field.parts.values(), *field.alternatives)
    is_ref = field.to is not None and field_key(field.to.text) == field_key(target)
    return is_ref or any(_refers(one, target) for one in inner if one)


def _references(
    deck: DeckFiles, fields: dict[str, Field], target: str, old: str, new: str
) -> Iterator[tuple[Route, Plain]]:
    def renamed(value: Plain, field: Field) -> Plain:
        if not _refers(field, target):
            return value
        if field.alternatives:
            return next((result for one in field.alternatives if (result := renamed(value, one)) != value), value)
        if isinstance(value, list):
            return [renamed(item, field.items or ANY) for item in value]
        if isinstance(value, dict):
            return {
                str(renamed(key, field.keys or ANY)): renamed(
                    item, field.parts.get(field_key(key)) or field.items or ANY
                )
                for key, item in value.items()
            }
        parts = [value] if field.type == "ref" else re.split(r"(\s*[;,:\n]\s*)", value)  # a list in one cell
        return "".join(new if name_key(part) == name_key(old) else part for part in parts)

    for route, entry in list(deck.entries()):
        for key, field in fields.items() if isinstance(entry, dict) else ():
            where = (*route, *deck.key_of(route, key))
            if (value := deck.rows.get(where)) and deck.is_written(where) and renamed(value, field) != value:
                yield where, renamed(value, field)
