"""What the editor offers for a deck's look: the gallery, the theme, and the names that values may take."""

import re
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from printkit.art.icons import IconSet
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.gallery import GALLERY
from printkit.authoring.schemas import SCHEMA_NAMES, schema_of
from printkit.base.color import Color
from printkit.base.frames import Shape
from printkit.base.problems import Problems
from printkit.base.refusals import Refusal
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES
from printkit.content.model import Component
from printkit.content.records import Record, Records
from printkit.editing.decks import game_settings
from printkit.editing.folder import GameFolder
from printkit.editing.regions import regions
from printkit.editor.commands import Editing
from printkit.fonts.families import SHIPPED
from printkit.fonts.installed import InstalledFonts
from printkit.fonts.sources import FONT_SUFFIXES
from printkit.layout.binding import USUAL_TEMPLATES
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck
from printkit.layout.resources import Resources
from printkit.pipeline.kit_layout import KitLayout
from printkit.pipeline.stages import Reading
from printkit.preview.describe import path_data, record_indexes
from printkit.preview.thumbnails import Pictures, face_of
from printkit.source.formats import text_suffixes
from printkit.source.nodes import Scalar, Table, plain

_MOST_ICONS = 120
_MOST_FILES = 5000
_FRONT = re.compile(rb"^front:", re.MULTILINE)


def _templates_for(kind: str, folder: Path) -> list[str]:
    """The game's own, and then the gallery's."""
    own = (path.stem for path in sorted(folder.glob("*.y*ml")) if path.is_file() and _FRONT.search(path.read_bytes()))
    built_in = (one.name for one in GALLERY.values() if one.kind == kind)
    return list(dict.fromkeys((*own, USUAL_TEMPLATES[kind], *built_in)))


def sample(
    reading: Reading, component: Component, record: Record, template: str, pictures: Pictures
) -> dict[str, object]:
    """This card on that template."""
    records = Records([record])
    problems = Problems()
    records.facts = component.records.facts
    given = (
        component.given
        if component.template and component.template.text == template
        else Table({}, {}, component.place)
    )
    tried = replace(component, records=records, template=Scalar(template, component.place), given=given)
    kit = KitLayout(reading.game, reading.job, reading.game.context.reporting_to(problems)).kit([tried])
    deck = next((one for one in kit.components if isinstance(one, Deck) and one.pieces), None)
    look = pictures.keep(deck.pieces[0].front, 0.0, Fingerprints()) if deck and deck.pieces[0].front.items else None
    errors = [problem.message for problem in problems.in_file_order() if problem.severity == "error"]
    return {"name": template, "look": look, "error": errors[0] if errors else None}


def gallery(editing: Editing, reading: Reading, name: str, card: str, pictures: Pictures) -> list[dict[str, object]]:
    deck = editing.deck(name)
    (record,) = editing.records(deck.component, [card])
    if not deck.component.is_deck:
        raise Refusal("the gallery is for cards and tokens")
    names = _templates_for(deck.component.kind, editing.game.folder / "templates")
    samples = (sample(reading, deck.component, record, template, pictures) for template in names)
    return sorted(samples, key=lambda one: (not one["look"], bool(one["error"])))


def side_regions(editing: Editing, name: str, index: int, side: str) -> list[dict[str, object]]:
    part = editing.snapshot.parts.get(name)
    if part is None or part.is_held or not part.component.is_deck or (frame := face_of(part, index, side)) is None:
        return []
    record = part.component.records[record_indexes(part)[index]]
    return [asdict(region) for region in regions(editing.deck(name), record, part.traced(frame))]


def describe_theme(editing: Editing, reading: Reading, name: str) -> dict[str, object]:
    deck = editing.deck(name)
    game = editing.game
    problems = Problems()
    resources = Resources(game, reading.game.context.reporting_to(problems))
    layers = resources.theme_layers(deck.component)
    theme = resources.theme_of(deck.component)
    usual: dict[str, dict[str, object]] = {"colors": {}, "fonts": {}, "styles": {}, "icons": {}}
    for layer in (plain(node) for node in layers if node):
        for group, values in usual.items():
            values |= found if isinstance(layer, dict) and isinstance(found := layer.get(group), dict) else {}
    try:
        own = editing.theme_holder(deck).get(("theme",))
        facts = None if editing.is_lone else game_settings(game, editing.changes).get()
    except Refusal:
        own = facts = None
    return {
        **usual,
        "own": own or {},
        "game": facts and {key: facts.get(key, "") for key in ("title", "description") if isinstance(facts, dict)},
        "palette": {key: _css(color) for key, color in theme.palette.items()},
        "pattern": str(theme.pattern or ""),
        "patterns": [one.removeprefix("patterns/") for one in resources.library.names() if one.startswith("patterns/")],
    }


def _css(color: Color) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in color[:3])


def files_in(folder: GameFolder, only: set[Path] | None) -> dict[str, list[str]]:
    """A lone deck may sit in a home folder, so only the files that it reads are listed."""
    patterns = ("*", "*/*", "*/*/*")
    paths = only if only is not None else (path for pattern in patterns for path in folder.root.glob(pattern))
    names = sorted({folder.name_of(path) for path in paths if folder.holds(path) and path.is_file()})
    names = [name for name in names if not name.startswith("output/") and not re.search(r"(^|/)[.~]", name)]
    names.sort(key=lambda name: (name.count("/"), name != "game.yaml"))
    kinds = {"texts": text_suffixes(), "pictures": PICTURE_SUFFIXES, "fontFiles": FONT_SUFFIXES}
    found = {kind: [one for one in names if one.lower().endswith(ends)][:_MOST_FILES] for kind, ends in kinds.items()}
    return found | {"languages": [Path(name).stem for name in names if re.fullmatch(r"translations/.*\.po", name)]}


@cache
def vocabulary() -> dict[str, object]:
    return {
        "fonts": [*sorted(SHIPPED), *(name for name in InstalledFonts().families if name not in SHIPPED)],
        "cardSizes": list(CARD_SIZES),
        "papers": list(PAPER_SIZES),
        "schemas": {name: schema_of(name) for name in SCHEMA_NAMES},
    }


def icons(words: str) -> list[dict[str, object]]:
    """Each with its outline, as SVG writes it."""
    found = IconSet()
    names = sorted(found.search(words[:100]), key=lambda name: name != words) if words else _first_icons(found)
    black = Color(0.0, 0.0, 0.0)
    frames = ((name, found.frame(name, black)) for name in names[:_MOST_ICONS])
    return [
        {
            "name": name,
            "size": frame.width,
            "path": "".join(path_data(it.outline) for it in frame.items if isinstance(it, Shape)),
        }
        for name, frame in frames
    ]


def _first_icons(found: IconSet) -> list[str]:
    """The short aliases are the icons that games use most."""
    return sorted(found.names(), key=lambda name: found.canonical(name) == name)
