"""A small game with something of every kind that the preview follows."""

from pathlib import Path

from PIL import Image

TOO_LONG = "It goes on and on. " * 150
_FILLERS = "".join(f"  - {{name: Tonic {number}, cost: 1, text: Fizzy.}}\n" for number in range(1, 21))
_FILES = {
    "potions.yaml": f"""\
back: Potion
cards:
  - name: Healing Draught
    text: Regain three.
    cost: 2
    copies: 4
  - name: Smoke Bomb
    text: Leave any mêlée.
    cost: 3
{_FILLERS}""",
    "relics.yaml": "template: relic\ncards: data/relics.csv\n",
    "data/relics.csv": "name,image\nOrb,art/orb.png\n",
    "templates/relic.yaml": """\
front:
  background: "#2040c0"
  padding: 6mm
  column:
    - {text: "{{ card.name }}"}
    - {image: "{{ card.image }}", width: 10mm, height: 10mm}
""",
    "coins.yaml": "size: 25x25mm\nshape: circle\ntokens:\n  - {name: Gold, copies: 2 * players}\n",
    "rules.yaml": "sections:\n  - {heading: Brewing, text: Stir widdershins.}\n",
}


def write_game(folder: Path, title: str = "Potions") -> None:
    """game.yaml is written last."""
    (folder / "art").mkdir(parents=True)
    paint_orb(folder, "red")
    game = f"title: {title}\nplayers: {{min: 2, default: 3, max: 5}}\ncomponents: [potions, relics, coins, rules]\n"
    for name, text in (_FILES | {"game.yaml": game}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def paint_orb(folder: Path, color: str) -> None:
    Image.new("RGB", (200, 200), color).save(folder / "art" / "orb.png")
