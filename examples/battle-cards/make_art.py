"""Paints a landscape for each row of cards.csv, and one for the box, into art/. It needs only Pillow.

A card's name is its seed, so running this again gives the same pictures.
"""

import colorsys
import csv
import math
from collections.abc import Callable
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

HERE = Path(__file__).parent
CARD_PIXELS = (830, 1132)  # a poker card and its bleed, at just over 300 dpi
BOX_PIXELS = (880, 1200)
WIDTH, HEIGHT = 1245, 1698  # painted large and then reduced, which smooths the edges
SIZE = (WIDTH, HEIGHT)
LIGHT = (WIDTH // 2, 590)  # where the template puts the card's figure

Color = tuple[int, ...]
Pen = ImageDraw.ImageDraw
Feature = Callable[[Pen, Random, float, float, float], None]  # drawn at x and y, so tall


def conifer(pen: Pen, rng: Random, x: float, y: float, tall: float) -> None:
    pen.rectangle((x - tall / 50, y - tall / 2, x + tall / 50, y + 30), 255)
    for tier in range(8):
        top, half = y - tall * (1 - tier / 10), tall * (0.05 + tier * 0.022) * rng.uniform(0.8, 1.2)
        pen.polygon([(x, top), (x + half, top + tall / 5), (x, top + tall / 6), (x - half, top + tall / 5)], 255)


def branch(pen: Pen, rng: Random, x: float, y: float, long: float, angle: float, forks: int, leaf: float) -> None:
    tip = (x + long * math.sin(angle), y - long * math.cos(angle))
    pen.line([(x, y), tip], 255, max(2, round(long * forks / 26)))
    if forks:
        for bend in (-0.5, 0.5):
            turn = angle + bend * rng.uniform(0.4, 1.5)
            branch(pen, rng, *tip, long * rng.uniform(0.6, 0.8), turn, forks - 1, leaf)
    if leaf and forks < 2:
        pen.circle(tip, leaf * rng.uniform(0.6, 1.3), 255)


def bare_tree(pen: Pen, rng: Random, x: float, y: float, tall: float) -> None:
    branch(pen, rng, x, y + 20, tall / 3, rng.uniform(-0.2, 0.2), 5, 0)


def leafy_tree(pen: Pen, rng: Random, x: float, y: float, tall: float) -> None:
    branch(pen, rng, x, y + 20, tall / 3.2, rng.uniform(-0.15, 0.15), 5, tall / 15)


def crag(pen: Pen, rng: Random, x: float, y: float, tall: float) -> None:
    lean, half = rng.uniform(-0.15, 0.15) * tall, tall * rng.uniform(0.12, 0.24)
    steps = [(side, step / 6) for side, order in ((-1, range(7)), (1, range(6, -1, -1))) for step in order]
    edge = [
        (x + lean * up + side * half * (1.1 - up) * rng.uniform(0.7, 1.2), y + 40 - tall * up) for side, up in steps
    ]
    pen.polygon(edge, 255)


def tower(pen: Pen, rng: Random, x: float, y: float, tall: float) -> None:
    half, top = tall * rng.uniform(0.07, 0.11), y - tall * 0.65
    pen.rectangle((x - half, top, x + half, y + 60), 255)
    pen.rectangle((x - half * 2.6, y - tall * 0.2, x + half * 2.6, y + 60), 255)
    if rng.random() < 0.6:
        pen.polygon([(x - half * 1.35, top), (x, y - tall), (x + half * 1.35, top)], 255)
    else:
        for left in (-1, -0.2, 0.6):
            pen.rectangle((x + half * left, top - half / 2, x + half * (left + 0.4), top), 255)
    pen.rounded_rectangle((x - half / 4, top + half, x + half / 4, top + half * 2.2), half / 4, 0)


def pillar(pen: Pen, rng: Random, x: float, y: float, tall: float) -> None:
    half, top = tall / 16, y - tall * 0.75
    pen.polygon([(x - half, y + 50), (x - half, top), (x + half, top + half * rng.random()), (x + half, y + 50)], 255)
    if rng.random() < 0.6:
        pen.rectangle((x - half * 1.7, top, x + half * 1.7, top + half), 255)
        pen.arc(
            (x - half, top - half * 4, x + half * 8, top + half * 5), 180, rng.uniform(230, 300), 255, int(half * 1.6)
        )


def reeds(pen: Pen, rng: Random, x: float, y: float, tall: float) -> None:
    for _ in range(7):
        lean, long = rng.uniform(-0.35, 0.35), tall * rng.uniform(0.3, 0.7)
        stem = [(x + lean * long * (step / 8) ** 2, y + 20 - long * step / 8) for step in range(9)]
        pen.line(stem, 255, max(2, int(tall / 90)))
        pen.line(stem[-2:], 255, max(3, int(tall / 36)))


def peaks(x: float) -> float:
    return 1 - 2 * abs(math.sin(x))


def mesas(x: float) -> float:
    return max(-0.5, min(0.5, 3 * math.sin(x)))


def swell(x: float) -> float:
    return 0.35 - 0.6 * abs(math.sin(2.5 * x))


# For each faction: the hues of its sky and of its light, in degrees; how vivid they are; its land; what stands there.
REALMS: dict[str, tuple[tuple[int, int], tuple[int, int], float, list[Callable[[float], float]], list[Feature]]] = {
    "Ember": ((-25, 14), (22, 46), 0.85, [peaks, mesas, peaks], [crag, bare_tree, tower, pillar]),
    "Tide": ((195, 232), (160, 200), 0.75, [swell], [crag, pillar, reeds, tower]),
    "Grove": (
        (125, 180),
        (48, 95),
        0.62,
        [math.sin, math.sin, peaks],
        [conifer, leafy_tree, conifer, leafy_tree, reeds],
    ),
    "Dusk": ((240, 285), (285, 350), 0.58, [peaks, math.sin, mesas], [bare_tree, tower, pillar, conifer]),
    "Free": ((200, 230), (28, 46), 0.36, [mesas, math.sin, peaks], [tower, pillar, leafy_tree, conifer]),
}


def shade(hue: float, vivid: float, bright: float) -> Color:
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue / 360 % 1, min(vivid, 1), bright))


