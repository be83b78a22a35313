"""One typed value to a value of its field's type."""

from collections.abc import Iterable

from printkit.base.known_names import suggest
from printkit.base.problems import Fault, Problems
from printkit.content.fields.declarations import Field
from printkit.content.fields.doubts import dated, warn_if_mismatched, watched
from printkit.content.fields.numbers import number_for
from printkit.content.fields.references import RecordFinder
from printkit.content.records import name_key
from printkit.content.richtext.cell_looks import with_its_looks
from printkit.content.richtext.entities import with_signs
from printkit.content.richtext.markup import ANY_MARKUP, has_markup, parse_plain
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.typed_breaks import with_real_breaks
from printkit.content.richtext.wording import quoted
from printkit.content.values import Decimal, Flag, Rich, Text, Whole, flag_of, inferred
from printkit.source.looks import is_in_parts
from printkit.source.nodes import Scalar
from printkit.source.yes_and_no import plain_truth_of, truth_of

_ONLY_IF_DECLARED = {"1": True, "on": True, "0": False, "off": False}
_MOST_CHOICES_LISTED = 12


class SingleConverter:
    """The part of a `Converter` for values that are neither lists nor maps."""

    def __init__(self, finder: RecordFinder, problems: Problems, language: str, gives_hints: bool) -> None:
        self.finder = finder
        self._problems = problems
        self._language = language  # in which yes and no may be typed
        self._gives_hints = gives_hints
        self._symbols = Symbols((), problems)

    def _suggest(self, word: str, known: Iterable[str], most: int = 16) -> str | None:
        return suggest(word, known, most) if self._gives_hints else None

    def _single(self, node: Scalar, field: Field, what: str) -> object:
        match field.type:
            case "text":
                return self._words(node, may_hold_markup=field.place is None)
            case "int":  # which settles any doubt, or is an error
                return self._as_it_looks(number_for(field, node, what), node._replace(is_doubtful=False))
            case "number":
                return self._number(node, field, what)
            case "yes-no" if truth_of(node.text, self._language) is None:  # a ? among the answers
                return Text.at(node.text, node.place)
            case "bool" | "yes-no":
                return self._as_it_looks(self._flag(node, what), node)
            case "choice":
                return self._choice(node, field, what)
            case "ref":
                return self.finder.find(node, field, what)
        return Text.at(node.text.strip("\n"), node.place)

    def _untyped(self, node: Scalar) -> object:
        """Take a value for whatever it looks like."""
        if self._symbols.are_in(node.text):
            return self._symbols.rich(node, node.place)
        if node.day and not node.runs:
            return dated(node, node.day, self._problems)
        value = inferred(node)
        if isinstance(value, Text) or (node.runs and is_in_parts(node.runs)):
            truth = None if node.quoted else plain_truth_of(node.text, self._language)
            if truth is None:
                return self._words(node, may_hold_markup=True)
            value = flag_of(node, truth)
        return self._as_it_looks(value, node)

    def _words(self, node: Scalar, may_hold_markup: bool) -> Text:
        """Read words that are not declared as rich text. They still print as they look, and with any plain markup."""
        if not (node.runs or ANY_MARKUP.search(node.text)):  # as with most
            return Text.at(node.text, node.place)
        text = node.text.strip("\n")
        if may_hold_markup and has_markup(text, self._symbols.icons):
            return self._symbols.rich(node, node.place)
        if node.runs:
            return with_its_looks(node)
        printed = with_real_breaks(text)
        if may_hold_markup and "&" in text:
            printed = with_signs(printed)
        if printed != text:
            return Rich.of(text, parse_plain(printed.strip("\n"), node.place), node.place)
        return Text.at(text, node.place)

    def _number(self, node: Scalar, field: Field, what: str) -> object:
        number = self._as_it_looks(number_for(field, node, what), node)
        for limit in (field.least, field.most):
            if limit:
                warn_if_mismatched(number, limit)
        return number

    def _flag(self, node: Scalar, what: str) -> Flag:
        truth = _ONLY_IF_DECLARED.get(name_key(node.text))
        if truth is None and isinstance(node.stored, bool):
            truth = node.stored
        if truth is None:
            truth = truth_of(node.text, self._language)
        if truth is None:
            raise Fault(f"{what} should be yes or no, not {quoted(node.text)}", place=node.place)
        return flag_of(node, truth)

    def _as_it_looks(self, value: Whole | Decimal | Flag, node: Scalar) -> object:
        """Give a number or a yes-or-no what its cell adds: a strike, or a doubt about its marks."""
        if node.stored is None and not node.runs:
            return value
        result = watched(value, node, self._language, self._problems)
        if node.runs:
            result.typed = with_its_looks(node)
        return result

    def _choice(self, node: Scalar, field: Field, what: str) -> object:
        choice = field.choice_named.get(name_key(node.text))
        if choice is not None:
            return inferred(Scalar(choice, node.place))
        message = f"{what} {quoted(node.text)} is not one of the choices"
        if len(field.choices) <= _MOST_CHOICES_LISTED:
            message += f" ({', '.join(field.choices)})"
        hint = self._suggest(node.text, field.known_choices, most=0)
        raise Fault(message, hint, node.place).sharing(f"choice {field.choices_digest} {node.text}")
