"""A place for the title that no card fills."""

from collections.abc import Iterator

from printkit.base.hints import Hint
from printkit.base.reads import BlankTitle
from printkit.checks.columns import unposed_answer
from printkit.checks.sense.lines import renaming
from printkit.checks.sense.printed import Nonsense, PrintedDeck
from printkit.content.model import Component
from printkit.content.records import NAME_KEYS
from printkit.content.richtext.wording import quoted
from printkit.content.values import Text

_MOST_WORDS = 5  # in a title
_SAMPLE = 200  # cards


def judge(deck: PrintedDeck) -> Iterator[Nonsense]:
    component = deck.component
    if len(deck.records) < 2 and not component.headers:  # one card that is typed by hand shows no habit
        return
    if not all(BlankTitle in map(type, piece.remarks[0]) for piece in deck.pieces):
        return
    is_built_in = any(BlankTitle.among(deck.pieces[0].remarks[0]))
    if not is_built_in and _shares_its_template_with_titles(deck):
        return
    message = f"the template has a place for a title, and it is empty on every {component.schema.noun}"
    first = deck.records[0].entry
    key = _likeliest_title(deck)
    place = first.key_places.get(key) or next(iter(first.key_places.values()), first.place)
    yield Nonsense("titles", place, message, _hint(deck, key), key or "name")


def _shares_its_template_with_titles(deck: PrintedDeck) -> bool:
    """Tell whether the designer's own template also draws a deck that has names, for which that place is meant."""
    own = deck.component.template_or_usual.text
    others = [other for other in deck.game.components if other is not deck.component]
    others = [other for other in others if other.template_or_usual.text == own]
    return any(map(_has_names, others))


def _has_names(component: Component) -> bool:
    return not component.fields.keys().isdisjoint(NAME_KEYS)


def _likeliest_title(deck: PrintedDeck) -> str:
    """Find the field with the most different short texts, or give "" if none could be a title."""
    records = deck.records[:_SAMPLE]
    scores = {}
    for key, field in deck.component.fields.items():
        if field.type not in ("any", "text") or key in deck.component.schema.asides:
            continue
        values = [record.values.get(key) for record in records]
        if titles := {str(value) for value in values if _could_be_a_title(value)}:
            scores[key] = len(titles)
    return max(scores, key=scores.__getitem__, default="")


def _could_be_a_title(value: object) -> bool:
    if not isinstance(value, Text) or len(value.split()) > _MOST_WORDS:
        return False
    return value[:1].isalpha() and value[-1] not in ".?"


def _hint(deck: PrintedDeck, key: str) -> str:
    component = deck.component
    if unposed_answer(component):
        return Hint(
            "these are questions and answers: give --template quiz, or write template: quiz",
            on_page="these are questions and answers: choose the template quiz",
        )
    without = "if they have none, write template: prompt, or give the title's box if: card.name in a template of yours"
    if key:
        example = next(record.values[key] for record in deck.records if _could_be_a_title(record.values.get(key)))
        return f"if titles are like {quoted(example)}, {renaming(deck, key, 'name')}\n{without}"
    if component.headers:
        return f'add a column with the header "name"\n{without}'
    return f"give each {component.schema.noun} a name:\n{without}"
