"""A deck's `tuck_box` key, which adds a component of its own."""

from collections.abc import Collection
from dataclasses import replace

from printkit.base.known_names import closest
from printkit.base.problems import Fault
from printkit.base.sizes import Size
from printkit.base.units import MM, in_mm, parse_length
from printkit.content.components.net import LEAST_DEPTH, LEAST_WIDTH, Net
from printkit.content.keys import Keys, yes_or_no
from printkit.content.model import BoxComponent, Component
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Table

TUCK_BOX_KEYS = {
    "thickness": "The thickness of one card, with its sleeve if it has one.",
    "clearance": "How much larger than the deck the box is, each way.",
    "template": "The template that draws its panels; other keys are its params.",
}
_USUAL_THICKNESS = {"cards": 0.32 * MM, "tokens": 2 * MM}
_USUAL_CLEARANCE = 2 * MM
_MOST_DEPTH = 200 * MM


def tuck_box_of(deck: Component, deck_keys: Keys, count: int, taken: Collection[str]) -> BoxComponent | None:
    """`taken` holds the names of the game's other components."""
    node = deck_keys.node("tuck_box")
    if node is None or deck.size is None or not deck.is_deck or not count:
        return None
    if isinstance(node, Scalar) and not yes_or_no(node.text, "tuck_box"):
        return None
    name = f"{deck.name}-box"
    place = deck_keys.table.key_places["tuck_box"]
    if name.casefold() in map(str.casefold, taken):
        raise Fault(f"this box would be called {quoted(name)}, and so is another component", "rename that file", place)
    written = Table({}, {}, place) if isinstance(node, Scalar) else node
    keys = Keys(written, written.values if isinstance(written, Table) else (), "a tuck box", deck_keys.problems, place)
    thickness = keys.parsed("thickness", _more_than_nothing, _USUAL_THICKNESS[deck.kind])
    clearance = keys.parsed("clearance", _more_than_nothing, _USUAL_CLEARANCE)
    width, height = (side + clearance for side in sorted(deck.size[:2]))
    net = Net(width, height, max(count * thickness + clearance, LEAST_DEPTH))
    if width < LEAST_WIDTH:
        message = f"a box for {deck.title} would be {in_mm(width)} wide, which is too narrow for its flaps"
        raise Fault(message, f"a tuck box is at least {in_mm(LEAST_WIDTH)} wide", place)
    if net.depth > _MOST_DEPTH:
        message = f"a box for {count:,} {deck.kind}, each {thickness / MM:.2f} mm thick, is {in_mm(net.depth)} deep"
        raise Fault(message, f"the most is {in_mm(_MOST_DEPTH)}; thickness is that of one, such as 0.3mm", place)
    params = {key: value for key, value in keys.table.values.items() if key not in TUCK_BOX_KEYS}
    for key in params:
        if near := closest(key, TUCK_BOX_KEYS, cutoff=0.85):
            raise Fault(
                f"{quoted(key)} is not a key of a tuck box", f'did you mean "{near}"?', keys.table.key_places[key]
            )
    return BoxComponent(
        name=name,
        title=f"{deck.title} box",
        kind="box",
        place=place,
        records=deck.records,
        schema=deck.schema,
        written=(),
        renames={},
        fields={},
        headers={},
        size=Size(*net.size, metric=deck.size.metric),
        template=keys.scalar("template"),
        given=keys.table._replace(values=params),
        shape=deck.shape,
        back=deck.back,
        theme=deck.theme,
        overflow=deck.overflow,
        booklet=False,
        landscape=False,
        max_pages=None,
        is_live=deck.is_live,
        net=net,
        deck=deck.name,
        thickness=thickness,
        clearance=clearance,
    )


def resized(box: BoxComponent, count: int) -> BoxComponent:
    """For a deck that has come to more cards than it has entries."""
    net = replace(box.net, depth=max(count * box.thickness + box.clearance, LEAST_DEPTH))
    if net.depth > _MOST_DEPTH:
        raise Fault(
            f"a box for {count:,} cards is {in_mm(net.depth)} deep", f"the most is {in_mm(_MOST_DEPTH)}", box.place
        )
    return replace(box, net=net, size=box.size and Size(*net.size, metric=box.size.metric))


def _more_than_nothing(text: str) -> float:
    length = parse_length(text)
    if length <= 0:
        raise Fault(f"this must be more than 0, not {quoted(text)}")
    return length
