"""What the page sends with a command, checked for its shape, and what it gets back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printkit.base.limits import MOST_NESTING
from printkit.base.refusals import Refusal
from printkit.editor.views import AnswerView
from printkit.source.nodes import Plain, Route

Asked = Mapping[str, Any]


class Done(NamedTuple):
    label: str  # what to call the step, beside Undo
    answer: AnswerView | None = None
    new_name: str | None = None  # of a card that was added, whose id is known once the game has been read again


def senseless() -> Refusal:
    return Refusal("the editor does not know that request")


def as_plain(value: object, depth: int = 0) -> Plain:
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    if isinstance(value, list) and depth < MOST_NESTING:
        return [as_plain(item, depth + 1) for item in value]
    if isinstance(value, dict) and depth < MOST_NESTING:
        return {key: as_plain(item, depth + 1) for key, item in value.items()}
    raise senseless()


def as_route(steps: Sequence[object]) -> Route:
    route = tuple(step for step in steps if isinstance(step, str | int))
    if len(route) != len(steps) or not 0 < len(route) < MOST_NESTING:
        raise senseless()
    return route
