"""The table of the kinds of component, by the key that makes each. A kind is one module."""

from printkit.components.kind import PrintedKind
from printkit.content.components.kind import KindModule
from printkit.content.model import Component
from printkit.layout.articles import Article

COMPONENT_KINDS = {
    "cards": KindModule("printkit.components.cards"),
    "tokens": KindModule("printkit.components.tokens"),
    "rows": KindModule("printkit.components.rows"),
    "sections": KindModule("printkit.components.sections"),
    "tuck_box": KindModule("printkit.components.tuck_box", home="component"),
}


def kind_called(key: str) -> PrintedKind:
    kind: PrintedKind = COMPONENT_KINDS[key].load()
    return kind


def printed_kind(component: Component) -> PrintedKind:
    """Give a component's kind, with all that the stages after reading can ask of it."""
    return kind_called(component.kind.key)


def all_kinds() -> list[PrintedKind]:
    return [kind_called(key) for key in COMPONENT_KINDS]


def all_articles() -> dict[str, Article]:
    """Give everything that a component can be made as, by its name."""
    articles = {}
    for kind in all_kinds():
        for article in kind.articles:
            articles[article.name] = article
    return articles
