"""What the keys and the values of nested data show: which hold cards, which name one, and which are about the file."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from printkit.source.header_words import plain_header, words_for
from printkit.source.nodes import Node, Scalar, Series, Table

SAMPLE = 200  # items, by which a list is judged
ROLES = ("name", "text", "flavor", "type", "cost", "image", "icon", "color", "copies", "question", "answer")
_QUESTION_MARKS = ("?", "؟", "？")
_FULL_STOPS = (".", "!", "。", "！", *_QUESTION_MARKS)
_LONGEST_TERM = 30  # characters
_MOST_PARTS = 15  # in one of a card's own lists, such as its attacks
_MOST_LINES = 12  # of a few words each, on one card
_MANY_CARDS = 20  # in one list, which is too many to be a part of a card
_FEWEST_SENTENCES = 6  # that are cards, and not the lines of one


@lru_cache(maxsize=4096)
def means(key: str, *meanings: str) -> bool:
    """Tell whether a key is a word for any of these meanings, from assets/headers."""
    header = plain_header(key)
    return any(header in words_for(meaning) for meaning in meanings)


def role_of(key: str) -> str | None:
    """Find what a key usually is on a card, such as its name or its cost."""
    bare = plain_header(key).removeprefix("card ")
    return next((role for role in ROLES if means(bare, role)), None)


def is_metadata(key: str) -> bool:
    """Tell whether a key is one that a file or a set has for itself, such as its version."""
    last_word = plain_header(key).rpartition(" ")[2]
    is_for_a_program = key.startswith(("$", "_", "//")) or means(last_word, "ids", "nesting.metadata")
    return is_for_a_program or means(key, "nesting.metadata", "whole_ids", "keys", "name")


def language_of(key: str) -> str | None:
    """Read a key such as "de" or "pt-BR" as a language's code."""
    found = re.fullmatch(r"([a-z]{2})(?:[-_]?[A-Z][A-Za-z]{1,3}|[-_][a-z]{2,4})?", key)
    if found and means(found[1], "nesting.languages"):
        return found[1]
    return None


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9]+(?:[.,][0-9]+)?", text))


def texts_of(nodes: Iterable[Node]) -> list[str]:
    """List the single values among some nodes that are not empty."""
    return [node.text for node in nodes if isinstance(node, Scalar) and node.text]


def tables_of(nodes: Iterable[Node]) -> list[Table]:
    return [node for node in nodes if isinstance(node, Table)]


def is_most(part: int, whole: int) -> bool:
    return 2 * part > whole


def are_numbers(texts: Sequence[str]) -> bool:
    return bool(texts) and all(map(is_number, texts))


def are_sentences(texts: Sequence[str]) -> bool:
    """Tell sentences from words and names, by their length or their full stops."""
    wide = len(re.findall("[\u3040-\u30ff\u3400-\u9fff]", "".join(texts)))  # each says as much as two letters
    if sum(map(len, texts)) + wide > _LONGEST_TERM * len(texts):
        return True
    return is_most(sum(text.rstrip().endswith(_FULL_STOPS) for text in texts), len(texts))


def are_questions(texts: Sequence[str]) -> bool:
    return is_most(sum(text.rstrip().endswith(_QUESTION_MARKS) for text in texts), len(texts))


def is_list_of_words(node: Node) -> bool:
    return isinstance(node, Series) and all(isinstance(item, Scalar) for item in node.items)


def has_a_name(card: Table) -> bool:
    return any(role_of(key) == "name" for key in card.values)


def has_a_question(card: Table) -> bool:
    return any(role_of(key) == "question" or key in ("q", "clue") for key in card.values)


def facts_of(table: Table) -> dict[str, Scalar]:
    """Give the single values that say something of a game, and not of the file or of how its cards are grouped."""
    facts = {}
    for key, value in table.values.items():
        if isinstance(value, Scalar) and value.text and not is_metadata(key) and not is_a_grouping(key):
            facts[key] = value
    return facts