def blend(one: Color, other: Color, share: float) -> Color:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def weakened(mask: Image.Image, share: float) -> Image.Image:
    return mask.point(lambda value: round(value * share))


def ramp(start: int, end: int) -> Image.Image:
    """Clear above `start`, and solid below `end`."""
    mask = Image.new("L", SIZE, 0)
    mask.paste(255, (0, end, WIDTH, HEIGHT))
    mask.paste(Image.linear_gradient("L").resize((WIDTH, end - start)), (0, start))
    return mask


def glow(radius: int) -> Image.Image:
    spot = Image.radial_gradient("L").point(
        lambda value: round(255 * (1 + math.cos(min(value / 180, 1) * math.pi)) / 2)
    )
    mask = Image.new("L", SIZE, 0)
    mask.paste(spot.resize((2 * radius, 2 * radius), Image.Resampling.BICUBIC), (LIGHT[0] - radius, LIGHT[1] - radius))
    return mask


def clouds(rng: Random) -> Image.Image:
    stretch, field = rng.choice([2, 3, 5]), Image.new("L", SIZE, 128)
    for octave in range(5):
        cells = (3 * 2**octave, 3 * stretch * 2**octave)
        noise = Image.frombytes("L", cells, rng.randbytes(cells[0] * cells[1])).resize(SIZE, Image.Resampling.BICUBIC)
        field = Image.blend(field, noise, 0.62**octave / 2 if octave else 1)
    return ImageOps.autocontrast(field).point(lambda value: min(255, max(0, (value - 125) * 3)))


def heavens(rng: Random) -> Image.Image:
    """A sun, rays, haloes or a moon among stars."""
    mask = Image.new("L", SIZE, 0)
    pen, radius, kind = ImageDraw.Draw(mask), rng.uniform(270, 370), rng.choice(["sun", "rays", "haloes", "moon"])
    if kind == "rays":
        for _ in range(26):
            start = rng.uniform(0, 360)
            around = (LIGHT[0] - 1500, LIGHT[1] - 1500, LIGHT[0] + 1500, LIGHT[1] + 1500)
            pen.pieslice(around, start, start + rng.uniform(2, 8), rng.randint(30, 75))
        return mask.filter(ImageFilter.GaussianBlur(5))
    if kind == "haloes":
        for ring in range(4, 0, -1):
            pen.circle(LIGHT, radius * (0.7 + ring / 4), 110 - 22 * ring)
    if kind == "moon":
        for _ in range(110):
            pen.circle((rng.uniform(0, WIDTH), rng.uniform(0, 800)), rng.uniform(1, 3.2), rng.randint(120, 255))
    pen.circle(LIGHT, radius * (0.8 if kind == "haloes" else 1), 190)
    return mask.filter(ImageFilter.GaussianBlur(1.2))


