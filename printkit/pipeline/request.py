"""What a user asks for."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from printkit.base.languages import parse_language
from printkit.base.problems import Fault, UsageError
from printkit.base.sizes import CARD_SIZES, parse_size
from printkit.content.choices import Choices
from printkit.deliver.options import PrintOptions
from printkit.source.decoding import parse_encoding

_PRINT_OPTIONS = frozenset(option.name for option in fields(PrintOptions))


@dataclass(frozen=True)
class Request:
    game: str | os.PathLike[str]
    components: Sequence[str] = ()  # all of them, if none is named
    players: int | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    size: str | None = None
    template: str | None = None
    encoding: str | None = None
    lang: str | None = None
    is_untranslated: bool = False  # to find what that edition needs
    only: Sequence[str] = ()
    changed: bool = False
    strict: bool = False
    draft: bool = False
    printing: PrintOptions = field(default_factory=PrintOptions)

    @classmethod
    def of(cls, game: str | os.PathLike[str], components: Sequence[str] = (), **options: Any) -> "Request":
        """From flat options, as the command and the Python API take them."""
        printing = PrintOptions(**{key: value for key, value in options.items() if key in _PRINT_OPTIONS})
        own = {key: value for key, value in options.items() if key not in _PRINT_OPTIONS and value is not None}
        if isinstance(own.get("only"), str):
            own["only"] = (own["only"],)
        return cls(game, components, printing=printing, **own)

    def choices(self) -> Choices:
        try:
            size = None if self.size is None else parse_size(self.size, CARD_SIZES)
            encoding = None if self.encoding is None else parse_encoding(self.encoding)
            language = None if self.lang is None else parse_language(self.lang)
        except Fault as fault:
            raise UsageError(fault.message, fault.hint) from None
        return Choices(
            self.players,
            {name: str(value) for name, value in self.settings.items()},
            size,
            self.template,
            encoding,
            language,
            self.is_untranslated,
        )
