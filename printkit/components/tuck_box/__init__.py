"""A tuck box, which a deck brings with its `tuck_box` key."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from printkit.base.known_names import closest
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.sizes import PieceShape, Size
from printkit.base.units import MM, in_mm, parse_length
from printkit.components.kind import PrintedKind, Workshop
from printkit.components.tuck_box.net import LEAST_DEPTH, LEAST_WIDTH, Net
from printkit.content.components.kind import OwnKey
from printkit.content.editions.own_words import OwnWords
from printkit.content.keys import Keys, yes_or_no
from printkit.content.model import AsTyped, Component
from printkit.content.richtext.wording import quoted
from printkit.layout.articles import Article, Solid, VendorProduct
from printkit.layout.kit import Part
from printkit.source.nodes import Node, Scalar, Table

TUCK_BOX = Article(
    name="box",
    noun="tuck box",
    plural="tuck boxes",
    stock="300–350 g/m² folding boxboard",
    page_order="flat; glue the unprinted tab inside the far side",
    is_stiff=True,
    is_box=True,
    why_not_virtual="a tuck box has no use on a virtual table",
)
_KEYS = {
    "thickness": OwnKey("The thickness of one card, with its sleeve if it has one."),
    "clearance": OwnKey("How much larger than the deck the box is, each way."),
    "template": OwnKey("The template that draws its panels; other keys are its params."),
}
_USUAL_CLEARANCE = 2 * MM
_MOST_DEPTH = 200 * MM
_SNUG = 2 * MM  # a vendor's box may lack the clearance that ours has
_LOOSE = 6 * MM


@dataclass(frozen=True)
class _BoxComponent(Component):
    """Its records are its deck's."""

    net: Net
    deck: str
    thickness: float  # of one card
    clearance: float


class TuckBoxKind(PrintedKind):
    key = "tuck_box"
    help = "A box that fits the deck: yes, or its thickness, clearance and looks."
    noun = "box"
    plural = "sections"  # format 1 has this name for the deck in a box's template
    own_keys = _KEYS
    usual_template = "tuck-box"
    is_packaging = True
    has_own_file = False
    articles = (TUCK_BOX,)
    why_not_edited = "A tuck box takes its words and its look from its deck."

    def read_size(self, keys: Keys, shape: PieceShape, card_size: Size | None) -> None:
        """Read nothing, since its size follows from its deck."""

    def brought_by(self, owner: Component, owners_keys: Keys, count: int, taken: Collection[str]) -> Component | None:
        node = owners_keys.table.values[self.key]
        if owner.size is None or not count:
            return None
        if isinstance(node, Scalar) and not yes_or_no(node.text, self.key):
            return None
        name = f"{owner.name}-box"
        place = owners_keys.table.key_places[self.key]
        if name.casefold() in map(str.casefold, taken):
            message = f"this box would be called {quoted(name)}, and so is another component"
            raise Fault(message, "rename that file", place)

        keys = _keys_in(node, place, owners_keys)
        thickness = keys.parsed("thickness", _more_than_nothing, owner.kind.usual_thickness)
        clearance = keys.parsed("clearance", _more_than_nothing, _USUAL_CLEARANCE)
        upright = owner.size.oriented(landscape=False)
        net = Net(upright.width + clearance, upright.height + clearance, _depth(count, thickness, clearance))
        _check_net(net, owner, count, thickness, place)

        its_own = replace(
            owner,
            name=name,
            title=f"{owner.title} box",
            kind=self,
            place=place,
            written=(),
            typed=AsTyped(),
            renames={},
            fields={},
            headers={},
            size=Size(*net.size, metric=owner.size.metric),
            given=_params(keys),
            template=keys.scalar("template"),
            booklet=False,
        )
        return _BoxComponent(**vars(its_own), net=net, deck=owner.name, thickness=thickness, clearance=clearance)

    def printed_title(self, title: str, words: OwnWords) -> str:
        return words.say("{{ deck }} box", deck=title)

    def at_product_size(self, component: Component, products: Sequence[VendorProduct]) -> Component | None:
        """Take the shallowest of the vendor's boxes that holds the deck."""
        assert isinstance(component, _BoxComponent)
        boxes = [product.solid for product in products if product.article == TUCK_BOX]
        roomy = [box for box in boxes if _holds(box, component.net)]
        if not roomy:
            return None
        net = Net(*min(roomy, key=lambda box: box.depth))
        return replace(component, net=net, size=Size(*net.size))

    def lay_out(self, component: Component, workshop: Workshop) -> Part:
        from printkit.components.tuck_box.panels import LaidTuckBox, TuckBoxLayout

        assert isinstance(component, _BoxComponent)
        assert component.size is not None
        resources = workshop.resources
        net = component.net
        count = component.records.total
        if component.overflow == "cards":  # so the deck may come to more cards than it has entries
            count = _printed_count(component, workshop)
            net = _deepened(component, count)
        mark = resources.problems.reports
        page = TuckBoxLayout(resources, component, net, count, workshop.bleed, workshop.safe_zone).page()
        box = LaidTuckBox(
            name=component.name,
            title=component.title,
            article=TUCK_BOX,
            size=Size(*net.size, metric=component.size.metric),
            bleed=workshop.bleed,
            pages=(page,),
            copies=1,
            place=component.place,
            problems=resources.problems.since(mark),
            die=net.die(),
            solid=Solid(*net),
        )
        return workshop.judged(box)


