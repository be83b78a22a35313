"""Photographs in press files, and the cache that keeps them."""

import os
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

import printkit
from printkit.base import cores, disk_cache
from printkit.base.frames import Picture
from printkit.export.options import PdfOptions, Press
from printkit.export.press import pictures
from printkit.export.press.inks import Inks
from tests.support.drawing import page, saved, text
from tests.support.games import write_files
from tests.support.pdf import open_pdf, pdf_bytes, render_page
from tests.support.press import most_ink, plates, run_tool


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    monkeypatch.setattr(pictures, "user_cache", lambda: tmp_path / "cache")
    return tmp_path / "cache" / "pictures"


@pytest.fixture
def conversions(monkeypatch):
    done, convert = [], Inks.pixels
    monkeypatch.setattr(Inks, "pixels", lambda *given: done.append(given) or convert(*given))
    return done


def photograph(seed=1):
    """Soft colour with grain, and a black bar whose hard edges ring."""
    random = Random(seed)
    image = Image.frombytes("RGB", (4, 4), random.randbytes(48)).resize((210, 210), Image.Resampling.BICUBIC)
    ImageDraw.Draw(image).rectangle((53, 0, 90, 209), "black")
    grain = Image.frombytes("L", image.size, random.randbytes(210 * 210)).point(lambda level: level // 16)
    return ImageChops.add(image, grain.convert("RGB"))


def press_bytes(raster, profile="fogra39", limit=240, lossless=False, side=50.4):
    pages = [page(Picture(0, 0, side, side, raster), text("Hi", 25, 30))]
    return pdf_bytes(pages, PdfOptions("Photo", press=Press("PDF/X-1a", profile, limit, lossless)))


def filter_of(data):
    with open_pdf(data) as pdf:
        (image,) = pdf.pages[0].Resources.XObject.values()
        return str(image.Filter)


def test_a_photograph_is_a_jpeg_that_three_readers_see_as_the_lossless_one(tmp_path):
    raster = saved(photograph(), tmp_path / "a.jpg")
    small, whole = tmp_path / "small.pdf", tmp_path / "whole.pdf"
    small.write_bytes(press_bytes(raster))
    whole.write_bytes(press_bytes(raster, lossless=True))
    assert [filter_of(path) for path in (small, whole)] == ["/DCTDecode", "/FlateDecode"]
    for read in (plates, render_page, lambda path: Image.open(BytesIO(run_tool("pdftoppm", "-r", "72", path)))):
        assert max(ImageStat.Stat(ImageChops.difference(read(small), read(whole))).mean) < 1.5
    assert 225 < most_ink(plates(small, dpi=300)) <= 240


def test_drawings_lossless_files_and_the_users_own_inks_stay_lossless(tmp_path):
    drawing = Image.new("RGB", (210, 210), "white")
    ImageDraw.Draw(drawing).ellipse((40, 40, 170, 170), "red", "black", 3)
    for image, name in ((drawing, "a.jpg"), (photograph(), "b.png"), (photograph().convert("CMYK"), "c.jpg")):
        assert filter_of(press_bytes(saved(image, tmp_path / name))) == "/FlateDecode"


def test_after_any_edit_a_build_equals_a_cold_one(tmp_path, cache):
    random, seed, settings = Random(3), 0, {}
    choices = {"profile": ("swop", "fogra39"), "limit": (220, 300), "lossless": (True, False), "side": (50.4, 20)}
    edits = [(key, value) for key, values in choices.items() for value in values] + [("picture", 1)] * 2
    random.shuffle(edits)
    for number, (key, value) in enumerate(edits):
        seed += key == "picture"
        settings |= {key: value} if key != "picture" else {}
        raster = saved(photograph(seed), tmp_path / "a.jpg")
        os.utime(raster.path, (0, 0))
        warm = press_bytes(raster, **settings)
        cache.rename(tmp_path / "aside")
        assert press_bytes(raster, **settings) == warm
        cache.rename(tmp_path / f"cold-{number}")
        (tmp_path / "aside").rename(cache)


def test_a_rebuild_converts_nothing_unless_the_cache_is_damaged_or_older(tmp_path, cache, conversions, monkeypatch):
    raster = saved(photograph(), tmp_path / "a.jpg")
    cold = press_bytes(raster)
    assert (press_bytes(raster), len(conversions)) == (cold, 1)
    for path in cache.iterdir():
        path.write_bytes(path.read_bytes()[:-9])
    assert (press_bytes(raster), len(conversions)) == (cold, 2)
    monkeypatch.setattr(disk_cache, "__version__", "99")
    assert (press_bytes(raster), len(conversions)) == (cold, 3)


def test_a_picture_saved_during_a_build_is_not_kept_as_the_earlier_one(tmp_path, monkeypatch):
    path, convert = tmp_path / "a.jpg", Inks.pixels
    with monkeypatch.context() as patch:
        patch.setattr(Inks, "pixels", lambda *given: saved(photograph(2), path) and convert(*given))
        muddled = press_bytes(saved(photograph(1), path))
    assert press_bytes(saved(photograph(1), path)) != muddled


def test_builds_at_once_and_a_cache_that_cannot_be_written_change_nothing(tmp_path, cache):
    raster = saved(photograph(), tmp_path / "a.jpg")
    cache.parent.write_text("not a folder")
    uncached = press_bytes(raster)
    cache.parent.unlink()
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(press_bytes, [raster] * 3)) == [uncached] * 3


def test_the_cache_drops_what_was_used_longest_ago(tmp_path, cache, conversions, monkeypatch):
    first, second = (saved(photograph(seed), tmp_path / f"{seed}.jpg") for seed in (1, 2))
    press_bytes(first)
    for path in cache.iterdir():
        os.utime(path, (0, 0))
    monkeypatch.setattr(pictures, "MOST_CACHED", 1.3 * sum(path.stat().st_size for path in cache.iterdir()))
    press_bytes(second)
    assert sum(path.stat().st_size for path in cache.iterdir()) <= pictures.MOST_CACHED
    press_bytes(second)
    assert len(conversions) == 2


def test_a_target_can_keep_photographs_lossless_and_cores_change_nothing(tmp_path, monkeypatch):
    files = {
        "deck.yaml": "template: own\nsize: 16mm\ncards: [{name: '1'}, {name: '2'}, {name: '3'}]",
        "templates/own.yaml": "front: {stack: [{image: '{{ card.name }}.jpg'}, {icon: crown, size: 2mm, at: 70% 50%}]}",
        "mine.yml": "extends: drivethrucards\nlossless: yes",
    }
    game = write_files(tmp_path / "game", files)
    target = (game / "mine.yml").rename(tmp_path / "mine.yml")
    for seed in (1, 2, 3):
        photograph(seed).save(game / f"{seed}.jpg")

    def built(count):
        monkeypatch.setattr(cores, "core_count", lambda: count)
        monkeypatch.setattr(pictures, "user_cache", lambda: tmp_path / f"cache-{count}")
        return printkit.build(game, target=str(target), out=tmp_path / "out").files[0].path.read_bytes()

    alone = built(1)
    assert alone == built(4)
    assert (alone.count(b"/ColorSpace /DeviceCMYK"), alone.count(b"/DCTDecode")) == (3, 0)
