"""One small job that calls on every library that a build needs. CI also runs it with the lowest versions allowed."""

import subprocess
import sys

import openpyxl
import pytest
from PIL import Image

from tests.support.fonts import make_font
from tests.support.pdf import page_texts, positions, render_page

FILES = {
    "game.yaml": "title: Shop job\ntheme: {fonts: {label: fonts/Bars.woff2}}\n",
    "spells.yaml": "template: plain\ncards: spells.csv\n",
    "items.yaml": "template: plain\ncards: items.xlsx\n",
    "art/mark.svg": """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
        <style>g > .leaf { fill: rgb(0, 160, 0) }</style>
        <g><path class="leaf" d="M0 5a5 5 0 1 1 10 0a5 5 0 1 1 -10 0z"/></g></svg>""",
    "templates/plain.yaml": """
front:
  padding: 6mm
  column:
    - {image: art/mark.svg, width: 20mm, height: 20mm}
    - {image: art/photo.jpg, width: 10mm, height: 10mm}
    - {text: "{{ card.name }}"}
    - {text: "H **H**", font: label, size: 20pt}
    - {text: "אב", font: fonts/Hebrew.otf}
    - {text: incomprehensibilities, size: 12pt, width: 25mm, hyphenate: true}
""",
}


def printkit(folder, *arguments):
    done = subprocess.run([sys.executable, "-m", "printkit", *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_shop_gets_sound_files_from_fonts_pictures_and_spreadsheets(tmp_path):
    game = tmp_path / "job"
    for folder in ("art", "fonts", "templates"):
        (game / folder).mkdir(parents=True)
    for name, text in FILES.items():
        (game / name).write_text(text, encoding="utf-8")
    make_font(game / "fonts/Bars.woff2", variable=True)
    make_font(game / "fonts/Hebrew.otf", "אב", family="Hebrew", cff=True)
    Image.new("RGB", (200, 200), "red").save(game / "art/photo.jpg")
    (game / "spells.csv").write_text("name\nÉclair\n", encoding="cp1252")
    workbook = openpyxl.Workbook()
    for row in (["name"], ["Lantern"]):
        workbook.active.append(row)
    workbook.save(game / "items.xlsx")

    printkit(tmp_path, "build", "job", "--for", "shop", "--strict")

    for deck, name in (("spells", "Éclair"), ("items", "Lantern")):
        pdf = tmp_path / f"output/job/shop/{deck}.pdf"
        assert name in page_texts(pdf)[0]
    printkit(tmp_path, "preflight", str(pdf), "--for", "shop")
    regular, bold = positions(pdf, "H")
    assert (regular.width, bold.width) == pytest.approx((8, 10), abs=0.1)
    assert positions(pdf, "א")[0].x > positions(pdf, "ב")[0].x
    assert positions(pdf, "ties")[0].y > positions(pdf, "in")[0].bottom
    colors = render_page(pdf).convert("RGB").getcolors(1 << 16)
    green, red = (sum(n for n, c in colors if c[main] > c[1 - main] + 80) for main in (1, 0))
    assert (green, red) == pytest.approx((2524, 804), rel=0.12)  # a circle of 20 mm and a square of 10 mm
