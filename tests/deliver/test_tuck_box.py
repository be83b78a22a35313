"""A tuck box's net, measured from the lines in its PDF. Lengths are in millimetres."""

import json
from itertools import pairwise

import pikepdf
import pytest
from pytest import approx

import printkit
from printkit.base.geometry import IDENTITY, Matrix
from printkit.base.units import MM
from tests.support.games import built, errors, write_files
from tests.support.pdf import open_pdf, page_sizes, page_texts, render_page

BOX = "deck-box"


def game(folder, box="yes", count=54, size="poker", **templates):
    deck = f"size: {size}\ntuck_box: {box}\ncards: [{{name: A, copies: {count}}}]\n"
    files = {f"templates/{name}.yaml": text for name, text in templates.items()}
    return write_files(folder / "game", {"deck.yaml": deck, **files})


def strokes(stream, matrix=IDENTITY, dashed=False):
    """Each stroked path: whether it is dashed, and its runs of points. A curve gives its middle and its end."""
    saved, runs = [], []
    for operands, operator in pikepdf.parse_content_stream(stream):
        match str(operator):
            case "q":
                saved.append((matrix, dashed))
            case "Q":
                matrix, dashed = saved.pop()
            case "cm":
                matrix = Matrix(*map(float, operands)).then(matrix)
            case "d":
                dashed = len(operands[0]) > 0
            case "m" | "l" | "c" as verb:
                numbers = list(map(float, operands))
                points = [matrix.apply(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
                points = [(round(x / MM, 2), round(y / MM, 2)) for x, y in points]
                runs += [[]] * (verb == "m")
                if verb == "c":
                    middle = ((a + 3 * b + 3 * c + d) / 8 for a, b, c, d in zip(runs[-1][-1], *points, strict=True))
                    points = [tuple(middle), points[-1]]
                runs[-1] += points
            case "S":
                yield dashed, runs
                runs = []
            case "f" | "f*" | "n" | "B" | "B*":
                runs = []
            case "Do" if (form := stream.Resources.XObject[operands[0]]).Subtype == "/Form" and "/Resources" in form:
                yield from strokes(form, Matrix(*map(float, form.get("/Matrix", IDENTITY))).then(matrix), dashed)


class Net:
    """y grows upwards."""

    def __init__(self, path):
        with open_pdf(path) as pdf:
            found = list(strokes(pdf.pages[0]))
        self.edge, *self.slits = max((runs for dashed, runs in found if not dashed), key=lambda runs: len(runs[0]))
        self.folds = max((runs for dashed, runs in found if dashed), key=len)
        self.back, self.side, self.front, self.far_side = sorted(a[0] for a, b in self.folds if a[0] == b[0])
        self.low_crease, self.foot, self.head, self.crease = sorted(a[1] for a, b in self.folds if a[1] == b[1])
        xs = [x for x, _ in self.edge]
        self.left, self.right = min(xs), max(xs)
        self.width, self.height, self.depth = self.side - self.back, self.head - self.foot, self.front - self.side


DECKS = [
    ("poker", (63.5, 88.9), 54, "yes", 0.32, 2),
    ("mini", (44.45, 63.5), 100, "{thickness: 0.4mm, clearance: 3mm}", 0.4, 3),
    ("88x63mm", (63, 88), 5, "yes", 0.32, 2),
]


@pytest.mark.parametrize(("size", "card", "count", "box", "thickness", "clearance"), DECKS)
def test_the_net_folds_into_a_box_that_holds_the_deck_and_locks(tmp_path, size, card, count, box, thickness, clearance):
    net = Net(built(game(tmp_path, box, count, size), tmp_path, BOX) / f"{BOX}.pdf")
    wanted = (card[0] + clearance, card[1] + clearance, max(8, count * thickness + clearance))
    assert (net.width, net.height, net.depth) == approx(wanted, abs=0.03)
    assert (net.far_side - net.front, net.right - net.far_side) == approx((net.width, net.depth), abs=0.03)
    assert 6 < net.back - net.left < net.depth, "the glue tab lies within the far side"
    assert all(net.foot < y < net.head for x, y in net.edge if x < net.back)

    for hinge, crease, outward in ((net.head, net.crease, 1), (net.foot, net.low_crease, -1)):
        edge = [(x, round((y - hinge) * outward, 2)) for x, y in net.edge]  # by its distance from the hinge
        lid = (crease - hinge) * outward
        assert 0.2 < net.depth - lid < 0.8, "the lid covers the end, and brings its tuck inside the back"
        slits = sorted(
            [(x, (y - hinge) * outward) for x, y in slit] for slit in net.slits if abs(slit[0][1] - crease) < 2
        )
        level = slits[0][0][1]
        tuck = [(x - net.front, out - lid) for x, out in edge if out > level + 0.1 and net.front <= x <= net.far_side]
        assert 0.3 < min(x for x, _ in tuck) < 1 and 0.3 < net.width - max(x for x, _ in tuck) < 1
        assert 10 < max(out for _, out in tuck) < net.height / 2
        assert 0.5 < level - lid < 1.2, "the tuck's ears lie a dust flap's thickness below the lid"
        fold = next(fold for fold in net.folds if fold[0][1] == fold[1][1] == crease)
        assert [slit[-1][0] for slit in slits] == sorted(x for x, _ in fold), "the crease runs from slit to slit"

        for slit, tuck_side, inward in zip(slits, (net.side, net.right), (1, -1), strict=True):
            flap = [((x - tuck_side) * inward, out) for x, out in edge if out > 0]
            flap = [(along, out) for along, out in flap if -0.01 < along < net.depth - 0.01]
            assert 8 < max(out for _, out in flap) < net.width / 2, "the two dust flaps do not meet"
            over_the_tuck = [out for along, out in flap if along < 1]
            assert 3 < max(over_the_tuck) < abs(slit[1][0] - slit[0][0]), (
                "only the shoulder is in the way, and it enters the slit"
            )
            assert max(along for along, _ in flap) < net.depth - 1, "it clears the lid's hinge"

    notch = [(x, net.head - y) for x, y in net.edge if net.back < x < net.side]
    assert 15 < notch[-1][0] - notch[0][0] < 25 and (notch[0][0] + notch[-1][0]) / 2 == approx(
        net.back + net.width / 2, abs=0.03
    )
    assert 5 < max(down for _, down in notch) < 10, "the notch shows the tuck, and is not as deep as it"


def test_no_cut_crosses_another_or_runs_along_a_fold(tmp_path):
    net = Net(built(game(tmp_path), tmp_path, BOX) / f"{BOX}.pdf")
    cuts = [line for run in ([*net.edge, net.edge[0]], *net.slits) for line in pairwise(run)]

    def turn(a, b, c):
        return round((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]), 3)

    for a, b in cuts:
        for c, d in [*cuts, *net.folds]:
            assert not (turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0)
        middle = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        assert not any(turn(c, d, middle) == 0 and min(c, d) < middle < max(c, d) for c, d in net.folds)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_poker_box_fits_one_sheet_inside_the_margins(tmp_path, paper):
    path = built(game(tmp_path), tmp_path, BOX, paper=paper) / f"{BOX}.pdf"
    ((width, height),) = page_sizes(path)
    assert all(6.35 < x < width / MM - 6.35 and 6.35 < y < height / MM - 6.35 for x, y in Net(path).edge)
    assert "54 CARDS" in page_texts(path)[0] and "GLUE HERE" in page_texts(path)[0]


def test_a_box_too_large_for_the_paper_is_tiled_with_a_note(tmp_path):
    result = printkit.build(game(tmp_path, size="jumbo"), BOX, out=tmp_path, paper="a4")
    assert result.files[0].pages == 2
    assert any("larger than the paper" in note for note in result.notes)


def test_a_shop_gets_bled_art_without_lines_and_a_die_that_matches(tmp_path):
    folder = built(game(tmp_path, "{color: navy}"), tmp_path, BOX, target="shop", strict=True)
    art, die = folder / f"{BOX}.pdf", folder / f"{BOX}-die.pdf"
    assert page_sizes(art) == page_sizes(die)
    with open_pdf(art) as pdf:
        assert not any(dashed for dashed, _ in strokes(pdf.pages[0]))
    net, picture = Net(die), render_page(art, dpi=127).convert("L")

    def is_inked(x, y):
        return picture.getpixel((x * 5, picture.height - y * 5)) < 200

    around = [(x + dx, y + dy) for x, y in net.edge if x >= net.back for dx in (-2.5, 2.5) for dy in (-2.5, 2.5)]
    assert all(is_inked(*point) for point in around)
    assert not is_inked(net.left + 3, net.foot + net.height / 2), "glue needs bare board"
    assert f"{BOX}-die.pdf" in page_texts(folder / "job-ticket.pdf")[0].replace("\n", "").replace("\ufffe", "-")
    kinds = [entry["kind"] for entry in json.loads((folder / "manifest.json").read_text())["files"]]
    assert kinds[:2] == ["box", "die"]


def test_the_ink_saver_draws_no_line_outside_the_cut(tmp_path):
    path = built(game(tmp_path), tmp_path, BOX, ink_saver=True) / f"{BOX}.pdf"
    net, picture = Net(path), render_page(path, dpi=127).convert("L")
    assert picture.crop(((net.right + 1) * 5, 400, picture.width, 900)).getextrema() == (255, 255)


def test_a_template_replaces_only_the_panels_that_it_has(tmp_path):
    own = "params: {motto: }\nfront: {padding: 9mm, column: ['{{ motto }}']}"
    folder = game(tmp_path, "{template: own, motto: Onward, title: Trek}", own=own)
    text = page_texts(built(folder, tmp_path, BOX) / f"{BOX}.pdf")[0]
    assert (text.count("Onward"), text.count("Trek")) == (1, 5)


def test_a_template_with_the_usual_name_also_replaces_only_its_panels(tmp_path):
    own = "params: {motto: }\nfront: {padding: 9mm, column: ['{{ motto }}']}"
    folder = game(tmp_path, "{motto: Onward, title: Trek}", **{"tuck-box": own})
    text = page_texts(built(folder, tmp_path, BOX) / f"{BOX}.pdf")[0]
    assert (text.count("Onward"), text.count("Trek")) == (1, 5)


@pytest.mark.parametrize(
    ("box", "size", "words"),
    [
        ("maybe", "poker", "yes or no"),
        ("[1]", "poker", "keys with values"),
        ("{thickness: 0.3}", "poker", "needs a unit"),
        ("{clearance: -1mm}", "poker", "more than 0"),
        ("{thicknes: 0.3mm}", "poker", 'did you mean "thickness"'),
        ("{colour: red}", "poker", 'did you mean "color"'),
        ("{thickness: 17mm}", "poker", "deep"),
        ("{template: absent}", "poker", "no template"),
        ("{text: " + "Many words. " * 300 + "}", "poker", "back of the tuck box does not fit"),
        ("yes", "25x50mm", "too narrow"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_is_an_error_at_its_line(tmp_path, box, size, words):
    found = errors(game(tmp_path, box, size=size))
    assert any(problem.line == 2 and words in f"{problem.message} {problem.hint}" for problem in found), found


@pytest.mark.parametrize(("players", "lines"), [("2-5", ["2–5 PLAYERS"]), ("2-2", ["2 PLAYERS"]), ("2", [])])
def test_the_back_gives_the_players_only_where_the_game_limits_them(tmp_path, players, lines):
    folder = write_files(game(tmp_path), {"game.yaml": f"players: {players}"})
    text = page_texts(built(folder, tmp_path, BOX) / f"{BOX}.pdf")[0]
    assert [line for line in text.splitlines() if "PLAYER" in line] == lines


def test_text_under_the_thumb_notch_is_an_error(tmp_path):
    own = "back: {padding: 4mm, align: center, column: [Open here]}"
    (problem,) = errors(game(tmp_path, "{template: own}", own=own))
    assert "thumb notch" in problem.message and problem.file.endswith("own.yaml")


def test_a_box_is_listed_unless_it_is_turned_off_and_cannot_take_a_used_name(tmp_path):
    assert [one.kind for one in printkit.load(game(tmp_path, "no")).components] == ["cards"]
    assert [one.kind for one in printkit.load(game(tmp_path)).components] == ["cards", "box"]
    (problem,) = errors(write_files(game(tmp_path), {f"{BOX}.yaml": "cards: [B]"}))
    assert "so is another component" in problem.message
