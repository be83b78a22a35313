"""All that is guessed about one sheet."""

from dataclasses import dataclass, field
from pathlib import Path

from printkit.authoring.importing.cropping import PictureSample
from printkit.authoring.importing.pictures import PictureShape
from printkit.authoring.importing.questions import Question
from printkit.authoring.importing.tool_files import ToolSheet
from printkit.content.columns.roles import Column
from printkit.content.quiz.columns import QuizColumns


@dataclass
class DeckGuess:
    """All that is guessed about one sheet, from which its YAML file and its summary are written."""

    name: str
    worksheet: str
    count: int
    roles: dict[str, Column]
    printed: list[Column] = field(default_factory=list)
    rename: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # with the reason for each
    rich: list[str] = field(default_factory=list)
    blank: dict[str, list[str]] = field(default_factory=dict)  # for each field, the values that count as empty
    where: list[str] = field(default_factory=list)  # conditions, all of which a row must meet
    icons: dict[str, str] = field(default_factory=dict)  # what the data calls each, and the built-in name or the file
    pictures: dict[str, Path] = field(default_factory=dict)  # where each goes, and where it is now
    missing_pictures: dict[str, list[str]] = field(default_factory=dict)  # their names, by header
    images_from: dict[str, str] = field(default_factory=dict)  # for name and back, the folder of pictures called so
    picture_shape: PictureShape | None = None
    picture_samples: list[PictureSample] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    quiz: QuizColumns | None = None
    empty: list[str] = field(default_factory=list)
    language: str = ""
    editions: list[str] = field(default_factory=list)
    title: str = ""
    header_row: int | None = None
    template: str = ""
    continues: bool = False  # whether long text goes on to further cards
    tool: ToolSheet | None = None  # if the sheet was written for another
    size: str = ""  # as it is typed, if the usual one will not do
    unprinted: dict[str, str] = field(default_factory=dict)  # what printkit itself leaves out, with the reasons
    questions: list[Question] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # for the summary, where nothing is open

    @property
    def printed_texts(self) -> list[str]:
        texts = []
        for column in self.printed:
            texts += column.in_words.texts
        return texts

    def role_of(self, column: Column) -> str | None:
        for role, holder in self.roles.items():
            if holder is column:
                return role
        return None
