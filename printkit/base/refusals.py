"""Why an edit was not made. In each case every file is as it was."""

from printkit.base.hints import Hint
from printkit.base.problems import PrintkitError

IN_TEXT = Hint("make this change by hand", on_page="make this change under Text")


class Refusal(PrintkitError):
    """The edit cannot be made."""

    kind = "refusal"


class Conflict(Refusal):
    """What was to be changed has been changed by someone else."""

    kind = "conflict"


class Unconfirmed(Refusal):
    """The edit may do more than it seems to, so it waits until the user agrees."""

    kind = "question"
