"""The guesses as a few lines for the terminal, with what is left for the user to decide."""

from collections.abc import Iterator, Mapping, Sequence

from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.sheets import FoundSheet
from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.content.richtext.wording import quoted

_ROLES = {"name": "title", "text": "rules text", "flavor": "flavour", "image": "picture", "color": "colour"}
_MOST_NAMES = 6  # of folders or parts
_MOST_SYMBOLS = 12


def summary(
    decks: Sequence[DeckGuess], symbols: Mapping[str, str | None], passed_over: Sequence[FoundSheet]
) -> list[str]:
    lines = []
    for deck in decks:
        lines.append(f"{deck.name}.yaml: {plural(deck.count, 'row')}, on the template {deck.template}.")
        lines += [f"  {line}" for line in _what_was_done(deck)]
        lines += [f"  To decide: {line}" for line in _what_to_decide(deck)]
    lines += _about_symbols(symbols)
    lines += map(_why_passed_over, passed_over)
    return lines


def _what_was_done(deck: DeckGuess) -> Iterator[str]:
    if deck.roles:
        read = [f"{quoted(column.path)} as the {_ROLES.get(role, role)}" for role, column in deck.roles.items()]
        yield f"Read: {', '.join(read)}."
    yield from _other_columns(deck)
    if deck.left_out:
        headers = {ours: theirs for theirs, ours in deck.rename.items()}
        yield f"Left out: {', '.join(headers.get(key, key) for key in deck.left_out)}."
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
    return _first_few(folders, _MOST_NAMES)


def _first_few(names: Sequence[str], most: int) -> str:
    listed = ", ".join(names[:most])
    if len(names) > most:
        listed += ", and more"
    return listed


def _what_to_decide(deck: DeckGuess) -> Iterator[str]:
    has_pictures = "image" in deck.roles
    if deck.left_out and not deck.printed and not has_pictures:
        yield f"no column prints, so the cards are blank. See leave_out in {deck.name}.yaml."
    for column in deck.printed:
        if column.other_parts:
            key = column.path.removesuffix(".name")
            parts = ", ".join(column.other_parts[:_MOST_NAMES])
            reach = f"rename can reach those, as in {key}.{column.other_parts[0]}"
            yield f"{quoted(key)} prints only its names, and not its {parts}; {reach}."
    for header, value in deck.not_copies.items():
        yield f"{quoted(header)} is not read as copies, since {quoted(value)} is not a plain number."
    for header, value in deck.not_pictures.items():
        yield f"{quoted(header)} prints as words, since {quoted(value)} is not a picture's file name."
    for header, file in deck.lack_endings.items():
        mend = f"Write whole file names, such as {quoted(file)}, and import it again"
        yield f"{quoted(header)} names pictures without their endings, so it prints as words. {mend}."
    if deck.lacks_header:
        yield "the first row is read as headers. If it is a card, put a row of headers above it."
    for header in deck.perhaps_copies:
        yield f"{quoted(header)} prints on the card. If it means copies, say so in {deck.name}.yaml."
    if not has_pictures and any("pictures" in reason for reason in deck.left_out.values()):
        yield "the pictures were not found beside the data file, so the cards have none."


def _about_symbols(symbols: Mapping[str, str | None]) -> Iterator[str]:
    known = [f"{typed} as {meaning}" for typed, meaning in symbols.items() if meaning]
    unknown = [typed for typed, meaning in symbols.items() if not meaning]
    if known:
        yield f"Symbols: {_first_few(known, _MOST_SYMBOLS)}."
    if unknown:
        listed = ", ".join(unknown[:_MOST_SYMBOLS])
        yield f"To decide: {listed} will print as typed, unless you choose icons in game.yaml."


def _why_passed_over(sheet: FoundSheet) -> str:
    if sheet.fault:
        return f'To decide: "{sheet.title}" cannot be read, and is passed over: {sheet.fault}. Then import it again.'
    return f'"{sheet.title}" seems to hold no cards, and is passed over. To print it, name it as a deck\'s worksheet.'
