"""Questions about a JSON or YAML file, where the cards that were found in it do not look like a deck."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from printkit.authoring.importing.cells import is_figures, is_prose, is_sentences, share_of
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import keep, keep_off, leave_out, name_of, print_again, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.wording import yaml_value
from printkit.base.counts import plural
from printkit.content.columns.roles import SAMPLE, Column, parts_in
from printkit.content.nested.parts import is_for_a_program, is_no_word
from printkit.content.records import field_key
from printkit.source.card_lists.inner_lists import inner_name
from printkit.source.card_lists.signs import are_questions, means, role_of, tables_of
from printkit.source.nodes import Series, Table, scalars

_MOST_CATEGORIES = 30
_USUAL_ITEMS = 6  # in a list that belongs on one card
_MOST_PARTS = 12  # in one that is called so, such as a card's abilities
_DEEPEST_READABLE = 4  # keys, from a card to a value
_MOST_SMALL_PARTS = 5  # that read well among a card's sentences
_CODE = r"(?=.*[a-z])(?=.*[0-9])\w*[-+=:|]\w+(?:[,;|]\S+)+"  # such as 1+p,2-r
_FOR_A_PROGRAM = "it is for a program"
_MAIN_ROLES = ("name", "text", "question", "image")


def ask_about_a_tree(deck: DeckGuess, title: str, rows: Series) -> None:
    """Ask whatever the values leave open about one list. `title` is the name by which it is chosen."""
    entries = tables_of(rows.items[:SAMPLE])
    if not entries or rows.readings:
        return
    if not deck.quiz and _ask_if_categories(deck, title, entries):
        return
    _ask_of_strays(deck, entries)
    _ask_of_bare_keys(deck, rows)
    if not deck.quiz:
        _settle_letters(deck)
        _label_a_lesser_text(deck)
        _ask_of_deep_records(deck, entries)
        _ask_of_small_parts(deck, entries)


def _ask_if_categories(deck: DeckGuess, title: str, entries: Sequence[Table]) -> bool:
    for column in deck.printed:
        cells = [entry.values.get(column.path) for entry in entries]
        lists = [cell for cell in cells if isinstance(cell, Series) and cell.items]
        if lists and "." not in column.path and _may_hold_cards(deck, column, lists):
            line = f"import the file again with --worksheet {yaml_value(inner_name(title, column.path))}"
            answers = [Answer("Each list prints on one card"), Answer("Each item is a card", line)]
            items = plural(sum(len(cell.items) for cell in lists), "item")
            words = f"these lists are nearly all that the cards have. Is each of their {items} a card?"
            deck.questions.append(Question(column.path, words, answers))
            return True
    return False


def _may_hold_cards(deck: DeckGuess, column: Column, lists: Sequence[Series]) -> bool:
    """Tell whether a column's lists are more like a category's cards than like the parts of one card."""
    length = sum(len(cell.items) for cell in lists) / len(lists)
    if length <= 1 or (means(column.path, "nesting.parts") and length <= _MOST_PARTS):
        return False
    if means(column.path, "nesting.cards") or are_questions("\n".join(column.texts).split("\n")):
        return length > 2
    others = [other for other in deck.printed if other is not column and deck.role_of(other) != "name"]
    if deck.count > _MOST_CATEGORIES or len(others) > 2 or is_figures(column):
        return False
    if column.is_nested:
        return all(map(is_figures, others)) and len(others) < 2 and is_prose(column.in_words)
    return length > _USUAL_ITEMS and role_of(column.path) != "text"


def _ask_of_strays(deck: DeckGuess, entries: Sequence[Table]) -> None:
    """Ask about entries that have none of the keys that most have, such as a file's settings among its cards."""
    counts = Counter(key for entry in entries for key in entry.values)
    usual = {key for key, count in counts.items() if 2 * count > len(entries)}
    strays = [entry for entry in entries if entry.values and usual.isdisjoint(entry.values)]
    sure = [column for column in deck.printed if counts[column.path] == len(entries) - len(strays)]
    if not strays or not sure or deck.where:
        return
    condition = f"card.{field_key(name_of(deck, sure[0]))}"
    if not condition.removeprefix("card.").isidentifier():
        return
    answers = [
        Answer("They are cards"),
        Answer("They are no cards", f"write where: {condition}", partial(deck.where.append, condition)),
    ]
    keys = some_of(list(dict.fromkeys(key for entry in strays for key in entry.values)))
    words = f"some entries have only {keys}, and none of the others' keys. Are they cards?"
    deck.questions.append(Question("entries", words, answers))


def _ask_of_bare_keys(deck: DeckGuess, rows: Series) -> None:
    """Ask about keys that were taken for cards, where many have nothing under them. If all are so, they are a list."""
    entries = tables_of(rows.items)
    bare = []
    for entry in entries:
        texts = [value.text for value in scalars(entry) if value.text]
        if len(entry.values) == 2 and len(texts) == 1:
            bare += texts
    if rows.is_reshaped and len(bare) < len(entries) < 3 * len(bare):
        cure = "put the cards in one list in the data file, and import it again"
        answers = [Answer("Each is a card with only a title"), Answer("They are headings or settings", cure)]
        deck.questions.append(Question("keys", f"there is nothing under {some_of(bare)}. Are those cards?", answers))


