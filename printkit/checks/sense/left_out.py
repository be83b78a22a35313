"""A data file of which most entries do not print, though nothing in the deck chooses among them.

A spreadsheet's reader tells of the sheets and the rows that it passes over. This is for JSON and YAML files.
"""

from collections.abc import Iterator

from printkit.checks.sense.lines import as_yaml
from printkit.checks.sense.printed import Nonsense, PrintedDeck
from printkit.content.richtext.wording import quoted
from printkit.source.formats import shape_of

_KEYS_THAT_CHOOSE = ("worksheet", "written_for", "where", "generate")


def judge(deck: PrintedDeck) -> Iterator[Nonsense]:
    component = deck.component
    entries = component.typed.entries
    if not entries or shape_of(entries[0].place.file.name) != "tree":
        return
    if any(key in component.typed.keys for key in _KEYS_THAT_CHOOSE) or _is_read_by_another(deck):
        return
    from printkit.source.passed_over import lists_inside, lists_outside

    lists = lists_outside(entries) + lists_inside(entries, deck.keys)
    count = sum(unread.length for unread in lists)
    if count <= len(entries):
        return
    largest = max(lists, key=lambda unread: unread.length)
    message = f"only {len(entries):,} of this file's {len(entries) + count:,} entries print as {component.kind.plural}"
    message += f", and those under {quoted(largest.path)} are among the rest"
    hint = f"to print those, add worksheet: {as_yaml(largest.path)}; each list can have a deck of its own"
    if largest.is_inside:
        hint = "move them to the file's own list, or give them a file of their own"
    yield Nonsense("left-out", largest.place, message, hint)


def _is_read_by_another(deck: PrintedDeck) -> bool:
    """Tell whether another component names a list in the same file, so that the designer knows what it has."""
    name = deck.component.typed.entries[0].place.file.name
    for other in (*deck.game.components, *deck.game.data):
        entries = other.typed.entries
        if entries and entries[0].place.file.name == name and "worksheet" in other.typed.keys:
            return True
    return False
