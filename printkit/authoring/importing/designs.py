"""Which template shows a deck's columns best."""

from typing import NamedTuple

from printkit.authoring.importing.cells import is_figures, reading_length
from printkit.authoring.importing.cropping import must_show_whole
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.pictures import PORTRAIT
from printkit.content.columns.roles import SAMPLE, Column
from printkit.content.nested.word_lists import are_word_lists
from printkit.source.header_words import meanings_under, words_for

_LABEL = 20  # characters' worth of room that a label and its line take
_SHIELDS = 4  # on a trading card
_A_CAPTION = 200  # characters
_UNDER_A_PICTURE = 320


class UsualCard(NamedTuple):
    """What a deck's average card has to show."""

    has_title: bool
    figures: float
    labelled: float  # its other values that print after their labels
    load: float  # characters, besides its title and figures


def usual_card(deck: DeckGuess) -> UsualCard:
    def share_filled(column: Column) -> float:
        return len(column.texts) / min(deck.count, SAMPLE)

    others = [column.in_words for column in deck.printed if deck.role_of(column) is None]
    labelled = [column for column in others if not is_figures(column)]
    prose = [column for role, column in deck.roles.items() if role.startswith(("text", "flavor"))]
    load = sum(share_filled(column) * reading_length(column) for column in prose)
    load += sum(share_filled(column) * (reading_length(column) + _LABEL) for column in labelled)
    has_title = "name" in deck.roles and (share_filled(deck.roles["name"]) > 0.9 or "card.name" in deck.where)
    figures = sum(map(share_filled, filter(is_figures, others)))
    return UsualCard(has_title, figures, sum(map(share_filled, labelled)), load)


def template_for(deck: DeckGuess) -> str:
    if "question" in deck.roles:
        return "quiz"
    if "image" not in deck.roles and ("words" in deck.roles or are_word_lists(deck.printed)):
        return "word-list"
    card = usual_card(deck)
    headers = {column.header for column in deck.printed}
    for template in meanings_under("templates"):
        if card.has_title and len(words_for(f"templates.{template}").keys() & headers) > 1:
            return template
    on_fronts = [column for column in deck.printed if column.in_words.texts and deck.role_of(column) != "back"]
    has_art = "image" in deck.roles or "icon" in deck.roles
    if not on_fronts:
        return "picture" if has_art else "default"
    if "image" in deck.roles or "name" in deck.images_from:
        return _for_pictures(deck, card)
    if len(on_fronts) == 1 and not card.figures:
        return "event" if has_art and card.has_title else "prompt"
    return _for_words(deck, card)


def shows_pictures_whole(deck: DeckGuess) -> bool:
    if deck.template == "quiz":
        return "image" in deck.roles
    has_words = any(column.in_words.texts and deck.role_of(column) != "back" for column in deck.printed)
    return must_show_whole(deck.picture_samples, deck.template, has_words)


def _for_pictures(deck: DeckGuess, card: UsualCard) -> str:
    shape = deck.picture_shape
    is_drawing = shape is not None and shape.is_drawing  # its lines may be black, and need a light ground
    is_portrait = shape is not None and shape.tallness > PORTRAIT
    has_numbers = card.figures > 0 or "cost" in deck.roles
    cut_outs = sum(sample.is_cut_out for sample in deck.picture_samples)
    if is_drawing or 2 * cut_outs > len(deck.picture_samples):
        return "event" if card.has_title and not has_numbers and card.load < _A_CAPTION else "dossier"
    if len(deck.printed) == 1 or (is_portrait and card.load < _A_CAPTION and card.figures <= 2):
        return "full-art"
    if not card.has_title:
        return "dossier" if has_numbers else "picture"
    return "trading" if _fits_a_trading_card(card) else "dossier"


def _fits_a_trading_card(card: UsualCard) -> bool:
    return card.has_title and card.figures <= _SHIELDS and card.load < _UNDER_A_PICTURE and card.labelled < 2.5


def _for_words(deck: DeckGuess, card: UsualCard) -> str:
    """Choose for cards with no picture, or with only an icon."""
    has_numbers = card.figures > 0 or "cost" in deck.roles
    is_a_sentence_alone = "text" in deck.roles and deck.roles.keys().isdisjoint(("name", "cost"))
    if is_a_sentence_alone and card.figures + card.labelled <= 2 and card.load < _A_CAPTION:
        return "prompt"
    if has_numbers:
        return "trading" if "icon" in deck.roles and _fits_a_trading_card(card) else "dossier"
    if card.labelled > 1 or card.load > _UNDER_A_PICTURE:
        return "dossier"
    if card.has_title:
        return "event" if "text" in deck.roles or not card.labelled else "dossier"
    return "prompt" if "text" in deck.roles else "dossier"