def ridge(rng: Random, land: Callable[[float], float], features: list[Feature], nearness: float) -> Image.Image:
    """It dips in the middle, and nothing tall stands there, so that the figure has sky behind it."""
    mask = Image.new("L", SIZE, 0)
    pen, level, rise = ImageDraw.Draw(mask), 830 + 190 * nearness, rng.uniform(90, 190) * (1.15 - nearness)
    waves = [(rng.uniform(0.7, 1.3) * 2.1**octave / 210, rng.uniform(0, 7), 0.42**octave) for octave in range(4)]

    def ground(x: float) -> float:
        outward = abs(x / WIDTH - 0.5) * 2
        swing = sum(land(x * pace + phase) * share for pace, phase, share in waves)
        return level - rise * (swing * (0.3 + 0.7 * outward) + outward**2 * (0.3 if land is swell else 1.1))

    pen.polygon([*((x, ground(x)) for x in range(0, WIDTH + 4, 3)), (WIDTH, HEIGHT), (0, HEIGHT)], 255)
    for _ in range(rng.randint(3, 7) if nearness else 0):
        x = WIDTH / 2 + rng.choice([-1, 1]) * rng.uniform(330 + 130 * nearness, 620)
        rng.choice(features)(pen, rng, x, ground(x), (110 + 480 * nearness**1.5) * rng.uniform(0.55, 1.15))
    return mask


def motes(rng: Random) -> Image.Image:
    mask = Image.new("L", SIZE, 0)
    pen = ImageDraw.Draw(mask)
    for _ in range(rng.choice([0, 25, 60])):
        pen.circle((rng.uniform(0, WIDTH), rng.uniform(250, 1080)), rng.uniform(1.5, 5), 255)
    return ImageChops.add(mask, mask.filter(ImageFilter.GaussianBlur(6)))


def paint(seed: str, faction: str) -> Image.Image:
    rng = Random(seed)
    skies, lights, vivid, lands, features = REALMS[faction]
    sky_hue, light_hue = rng.uniform(*skies), rng.uniform(*lights)
    zenith, night = shade(sky_hue, vivid + 0.15, rng.uniform(0.22, 0.5)), shade(sky_hue, vivid, 0.11)
    horizon, light = shade(light_hue, vivid * 0.9, 0.92), shade(light_hue + 8, vivid * 0.28, 1)
    picture = Image.new("RGB", SIZE, zenith)
    picture.paste(horizon, mask=ramp(rng.randint(60, 300), 900))
    picture.paste(blend(zenith, night, 0.3), mask=weakened(clouds(rng), 0.55))
    picture.paste(horizon, mask=weakened(clouds(rng), 0.45))
    picture.paste(light, mask=heavens(rng))
    picture.paste(light, mask=weakened(glow(560), 0.95))
    land, growth = rng.choice(lands), rng.sample(features, rng.randint(1, 2))
    for nearness in (0, 0.25, 0.5, 0.75, 1):
        rock = blend(blend(horizon, zenith, min(1, 0.4 + nearness * 0.9)), night, nearness**1.5)
        layer = Image.new("RGB", SIZE, rock)
        layer.paste(horizon, mask=weakened(ramp(round(740 + 220 * nearness), 1180), 0.6 * (1 - nearness)))
        picture.paste(layer, mask=ridge(rng, land, growth, nearness))
    picture.paste(light, mask=motes(rng))
    return picture


def save(picture: Image.Image, name: str, pixels: tuple[int, int]) -> None:
    picture.resize(pixels, Image.Resampling.LANCZOS).save(HERE / "art" / name, quality=76, optimize=True)


def main() -> None:
    with (HERE / "cards.csv").open(encoding="utf-8", newline="") as file:
        for number, row in enumerate(csv.DictReader(file), 1):
            save(paint(row["Name"], row["Faction"]), f"{number:02}.jpg", CARD_PIXELS)
    save(paint("The valley", "Ember"), "box.jpg", BOX_PIXELS)


if __name__ == "__main__":
    main()
