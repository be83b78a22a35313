"""The key `decide`: questions that are still open about a component."""

from printkit.content.keys import Keys
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import scalars

_HINT = 'once it is settled, delete this line from "decide"'


def warn_of_open_questions(keys: Keys) -> None:
    questions = keys.entries("decide")
    for subject, node in questions.values.items():
        words = " ".join(" ".join(scalar.text for scalar in scalars(node)).split())
        message = f"{quoted(subject)} is still to be decided"
        if words:
            message += f": {words}"
        keys.problems.warning(questions.key_places[subject], message, _HINT)
