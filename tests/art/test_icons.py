import pytest
from PIL import ImageOps

from printkit.art.icons import IconSet
from printkit.base.color import BLACK, Color
from printkit.base.folders import ASSETS
from printkit.base.problems import Fault
from tests.support.art import printed

ICONS = IconSet()
PACKED = (ASSETS / "icons" / "index.txt").read_text(encoding="utf-8").split()[::2]
ALIASES = [name for name in ICONS.names() if ICONS.canonical(name) != name]


def test_an_icon_prints_in_its_colour(tmp_path):
    frame = ICONS.frame("heart", Color(1, 0, 0))
    image = printed(tmp_path, frame)
    assert (frame.width, frame.height, frame.shared, frame.role) == (512, 512, True, "icon")
    assert [image.getpixel(at) for at in ((50, 50), (25, 20), (15, 85))] == [(255, 0, 0), (255, 0, 0), (255, 255, 255)]


def test_a_tight_icon_touches_every_side(tmp_path):
    image = printed(tmp_path, ICONS.frame("shield", BLACK, tight=True))
    assert image.height > image.width
    assert ImageOps.invert(image).getbbox() == pytest.approx((0, 0, *image.size), abs=1)


def test_an_alias_shares_its_icons_frame():
    assert ICONS.frame("heart", BLACK) is IconSet().frame("hearts", BLACK)


def test_aliases_lead_to_icons_and_hide_none():
    assert {ICONS.canonical(alias) for alias in ALIASES} <= set(PACKED)
    assert not set(ALIASES) & set(PACKED)
    assert [ICONS.canonical(suit) for suit in ("spade", "club", "diamond")] == ["spades", "clubs", "diamonds"]


def test_icons_from_end_to_end_of_the_pack_lie_on_the_grid():
    for name in [*PACKED[::50], PACKED[-1]]:
        frame = ICONS.frame(name, BLACK, tight=True)
        assert 100 < max(frame.width, frame.height) < 540, name


def test_authors_are_named_once_in_order():
    assert ICONS.authors(["sword", "3d-meeple", "broadsword", "my-own"]) == ["Delapouite", "Lorc"]


def test_the_licence_names_every_author():
    licence = " ".join((ASSETS / "icons" / "LICENSE.txt").read_text(encoding="utf-8").split())
    authors = ICONS.authors(ICONS.names())
    assert "Caro Asercion" in authors
    assert [author for author in authors if author not in licence] == []


def test_search_puts_the_plainest_first():
    found = ICONS.search("Sword")
    assert found[0] == "sword"
    assert found.index("pointy-sword") < found.index("broadsword")
    assert ICONS.search("bomb smoke") == ["smoke-bomb"]


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("sheild", 'did you mean "shield"?'),
        ("Smoke Bomb", 'did you mean "smoke-bomb"?'),
        ("bomb_smoke", 'did you mean "smoke-bomb"?'),
        ("dragon", "printkit icons dragon"),
        ("zzzzqq-sword", '"sword"'),
        ("zzzzqq", "printkit icons WORD"),
        ("", "printkit icons WORD"),
    ],
)
def test_an_unknown_name_gets_a_hint(name, hint):
    assert name not in ICONS
    with pytest.raises(Fault, match="there is no icon") as caught:
        ICONS.frame(name, BLACK)
    assert hint in caught.value.hint