def _keys_in(node: Node, place: Place, decks_keys: Keys) -> Keys:
    """Open what is written under `tuck_box`. Any key is allowed, since it may be a param."""
    if isinstance(node, Scalar):
        node = Table({}, {}, place)
    known = node.values if isinstance(node, Table) else ()
    return Keys(node, known, "a tuck box", decks_keys.problems, place)


def _params(keys: Keys) -> Table:
    """Give the keys that are for the template, unless one is a slip for a key of the box's own."""
    params = {key: value for key, value in keys.table.values.items() if key not in _KEYS}
    for key in params:
        if near := closest(key, _KEYS, cutoff=0.85):
            message = f"{quoted(key)} is not a key of a tuck box"
            raise Fault(message, f'did you mean "{near}"?', keys.table.key_places[key])
    return keys.table._replace(values=params)


def _more_than_nothing(text: str) -> float:
    length = parse_length(text)
    if length <= 0:
        raise Fault(f"this must be more than 0, not {quoted(text)}")
    return length


def _depth(count: int, thickness: float, clearance: float) -> float:
    return max(count * thickness + clearance, LEAST_DEPTH)


def _check_net(net: Net, deck: Component, count: int, thickness: float, place: Place) -> None:
    if net.width < LEAST_WIDTH:
        message = f"a box for {deck.title} would be {in_mm(net.width)} wide, which is too narrow for its flaps"
        raise Fault(message, f"a tuck box is at least {in_mm(LEAST_WIDTH)} wide", place)
    if net.depth > _MOST_DEPTH:
        contents = f"{count:,} {deck.kind.plural}, each {thickness / MM:.2f} mm thick"
        hint = f"the most is {in_mm(_MOST_DEPTH)}; thickness is that of one, such as 0.3mm"
        raise Fault(f"a box for {contents}, is {in_mm(net.depth)} deep", hint, place)


def _printed_count(box: _BoxComponent, workshop: Workshop) -> int:
    components = workshop.resources.game.components
    deck = workshop.laid(next(component for component in components if component.name == box.deck))
    if deck is None:
        return box.records.total
    return deck.count


def _deepened(box: _BoxComponent, count: int) -> Net:
    net = box.net._replace(depth=_depth(count, box.thickness, box.clearance))
    if net.depth > _MOST_DEPTH:
        message = f"a box for {count:,} cards is {in_mm(net.depth)} deep"
        raise Fault(message, f"the most is {in_mm(_MOST_DEPTH)}", box.place)
    return net


def _holds(box: Solid, wanted: Net) -> bool:
    spare = box.width - wanted.width, box.height - wanted.height
    return box.depth >= wanted.depth and all(-_SNUG <= room <= _LOOSE for room in spare)


KIND = TuckBoxKind()
