"""Checks of press files by programs that are not ours: qpdf, poppler and Ghostscript."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageMath

from printkit.base.geometry import Rect


def run_tool(name: str, *arguments: str | Path) -> bytes:
    """Its output. It must not complain."""
    if shutil.which(name) is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    done = subprocess.run([name, *arguments], capture_output=True, check=False)
    assert (done.returncode, done.stderr.decode()) == (0, ""), done.stdout[-2000:]
    return done.stdout


def plates(path: Path, page: int = 0, dpi: int = 144) -> Image.Image:
    """The ink at each pixel, overprinting included, as a CMYK image."""
    pages = (f"-dFirstPage={page + 1}", f"-dLastPage={page + 1}")
    settings = ("-q", "-dSAFER", "-dPDFSTOPONWARNING", "-sDEVICE=pamcmyk32", f"-r{dpi}")
    header, _, pixels = run_tool("gs", *settings, *pages, "-o", "-", path).partition(b"ENDHDR\n")
    width, height = (int(re.search(key + rb" (\d+)", header)[1]) for key in (b"WIDTH", b"HEIGHT"))
    return Image.frombytes("CMYK", (width, height), pixels)


def most_ink(inks: Image.Image) -> float:
    """In per cent."""
    bands = dict(zip("cmyk", inks.split(), strict=True))
    return ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands).getextrema()[1] / 2.55


def assert_sound(path: Path) -> None:
    """qpdf and poppler read it without a word, and every font is embedded."""
    run_tool("qpdf", "--check", path)
    run_tool("pdftoppm", "-r", "10", path)
    for line in run_tool("pdffonts", path).decode().splitlines()[2:]:
        assert line.split()[-5] == "yes", f"not embedded: {line}"


def assert_no_rgb(path: Path) -> None:
    for line in run_tool("pdfimages", "-list", path).decode().splitlines()[2:]:
        assert line.split()[5] in ("cmyk", "gray", "-"), f"not CMYK: {line}"
    plain = run_tool("qpdf", "--qdf", "--object-streams=disable", path, "-")
    assert not re.search(rb"/DeviceRGB|/CalRGB|/ICCBased|[\d.]+ [\d.]+ [\d.]+ (rg|RG)\s", plain), "RGB colour"


def assert_ink_within(path: Path, limit: int, pages: range = range(1), dpi: int = 144) -> None:
    for page in pages:
        # Each of the four plates is rounded to 1/255.
        assert most_ink(plates(path, page, dpi)) <= limit + 0.8, f"too much ink on page {page + 1}"


def assert_black_plate_only(path: Path, area: Rect, page: int = 0) -> None:
    """The text in this area, on a plain ground, is solid on the black plate and leaves no trace on the others."""
    box = tuple(round(edge * 4) for edge in (area.x, area.y, area.right, area.bottom))
    *colored, black = plates(path, page, 288).crop(box).getextrema()
    assert black[1] == 255 > black[0], "no solid black text"
    assert all(most - least <= 1 for least, most in colored), "the text shows on other plates"


def assert_press_ready(path: Path, ink_limit: int, pages: range = range(1)) -> None:
    assert_sound(path)
    assert_no_rgb(path)
    assert_ink_within(path, ink_limit, pages)
