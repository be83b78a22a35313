"""The guesses as a few lines for the terminal, with what is left for the user to decide."""

from collections.abc import Iterator, Mapping, Sequence

from printkit.authoring.importing.drafting import GameGuess
from printkit.authoring.importing.guesses import DeckGuess
from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.content.richtext.wording import quoted

_ROLES = {"name": "title", "text": "rules text", "flavor": "flavour", "image": "picture", "color": "colour"}
_MOST_NAMES = 12


def summary(game: GameGuess) -> list[str]:
    lines = []
    for deck in game.decks.values():
        lines.append(f"{deck.name}.yaml: {plural(deck.count, 'row')}, on the template {deck.template}.")
        lines += [f"  {line}" for line in _what_was_done(deck)]
        lines += [f"  To decide: {quoted(question.key)}: {question.in_writing}" for question in deck.questions]
    lines += _about_symbols(game.symbols)
    lines += [f'"{title}" is passed over: {reason}.' for title, reason in game.passed_over.items()]
    if game.unprinted:
        lines.append(f"On no card, as game.yaml says: {first_few(list(game.unprinted))}.")
    return lines


def _what_was_done(deck: DeckGuess) -> Iterator[str]:
    if deck.roles:
        read = [f"{quoted(column.path)} as the {_ROLES.get(role, role)}" for role, column in deck.roles.items()]
        yield f"Read: {', '.join(read)}."
    yield from _other_columns(deck)
    if deck.left_out:
        headers = {ours: theirs for theirs, ours in deck.rename.items()}
        yield f"Left out: {', '.join(headers.get(key, key) for key in deck.left_out)}."
    if deck.unprinted:
        yield f"Not printed: {first_few(list(deck.unprinted))}."
    if deck.empty:
        yield f"Empty so far: {', '.join(deck.empty)}."
    if deck.pictures:
        yield f"Copied: {plural(len(deck.pictures), 'picture')}, from {_folders_of_pictures(deck)}."
    if deck.continues:
        yield "Long text goes on to further cards."
    yield from deck.remarks
    if deck.editions:
        yield f'It has translations, which "printkit translate" brings in: {", ".join(deck.editions)}.'


def _other_columns(deck: DeckGuess) -> Iterator[str]:
    others = [column.path for column in deck.printed if column not in deck.roles.values()]
    groups = {"Also kept": others}
    if deck.quiz:
        choices = deck.quiz.choices
        groups = {"Choices": choices, "Also on the back": [path for path in others if path not in choices]}
    for heading, paths in groups.items():
        if paths:
            yield f"{heading}: {', '.join(path.removesuffix('.name') for path in paths)}."


def _folders_of_pictures(deck: DeckGuess) -> str:
    folders = sorted({shown(path.parent) for path in deck.pictures.values()})
    if "." in folders:
        folders[folders.index(".")] = "this folder"
    return first_few(folders)


def first_few(names: Sequence[str]) -> str:
    listed = ", ".join(names[:_MOST_NAMES])
    if len(names) > _MOST_NAMES:
        listed += ", and more"
    return listed


def _about_symbols(symbols: Mapping[str, str | None]) -> Iterator[str]:
    known = [f"{typed} as {meaning}" for typed, meaning in symbols.items() if meaning]
    if known:
        yield f"Symbols: {first_few(known)}."
