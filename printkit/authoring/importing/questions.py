"""What import asks when the values do not bear a guess out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

_LONGEST_KEY = 80  # characters


def _change_nothing() -> None:
    pass


class FolderWanted(NamedTuple):
    """A folder that the user may type, to complete an answer."""

    offered: Path
    take: Callable[[Path], None]


class Answer(NamedTuple):
    label: str  # for the terminal's list, such as "It is what the card costs"
    line: str = ""  # how to give it by hand, such as: add to rename: {Level: cost}
    change: Callable[[], None] = _change_nothing  # makes the guess say so
    folder: FolderWanted | None = None  # its `change` takes the one that is offered


class Question(NamedTuple):
    """Something that only the designer knows. While it is open, the deck is written with its first answer."""

    subject: str  # usually a header
    words: str  # such as "is this what the card costs?"
    answers: Sequence[Answer]  # the likeliest first

    @property
    def key(self) -> str:
        """Its subject as a key of `decide`."""
        return " ".join(self.subject.split())[:_LONGEST_KEY] or "cards"

    def needs_a_hand(self, answer: Answer) -> bool:
        return answer is not self.answers[0] and answer.change is _change_nothing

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


# Puts a question to the user. It gives None if that is put off.
Asker = Callable[[Question], Answer | None]


def put_off(question: Question) -> None:
    """Stand in for the user, where there is nobody to ask."""


def still_open(questions: Sequence[Question], ask: Asker) -> list[Question]:
    """Ask each question, and act on its answer. One stays open if its answer has to be given by hand."""
    unanswered = []
    for question in questions:
        answer = ask(question)
        if answer is None or question.needs_a_hand(answer):
            unanswered.append(question)
        else:
            answer.change()
    return unanswered
