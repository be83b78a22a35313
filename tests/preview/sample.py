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


BEASTS = """\
# The beasts, with a field of each type.
template: beast
rules: [count: {min: 3}]
fields:
  name: text
  kind: [Wild, Tame]
  cost: {type: int, default: 1}
  flies: {type: bool, optional: true}
  prey: {type: ref, to: beasts, optional: true}
  tags: {type: list, of: text, optional: true}
  tint: {type: color, optional: true}
  icon: {type: icon, optional: true}
  image: {type: image, optional: true}
  text: rich
cards:
  - name: Wolf   # the first
    kind: Wild
    cost: 3
    prey: Hare
    image: art/orb.png
    text: 'Hunts at dusk.'

  - {name: Hare, kind: Wild, text: &quick Runs.}

  - {name: Hound, kind: Tame, cost: 2, text: *quick}
"""
_TO_EDIT = {
    "beasts.yaml": BEASTS,
    "templates/beast.yaml": """\
front:
  stack:
    - {image: "{{ card.image }}", if: card.image, anchor: top, offset: 0mm 20mm, width: 40mm, height: 20mm}
    - {text: "{{ card.name }}", anchor: top-left, offset: 6mm 6mm, size: 14pt, color: "{{ card.tint or 'ink' }}"}
    - {icon: "{{ card.icon }}", if: card.icon, anchor: top-right, offset: 6mm 6mm, size: 8mm}
    - {text: "{{ card.text }}", anchor: top, offset: 0mm 45mm, width: 50mm, height: 20mm}
    - anchor: bottom
      offset: 0mm 6mm
      width: 50mm
      text: "{{ [card.kind, card.cost, card.prey, card.tags, card.flies and 'flies'] | select | join(' ') }}"
""",
    "wares.yaml": "cards: wares.csv\n",
    "wares.csv": "name;cost;text\r\nRope;2;Long.\r\nLamp;10;Bright.\r\nAxe;5;Sharp.\r\n",
    "rules.md": "# Rules\n\nStir widdershins.\n",
}


def write_game_to_edit(folder: Path, title: str = "Beasts") -> None:
    (folder / "art").mkdir(parents=True)
    Image.new("RGB", (600, 300), "red").save(folder / "art" / "orb.png")
    for name, text in (_TO_EDIT | {"game.yaml": f"title: {title}\ncomponents: [beasts, wares, rules]\n"}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
