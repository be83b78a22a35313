"""Pictures of every kind with a secret wherever their format has room for one, and a search for it."""

import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO

import pikepdf
from PIL import Image, PngImagePlugin

from tests.support.pdf import page_texts

SECRET = "Keep0ut"
_SECRET = SECRET.encode()
_XMP = f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><dc:creator>{SECRET} xmp</dc:creator></x:xmpmeta>'
_SIZE = 800, 560
_SVG = f"""<?xml version="1.0"?><!-- {SECRET} comment -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:editor="urn:editor" editor:file="/{SECRET}/a.svg" viewBox="0 0 80 56">
<title>{SECRET} title</title><desc>{SECRET} description</desc><metadata>{SECRET} metadata</metadata>
<path id="{SECRET}" fill="#a04020" d="M0 0h80v56H0z"/></svg><!-- {SECRET} after -->"""


def scene(mode: str = "RGB") -> Image.Image:
    across = Image.linear_gradient("L").resize(_SIZE)
    return Image.merge("RGB", [across, Image.radial_gradient("L").resize(_SIZE), across.rotate(180)]).convert(mode)


def saved(image: Image.Image, kind: str, **options) -> bytes:
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def segment(marker: int, fields: bytes) -> bytes:
    return bytes((0xFF, marker)) + (len(fields) + 2).to_bytes(2) + fields


def _exif(orientation: int = 1) -> Image.Exif:
    exif = Image.Exif()
    exif[0x013B] = f"{SECRET} artist"
    exif[0x0112] = orientation
    exif.get_ifd(0x8825)[0x12] = f"{SECRET} position"
    return exif


def _jpeg(mode: str = "RGB", kind: str = "JPEG", orientation: int = 1, **options) -> bytes:
    notes = {"exif": _exif(orientation), "xmp": _XMP.encode(), "comment": _SECRET + b" comment"}
    data = saved(scene(mode), kind, **notes, **options)
    if kind == "MPO":  # its index says where the later pictures are, so nothing may move
        return data
    thumbnail = saved(scene().resize((8, 8)), "JPEG", comment=_SECRET + b" thumbnail")
    added = [
        segment(0xE0, b"JFXX\0\x10" + thumbnail),
        segment(0xED, b"Photoshop 3.0\08BIM\x04\x04\0\0\0\0\0\x0c\x1c\x02\x50\0\x07" + _SECRET),  # IPTC
        segment(0xEB, b"JP" + _SECRET + b" credentials"),
        _SECRET + b" between two segments",
    ]
    data = data.replace(b"\xff\xdb", b"".join(added) + b"\xff\xdb", 1)
    if options.get("progressive"):
        before, _, last_scan = data.rpartition(b"\xff\xda")
        data = before + segment(0xFE, _SECRET + b" between scans") + segment(0xE1, _SECRET) + b"\xff\xda" + last_scan
    return data[:-2] + segment(0xFE, _SECRET + b" last") + data[-2:] + _SECRET + b" video clip"


def _with_jfif_thumbnail() -> bytes:
    """Three pixels of the thumbnail spell the secret."""
    data = saved(scene(), "JPEG")
    return data[:2] + segment(0xE0, data[6:18] + b"\3\1" + _SECRET + b"..") + data[20:]


def _png() -> bytes:
    texts = PngImagePlugin.PngInfo()
    texts.add_text("Comment", f"{SECRET} comment")
    texts.add_text("Author", f"{SECRET} author", zip=True)
    texts.add_itxt("XML:com.adobe.xmp", _XMP)
    return saved(scene(), "PNG", pnginfo=texts, exif=_exif()) + _SECRET


def _tiff(mode: str) -> bytes:
    tags = {270: f"{SECRET} description", 315: f"{SECRET} artist", 700: _XMP.encode(), 33723: _SECRET + b" iptc"}
    return saved(scene(mode), "TIFF", tiffinfo=tags) + _SECRET


def marked_pictures() -> dict[str, bytes]:
    return {
        "plain.jpg": _jpeg(),
        "progressive.jpg": _jpeg(progressive=True),
        "restarts.jpg": _jpeg(restart_marker_rows=1),
        "grey.jpg": _jpeg("L"),
        "rgb.jpg": _jpeg(keep_rgb=True),
        "cmyk.jpg": _jpeg("CMYK"),
        "turned.jpg": _jpeg(orientation=3),
        "stereo.jpg": _jpeg(kind="MPO", save_all=True, append_images=[scene()]) + _SECRET,
        "thumbnail.jpg": _with_jfif_thumbnail(),
        "picture.png": _png(),
        "picture.webp": saved(scene(), "WEBP", exif=_exif(), xmp=_XMP.encode(), method=0),
        "picture.tif": _tiff("RGB"),
        "cmyk.tif": _tiff("CMYK"),
        "drawing.svg": _SVG.encode(),
    }


def holds(data: bytes, words: str) -> bool:
    """Whether a file has the words in any letter case, in UTF-8 or UTF-16, packed or not."""
    spellings = [words.lower().encode(encoding) for encoding in ("utf-8", "utf-16-be")]
    return any(spelling in layer for layer in map(bytes.lower, _layers(data)) for spelling in spellings)


def _layers(data: bytes) -> Iterator[bytes]:
    yield data
    if data.startswith(b"%PDF"):
        yield from _pdf_layers(data)
    elif data.startswith(b"\x89PNG"):
        with Image.open(BytesIO(data)) as image:
            yield repr([image.text, image.info]).encode()
    elif data.startswith(b"PK"):
        with zipfile.ZipFile(BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from _layers(archive.read(name))


def _pdf_layers(data: bytes) -> Iterator[bytes]:

    yield "".join("".join(page_texts(data)).split()).encode()
    with pikepdf.open(BytesIO(data)) as pdf:
        for item in pdf.objects:
            if not isinstance(item, pikepdf.Stream):
                yield item.to_json(dereference=True)  # its strings, which the file may hold in hexadecimal
            elif item.get("/Filter") == "/FlateDecode":
                yield zlib.decompress(item.read_raw_bytes())
