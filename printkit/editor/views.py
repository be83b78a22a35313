"""The shapes of what the editor sends to its page. Lengths are in points, and values are text, as they were typed.

`scripts/write_page_types.py` writes the page's own types from these, under the same names without "View".
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from printkit.authoring.schemas import JsonSchema
from printkit.base.geometry import Rect
from printkit.preview.views import ProblemView
from printkit.source.nodes import Plain, Route


class ListedDeckView(TypedDict):
    name: str
    title: str
    kind: str
    files: list[str]


class EditorFactsView(TypedDict):
    undo: str | None
    redo: str | None
    isLone: bool
    decks: list[ListedDeckView]
    files: dict[str, str]  # for each name in a problem, the file's name in the game


class StartView(TypedDict):
    kit: str | None


class EditorStateView(TypedDict, total=False):
    """What the editor adds to the preview's state."""

    start: StartView
    editor: EditorFactsView


class FieldView(TypedDict):
    """One row of a form. Its type says which control it has."""

    key: str
    label: str
    type: str
    isOptional: NotRequired[bool]
    isComputed: NotRequired[bool]
    default: NotRequired[Plain]
    least: NotRequired[float | None]
    most: NotRequired[float | None]
    choices: NotRequired[list[str]]
    items: NotRequired["FieldView | None"]
    keys: NotRequired["FieldView | None"]
    parts: NotRequired["list[FieldView]"]
    yesWords: NotRequired[list[str]]
    noWords: NotRequired[list[str]]
    declaration: NotRequired[dict[str, Plain] | None]


class CardView(TypedDict):
    id: str
    name: str
    line: int
    values: dict[str, Plain]
    locked: list[str]
    notices: dict[str, str]
    problems: list[ProblemView]


class MendView(TypedDict):
    message: str
    ways: Sequence[tuple[str, object]]  # each a label and a command


class DeckView(TypedDict):
    name: str
    title: str
    noun: str
    file: str
    dataFile: str
    readOnly: str | None
    edition: str
    template: str
    settings: dict[str, Plain]
    settingFields: list[FieldView]
    fields: list[FieldView]
    cards: list[CardView]
    mends: list[MendView]


class RegionView(TypedDict):
    kind: str
    area: Rect
    parent: int | None
    field: str | None
    file: str | None
    route: Route
    keys: Plain
    scale: float
    line: int


class ThemeRowView(TypedDict):
    route: list[str]  # below `theme`
    field: FieldView
    value: Plain


class ThemeSectionView(TypedDict):
    heading: str
    columns: int
    rows: list[ThemeRowView]


class ThemeView(TypedDict):
    sections: list[ThemeSectionView]
    fonts: list[str]
    styles: list[str]
    icons: dict[str, Plain]
    patterns: list[str]
    palette: dict[str, str]
    game: dict[str, Plain] | None


class BoxKeyView(TypedDict):
    field: FieldView
    isCommon: bool  # or else it waits under "More"
    onlyIn: str | None  # the kind of box that this one must be in
    namesFrom: Literal["fonts", "styles", "patterns"] | None  # the theme's list that adds to its choices


class FieldTypeView(TypedDict):
    name: str
    label: str
    keys: list[str]
    isOffered: bool


class ComponentKindView(TypedDict):
    key: str
    label: str  # in the dialog for a new deck; empty for one that is not offered there
    hasNamedEntries: bool


class TargetView(TypedDict):
    name: str
    description: str
    options: list[str]


class PrintOptionView(TypedDict):
    key: str
    label: str
    control: Literal["choice", "text", "number", "tick"]
    usual: str
    choices: list[list[str]]  # each with its label
    isTicked: bool


class VocabularyView(TypedDict):
    fonts: list[str]
    printOptions: list[PrintOptionView]
    schemas: dict[str, JsonSchema]
    targets: list[TargetView]
    boxKeys: dict[str, list[BoxKeyView]]  # by kind; "" has those of any box
    fieldTypes: list[FieldTypeView]
    componentKinds: list[ComponentKindView]


class FileListsView(TypedDict):
    texts: list[str]
    pictures: list[str]
    fontFiles: list[str]
    languages: list[str]


class FileTextView(TypedDict):
    text: str
    revision: str
    syntax: Literal["markdown", "yaml", "plain"]  # by which the page colours it


class IconView(TypedDict):
    name: str
    size: float
    path: str


class SampleView(TypedDict):
    """The user's card on one template."""

    name: str
    look: str | None
    error: str | None


class StartChoicesView(TypedDict):
    folder: str
    templates: list[str]
    kits: list[str]
    games: list[str]
    endings: list[str]  # of the data files that a game can start from


class CoverView(TypedDict):
    title: str
    about: str
    look: str


class AnswerView(TypedDict, total=False):
    """What the page is told after an edit."""

    now: Plain
    card: str | None
    deck: str
    file: str


class SavedFileView(TypedDict):
    """A download whose cards have not been marked as printed."""

    number: int
    name: str
    holds: str
    savedAt: float


class BuiltFileView(TypedDict):
    name: str
    bytes: int
    pages: int


class BuiltView(TypedDict):
    build: str
    problems: list[ProblemView]
    notes: list[str]
    files: list[BuiltFileView]
