"""The guesses as YAML files, with comments that say how to change them."""

import math
from collections.abc import Iterator, Mapping, Sequence

import yaml

from printkit.authoring.importing.guesses import DeckGuess


def _value(text: str) -> str:
    """Write a text as YAML, on one line, and in quotes where it needs them."""
    style = None if text.isprintable() else '"'
    in_a_list = yaml.safe_dump([text], default_flow_style=True, default_style=style, allow_unicode=True, width=math.inf)
    return in_a_list.removeprefix("[").removesuffix("]\n")


def game_yaml(title: str, decks: Sequence[DeckGuess], symbols: Mapping[str, str | None]) -> str:
    names = ", ".join(_value(deck.name) for deck in decks)
    lines = [f"title: {_value(title)}", f"components: [{names}]"]
    languages = [deck.language for deck in decks if deck.language not in ("", "en")]
    if languages:
        lines.append(f"language: {languages[0]}")
    if symbols:
        lines += _symbol_lines(symbols)
    return "\n".join(lines) + "\n"


def _symbol_lines(symbols: Mapping[str, str | None]) -> Iterator[str]:
    comment_mark = "" if any(symbols.values()) else "# "
    yield ""
    yield f"{comment_mark}theme:"
    yield '  # What you type, and what prints. "printkit icons WORD" finds other icons.'
    yield f"  {comment_mark}symbols:"
    for typed, meaning in symbols.items():
        if meaning:
            yield f"    {_value(typed)}: {meaning}"
        else:
            advice = "prints as typed, until you choose an icon and take the first # away"
            yield f"    # {_value(typed)}: <star>  # {advice}"


def deck_yaml(deck: DeckGuess, data_file: str, encoding: str | None) -> str:
    return "\n".join(_deck_lines(deck, data_file, encoding)) + "\n"


def _deck_lines(deck: DeckGuess, data_file: str, encoding: str | None) -> Iterator[str]:
    yield "# These are guesses from your data. Change any that is wrong."
    if deck.title:
        yield f"title: {_value(deck.title)}"
    yield f"cards: {_value(data_file)}"
    if deck.worksheet:
        yield f"worksheet: {_value(deck.worksheet)}"
    if encoding:
        yield f"encoding: {_value(encoding)}"
    yield f'template: {deck.template}  # "printkit templates --sheet" shows the others'
    if deck.continues:
        yield "overflow: cards  # long text goes on to further cards"
    if deck.rename or deck.perhaps_copies:
        yield from _rename_lines(deck)
    if deck.rich:
        yield ""
        yield f"rich: [{', '.join(map(_value, deck.rich))}]  # these may have **bold**, icons and paragraphs too"
    if deck.left_out:
        yield ""
        yield "leave_out:  # these do not print"
        for key, reason in deck.left_out.items():
            on_one_line = " ".join(reason.split())
            yield f"  - {_value(key)}  # {on_one_line}"


def _rename_lines(deck: DeckGuess) -> Iterator[str]:
    comment_mark = "" if deck.rename else "# "
    yield ""
    yield f"{comment_mark}rename:  # your column, and what printkit takes it for"
    for theirs, ours in deck.rename.items():
        line = f"  {_value(theirs)}: {_value(ours)}"
        if ours.startswith("printed_"):
            line += "  # printkit has its own use for that name"
        yield line
    for theirs in deck.perhaps_copies:
        yield f"  # {_value(theirs)}: copies  # if it says how many of each card to print, take the first # away"
