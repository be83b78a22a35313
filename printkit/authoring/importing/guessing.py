"""What becomes of each of one sheet's columns: it is printed, perhaps under another name, or left out."""

from collections.abc import Sequence
from functools import partial

from printkit.authoring.importing.art import copy_pictures_among_words, find_pictures_for_titles, place_art
from printkit.authoring.importing.cells import is_figures, is_prose, mentions, share_of
from printkit.authoring.importing.copies import ask_about_uncounted, place_copies, place_picks
from printkit.authoring.importing.designs import template_for, usual_card
from printkit.authoring.importing.doubts import ask_about_doubts, ask_for_labels
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.header_rows import (
    beside_the_table,
    label_with_groups,
    leave_out_unheaded,
)
from printkit.authoring.importing.languages import TranslatedColumn, by_language
from printkit.authoring.importing.lines import place_lines
from printkit.authoring.importing.other_shapes import ask_about_the_shape
from printkit.authoring.importing.picture_search import PictureFolders
from printkit.authoring.importing.placing import count_as_blank, keep, keep_off, leave_out, name_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.quiz_shapes import ask_of_unheaded_answers, named_by_shape
from printkit.authoring.importing.quizzes import with_a_quizs_headers
from printkit.authoring.importing.roles import quiz_in, roles_in_a_quiz, roles_of_words
from printkit.authoring.importing.rows import choose_rows, place_switch
from printkit.authoring.importing.symbols import ask_about_own_fields
from printkit.authoring.importing.unprinted import blank_values, why_left_out, without_a_place_on_a_spell
from printkit.authoring.importing.wording import under_rename, yaml_value
from printkit.content.columns.notes import note_columns
from printkit.content.columns.roles import SAMPLE, Column, columns_of
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import TAKEN_KEYS
from printkit.source.header_words import has_word_for, plain_header, words_for
from printkit.source.nodes import Series, plain

_ROLES_FILLED_IN_LATER = ("flavor", "text", "type", "cost", "image", "copies")
_KNOWN_MEANINGS = ("name", "text", "type", "cost", "image", "perhaps_name", "perhaps_text")
_MANY_NOTES = 5
_MOST_VALUES = 24  # that one card has room for, where a figure counts as a half
_VALUES_THAT_FIT = 12


def guess_deck(name: str, worksheet: str, rows: Series, search: PictureFolders) -> DeckGuess:
    """Guess how to print the rows of one sheet of a data file."""
    # 1. Set translations and notes aside.
    languages = by_language(columns_of(rows), rows)
    columns = with_a_quizs_headers(named_by_shape(languages.own))
    unheaded = beside_the_table(columns)
    columns = [column for column in columns if column not in unheaded]
    notes = note_columns(columns, len(rows.items))
    for_cards = [column for column in columns if column not in notes]
    deck = DeckGuess(name, worksheet, len(rows.items), {}, language=languages.source, quiz=quiz_in(for_cards))
    deck.notes = [column.path for column in notes]

    # 2. Give out the roles. Then keep each other column, or leave it out.
    placed = _give_roles(deck, for_cards, rows, search)
    for column in columns:
        if column in placed:
            continue
        if reason := why_left_out(column, deck, columns, rows):
            leave_out(deck, column, reason)
        else:
            keep(deck, column)
    ask_about_doubts(deck, [column for column in for_cards if column not in placed], rows)
    leave_out_unheaded(deck, unheaded)
    _settle_only_sentences(deck, notes)
    _settle_description(deck)
    label_with_groups(deck, rows)
    deck.printed.sort(key=columns.index)
    copy_pictures_among_words(deck, rows, search)
    find_pictures_for_titles(deck, rows, search)
    for translation in languages.translations:
        _leave_out_translation(translation, deck)
    _name_empty_columns(rows, deck)

    # 3. Pass over the cells and rows that say nothing.
    if not deck.quiz:
        for column in deck.printed:
            if deck.role_of(column) != "name":
                count_as_blank(deck, column, blank_values(column, rows))
        choose_rows(deck, rows)

    # 4. Choose a template for what is left, and ask about the sheet as a whole.
    deck.template = template_for(deck)
    if deck.template == "spell" and "text" in deck.roles:
        for column in without_a_place_on_a_spell(deck, rows):
            leave_out(deck, column, "the spell template has no place for it")
    if not columns:  # a list of plain words or sentences
        deck.template = "prompt"
    _name_by_letters(deck, columns)
    ask_about_the_shape(deck, columns, rows)
    ask_of_unheaded_answers(deck)
    ask_for_labels(deck)
    ask_about_own_fields(deck)
    _ask_if_crowded(deck)
    return deck


def _give_roles(deck: DeckGuess, columns: Sequence[Column], rows: Series, search: PictureFolders) -> list[Column]:
    """Settle the columns that have a place of their own on the card, and list them."""
    of_the_quiz = deck.quiz.paths if deck.quiz else ()
    free = [column for column in columns if column.texts and column.path not in of_the_quiz]
    placed = place_art(deck, free, rows, search)
    free = [column for column in free if column not in placed]

    knows_headers = bool(deck.quiz) or any(map(_has_a_known_header, columns))
    if picks := place_picks(deck, free, rows):
        placed.append(picks)
        free.remove(picks)
    if copies := place_copies(deck, free, rows, knows_headers):
        placed.append(copies)
        free.remove(copies)
    ask_about_uncounted(deck, free)
    if switch := place_switch(deck, free, rows):
        placed.append(switch)
        free.remove(switch)

    if deck.quiz:
        roles = roles_in_a_quiz([column for column in columns if column not in placed], deck.quiz)
    else:
        placed += place_lines(deck, free)
        free = [column for column in free if column not in placed]
        roles = roles_of_words(free, len({repr(plain(row)) for row in rows.items[:SAMPLE]}))
    for role, column in roles.items():
        if role not in deck.roles:
            keep(deck, column, role)
            placed.append(column)
    return placed


