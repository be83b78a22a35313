from printkit.base.color import BLACK, WHITE
from printkit.base.frames import Frame, Group, Shape
from printkit.base.geometry import moved, rectangle
from printkit.base.walking import levels_in, rebuilt, walk, with_items


def dot(x):
    return Shape(x, 0.0, rectangle(1.0, 1.0), BLACK)


ICON = Frame(1, 1, (dot(3),), shared=True, role="icon")
INNER = Frame(9, 9, (dot(2), Group(ICON, moved(1, 1)), Group(ICON)))
MIDDLE = Frame(9, 9, (Group(INNER, moved(5, 0)),))
CARD = Frame(9, 9, (dot(1), Group(MIDDLE, moved(0, 10, 2)), dot(4)))


def places(visits):
    return [level.matrix.apply(item.x, item.y) for level, _, item in visits if isinstance(item, Shape)]


def test_items_come_in_the_order_of_drawing_each_with_the_way_to_the_page():
    assert places(walk(CARD)) == [(1, 0), (14, 10), (4, 0)]
    assert places(walk(CARD, into_drawings=True)) == [(1, 0), (14, 10), (18, 12), (16, 10), (4, 0)]
    assert all(level.frame.items[index] is item for level, index, item in walk(CARD))


def test_a_level_knows_the_groups_around_it():
    card, middle, inner = levels_in(CARD)
    assert [group.frame for group in inner.groups] == [MIDDLE, INNER]
    assert (inner.outer, middle.outer, card.outer, middle.index) == (middle, card, None, 1)


def test_a_rebuilt_frame_still_shares_what_it_shared():
    def whitened(item):
        if not isinstance(item, Shape):
            return item
        return None if item.x == 1 else item._replace(fill=WHITE)

    visits = walk(rebuilt(CARD, whitened), into_drawings=True)
    shapes = [(item.x, item.fill) for _, _, item in visits if isinstance(item, Shape)]
    assert shapes == [(2, WHITE), (3, WHITE), (3, WHITE), (4, WHITE)]
    assert len({level.frame for level, _, _ in visits if level.frame.role}) == 1
    assert with_items(CARD, list(CARD.items)) is CARD
