"""What the editor offers for a deck's look: the gallery, the theme, and the boxes of a card."""

from contextlib import suppress
from dataclasses import replace

from printkit.authoring.gallery import GALLERY
from printkit.base.color import Color
from printkit.base.folders import games_templates
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.base.refusals import Refusal
from printkit.content.model import Component
from printkit.content.records import Record, Records
from printkit.editing.decks import game_settings
from printkit.editing.regions import regions
from printkit.editor.editing import Editing
from printkit.editor.forms import theme_sections
from printkit.editor.views import RegionView, SampleView, ThemeView
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.resources import Resources
from printkit.pipeline.kit_layout import KitLayout
from printkit.pipeline.stages import Reading
from printkit.preview.thumbnails import Pictures, face_of
from printkit.source.formats import yaml_files
from printkit.source.nodes import Plain, Scalar, Table, plain


def gallery(editing: Editing, reading: Reading, name: str, card: str, pictures: Pictures) -> list[SampleView]:
    """Draws a card on each template that its deck could have. Those that suit it come first."""
    component = editing.component(name)
    (record,) = editing.records(component, [card])
    if not component.is_deck:
        raise Refusal("the gallery is for cards and tokens")
    built_in = [entry.name for entry in GALLERY.values() if entry.kind == component.kind.plural]
    templates = dict.fromkeys((*_own_card_templates(reading), component.kind.usual_template, *built_in))
    samples = [_sample(reading, component, record, template, pictures) for template in templates]
    return sorted(samples, key=lambda sample: (not sample["look"], bool(sample["error"])))


def _resources(reading: Reading) -> Resources:
    """Gives resources whose problems are no part of the game's."""
    return Resources(reading.game, reading.game.context.reporting_to(Problems()))


def _own_card_templates(reading: Reading) -> list[str]:
    library = _resources(reading).library
    names = []
    for path in yaml_files(games_templates(reading.game.folder), "*"):
        with suppress(Fault, AlreadyReported):
            if "front" in library.find(path.stem, reading.game.place).keys:
                names.append(path.stem)
    return names


def _sample(reading: Reading, component: Component, record: Record, template: str, pictures: Pictures) -> SampleView:
    records = Records([record])
    records.facts = component.records.facts
    tried = replace(component, records=records, template=Scalar(template, component.place))
    if component.template is None or component.template.text != template:
        tried = replace(tried, given=Table({}, {}, component.place))  # those params are for its own template
    problems = Problems()
    kit = KitLayout(reading.game, reading.job, reading.game.context.reporting_to(problems)).kit([tried])
    look = None
    for part in kit.components:
        if part.is_deck and part.pieces and part.pieces[0].front.items:
            look = pictures.keep(part.pieces[0].front, 0.0, Fingerprints())
    errors = (problem.message for problem in problems.in_file_order() if problem.severity == "error")
    return {"name": template, "look": look, "error": next(errors, None)}


def side_regions(editing: Editing, name: str, index: int, side: str) -> list[RegionView]:
    part = editing.snapshot.parts.get(name)
    if part is None or part.is_held or not part.drawn.is_deck:
        return []
    frame = face_of(part, index, side)
    if frame is None:
        return []
    record = part.component.records[part.drawn.pieces[index].number - 1]
    return [
        {
            "kind": region.kind,
            "area": region.area,
            "parent": region.parent,
            "field": region.field,
            "file": region.file,
            "route": region.route,
            "keys": region.keys,
            "scale": region.scale,
            "line": region.line,
        }
        for region in regions(editing.deck(name), record, part.traced(frame))
    ]


def describe_theme(editing: Editing, reading: Reading, name: str) -> ThemeView:
    deck = editing.deck(name)
    resources = _resources(reading)
    theme = resources.theme_of(deck.component)
    layers = [plain(node) for node in resources.theme_layers(deck.component) if node]
    groups = {group: _merged(layers, group) for group in ("colors", "fonts", "styles", "icons")}
    usual: dict[str, Plain] = {**groups, "pattern": str(theme.pattern or "")}
    patterns = [name.removeprefix("patterns/") for name in resources.library.names() if name.startswith("patterns/")]
    try:
        own = editing.theme_holder(deck).get(("theme",))
        facts = _game_facts(editing)
    except Refusal:  # its file has a slip
        own = None
        facts = None
    return {
        "sections": theme_sections(usual, own or {}, patterns),
        "fonts": list(groups["fonts"]),
        "styles": list(groups["styles"]),
        "icons": groups["icons"],
        "patterns": patterns,
        "palette": {key: _css(color) for key, color in theme.palette.items()},
        "game": facts,
    }


def _merged(layers: list[Plain], group: str) -> dict[str, Plain]:
    """Gives one group of a theme, such as its colours, with each layer laid over those before it."""
    merged: dict[str, Plain] = {}
    for layer in layers:
        values = layer.get(group) if isinstance(layer, dict) else None
        if isinstance(values, dict):
            merged |= values
    return merged


def _game_facts(editing: Editing) -> dict[str, Plain] | None:
    if editing.is_lone:
        return None
    keys = game_settings(editing.game, editing.changes).get()
    if not keys or not isinstance(keys, dict):
        return None
    return {key: keys.get(key, "") for key in ("title", "description")}


def _css(color: Color) -> str:
    return "#" + bytes(round(part * 255) for part in color.rgb).hex()
