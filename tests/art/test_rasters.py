import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from printkit.art.opening import open_picture
from printkit.art.pixels import decode, jpeg_passthrough, verify
from printkit.base.files import Files
from printkit.base.problems import Fault
from tests.support.art import opened

RED, BLUE = (200, 30, 30), (30, 30, 200)
FORMATS = ["PNG", "JPEG", "WEBP", "TIFF"]
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# The same profile with its red and blue primaries exchanged.
SWAPPED = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def flag(size=(64, 32)):
    """Blue, with a red top left quarter."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def busy():
    return Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50).convert("RGB")


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


def decoded(folder, data, **options):
    raster = opened(folder, data, "art")
    verify(raster)
    image = decode(raster, 100, 100, **options)
    assert image.size == (raster.width, raster.height)
    return image


@pytest.mark.parametrize("kind", FORMATS)
def test_the_content_decides_the_format(tmp_path, kind):
    image = decode(opened(tmp_path, saved(flag(), kind), "art.svg"), 900, 900)
    assert (image.mode, image.size) == ("RGB", (64, 32))
    assert image.getpixel((4, 4)) == pytest.approx(RED, abs=8)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(
    ("orientation", "red_at"),
    {2: (60, 4), 3: (60, 28), 4: (4, 28), 5: (4, 4), 6: (28, 4), 7: (28, 60), 8: (4, 60)}.items(),
)
def test_a_picture_is_turned_upright(tmp_path, kind, orientation, red_at):
    image = decoded(tmp_path, saved(flag(), kind, exif=turned(orientation)))
    assert image.size == ((32, 64) if orientation > 4 else (64, 32))
    assert image.getpixel(red_at) == pytest.approx(RED, abs=8)


@pytest.mark.parametrize(
    ("mode", "color", "kind", "options", "expected_mode", "expected"),
    [
        ("RGBA", (*RED, 100), "PNG", {}, "RGBA", (*RED, 100)),
        ("RGBA", (*RED, 100), "WEBP", {"lossless": True}, "RGBA", (*RED, 100)),
        ("RGBA", (*RED, 255), "PNG", {}, "RGB", RED),
        ("RGB", RED, "PNG", {"transparency": RED}, "RGBA", (*RED, 0)),
        ("P", RED, "PNG", {}, "RGB", RED),
        ("P", RED, "PNG", {"transparency": b"\x40"}, "RGBA", (*RED, 64)),
        ("1", 1, "TIFF", {"compression": "group4"}, "L", 255),
        ("L", 90, "JPEG", {}, "L", 90),
        ("L", 90, "PNG", {"icc_profile": SRGB}, "L", 90),
        ("LA", (90, 50), "PNG", {}, "LA", (90, 50)),
        ("I;16", 90 * 257, "PNG", {}, "L", 90),
        ("I;16", 90 * 257, "PNG", {"transparency": 90 * 257}, "LA", (90, 0)),
        ("I;16B", 90 * 257, "TIFF", {}, "L", 90),
        ("F", 0.5, "TIFF", {}, "L", 128),
        ("LAB", (255, 128, 128), "TIFF", {}, "RGB", (255, 255, 255)),
        ("RGB", (255, 0, 0), "TIFF", {"icc_profile": SWAPPED}, "RGB", (0, 0, 255)),
        ("RGBA", (255, 0, 0, 9), "PNG", {"icc_profile": SWAPPED}, "RGBA", (0, 0, 255, 9)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_kind_of_pixel_keeps_its_colour(tmp_path, mode, color, kind, options, expected_mode, expected):
    image = decoded(tmp_path, saved(Image.new(mode, (8, 8), color), kind, **options))
    assert (image.mode, image.getpixel((4, 4))) == (expected_mode, pytest.approx(expected, abs=1))


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_cmyk_is_seen_as_ink_or_kept(tmp_path, kind):
    data = saved(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), kind)
    assert decoded(tmp_path, data).getpixel((4, 4)) == pytest.approx((0, 172, 236), abs=16)  # not the screen's cyan
    assert decoded(tmp_path, data, keep_cmyk=True).getpixel((4, 4)) == (255, 0, 0, 0)


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"icc_profile": SRGB}, {"restart_marker_rows": 1}])
def test_a_jpeg_passes_through_without_what_follows_it(tmp_path, options):
    raster = opened(tmp_path, saved(flag((1500, 1500)), "JPEG", **options) + b"a phone's video clip")
    verify(raster)
    data = saved(flag((1500, 1500)), "JPEG", **(options | {"icc_profile": None}))
    assert jpeg_passthrough(raster, 300, 300) == (data, "RGB", 1500, 1500)


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGB", "PNG", {}),
        ("CMYK", "JPEG", {}),
        ("RGB", "JPEG", {"exif": turned(3)}),
        ("RGB", "JPEG", {"icc_profile": SWAPPED}),
    ],
)
def test_what_would_print_wrong_does_not_pass_through(tmp_path, mode, kind, options):
    assert jpeg_passthrough(opened(tmp_path, saved(flag().convert(mode), kind, **options)), 64, 32) is None


@pytest.mark.bomb
def test_a_huge_picture_is_scaled_down(tmp_path):
    raster = opened(tmp_path, saved(flag((3000, 1500)), "JPEG", exif=turned(6)))
    image = decode(raster, 150, 100)
    assert image.size == (300, 600)
    assert image.getpixel((155, 295)) == pytest.approx(RED, abs=20)
    upright = opened(tmp_path, saved(flag((3000, 1500)), "JPEG"))
    assert jpeg_passthrough(upright, 300, 150) is None
    assert jpeg_passthrough(upright, 1200, 600)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("kept", [0.01, 0.5, 0.9])
@pytest.mark.parametrize("use", [verify, lambda raster: decode(raster, 9, 9)], ids=["verify", "decode"])
def test_a_file_that_is_cut_short_is_refused(tmp_path, kind, kept, use):
    data = saved(busy(), kind)
    with pytest.raises(Fault, match='"art" is damaged'):
        use(opened(tmp_path, data[: max(16, int(len(data) * kept))], "art"))


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_file_that_is_overwritten_is_refused(tmp_path, kind):
    data = bytearray(saved(busy(), kind))
    data[-400:-390] = b"\xff\x37" * 5
    with pytest.raises(Fault, match="damaged"):
        verify(opened(tmp_path, bytes(data)))


def test_a_jpeg_with_a_broken_table_is_refused(tmp_path):
    data = bytearray(saved(flag(), "JPEG"))
    data[data.index(b"\xff\xc4") + 6] = 200  # more two-bit codes than there can be
    with pytest.raises(Fault, match="damaged"):
        verify(opened(tmp_path, bytes(data)))


def test_a_jpeg_that_is_cut_short_does_not_pass_through(tmp_path):
    thumbnail = saved(flag(), "JPEG")  # its end must not be taken for the picture's
    with pytest.raises(Fault, match="damaged"):
        jpeg_passthrough(opened(tmp_path, saved(busy(), "JPEG", comment=thumbnail)[:-300]), 200, 200)


def test_a_damaged_profile_is_refused(tmp_path):
    with pytest.raises(Fault, match="colour profile"):
        verify(opened(tmp_path, saved(flag(), "JPEG", icc_profile=SRGB[:150])))


@pytest.mark.bomb
def test_the_pixel_limit_is_met_from_the_header_alone(tmp_path):
    def claiming(width, height):
        data = saved(flag(), "PNG")
        header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
        return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]

    assert opened(tmp_path, claiming(15_000, 10_000)).width == 15_000
    with pytest.raises(Fault, match="15,000 × 10,001 pixels, over the limit of 150 megapixels"):
        opened(tmp_path, claiming(15_000, 10_001))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"BMX bikes are for sale here", "not a picture"),
        (b"%!PS-Adobe-3.0 EPSF-3.0", "an EPS file"),
        (b"\0\0\0\x18ftypheic", "a HEIC file"),
        (b"version https://git-lfs.github.com/spec/v1", "placeholder"),
        (b"", "an empty file"),
        (b"Dear diary", "not a picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(tmp_path, data, words):
    with pytest.raises(Fault, match=words):
        opened(tmp_path, data, "art.png")


def test_a_picture_outside_the_game_is_refused(tmp_path):
    flag().save(tmp_path / "private.png")
    with pytest.raises(Fault, match="outside"):
        open_picture(tmp_path / "private.png", Files([tmp_path / "game"]))