def _settle_letters(deck: DeckGuess) -> None:
    """Judge keys of one letter, which make no label for words. Those that another column spells out are left out."""
    unlabelled = []
    for column in list(deck.printed):
        is_a_letter = len(column.path) == 1 and column.path.isascii() and column.path.islower()
        if not is_a_letter or deck.role_of(column) or is_figures(column) or column.is_nested:
            continue
        if other := _spelling_out(column.path, deck.printed):
            deck.blank.pop(column.path, None)
            leave_out(deck, column, f"{other.path} says the same")
        else:
            unlabelled.append(column)
    if not unlabelled or deck.template == "flash-card":
        return
    first = unlabelled[0].path
    keys = ", ".join(column.path for column in unlabelled)
    leave_all_out = partial(keep_off, deck, unlabelled, _FOR_A_PROGRAM)
    answers = [
        Answer("They print, with those letters as their labels"),
        Answer("They are for a program", f"add to leave_out: [{keys}]", leave_all_out),
        Answer("They need other labels", f"give each a line under rename, as in {first}: Region"),
    ]
    deck.questions.append(Question(first, f"one letter does not say what a value is. What are {keys}?", answers))


def _spelling_out(letter: str, columns: Sequence[Column]) -> Column | None:
    """Find a column that is named for several letters and lists them, as vsm has "V, S, M"."""
    for column in columns:
        is_named_so = letter in column.path and 1 < len(column.path) < 5
        if is_named_so and share_of(column.texts, partial(re.search, rf"\b{letter.upper()}\b")) > 0.2:
            return column
    return None


def _label_a_lesser_text(deck: DeckGuess) -> None:
    """Give its label back to a list that was taken for the rules, where those are in a nested column."""
    text = deck.roles.get("text")
    if text is None or not text.is_list or role_of(text.path) or is_sentences(text):
        return
    if any(column.is_nested and is_sentences(column.in_words) for column in deck.printed):
        keep(deck, text)


def _ask_of_deep_records(deck: DeckGuess, entries: Sequence[Table]) -> None:
    """Leave out, and ask about, objects beside a card's own text that are too deep to be put into words."""
    deep = []
    for column in deck.printed:
        if column.is_nested and "text" in deck.roles and not deck.role_of(column):
            paths = [part.path for part in parts_in(entries, column.path) if _prints(part)]
            if any(path.count(".") >= _DEEPEST_READABLE for path in paths):
                deep.append(column)
    if not deep:
        return
    keep_off(deck, deep, _FOR_A_PROGRAM)
    answers = [
        Answer("They are for a program, and do not print"),
        Answer("They are for players", "take them out of leave_out", partial(print_again, deck, deep)),
    ]
    words = f"the objects in {some_of([column.path for column in deep])} lie too deep to read well. Are they to print?"
    deck.questions.append(Question(deep[0].path, words, answers))


def _ask_of_small_parts(deck: DeckGuess, entries: Sequence[Table]) -> None:
    """Ask once about the parts of objects that would print as a program's record among the sentences."""
    paths = []
    for column in deck.printed:
        if column.is_nested and "." not in name_of(deck, column):
            name = name_of(deck, column)
            paths += [name + path.removeprefix(column.path) for path in _doubtful_parts(column, entries)]
    if not paths:
        return
    line = f"add to leave_out: [{', '.join(map(yaml_value, paths))}]"
    left_out = dict.fromkeys(paths, _FOR_A_PROGRAM)
    answers = [Answer("They print"), Answer("They are for a program", line, partial(deck.left_out.update, left_out))]
    words = f"{some_of(paths)} print among the sentences. Are they for players?"
    deck.questions.append(Question("parts", words, answers))


def _doubtful_parts(column: Column, entries: Sequence[Table]) -> Iterator[str]:
    """Give the paths of codes, or of all the small values beside a text if they are many and lie deep."""
    parts = [part for part in parts_in(entries, column.path) if _prints(part)]
    if not is_prose(column.in_words):
        return
    small = [part for part in parts if not is_prose(part) and role_of(part.stem) not in ("name", "text")]
    uses = Counter(part.path.split(".")[1] for part in small)
    is_deep = any(part.path.count(".") > 2 for part in small)
    has_own_keys = len(uses) > 3 * _MOST_SMALL_PARTS  # they are the cards' own words
    if len(small) > _MOST_SMALL_PARTS and is_deep and not has_own_keys:
        worded = {part.path.split(".")[1] for part in parts if part not in small}
        yield from sorted(f"{column.path}.{key}" for key in uses.keys() - worded)
    else:
        yield from sorted(part.path for part in small if share_of(part.texts, partial(re.fullmatch, _CODE)) > 0.5)


def _prints(part: Column) -> bool:
    return bool(part.texts) and not is_for_a_program(part.stem) and not all(map(is_no_word, part.texts))


def _is_like_a_lookup(deck: DeckGuess) -> bool:
    """Tell whether a list has no sentences or pictures, and either no titles, or only titles for some ids."""
    if not deck.printed or "image" in deck.roles or any(is_prose(column.in_words) for column in deck.printed):
        return False
    has_only_titles = bool(deck.left_out) and not any(map(is_figures, deck.printed))
    return has_only_titles or deck.roles.keys().isdisjoint(_MAIN_ROLES)


def ask_of_unlike_decks(decks: Mapping[str, DeckGuess], doubted: Sequence[str]) -> None:
    """Ask about each lesser list that has no titles or sentences, or is no quiz beside one."""
    main = max(decks.values(), key=lambda deck: deck.count)
    for title, deck in decks.items():
        if deck is main or title in doubted or deck.quiz:
            continue
        if main.quiz or _is_like_a_lookup(deck):
            cure = "delete this file, and take its name out of game.yaml"
            answers = [Answer("It is a deck"), Answer("It is not for printing", cure)]
            words = f'this list is unlike the cards of "{main.worksheet}". Does it hold cards to print?'
            deck.questions.append(Question(title, words, answers))
