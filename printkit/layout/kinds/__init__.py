"""Every kind of box, by the key that names it in a template."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from printkit.layout.boxes.kind import Kind

# The module that declares each kind, under the kind's name in capitals.
MODULES = {
    "column": "column",
    "row": "row",
    "stack": "stack",
    "grid": "grid",
    "flow": "flow",
    "table": "table",
    "cells": "table",
    "text": "text",
    "arc": "arc",
    "diagram": "diagram",
    "icon": "image",
    "image": "image",
    "pattern": "pattern",
    "path": "path",
    "line": "path",
    "qr": "barcode",
    "barcode": "barcode",
    "rule": "rule",
    "space": "space",
    "write": "write",
    "tick": "tick",
    "track": "tick",
    "page_break": "space",
    "bookmark": "bookmark",
    "link": "bookmark",
    "use": "parts",
    "slot": "parts",
    "shape": "shape",
}


class _BoxKinds(Mapping[str, Kind]):
    """A kind's module is loaded when that kind is first looked up. Listing the names loads none."""

    def __getitem__(self, name: str) -> Kind:
        kind: Kind = getattr(import_module(f"{__name__}.{MODULES[name]}"), name.upper())
        return kind

    def __contains__(self, name: object) -> bool:
        return name in MODULES

    def __iter__(self) -> Iterator[str]:
        return iter(MODULES)

    def __len__(self) -> int:
        return len(MODULES)


KINDS = _BoxKinds()
