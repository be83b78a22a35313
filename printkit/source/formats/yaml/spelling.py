"""How to write a value in YAML so that it reads back as it was typed."""

import re
import textwrap
from functools import lru_cache

from printkit.base.places import SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Plain, plain
from printkit.source.splicing.spelling import UNPRINTABLE, Speller, TextBlock

_SIMPLE_KEY = re.compile(r"\w(?:[\w .'/-]*\w)?")
_FOLDED_WIDTH = 100


class YamlSpeller(Speller):
    def scalar(self, text: str, in_brackets: bool, old_style: str) -> str:
        if text and old_style != '"' and "\n" not in text and self._needs_no_escapes(text):
            spelled = text
            if old_style == "'":
                spelled = "'" + text.replace("'", "''") + "'"
            if _reads_back(spelled, text, in_brackets):
                return spelled
        return self.in_double_quotes(text)

    def key(self, key: str) -> str:
        if _SIMPLE_KEY.fullmatch(key) and self.can_hold(key):
            return key
        return self.in_double_quotes(key)

    def block(self, value: Plain, indent: int, old_style: str = "") -> TextBlock | None:
        if not isinstance(value, str) or not value.strip() or not self._needs_no_escapes(value):
            return None
        if old_style not in ("|", ">") and ("\n" not in value or old_style == '"'):
            return None
        lines = value.removesuffix("\n").split("\n")
        ending = "" if value.endswith("\n") else "-"
        ways = [("|" + ending, lines)]
        if old_style == ">":
            ways.insert(0, (">" + ending, _folded(lines)))
        for heading, typed_lines in ways:
            if _reads_back(heading + _indented(typed_lines, 4), value, False):
                return TextBlock(heading, _indented(typed_lines, indent))
        return None

    def escape(self, letter: str) -> str:
        if ord(letter) < 0x10000:
            return f"\\u{ord(letter):04X}"
        return f"\\U{ord(letter):08X}"

    def _needs_no_escapes(self, text: str) -> bool:
        return not self.is_cautious and not UNPRINTABLE.search(text) and self.can_hold(text)


@lru_cache(maxsize=4096)
def _reads_back(spelled: str, text: str, in_brackets: bool) -> bool:
    """Say whether a build would read this spelling as that text, and would have nothing to report."""
    if in_brackets:
        sample = f"key: {{key: {spelled}, next: 1}}"
    else:
        sample = f"key:\n  key: {spelled}\n  next: 1"
    problems = Problems()
    try:
        node = parse_yaml(SourceFile("", sample.split("\n")), problems)
    except (Fault, AlreadyReported):
        return False
    return not problems.reports and plain(node) == {"key": {"key": text, "next": "1"}}


def _folded(paragraphs: list[str]) -> list[str]:
    """Wrap each paragraph, with a blank line between them."""
    lines: list[str] = []
    for paragraph in paragraphs:
        lines += textwrap.wrap(paragraph, _FOLDED_WIDTH, break_long_words=False, break_on_hyphens=False)
        lines.append("")
    return lines[:-1]


def _indented(lines: list[str], indent: int) -> str:
    text = ""
    for line in lines:
        text += "\n"
        if line:
            text += " " * indent + line
    return text
