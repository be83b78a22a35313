"""An undeclared column of Y and N means yes and no. In any other column, N is a letter like the rest."""

from collections.abc import Sequence

from printkit.content.values import YES_AND_NO
from printkit.source.nodes import Scalar, Table
from printkit.source.yes_and_no import truth_of

_YES_EVEN_ALONE = ("Y", "y", "J", "j", "x", "✓", "✔", "☑", "✅")
_NO_ANSWER_YET = ("?", "??", "???", "n/a", "tbd", "tbc")


def is_yes_no_column(entries: Sequence[Table], key: str, language: str) -> bool:
    """Tell whether a column holds only words for yes and no, some of which would not be read so on their own."""
    truths: dict[str, bool] = {}
    for entry in entries:
        node = entry.values.get(key)
        if node is None:
            continue
        if not isinstance(node, Scalar) or node.quoted:
            return False
        if node.text not in truths and node.text.casefold() not in _NO_ANSWER_YET:
            truth = truth_of(node.text, language)
            if truth is None:
                return False
            truths[node.text] = truth
    letters = {word.casefold(): truth for word, truth in truths.items() if len(word) == 1 and word.isalpha()}
    if len(set(letters.values())) < len(letters):  # x and y are two things
        return False
    if all(word.lower() in YES_AND_NO for word in truths):
        return False
    has_both = len(set(truths.values())) == 2
    # Nothing but N may as well be a rarity, NE a direction, and X a cost.
    return has_both or all(len(word) > 2 or word in _YES_EVEN_ALONE or word.lower() == "ja" for word in truths)
