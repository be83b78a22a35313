"""The shorthand that a designer types for symbols, such as [credit] or {T}, and what each is to print as."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from printkit.art.icons import IconSet
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.content.fields.slips import HTML_ELEMENTS
from printkit.content.richtext.html_tags import HTML_TAGS
from printkit.source.header_words import has_word_for, meanings_under, plain_header, words_for

_IN_BRACKETS = r"(?<!\[)\[[^\W\d_][\w/+ -]{0,19}\](?![(\]])|\[[0-9]{1,2}[^\W\d_]\w{0,9}\]"
_IN_ANGLES = r"(?<!\\)<[^\W\d_][\w-]{0,19}>"
_OTHERS = r"\{[\w/+ -]{1,20}\}|(?<![\w:]):[a-z][a-z_-]{1,19}:(?![\w:])"
_A_FIELD = r"\{[\w -]{3,20}\}"
_SQUIBS_BREAK = "%n"
_TEX = {"``": "“", "''": "”", "\\%": "%", "\\&": "&"}
_MOST = 200


def found_symbols(decks: Iterable[DeckGuess]) -> dict[str, str | None]:
    """Find each shorthand, the commonest first, with what it could stand for. That is None where no icon suits."""
    counts: Counter[str] = Counter()
    for deck in decks:
        own = _own_fields_in(deck)
        marks = [typed for typed in _marks_in("\n".join(deck.printed_texts)) if typed not in own]
        if deck.quiz or deck.template == "flash-card":  # where brackets hold a pronunciation, or a hint
            marks = [typed for typed in marks if not typed.startswith("[")]
        counts.update(marks)
    symbols = {typed: _meaning(typed) for typed, _ in counts.most_common(_MOST)}
    if any(re.fullmatch(r"\{[0-9]{1,2}\}", typed) for typed in symbols):  # costs such as {2}{R}, whose signs are discs
        return {typed: meaning or _as_a_disc(typed) for typed, meaning in symbols.items()}
    return symbols


def ask_about_own_fields(deck: DeckGuess) -> None:
    if marks := _own_fields_in(deck):
        cure = "write the values into the text in the data file, as a spreadsheet's SUBSTITUTE does"
        answers = [
            Answer("That prints as it is typed"),
            Answer("That stands for each card's own value", cure),
            Answer("That is an icon", f'choose one under symbols in game.yaml, as in "{marks[0]}": <star>'),
        ]
        words = f"the text has {some_of(marks)}, and a column is called so too. What does that stand for?"
        deck.questions.append(Question("symbols", words, answers))


def _own_fields_in(deck: DeckGuess) -> list[str]:
    """List the marks such as {damage} that name a column. After a figure, as in 2 {damage}, one is an icon."""
    headers = {column.header for column in (*deck.printed, *deck.roles.values())}
    text = "\n".join(deck.printed_texts)
    counted = set(re.findall(rf"[0-9X] ?({_A_FIELD})", text))
    marks = dict.fromkeys(re.findall(_A_FIELD, text))
    return [typed for typed in marks if typed not in counted and plain_header(typed) in headers]


def _as_a_disc(typed: str) -> str | None:
    if re.fullmatch(r"\{[^\W_]{1,2}\}", typed):
        return f"<plain-circle number={typed[1:-1]}>"
    return None


def _marks_in(text: str) -> list[str]:
    marks = re.findall(_OTHERS, text)
    marks += [typed for typed in re.findall(_IN_BRACKETS, text) if not _is_ordinary(typed[1:-1])]
    closed = set(re.findall(r"[<\[]/([\w-]{1,20})[>\]]", text.lower()))
    marks += [typed for typed in re.findall(_IN_ANGLES, text) if not _is_known_tag(typed[1:-1].lower())]
    if re.search(rf"(?<![0-9])(?<![0-9] ){_SQUIBS_BREAK}", text):
        marks.append(_SQUIBS_BREAK)
    if re.search(r"``[^`\n]{1,200}''", text):
        marks += [typed for typed in _TEX if typed in text]
    return [typed for typed in marks if typed[1:-1].lower() not in closed]


def _is_ordinary(words: str) -> bool:
    """Tell whether words in square brackets are there to be read, as a blank to fill in or an aside is."""
    is_a_phrase = len(words.split()) > 1 and not any(map(str.isdigit, words))
    if is_a_phrase:
        return _meaning(f"[{words}]") is None or has_word_for("in_brackets", plain_header(words))
    return plain_header(words) in words_for("in_brackets")


def _is_known_tag(name: str) -> bool:
    return name in HTML_TAGS or name in HTML_ELEMENTS or name in IconSet()


def _meaning(typed: str) -> str | None:
    if typed == _SQUIBS_BREAK:
        return "<br>"
    if typed in _TEX:
        return _TEX[typed]
    inside = typed[1:-1].strip()
    word = re.sub("[ _]", "-", inside.lower())
    for icon in meanings_under("icons"):
        if plain_header(word) in words_for(f"icons.{icon}"):
            return f"<{icon}>"
    icons = IconSet()
    for name in (word, word.removesuffix("s")):
        if name in icons:
            return f"<{name}>"
    return None


def question_of_symbols(symbols: dict[str, str | None]) -> Question | None:
    """Ask about all the marks for which no icon is known, and make those print meanwhile that would not."""
    unknown = [typed for typed, meaning in symbols.items() if not meaning]
    if not unknown:
        return None
    for typed in unknown:
        if typed.startswith("<"):
            symbols[typed] = f"\\{typed}"
        else:
            symbols[typed] = _as_a_disc(typed)
    example = f'"{unknown[0]}"'
    in_bold = partial(_print_in_bold, symbols, unknown)
    answers = [
        Answer("They print as their letters"),
        Answer("They are keywords", f'write {example}: "{_in_bold(unknown[0])}" under symbols in game.yaml', in_bold),
        Answer("They are icons", f"choose one for each under symbols in game.yaml, as in {example}: <star>"),
    ]
    return Question("symbols", f"no icon is known for {some_of(unknown)}. What do they stand for?", answers)


def _print_in_bold(symbols: dict[str, str | None], marks: Sequence[str]) -> None:
    for typed in marks:
        symbols[typed] = _in_bold(typed)


def _in_bold(typed: str) -> str:
    return f"**{typed[1:-1].strip()}**"
