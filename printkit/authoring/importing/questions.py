"""What import asks when the values do not bear a guess out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


def _change_nothing() -> None:
    pass


class Answer(NamedTuple):
    label: str  # for the terminal's list, such as "It is what the card costs"
    line: str = ""  # how to give it by hand, such as: add to rename: {Level: cost}
    change: Callable[[], None] = _change_nothing  # makes the guess say so


class Question(NamedTuple):
    """Something that only the designer knows. While it is open, the deck is written with its first answer."""

    subject: str  # usually a header
    words: str  # such as "is this what the card costs?"
    answers: Sequence[Answer]  # the likeliest first

    @property
    def in_writing(self) -> str:
        """The question as it stands under `decide`, with the line to write for each other answer."""
        likeliest, *others = self.answers
        sentences = [self.words, f"For now: {_in_a_sentence(likeliest.label)}."]
        for answer in others:
            sentences.append(f"If {_in_a_sentence(answer.label)}, {answer.line}.")
        return " ".join(sentences)


def _in_a_sentence(label: str) -> str:
    return label[:1].lower() + label[1:]
