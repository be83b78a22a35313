"""The guesses as YAML files, with comments that say how to change them."""

import math
from collections.abc import Iterator, Mapping, Sequence

import yaml

from printkit.authoring.importing.designs import shows_pictures_whole
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.questions import Question
from printkit.content.components.shaping import FREED
from printkit.source.sheets.grid import NO_HEADER


def yaml_value(text: str) -> str:
    """Write a text as YAML, on one line, and in quotes where it needs them."""
    style = None if text.isprintable() else '"'
    in_a_list = yaml.safe_dump([text], default_flow_style=True, default_style=style, allow_unicode=True, width=math.inf)
    return in_a_list.removeprefix("[").removesuffix("]\n")


def under_rename(header: str, name: str) -> str:
    """Word the line that gives a column another name, for a question's answer."""
    return f"under rename: {{{yaml_value(header)}: {yaml_value(name)}}}"


def game_yaml(title: str, decks: Sequence[DeckGuess], symbols: Mapping[str, str | None]) -> str:
    names = ", ".join(yaml_value(deck.name) for deck in decks)
    lines = [f"title: {yaml_value(title)}", f"components: [{names}]"]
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
            yield f"    {yaml_value(typed)}: {yaml_value(meaning)}"
        else:
            advice = "prints as typed, until you choose an icon and take the first # away"
            yield f"    # {yaml_value(typed)}: <star>  # {advice}"


def deck_yaml(deck: DeckGuess, data_file: str, encoding: str | None) -> str:
    return "\n".join(_deck_lines(deck, data_file, encoding)) + "\n"


def _deck_lines(deck: DeckGuess, data_file: str, encoding: str | None) -> Iterator[str]:
    yield "# These are guesses from your data. Change any that is wrong."
    if deck.title:
        yield f"title: {yaml_value(deck.title)}"
    yield f"cards: {yaml_value(data_file)}"
    if deck.tool:
        yield f"written_for: {deck.tool.name}  # whatever is only for {deck.tool.title} does not print"
    if deck.worksheet:
        yield f"worksheet: {yaml_value(deck.worksheet)}"
    if deck.header_row == NO_HEADER:
        yield "header_row: none  # the first row is a card. To give a column a label, add it under rename"
    elif deck.header_row:
        yield f"header_row: {deck.header_row}  # a repeated header is numbered, and a column with none has its letter"
    if encoding:
        yield f"encoding: {yaml_value(encoding)}"
    yield f'template: {deck.template}  # "printkit templates --sheet" shows the others'
    if shows_pictures_whole(deck):
        yield "with: {fit: contain}  # each picture is shown whole"
    if deck.size:
        yield f"size: {deck.size}  # the usual size does not suit these cards"
    if deck.continues:
        yield "overflow: cards  # long text goes on to further cards"
    if "back" in deck.images_from:
        folders = ", ".join(f"{key}: {folder}" for key, folder in deck.images_from.items())
        yield f"images_from: {{{folders}}}  # each value stands for the picture there that is called after it"
    elif deck.images_from:
        yield f"images_from: {deck.images_from['name']}  # a card has the picture there that is called after it"
    if deck.where:
        yield f"where: {yaml_value(' and '.join(deck.where))}  # the other rows are no cards"
    if deck.rename:
        yield from _rename_lines(deck)
    if deck.rich:
        yield ""
        yield f"rich: [{', '.join(map(yaml_value, deck.rich))}]  # these may have **bold**, icons and paragraphs too"
    if deck.blank:
        yield from _blank_lines(deck)
    if deck.icons:
        yield from _icon_lines(deck)
    if deck.left_out:
        yield ""
        yield "leave_out:  # these do not print"
        for key, reason in deck.left_out.items():
            yield f"  - {yaml_value(key)}  # {_as_a_comment(reason)}"


def _rename_lines(deck: DeckGuess) -> Iterator[str]:
    yield ""
    yield "rename:  # your column, and what printkit takes it for"
    for theirs, ours in deck.rename.items():
        line = f"  {yaml_value(theirs)}: {yaml_value(ours)}"
        if ours.startswith(FREED):
            line += "  # printkit has its own use for that name"
        yield line


def _blank_lines(deck: DeckGuess) -> Iterator[str]:
    yield ""
    yield "blank:  # these values count as an empty cell"
    for key, values in deck.blank.items():
        yield f"  {yaml_value(key)}: [{', '.join(map(yaml_value, values))}]"


def _icon_lines(deck: DeckGuess) -> Iterator[str]:
    yield ""
    yield "theme:"
    yield "  icons:  # what your data calls each, and the icon or the file that prints"
    for theirs, ours in deck.icons.items():
        yield f"    {yaml_value(theirs)}: {yaml_value(ours)}"


def closing_yaml(data_file: str, unprinted: Mapping[str, str], questions: Sequence[Question]) -> str:
    """Write the end of a file: what printkit leaves out unasked, and the questions that are open."""
    lines = []
    if unprinted:
        lines += ["", f"# These parts of {_as_a_comment(data_file)} do not print:"]
        lines += [f"#   {_as_a_comment(f'{name}: {reason}')}" for name, reason in unprinted.items()]
    by_key: dict[str, list[str]] = {}
    for question in questions:
        by_key.setdefault(question.key, []).append(question.in_writing)
    if by_key:
        lines += ["", "decide:  # each line is a warning until it is deleted"]
        lines += [f"  {yaml_value(key)}: {yaml_value(' Also, '.join(words))}" for key, words in by_key.items()]
    return "".join(f"{line}\n" for line in lines)


def _as_a_comment(text: str) -> str:
    """Put a text on one line, without the characters that YAML refuses."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
