"""Which way text runs, by the Unicode bidirectional algorithm. The only code that knows python-bidi.

Lines are broken before they are reordered, so layout needs each character's level. python-bidi gives levels only in
its debug report, whose form it does not promise. So pyproject.toml caps its version, and test_direction.py reads it.
"""

import re

from printkit.layout.text.scripts import has_right_to_left

_LEVEL = re.compile(r"Level\(\s*(\d+)")


def starts_right_to_left(text: str) -> bool:
    if not has_right_to_left(text):
        return False
    from bidi import get_base_level

    return bool(get_base_level(_without_surrogates(text)))


def levels_of(text: str, right_to_left: bool) -> list[int]:
    """Return each character's level by the Unicode bidirectional algorithm. Odd levels run right to left."""
    if not text or not (right_to_left or has_right_to_left(text)):
        return [0] * len(text)
    from bidi import get_display

    # The report has a level for each byte of UTF-8; the first byte of a character speaks for it.
    text = _without_surrogates(text)
    base = "R" if right_to_left else "L"
    report = str(get_display(text, base_dir=base, debug=True))
    by_byte = _LEVEL.findall(report[report.rindex("levels: [") : report.rindex("paragraphs: [")])
    return [int(level) for level, byte in zip(by_byte, text.encode(), strict=True) if byte & 0xC0 != 0x80]


def _without_surrogates(text: str) -> str:
    return text.encode(errors="replace").decode()
