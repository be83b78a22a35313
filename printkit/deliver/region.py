"""The paper that is usual where the user lives."""

import os
import re
import sys

from printkit.base.sizes import PAPER_SIZES, Size

_LETTER_REGIONS = ("US", "CA", "MX", "PR", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "SV", "VE")
_LONGEST_WINDOWS_LOCALE = 85


def local_paper() -> Size:
    """Choose Letter or A4. The system is asked ahead of LANG, which editors set from the language of their menus."""
    if chosen := os.environ.get("LC_ALL") or os.environ.get("LC_PAPER"):
        region = _region(chosen)
    else:
        region = _region(_system_locale()) or _region(os.environ.get("LANG", ""))
    if region and region not in _LETTER_REGIONS:
        return PAPER_SIZES["a4"]
    return PAPER_SIZES["letter"]


def _region(locale: str) -> str | None:
    """Find the country in a locale's name. macOS writes American English in Germany as en_US@rg=dezzzz."""
    found = re.search(r"[@;]rg=([a-z]{2})", locale) or re.search(r"[_-]([A-Z]{2})(?![A-Za-z0-9])", locale)
    if found is None:
        return None
    return found[1].upper()


def _system_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_LOCALE)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        import subprocess

        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    return ""
