"""Random cards of layered boxes: the verdict on each must agree with what the printed page shows."""

import json
from random import Random

from PIL import ImageChops

import printkit
from tests.support.games import write_files
from tests.support.pdf import render_page

CARDS = 60
WORD = {"text": "HOMES", "at": "50% 50%", "size": "13pt", "bold": True}
SHADES = ["black", "#151515", "#777777", "#f4f4f4", "white", "navy", "gold"]


def layer(random: Random) -> dict:
    box = {"at": f"{random.randint(20, 80)}% {random.randint(35, 65)}%", "size": f"{random.randint(5, 45)}mm"}
    box |= {"shape": random.choice(["rectangle", "circle", "diamond"]), "background": random.choice(SHADES)}
    return box | random.choice([{}, {}, {"rotate": random.randint(0, 90)}, {"opacity": "20%"}])


def drawn(folder, stacks: list[list[dict]]):
    cards = [{"name": f"c{number}", "template": f"t{number}"} for number in range(len(stacks))]
    files = {f"templates/t{number}.yaml": json.dumps({"front": {"stack": one}}) for number, one in enumerate(stacks)}
    write_files(folder, files | {"deck.yaml": json.dumps({"size": "50mm", "cards": cards}, indent=1)})
    result = printkit.build(folder, out=folder / "out", target="single", draft=True)
    pdf = result.files[0].path.read_bytes()
    pages = [render_page(pdf, page, 216).convert("L") for page in range(len(stacks))]
    return pages, [effect for problem in result.problems for effect in problem.effects or [problem]]


def test_the_verdict_agrees_with_the_pixels(tmp_path):
    random = Random(12)
    cards = [
        (
            [layer(random) for _ in range(random.randint(0, 2))],
            random.choice(SHADES),
            [layer(random) for _ in range(random.randint(0, 2))],
        )
        for _ in range(CARDS)
    ]
    blank = {"space": "0mm"}
    printed, problems = drawn(tmp_path / "a", [[*under, WORD | {"color": ink}, *over] for under, ink, over in cards])
    wordless, _ = drawn(tmp_path / "b", [[*under, blank, *over] for under, _, over in cards])
    (alone,), _ = drawn(tmp_path / "c", [[WORD | {"color": "black"}]])
    letters = alone.point(lambda level: 255 * (level < 20))
    outcomes = []
    for number, pair in enumerate(zip(printed, wordless, strict=True)):
        changes = ImageChops.difference(*pair).histogram(letters)
        is_reported = any(f'"c{number}"' in problem.message for problem in problems)
        if sum(changes[:24]) > 0.5 * sum(changes):
            outcomes.append(("lost", is_reported))
        elif sum(changes[90:]) > 0.97 * sum(changes):
            outcomes.append(("plain", is_reported))
    assert set(outcomes) == {("lost", True), ("plain", False)}
    assert min(outcomes.count(one) for one in set(outcomes)) >= 10
