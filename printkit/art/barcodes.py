"""QR codes and barcodes, which ReportLab encodes. Measures are in modules, the width of the narrowest bar."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from printkit.base.geometry import Outline, Rect, joined, polyline
from printkit.base.problems import Fault

_LONGEST_QR = 1_000  # bytes
_LONGEST_BARCODE = 48
_QR_MARGIN = 4  # of white, which a scanner needs
_BAR_MARGIN = 11


class Symbol(NamedTuple):
    """A code's dark parts, and its size with its margin. A barcode is one module high."""

    dark: Outline
    width: float
    height: float


@lru_cache(maxsize=256)
def qr_code(text: str) -> Symbol:
    from reportlab.graphics.barcode.qr import QrCodeWidget

    if len(text.encode()) > _LONGEST_QR:
        raise Fault(f"a QR code can hold {_LONGEST_QR:,} bytes at most", "give it the address of the text instead")
    bars = list(_bars(QrCodeWidget(text, barLevel="M", barBorder=0, barWidth=1, barHeight=1).draw()))
    count = round(1 / min(bar.height for bar in bars))
    modules = [Rect(*(round(side * count) for side in bar._replace(y=1 - bar.bottom))) for bar in bars]
    return Symbol(_outline(modules, _QR_MARGIN, _QR_MARGIN), count + 2 * _QR_MARGIN, count + 2 * _QR_MARGIN)


@lru_cache(maxsize=256)
def barcode(text: str) -> Symbol:
    """Draw EAN-13 for thirteen digits, UPC-A for twelve, and Code 128 for anything else."""
    from reportlab.graphics.barcode import createBarcodeDrawing

    if not (text.isascii() and text.isprintable() and len(text) <= _LONGEST_BARCODE):
        raise Fault(f"a barcode holds up to {_LONGEST_BARCODE} plain letters, digits and signs", "use a qr box instead")
    if text.isdigit() and len(text) in (12, 13):
        digits = text.zfill(13)
        check = -(sum(map(int, digits[0:12:2])) + 3 * sum(map(int, digits[1:12:2]))) % 10
        if check != int(digits[-1]):
            raise Fault(f"the last digit of {text} should be {check}, so one of its digits is wrong")
        drawing = createBarcodeDrawing("EAN13", value=digits[:12], barWidth=1, humanReadable=False)
    else:
        drawing = createBarcodeDrawing("Code128", value=text, barWidth=1, humanReadable=False)
    bars = list(_bars(drawing.expandUserNodes()))
    left = min(bar.x for bar in bars)
    right = max(bar.right for bar in bars)
    dark = _outline([Rect(bar.x - left, 0.0, bar.width, 1.0) for bar in bars], _BAR_MARGIN, 0)
    return Symbol(dark, right - left + 2 * _BAR_MARGIN, 1.0)


def _bars(node: Any) -> Iterator[Rect]:
    for child in getattr(node, "contents", ()):
        if hasattr(child, "contents"):
            yield from _bars(child)
        elif getattr(child, "fillColor", None) is not None and hasattr(child, "width"):
            yield Rect(child.x, child.y, child.width, child.height)


def _outline(bars: list[Rect], across: float, down: float) -> Outline:
    shifted = (bar._replace(x=bar.x + across, y=bar.y + down) for bar in bars)
    return joined(polyline(bar.corners(), closed=True) for bar in shifted)
