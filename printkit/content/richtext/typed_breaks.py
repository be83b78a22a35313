r"""A typed \n, which is how programs and card tools put a line break into one cell."""

import re

_BREAK = r"(?P<escaped>\\\\n)| ?(?:\\r)?\\n"
# A drive, a file's name, or a backslash before another letter, as in C:\new, art\night.png or \nu + \pi.
_NO_BREAKS = (
    r"\b[C-H]:\\(?!n[^a-z])|\w\\n[\w-]{0,80}\.(?i:png|jpe?g|svgz?|webp|tiff?|gif|pdf|txt|csv|exe)\b|\\[a-mo-qsu-zA-Z]"
)


def with_real_breaks(text: str) -> str:
    r"""Make each \n a line break, unless the text's backslashes are plainly something else. \\n gives \n."""
    if "\\n" not in text or re.search(_NO_BREAKS, text):
        return text
    return re.sub(_BREAK, _as_meant, text)


def _as_meant(typed: re.Match[str]) -> str:
    return "\\n" if typed["escaped"] else "\n"
