"""The numbers, letters or numerals that stand before the items of a list."""

from collections.abc import Iterator, Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.syntax.attributes import styles_in
from printkit.content.markdown.syntax.lettered import COUNT_ON, ROMAN, next_counter

_FIRST_OF_STYLE = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_LETTERED = ("a", "A", "i", "I")


def markers_of(markdown: MarkdownFile, node: SyntaxTreeNode, items: Sequence[SyntaxTreeNode]) -> list[str]:
    typed = [item.info or str(item.attrs.get("value", COUNT_ON)) for item in items]
    styles = styles_in(node.attrs)
    first = _FIRST_OF_STYLE.get(styles.get("list-style-type") or styles.get("list-style", ""), node.attrs.get("type"))
    start = _start_of(node)
    if "reversed" in node.attrs:
        counters = [_spelt(number, first) for number in _counted_down(node, typed)]
    elif first in _LETTERED:
        counters = _counted([str(first), *[COUNT_ON] * (min(start, 99) + len(items))])[max(min(start, 99) - 1, 0) :]
    elif all(counter.isdecimal() and len(counter) < 10 for counter in typed):
        counters = [str(number) for number in _numbers(markdown, node, items, list(map(int, typed)))]
    else:
        counters = _counted([typed[0].replace(COUNT_ON, str(start)), *typed[1:]])
    return [f"{node.meta.get('before', '')}{counter}{node.markup}" for counter in counters[: len(items)]]


def _start_of(node: SyntaxTreeNode) -> int:
    return _number_in(str(node.attrs.get("start", "")), otherwise=1)


def _number_in(typed: str, otherwise: int) -> int:
    if typed.isdecimal() and len(typed) < 10:
        return int(typed)
    return otherwise


def _counted_down(node: SyntaxTreeNode, typed: Sequence[str]) -> Iterator[int]:
    """Number the items of <ol reversed>, which goes on down from any that has a value."""
    number = _number_in(str(node.attrs.get("start", "")), otherwise=len(typed))
    for counter in typed:
        number = _number_in(counter, otherwise=number)
        yield number
        number -= 1


def _spelt(number: int, first: object) -> str:
    """Write a number as a list that starts with `first` would."""
    if first in _LETTERED and 0 < number < len(ROMAN):
        return _counted([str(first), *[COUNT_ON] * (number - 1)])[-1]
    return str(number)


def _counted(typed: Sequence[str]) -> list[str]:
    """Count on from the item before wherever one has Pandoc's #, or the first one's counter again."""
    first = typed[0]
    is_roman = first in "iI" or (len(first) > 1 and first.lower() in ROMAN)
    counters = [first[:9]]
    for counter in typed[1:]:
        if counter in (COUNT_ON, first):
            counter = next_counter(counters[-1], is_roman)
        counters.append(counter[:9])
    return counters


def _numbers(
    markdown: MarkdownFile, node: SyntaxTreeNode, items: Sequence[SyntaxTreeNode], typed: list[int]
) -> Sequence[int]:
    """Number a list's items. Numbers that rise or fall, as 2, 7, 12 do, are meant; others count on."""
    start = _start_of(node)
    is_started_elsewhere = "start" in node.attrs and typed[:1] != [start]
    counted = range(start, start + len(typed))
    if is_started_elsewhere:
        return counted
    if sorted(set(typed)) in (typed, typed[::-1]):
        return typed
    if len(set(typed)) > 1:  # one number for every item asks for the counting
        index = next(index for index, own in enumerate(typed) if own != counted[index])
        hint = f"number the items in order; to keep {typed[index]}, write {typed[index]}\\{node.markup}"
        message = f"item {typed[index]} will print as {counted[index]}"
        if markdown.dialect.is_in_a_game:
            markdown.problems.warning(markdown.place(items[index]), message, hint)
        else:  # its author saw it counted so, too
            markdown.problems.note(markdown.place(items[index]), message, hint, "renumbered")
    return counted
