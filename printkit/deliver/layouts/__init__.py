"""Every output layout, by the name that a target gives it. A build loads only its own."""

from importlib import import_module

from printkit.deliver.job import Target
from printkit.deliver.plan import OutputLayout

# Each is a module in this folder, which has it as `LAYOUT`.
LAYOUT_NAMES = ("sheets", "fold", "single", "cutter", "press", "pictures", "tabletop")


def layout_called(name: str) -> OutputLayout:
    layout: OutputLayout = import_module(f"{__name__}.{name}").LAYOUT
    return layout


def layout_of(target: Target) -> OutputLayout:
    return layout_called(target.layout)
