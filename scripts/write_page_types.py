"""Writes scripts/page/types.d.ts from the Python types of what the preview and the editor send to their page.

python scripts/write_page_types.py
"""

import dataclasses
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, ForwardRef, Literal, NotRequired, Union, get_args, get_origin, is_typeddict

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from printkit.authoring.schemas import JsonSchema  # noqa: E402
from printkit.base.geometry import Rect  # noqa: E402
from printkit.base.problems import Severity  # noqa: E402
from printkit.editor import views as editor_views  # noqa: E402
from printkit.pipeline.stats import DeckStats, Distribution, Tally  # noqa: E402
from printkit.preview import views as preview_views  # noqa: E402
from printkit.source.splicing.outline import Plain, Route  # noqa: E402

TYPES = ROOT / "scripts" / "page" / "types.d.ts"
HEAD = "// What the server sends to the page. scripts/write_page_types.py writes this from the views.py files.\n"
ALIASES = {"Severity": Severity, "Area": Rect, "Route": Route}
# Plain and Schema, which hold themselves, are spelled out in page.d.ts.
NAMES: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "object",
    NoneType: "null",
    Plain: "Plain",
    JsonSchema: "Schema",
    **{alias: name for name, alias in ALIASES.items()},
}


def page_types() -> str:
    aliases = "".join(f"type {name} = {spelled_out(alias, preview_views)};\n" for name, alias in ALIASES.items())
    shapes = [*views_in(preview_views), Tally, Distribution, DeckStats, *views_in(editor_views)]
    return "\n".join([HEAD, aliases, *map(interface, shapes)])


def views_in(module: ModuleType) -> list[type]:
    return [value for value in vars(module).values() if is_typeddict(value) and value.__module__ == module.__name__]


def interface(shape: type) -> str:
    module = sys.modules[shape.__module__]
    optional = getattr(shape, "__optional_keys__", ())
    lines = [f"interface {named(shape, module)} {{"]
    for key, annotation in shape.__annotations__.items():
        colon = "?:" if key in optional else ":"
        lines.append(f"  {key}{colon} {named(annotation, module)};")
    return "\n".join([*lines, "}\n"])


def named(annotation: Any, module: ModuleType) -> str:
    """Gives a type by its name in TypeScript, or else spelled out."""
    if isinstance(annotation, ForwardRef):
        written = annotation.__forward_arg__
        return NAMES.get(written) or named(eval(written, vars(module)), module)
    if annotation in NAMES:
        return NAMES[annotation]
    if is_typeddict(annotation) or dataclasses.is_dataclass(annotation):
        return str(annotation.__name__).removesuffix("View")
    return spelled_out(annotation, module)


def spelled_out(annotation: Any, module: ModuleType) -> str:
    if hasattr(annotation, "_fields"):  # JSON has a named tuple as a list
        items = [f"{key}: {named(item, module)}" for key, item in annotation.__annotations__.items()]
        return f"[{', '.join(items)}]"
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    inner = [named(argument, module) for argument in arguments if argument is not ...]
    if origin is NotRequired:
        return inner[0]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin is dict:
        return f"Record<{', '.join(inner)}>"
    if origin in (list, Sequence) or ... in arguments:
        return f"({inner[0]})[]" if " | " in inner[0] else f"{inner[0]}[]"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    raise TypeError(f"the page has no type for {annotation}")


if __name__ == "__main__":
    TYPES.write_text(page_types(), encoding="utf-8", newline="\n")