def is_a_grouping(key: str) -> bool:
    """Tell whether a key says which group its cards are in, as "category" and "setName" do."""
    return means(plain_header(key).removesuffix(" name"), "nesting.groups", "quiz.category", "type")


def _members(node: Node) -> Sequence[Node]:
    if isinstance(node, Series):
        return node.items
    if isinstance(node, Table):
        return list(node.values.values())
    return ()


def _is_of_objects(node: Node) -> bool:
    """Tell whether it is a list or an object whose members have parts of their own."""
    members = _members(node)
    return bool(members) and not any(isinstance(member, Scalar) for member in members[:SAMPLE])


def keys_of_cards(table: Table) -> list[str]:
    """List the keys under which an object plainly holds whole cards, and not the parts of one."""
    inner = {key: value for key, value in table.values.items() if _members(value)}
    if not inner:
        return []
    facts = len(facts_of(table))
    is_a_group = not has_a_name(table) and any(map(is_a_grouping, table.values))
    keys = [key for key, value in inner.items() if _holds_cards(key, value, facts, is_a_group)]
    if not keys and len(inner) == 1 and facts <= 1 and not has_a_name(table) and not has_a_question(table):
        return [key for key, value in inner.items() if _is_of_whole_cards(value)]
    return keys


def _is_of_whole_cards(value: Node) -> bool:
    """Tell whether it is a list of more named things with rules than one card is likely to have."""
    cards = tables_of(value.items[:SAMPLE]) if isinstance(value, Series) else []
    return len(cards) >= _FEWEST_SENTENCES and all({"name", "text"} <= set(map(role_of, card.values)) for card in cards)


def _holds_cards(key: str, value: Node, facts: int, is_in_a_group: bool) -> bool:
    """Judge one value of an object, which has so many `facts` of its own."""
    members = _members(value)
    is_called_so = means(key, "nesting.cards")
    if means(key, "nesting.parts") or (is_metadata(key) and not is_called_so):
        return False
    if _is_of_objects(value):
        if is_called_so or any(map(has_a_question, tables_of(members[:1]))):
            return facts <= 4
        if not facts and any(map(keys_of_cards, tables_of(members[:1]))):  # such as a round, with its categories
            return True
        return not facts and (is_in_a_group or means(key, "nesting.perhaps_cards") or len(members) > _MANY_CARDS)
    texts = texts_of(members[:SAMPLE])
    if facts > 1 or are_numbers(texts):
        return False
    if isinstance(value, Table):
        return is_called_so
    if len(members) > _MANY_CARDS or (len(members) > _MOST_LINES and not role_of(key) and not are_sentences(texts)):
        return True
    if is_in_a_group:
        return is_called_so or are_sentences(texts)
    return is_called_so and len(members) >= _FEWEST_SENTENCES


def is_one_card(table: Table) -> bool:
    """Tell an object that is a card, whose lists are its own parts, from one that holds cards."""
    if keys_of_cards(table):
        return False
    inner = {key: value for key, value in table.values.items() if not isinstance(value, Scalar)}
    if any(isinstance(value, Series) and len(value.items) > _MOST_PARTS for value in inner.values()):
        return False
    if any(keys_of_cards(part) for part in tables_of(inner.values())):
        return False
    facts = texts_of(facts_of(table).values())
    for key, value in inner.items():
        if isinstance(value, Table) and not is_metadata(key):
            facts += filter(is_number, texts_of(value.values.values()))
    collections = [key for key, value in inner.items() if _is_of_objects(value) and not is_metadata(key)]
    if not collections:
        return bool(facts) or not any(means(key, "nesting.cards", "nesting.perhaps_cards") for key in inner)
    if has_a_question(table) or sum(map(is_number, facts)) >= 3:
        return True
    return bool(facts) and all(means(key, "nesting.parts") for key in collections)
