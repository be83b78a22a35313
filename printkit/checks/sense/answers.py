"""Questions that all have the same answer."""

from collections.abc import Iterator

from printkit.base.reads import Read
from printkit.checks.columns import column_of
from printkit.checks.sense.lines import renaming
from printkit.checks.sense.printed import FEWEST_ALIKE, Nonsense, PrintedDeck, squeezed
from printkit.content.records import Record
from printkit.content.richtext.paragraphs import words_in
from printkit.content.richtext.wording import as_paragraphs, quoted

_MOST_LOOKED_AT = 8  # cards, on which the answer must be seen to print


def judge(deck: PrintedDeck) -> Iterator[Nonsense]:
    records = deck.records
    if len(records) < FEWEST_ALIKE:
        return
    with deck.game.context.log.set_aside():
        key = _key_of_answers(deck)
        if key is None:
            return
        answer = _answer_on(records[0], key, deck)
        if not answer or any(squeezed(_answer_on(record, key, deck)) != squeezed(answer) for record in records):
            return
    if all(deck.prints(record, answer) for record in records[:_MOST_LOOKED_AT]):
        message = f"all {len(records):,} {deck.component.kind.plural} have the same answer, {quoted(answer)}"
        yield Nonsense("same-answers", records[0].place_of(key), message, _hint(deck, key, answer), key)


def _key_of_answers(deck: PrintedDeck) -> str | None:
    if deck.is_a_quiz:
        from printkit.content.quiz.decks import quiz_of

        return quiz_of(deck.component.schema).columns.answer
    read_by_front, read_by_back = deck.pieces[0].reads
    for key in deck.keys:
        read = Read("field", deck.component.name, key)
        is_hidden = read in read_by_back and read not in read_by_front
        if key == "answer" or (is_hidden and _is_named_for_answers(deck, key)):
            return key
    return None


def _is_named_for_answers(deck: PrintedDeck, key: str) -> bool:
    """Tell whether its header says so. One such as "Back text" is as likely to be what all the backs have."""
    column = column_of(deck.component, key)
    if key == "text" and deck.is_flash_cards:
        return True
    return key == "meaning" or (column.rank_as("answer") is not None and column.rank_as("back") is None)


def _answer_on(record: Record, key: str, deck: PrintedDeck) -> str:
    """Give an answer's words. A quiz may print the right choice's words for its letter or its number."""
    answer = record.values.get(key)
    if deck.is_a_quiz:
        from printkit.content.quiz.sides import answer_side

        answer = answer_side(record)["answer"]
    return words_in(as_paragraphs(answer))


def _hint(deck: PrintedDeck, key: str, answer: str) -> str:
    if len(answer) == 1 and deck.is_a_quiz:
        return "if that is the place of the right choice, mix the choices"
    mend = f"look at what {quoted(deck.header_of(key))} holds"
    others = [other for other in deck.component.fields if other != key and other in deck.component.headers]
    if not others:
        return mend
    likeliest = others[-1]
    way = f"{renaming(deck, likeliest, key)}, and rename this one too"
    return f"{mend}; if the answers are elsewhere, such as in {quoted(deck.header_of(likeliest))}, {way}"
