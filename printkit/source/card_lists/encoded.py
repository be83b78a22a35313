"""Cards whose every text was encoded for the journey from a web service, in base64 or as in an address."""

import re
from binascii import a2b_base64
from collections.abc import Callable, Sequence
from urllib.parse import unquote, unquote_plus

from printkit.source.card_lists.signs import is_most
from printkit.source.nodes import Node, Scalar, Series, scalars

_SAMPLE = 50  # cards
_AS_IN_AN_ADDRESS = r"(?:[\w.~+*!'()-]|%[0-9A-F]{2})*+"


def decoded(cards: Series) -> Series:
    """Give the cards with their texts decoded, if all of them plainly need it."""
    texts = []
    for card in cards.items[:_SAMPLE]:
        texts += [value.text for value in scalars(card) if value.text and value.stored is None]
        if any(" " in text for text in texts):  # as with most
            return cards
    decode = _decoder(texts)
    if decode is None:
        return cards
    items = tuple(_with_texts(card, decode) for card in cards.items)
    return cards._replace(items=items, is_reshaped=True)


def _decoder(texts: Sequence[str]) -> Callable[[str], str] | None:
    """Choose a way to decode texts that have no spaces. It must turn some of them into several words."""
    if all(re.fullmatch(_AS_IN_AN_ADDRESS, text) for text in texts):
        if any(text.count("%20") > 1 and not re.search(r"\.[a-z]{3,4}$", text) for text in texts):
            return unquote
        if any(text.count("+") > 1 and "%" in text for text in texts):
            return unquote_plus
    plain = [_from_base64(text) for text in texts]
    changed = sum(new != old for new, old in zip(plain, texts, strict=True))
    if is_most(changed, len(texts)) and any(text.count(" ") > 1 for text in plain):
        return _from_base64
    return None


def _from_base64(text: str) -> str:
    """Decode a text, or give it as it is if it does not stand for words."""
    try:
        words = a2b_base64(text, strict_mode=True).decode()
    except ValueError:
        return text
    return words if "".join(words.split()).isprintable() else text


def _with_texts(node: Node, decode: Callable[[str], str]) -> Node:
    if isinstance(node, Scalar):
        if node.stored is not None:
            return node
        return node._replace(text=decode(node.text).strip(" "))
    if isinstance(node, Series):
        return node._replace(items=tuple(_with_texts(item, decode) for item in node.items))
    return node._replace(values={key: _with_texts(value, decode) for key, value in node.values.items()})
