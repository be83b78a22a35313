"""Numbers that could be meant in two ways. Each is reported only once the choice changes a result.

Python's own sorting and Jinja's filters compare values with no context to hand, so such a value holds the problems of
the run that read it. That is why the memo never keeps one for a later run.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from operator import eq, gt, lt

from printkit.base.problems import Problems
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import Dated, Decimal, Flag, Percentage, Typed, Whole
from printkit.source.amounts import COMMA, POINT, parse_amount
from printkit.source.nodes import Day, Node, Scalar, Series
from printkit.source.notation import notation_of

_LIKE_THOUSANDS = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])([1-9][0-9]{0,2}\.[0-9]{2}0)(?![\w.])""")


class Doubtful(Decimal):
    """1.200 or 1,200, where nothing says whether that is over a thousand or a little over one."""

    other: float
    language: str  # the code of the game's, if it names one
    problems: Problems

    # Sorting, min, max and a search of a list all come down to these three.
    def __lt__(self, rival: object) -> bool:
        if not isinstance(rival, int | float):
            return NotImplemented
        return compared(lt, self, rival)

    def __gt__(self, rival: object) -> bool:
        if not isinstance(rival, int | float):
            return NotImplemented
        return compared(gt, self, rival)

    def __eq__(self, rival: object) -> bool:
        if not isinstance(rival, int | float):
            return super().__eq__(rival)
        return compared(eq, self, rival)

    __hash__ = Decimal.__hash__


_MAY_WARN = (Doubtful, Percentage, Dated)


def watched(value: Whole | Decimal | Flag, scalar: Scalar, language: str, problems: Problems) -> Typed:
    """Give the number that was read from `scalar`, in a form that can report its own doubt."""
    amount = parse_amount(scalar.text) if scalar.is_doubtful else None
    if amount and amount.is_doubtful:
        doubtful = Doubtful(value).typed_as(scalar)
        other_mark = POINT if scalar.decimal_comma else COMMA
        doubtful.other = amount.value(other_mark)
        doubtful.language = language
        doubtful.problems = problems
        return doubtful
    if isinstance(value, Percentage):
        value.problems = problems
    return value


def dated(scalar: Scalar, day: Day, problems: Problems) -> Dated:
    value = Dated.at(scalar.text, scalar.place)
    value.iso = day.iso
    value.problems = None if day.is_sure else problems
    return value


def may_warn(value: object) -> bool:
    """Tell whether this value, or one inside it, holds its run's problems."""
    if isinstance(value, dict):
        return any(map(may_warn, value)) or any(map(may_warn, value.values()))
    if isinstance(value, list):
        return any(map(may_warn, value))
    return isinstance(value, _MAY_WARN) and value.problems is not None


def day_of(date: Dated) -> str:
    """Give a date in the form that puts it in order, and warn if that order is a guess."""
    if date.problems and date.place:
        message = f"{quoted(date)} is put in order with its month first, but its day could come first"
        hint = "write the dates of this column as 2024-12-31"
        date.problems.warning(date.place, message, hint, f"doubtful date {date.place.file.name}")
    return date.iso


def compared(compare: Callable[[float, float], bool], left: float, right: float) -> bool:
    """Compare two numbers, and warn of either one whose other meaning would give the other answer."""
    answer = compare(float(left), float(right))
    if compare(_other(left, right), _other(right, left)) != answer:
        for value, rival in ((left, right), (right, left)):
            warn_if_doubtful(value)
            warn_if_mismatched(value, rival)
    return answer


def _other(value: float, rival: float) -> float:
    """Give a number's other meaning, or the number itself if it has none."""
    if isinstance(value, Doubtful):
        return value.other
    if _is_mismatched(value, rival):
        return round(100 * value, 9)
    return float(value)


def _is_mismatched(value: object, rival: float) -> bool:
    """Tell whether a percentage meets a number that seems to have lost its own sign, as in chance > 25."""
    least = 2 if isinstance(rival, int) else 10
    return isinstance(value, Percentage) and not isinstance(rival, Percentage) and abs(rival) >= least


def warn_if_mismatched(value: object, rival: float) -> None:
    """Warn if this is a percentage, and the number that it is compared with seems to have lost its sign."""
    if not (isinstance(value, Percentage) and value.problems and value.place and _is_mismatched(value, rival)):
        return
    plain = as_words(float(rival))
    message = f"{quoted(value)} is compared with {plain}, which is {as_words(100.0 * rival)}%"
    hint = f"write {plain}% in the test, if that is what you mean"
    value.problems.warning(value.place, message, hint, f"percentage against {plain}")


def warn_if_doubtful(value: object) -> None:
    """Warn of a doubtful number that is added up or multiplied, which its other meaning always changes."""
    if type(value) is not Doubtful or value.place is None:
        return
    meanings = f"is read as {as_words(float(value))}, but could mean {as_words(value.other)}"
    message = f"{quoted(value)} {meanings}, and that changes the result"
    hint = "write thousands with no mark, as in 1200, and decimals with one figure more or fewer, as in 1.2 or 1.1250"
    if not value.language:
        hint += '; or name the game\'s language in game.yaml, as in "language: en"'
    value.problems.warning(value.place, message, hint, f"doubtful number {value.place.file.name}")


def warn_of_thousands_in_tests(tests: Iterable[Node | None], language: str, problems: Problems) -> None:
    """Warn of a number such as 1.000 in a test. There a point starts decimals, whatever it does in the sheet."""
    ending = "0" if notation_of(language).decimal_mark == COMMA else "00"
    scalars = chain.from_iterable(_expressions_in(test) for test in tests if test)
    for scalar in scalars:
        for figures in _LIKE_THOUSANDS.findall(scalar.text):
            if figures.endswith(ending):
                meant = as_words(float(figures))
                message = f"here {figures} means {meant}, since a point in a test always starts decimals"
                problems.warning(scalar.place, message, f"write {figures.replace(POINT, '')} or {meant}")


def _expressions_in(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Series):
        for item in node.items:
            yield from _expressions_in(item)
    else:
        for key in ("each", "check", "where", "count", "equals", "min", "max"):
            if key in node.values:
                yield from _expressions_in(node.values[key])
