"""Words that a text brings with it, and that have entries of their own: keywords, symbols and the index's terms."""

from collections.abc import Iterator

from printkit.source.catalogs import Catalog, Message
from printkit.source.nodes import Node, Scalar, Series, Table, table_at

KEYWORDS = "game/keywords"
SYMBOLS = "game/symbols"
TERMS = "game/index"
ADVICE = {
    KEYWORDS: "This word is styled wherever it occurs. List each form that your translations use, with ; between.",
    SYMBOLS: "A symbol prints these words. In other entries, keep the symbol as it is typed.",
    TERMS: "The index lists this term. In other entries, keep what follows index: as it is typed.",
}


def symbols_of(theme: Node | None) -> dict[str, Scalar]:
    return {typed: node for typed, node in theme_part(theme, "symbols").items() if isinstance(node, Scalar)}


def keywords_of(theme: Node | None) -> Iterator[tuple[str, Scalar]]:
    """Give each of a theme's keywords, after its style."""
    for style, node in theme_part(theme, "keywords").items():
        words = node.items if isinstance(node, Series) else (node,)
        yield from ((style, word) for word in words if isinstance(word, Scalar))


def theme_part(theme: Node | None, key: str) -> dict[str, Node]:
    """Give the entries under one of a theme's keys. Whatever is of the wrong shape is reported elsewhere."""
    if isinstance(theme, Table):
        part = theme.values.get(key)
        if isinstance(part, Table):
            return part.values
    return {}


def translated_layer(theme: Node | None, catalog: Catalog) -> Iterator[Table]:
    """Make a theme that has the translations of this one's symbols and keywords, if there are any."""
    symbols: dict[str, Node] = {}
    for typed, meaning in symbols_of(theme).items():
        if found := catalog.find(Message(SYMBOLS, meaning.text)):
            symbols[typed] = Scalar(found.forms[0], found.place)
    forms: dict[str, list[Node]] = {}
    for style, word in keywords_of(theme):
        if found := catalog.find(Message(KEYWORDS, word.text)):
            forms.setdefault(style, []).extend(Scalar(form.strip(), found.place) for form in found.forms[0].split(";"))
    if theme and (symbols or forms):
        place = theme.place
        keywords = table_at({style: Series(tuple(words), place) for style, words in forms.items()}, place)
        yield table_at({"symbols": table_at(symbols, place), "keywords": keywords}, place)
