"""The Print view's control for each print option. A target says which of them it shows."""

from typing import Literal, NamedTuple

from printkit.base.problems import Problems
from printkit.base.sizes import PAPER_SIZES
from printkit.deliver.saved_settings import read_settings
from printkit.deliver.targets import PROFILES
from printkit.editor.views import PrintOptionView

_PAPERS = tuple((name, name) for name in PAPER_SIZES)


class _PrintControl(NamedTuple):
    label: str
    control: Literal["choice", "text", "number", "tick"]
    usual: str = ""  # what the control shows while it is left alone
    choices: tuple[tuple[str, str], ...] = ()  # each with its label
    is_ticked: bool = False


# By the fields of PrintOptions, in the order that the page shows them.
PRINT_CONTROLS = {
    "paper": _PrintControl("Paper", "choice", "As usual", _PAPERS),
    "flip": _PrintControl(
        "The printer turns the paper on its", "choice", "As usual", (("long", "Long edge"), ("short", "Short edge"))
    ),
    "back_offset": _PrintControl("Move the backs, right and down", "text", "0,0 mm"),
    "gap": _PrintControl("Gap between cards", "text", "0mm"),
    "press_sheet": _PrintControl("Press sheet", "choice", "One card to a page", _PAPERS),
    "icc": _PrintControl("Press profile", "choice", "As usual", tuple((name, name) for name in PROFILES)),
    "dpi": _PrintControl("Pixels to the inch", "number", "300"),
    "base_url": _PrintControl("Where the pictures will be online", "text"),
    "backs": _PrintControl("Print the backs", "tick", is_ticked=True),
    "separate_backs": _PrintControl("Backs in a file of their own", "tick"),
    "share_sheets": _PrintControl("Also put decks of one size together", "tick"),
    "ink_saver": _PrintControl("Save ink", "tick"),
    "booklet": _PrintControl("Fold booklets", "tick"),
    "fillable": _PrintControl("Blanks can be typed into", "tick"),
    "round_corners": _PrintControl("Round corners", "tick"),
}


def print_options() -> list[PrintOptionView]:
    """Describe each control. A tick starts as it was saved, since the page sends every one."""
    saved = read_settings(Problems())  # a build reports the file's faults
    return [
        {
            "key": key,
            "label": row.label,
            "control": row.control,
            "usual": row.usual,
            "choices": [list(choice) for choice in row.choices],
            "isTicked": saved.get(key, row.is_ticked),
        }
        for key, row in PRINT_CONTROLS.items()
    ]
