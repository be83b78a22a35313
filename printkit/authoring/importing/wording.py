"""The guesses in words: as commented YAML, and as a few lines for the terminal."""

import math
from collections.abc import Iterator, Mapping, Sequence

import yaml

from printkit.authoring.importing.guesses import DeckGuess
from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.content.richtext.wording import quoted

_ROLES = {"name": "title", "text": "rules text", "flavor": "flavour", "image": "picture", "color": "colour"}


def _value(text: str) -> str:
    """On one line, and in quotes where it needs them."""
    style = None if text.isprintable() else '"'
    return yaml.safe_dump([text], default_flow_style=True, default_style=style, allow_unicode=True, width=math.inf)[
        1:-2
    ]


def game_yaml(title: str, decks: Sequence[DeckGuess], symbols: Mapping[str, str | None]) -> str:
    lines = [f"title: {_value(title)}", f"components: [{', '.join(_value(deck.name) for deck in decks)}]"]
    if language := next((deck.language for deck in decks if deck.language not in ("", "en")), None):
        lines.append(f"language: {language}")
    if symbols:
        hidden = "" if any(symbols.values()) else "# "
        lines += ["", f"{hidden}theme:", '  # What you type, and what prints. "printkit icons WORD" finds other icons.']
        lines.append(f"  {hidden}symbols:")
        for typed, meaning in symbols.items():
            unknown = (
                f"# {_value(typed)}: <star>  # prints as typed, until you choose an icon and take the first # away"
            )
            lines.append(f"    {_value(typed)}: {meaning}" if meaning else f"    {unknown}")
    return "\n".join([*lines, ""])


def deck_yaml(deck: DeckGuess, data: str, encoding: str | None) -> str:
    return "\n".join([*_deck_lines(deck, data, encoding), ""])


def _deck_lines(deck: DeckGuess, data: str, encoding: str | None) -> Iterator[str]:
    yield "# These are guesses from your data. Change any that is wrong."
    if deck.title:
        yield f"title: {_value(deck.title)}"
    yield f"cards: {_value(data)}"
    if deck.worksheet:
        yield f"worksheet: {_value(deck.worksheet)}"
    if encoding:
        yield f"encoding: {_value(encoding)}"
    yield f'template: {deck.template}  # "printkit templates --sheet" shows the others'
    if deck.continues:
        yield "overflow: cards  # long text goes on to further cards"
    if deck.rename or deck.perhaps_copies:
        yield f"\n{'' if deck.rename else '# '}rename:  # your column, and what printkit takes it for"
        for theirs, ours in deck.rename.items():
            why = "  # printkit has its own use for that name" if ours.startswith("printed_") else ""
            yield f"  {_value(theirs)}: {_value(ours)}{why}"
        for theirs in deck.perhaps_copies:
            yield f"  # {_value(theirs)}: copies  # if it says how many of each card to print, take the first # away"
    if deck.rich:
        yield f"\nrich: [{', '.join(map(_value, deck.rich))}]  # these may have **bold**, icons and paragraphs too"
    if deck.left_out:
        yield "\nleave_out:  # these do not print"
        yield from (f"  - {_value(key)}  # {' '.join(reason.split())}" for key, reason in deck.left_out.items())


def _other_columns(deck: DeckGuess) -> Iterator[str]:
    others = [column.path for column in deck.printed if column not in deck.roles.values()]
    groups = {"Also kept": others}
    if deck.quiz:
        choices = deck.quiz.choices
        groups = {"Choices": choices, "Also on the back": [path for path in others if path not in choices]}
    for heading, paths in groups.items():
        if paths:
            yield f"  {heading}: {', '.join(path.removesuffix('.name') for path in paths)}."


def summary(decks: Sequence[DeckGuess], symbols: Mapping[str, str | None]) -> Iterator[str]:
    for deck in decks:
        yield f"{deck.name}.yaml: {plural(deck.count, 'row')}, on the template {deck.template}."
        if deck.roles:
            read = (f"{quoted(column.path)} as the {_ROLES.get(role, role)}" for role, column in deck.roles.items())
            yield f"  Read: {', '.join(read)}."
        yield from _other_columns(deck)
        if deck.left_out:
            headers = {ours: theirs for theirs, ours in deck.rename.items()}
            yield f"  Left out: {', '.join(headers.get(key, key) for key in deck.left_out)}."
        if deck.empty:
            yield f"  Empty so far: {', '.join(deck.empty)}."
        if deck.pictures:
            folders = sorted({shown(path.parent) for path in deck.pictures.values()})
            named = ", ".join("this folder" if one == "." else one for one in folders[:6])
            named += ", and more" if folders[6:] else ""
            yield f"  Copied: {plural(len(deck.pictures), 'picture')}, from {named}."
        if deck.continues:
            yield "  Long text goes on to further cards."
        if deck.editions:
            yield f'  It has translations, which "printkit translate" brings in: {", ".join(deck.editions)}.'
        if deck.left_out and not (deck.printed or "image" in deck.roles):
            yield f"  To decide: no column prints, so the cards are blank. See leave_out in {deck.name}.yaml."
        for one in (one for one in deck.printed if one.other_parts):
            key = one.path.removesuffix(".name")
            parts = ", ".join(one.other_parts[:6])
            reach = f"rename can reach those, as in {key}.{one.other_parts[0]}"
            yield f"  To decide: {quoted(key)} prints only its names, and not its {parts}; {reach}."
        for column, value in deck.not_copies.items():
            yield f"  To decide: {quoted(column)} is not read as copies, since {quoted(value)} is not a plain number."
        for column, value in deck.not_pictures.items():
            yield f"  To decide: {quoted(column)} prints as words, since {quoted(value)} is not a picture's file name."
        for column, file in deck.lack_endings.items():
            mend = f"Write whole file names, such as {quoted(file)}, and import it again"
            yield f"  To decide: {quoted(column)} names pictures without their endings, so it prints as words. {mend}."
        if deck.lacks_header:
            yield "  To decide: the first row is read as headers. If it is a card, put a row of headers above it."
        for column in deck.perhaps_copies:
            yield f"  To decide: {quoted(column)} prints on the card. If it means copies, say so in {deck.name}.yaml."
        if "image" not in deck.roles and any("pictures" in reason for reason in deck.left_out.values()):
            yield "  To decide: the pictures were not found beside the data file, so the cards have none."
    if known := [f"{typed} as {meaning}" for typed, meaning in symbols.items() if meaning]:
        yield f"Symbols: {', '.join(known[:12])}{', and more' if known[12:] else ''}."
    if unknown := [typed for typed, meaning in symbols.items() if not meaning]:
        yield f"To decide: {', '.join(unknown[:12])} will print as typed, unless you choose icons in game.yaml."