def _has_a_known_header(column: Column) -> bool:
    return any(mentions(column, meaning) for meaning in _KNOWN_MEANINGS)


def _leave_out_translation(translation: TranslatedColumn, deck: DeckGuess) -> None:
    column, code = translation
    key = column.path
    if key == f"{column.stem}.{code}":  # it is a field of its own, from which `translate` takes it
        key = f"{column.stem}_{code}"
        deck.rename[column.path] = key
    deck.left_out[key] = "it is a translation"
    if code not in deck.editions:
        deck.editions.append(code)


def _name_empty_columns(rows: Series, deck: DeckGuess) -> None:
    """Give empty columns the roles that their headers suggest, since art and flavour are often filled in later."""
    filled = {column.path for column in columns_of(rows) if column.texts or column.is_nested}
    deck.empty = [header for header in rows.columns if header not in filled]
    for header in deck.empty:
        if uniform_key(header) in TAKEN_KEYS:
            continue
        names = (*rows.columns, *deck.rename.values())
        taken = {uniform_key(name).replace("flavour", "flavor") for name in names}
        for role in _ROLES_FILLED_IN_LATER:
            if role not in taken and Column(header, []).rank_as(role) is not None:
                deck.rename.setdefault(header, role)
                break


def _name_by_letters(deck: DeckGuess, columns: Sequence[Column]) -> None:
    """Rename each column with no header that another line names, so that those lines outlast a new `header_row`."""
    if not all(column.is_lettered for column in columns):
        return
    for column in columns:
        if column.path in (*deck.rich, *deck.blank, *deck.left_out):
            deck.rename.setdefault(column.path, column.path)


def _settle_only_sentences(deck: DeckGuess, notes: Sequence[Column]) -> None:
    """Judge plain Notes or Comments, where many cards have them and no card has any other sentence."""
    if deck.quiz or "text" in deck.roles or any(map(is_prose, deck.printed)):
        return
    for column in notes:
        is_common = len(column.texts) >= max(_MANY_NOTES, min(deck.count, SAMPLE) / 3)
        if column.header not in words_for("notes") or not is_prose(column):
            continue
        if _read_as_rules(column):
            _print_as_the_text(deck, column)
            return
        if is_common:
            line = f"take it out of leave_out, and write {under_rename(column.path, 'text')}"
            answers = [
                Answer("They are your own notes, and do not print"),
                Answer("They are the cards' text", line, partial(_print_as_the_text, deck, column)),
            ]
            deck.questions.append(Question(column.path, "no other column has sentences. Are these to print?", answers))
            return


def _settle_description(deck: DeckGuess) -> None:
    """Take a Description for flavour, where another column has the rules and it has no figures or words of play."""
    if deck.quiz or "text" not in deck.roles or "flavor" in deck.roles:
        return
    for column in deck.printed:
        if deck.role_of(column) or column.header not in words_for("descriptions") or not is_prose(column):
            continue
        if share_of(column.texts, _speaks_of_play) < 0.25:
            keep(deck, column, "flavor")
            return


def _speaks_of_play(text: str) -> bool:
    return any(map(str.isdigit, text)) or has_word_for("of_play", plain_header(text))


def _read_as_rules(column: Column) -> bool:
    """Tell whether most of a column's sentences speak of play, and hardly any of the work on the game."""

    def share_with(meaning: str) -> float:
        return share_of(column.texts, lambda text: has_word_for(meaning, plain_header(text)))

    return len(column.texts) >= _MANY_NOTES and share_with("of_play") > 0.6 and share_with("of_the_work") < 0.05


def _print_as_the_text(deck: DeckGuess, column: Column) -> None:
    del deck.left_out[name_of(deck, column)]
    keep(deck, column, "text")


def _ask_if_crowded(deck: DeckGuess) -> None:
    """Ask which columns to print, if there are more than a card has room for."""
    card = usual_card(deck)
    if deck.quiz or card.figures / 2 + card.labelled <= _MOST_VALUES:
        return
    others = [column for column in deck.printed if deck.role_of(column) is None]
    fitting = _VALUES_THAT_FIT * (2 if all(map(is_figures, others)) else 1)
    surplus = others[fitting:]
    leave_out_surplus = partial(keep_off, deck, surplus, "a card has no room for it")
    line = f"list the others under leave_out, as in leave_out: [{yaml_value(name_of(deck, surplus[-1]))}]"
    answers = [
        Answer("They all print, and go on to a further card where they must"),
        Answer(f"Only the first {fitting} are to print", line, leave_out_surplus),
    ]
    span = f"{len(others)} columns from {others[0].path} to {others[-1].path}"
    deck.questions.append(Question("columns", f"the {span} are a lot for one card. Are they all to print?", answers))
