"""Cards with a blank side, in a deck whose other cards have something there."""

from collections.abc import Collection, Iterator

from printkit.checks.sense.printed import Nonsense, PrintedDeck
from printkit.content.records import Record

_ASKING = ("name", "text", "image")  # what a quiz shows in place of a question


def judge(deck: PrintedDeck) -> Iterator[Nonsense]:
    with deck.game.context.log.set_aside():
        for lack, keys in _needs(deck).items():
            blank = [record for record in deck.records if not _has_any(record, keys)]
            if blank and 2 * len(blank) <= len(deck.records):
                yield Nonsense("blanks", blank[0].place, _message(deck, len(blank), lack), _hint(keys, blank[0]))
                return


def _needs(deck: PrintedDeck) -> dict[str, list[str]]:
    """Give each thing that a card may lack, with the fields of which any one supplies it."""
    if deck.is_a_quiz:
        from printkit.content.quiz.decks import quiz_of

        columns = quiz_of(deck.component.schema).columns
        needs = {"no question": [*filter(None, [columns.question]), *_ASKING]}
        if columns.answer and not columns.choices:
            needs["no answer"] = [columns.answer, *filter(None, [columns.explanation])]
        return needs
    return {"nothing to show": deck.keys}


def _has_any(record: Record, keys: Collection[str]) -> bool:
    return any(record.values.get(key) not in (None, "", []) for key in keys)


def _message(deck: PrintedDeck, count: int, lack: str) -> str:
    if count == 1:
        return f"this {deck.component.schema.noun} has {lack}"
    return f"{count:,} {deck.component.kind.plural} have {lack}, and this is the first"


def _hint(keys: Collection[str], record: Record) -> str:
    key = next((key for key in keys if key in record.schema.labels and key.isidentifier()), None)
    if key is None:
        return "fill it in, or delete it"
    return f"fill it in, or leave such entries out with where: {record.schema.noun}.{key}"
