r"""A typed \n, which is how programs and card tools put a line break into one cell."""

import re

_BREAK = re.compile(r"(\\\\n)| ?(?:\\r)?\\n")
# A drive, a file's name, or a backslash before another letter, as in C:\new, art\night.png or \nu + \pi.
_NO_BREAKS = re.compile(
    r"\b[C-H]:\\(?!n[^a-z])|\w\\n[\w-]{0,80}\.(?i:png|jpe?g|svgz?|webp|tiff?|gif|pdf|txt|csv|exe)\b|\\[a-mo-qsu-zA-Z]"
)


def with_real_breaks(text: str) -> str:
    r"""The text with each \n as a line break, unless its backslashes are plainly something else. \\n gives \n."""
    if "\\n" not in text or _NO_BREAKS.search(text):
        return text
    return _BREAK.sub(lambda found: "\\n" if found[1] else "\n", text)
