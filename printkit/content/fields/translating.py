"""Giving a value the words that it prints in a translated edition."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.content.editions.edition import Translator, has_words
from printkit.content.fields.declarations import Field
from printkit.content.keys import scalar
from printkit.content.richtext.cell_looks import for_a_translator
from printkit.content.richtext.paragraphs import Paragraph
from printkit.content.richtext.prose import Prose
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.wording import as_paragraphs, as_words
from printkit.content.values import Dated, Flag, Rich, Text, Typed
from printkit.source.nodes import Node, Scalar, Series

_WORDED = ("any", "text", "rich", "choice")


class ValueTranslator(NamedTuple):
    own: Translator
    shared: Translator  # for choices, which are the same on every card
    convert: Callable[[Node, Field, str], object]  # which made the value, and makes the same kind of its translation
    symbols: Symbols
    problems: Problems

    def translated(self, value: object, node: Node, field: Field, what: str) -> object:
        if isinstance(value, Flag):
            value.typed = self.shared.plain(value.typed, value.place)
        elif isinstance(value, Typed) and field.type == "any" and type(value.typed) is str:
            value.typed = self.own.plain(value.typed, value.place)  # its unit, as in 30 feet
        if field.type not in _WORDED or type(value) not in (Text, Rich, Dated):
            return value
        assert isinstance(value, Text)
        if field.type == "choice":
            return self.shared.plain(value)
        if isinstance(node, Series) and not node.is_prose:  # each item is a text of its own
            paragraphs: list[Paragraph] = []
            for item in node.items:
                paragraphs += as_paragraphs(self._item(node, item, field, what))
            return Rich.of(value, tuple(paragraphs), value.place)
        typed: str = value
        if isinstance(node, Scalar):
            typed = for_a_translator(node)
            if typed != node.text:  # it has tags, which its translation keeps
                field = Field("rich")
        return self._text(value, typed, node.place, lambda translation: self.convert(translation, field, what))

    def _item(self, series: Series, item: Node, field: Field, what: str) -> object:
        def convert_alone(only: Node) -> object:
            return self.convert(series._replace(items=(only,), place=only.place), field, what)

        return self._text(as_words(convert_alone(item)), scalar(item, what).text, item.place, convert_alone)

    def _text(self, value: str, typed: str, place: Place, convert: Callable[[Scalar], object]) -> object:
        if not has_words(self.symbols.replaced(typed)):
            return value

        def convert_or_keep(translation: Scalar) -> object:
            with self.problems.catching(translation.place):
                if isinstance(typed, Prose):
                    from printkit.content.markdown.inlines import translated_prose

                    translation = translated_prose(typed, translation, self.problems)
                return convert(translation)
            return value

        return self.own.worded(value, str(typed), place, convert_or_keep)
