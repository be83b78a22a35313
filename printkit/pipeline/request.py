"""What a user asks for."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from printkit.base.languages import parse_language
from printkit.base.problems import Fault, UsageError
from printkit.base.sizes import CARD_SIZES, parse_size
from printkit.content.choices import Choices
from printkit.deliver.options import PrintOptions
from printkit.source.decoding import parse_encoding

Parsed = TypeVar("Parsed")

_PRINT_OPTIONS = frozenset(PrintOptions._fields)


class Request(NamedTuple):
    game: str | os.PathLike[str]
    components: Sequence[str] = ()  # all of them, if none is named
    players: int | None = None
    settings: Mapping[str, object] = {}
    size: str | None = None
    template: str | None = None
    encoding: str | None = None
    lang: str | None = None
    is_untranslated: bool = False  # to find what that edition needs
    only: Sequence[str] = ()
    changed: bool = False
    strict: bool = False
    draft: bool = False
    printing: PrintOptions = PrintOptions()

    @classmethod
    def of(cls, game: str | os.PathLike[str], components: Sequence[str] = (), **options: Any) -> "Request":
        """Make a request from flat options, as the command and the Python API take them."""
        printing = PrintOptions(**{key: value for key, value in options.items() if key in _PRINT_OPTIONS})
        own = {key: value for key, value in options.items() if key not in _PRINT_OPTIONS and value is not None}
        if isinstance(own.get("only"), str):
            own["only"] = (own["only"],)
        return cls(game, components, printing=printing, **own)

    def choices(self) -> Choices:
        """Parse the options that change the content."""
        return Choices(
            players=self.players,
            settings={name: str(value) for name, value in self.settings.items()},
            card_size=_parsed(self.size, lambda text: parse_size(text, CARD_SIZES)),
            template=self.template,
            encoding=_parsed(self.encoding, parse_encoding),
            language=_parsed(self.lang, parse_language),
            is_untranslated=self.is_untranslated,
        )


def _parsed(text: str | None, parse: Callable[[str], Parsed]) -> Parsed | None:
    """Parse an option, if it is given. A fault in it is wrong usage."""
    if text is None:
        return None
    try:
        return parse(text)
    except Fault as fault:
        raise UsageError(fault.message, fault.hint) from None
