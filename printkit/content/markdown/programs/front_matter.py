"""The settings that a file opens with: YAML, Hugo's TOML, Pandoc's title block, or Homebrewery's fences."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin

from printkit.base.places import SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Node, Scalar, Series, Table

PRINTED_SETTINGS = ("title", "subtitle", "author", "authors", "abstract")

_LONGEST = 50_000  # characters
_KEY = r"^([\w.-]+(?: [\w-]+){0,2}) ?:(?!//)"
_KNOWN_KEY = r"(?m)^(?:title|author|layout|date|tags|aliases|draft|publish|published):"  # which no ornaments enclose
_ODD_KEY = r"[^:]{1,80}:(?: |$)"
_TOML = r"\n*\+\+\+ *\n((?:.*\n)*?)\+\+\+ *\n"
_LINE_OF_A_VALUE = r"[ \t#\]}]|- |$"
_TITLE_BLOCK = r"(?:%(?: .*)?\n(?: +\S.*\n)*){1,3}"
_FENCE = r"\n*```(metadata|css) *\n((?:.*\n)*?)```+ *\n"


class FrontMatter(NamedTuple):
    length: int  # in characters
    settings: dict[str, str]  # each as words


def front_matter(text: str) -> FrontMatter:
    head = text[:_LONGEST]
    if head.lstrip("\n").startswith("---"):
        return _between_dashes(head)
    if toml := re.match(_TOML, head):
        return _between_pluses(toml)
    if head.startswith("% "):
        return _title_block(head)
    return _fences(text)


def _between_dashes(head: str) -> FrontMatter:
    blank_lines = len(head) - len(head.lstrip("\n"))
    first, *_ = MarkdownIt("zero").use(front_matter_plugin).parse(head[blank_lines:])
    if first.type != "front_matter" or not first.map or not _are_settings(first.content):
        return FrontMatter(0, {})
    lines = head.split("\n")[: blank_lines + first.map[1]]
    return FrontMatter(len("\n".join(lines)) + 1, _settings(first.content))


def _are_settings(text: str) -> bool:
    """Tell settings from words that only stand between two ornamental lines."""
    if re.search(_KNOWN_KEY, text):
        return all(re.match(f"{_KEY}|{_ODD_KEY}|{_LINE_OF_A_VALUE}", line) for line in text.split("\n"))
    lines = [line for line in text.split("\n") if not line.startswith("# ")]
    if text.strip() and not (lines and re.match(_KEY, lines[0])):
        return False
    return all(re.match(f"{_KEY}|{_LINE_OF_A_VALUE}", line) for line in lines)


def _between_pluses(toml: re.Match[str]) -> FrontMatter:
    """Read TOML's plain settings, which are those above its first table."""
    plain, _, _ = f"\n{toml[1]}".partition("\n[")
    settings = {key.lower(): _value(typed) for key, typed in re.findall(r"(?m)^([\w-]+) *=(.*)", plain)}
    if not settings:  # so the pluses are ornaments
        return FrontMatter(0, {})
    return FrontMatter(toml.end(), settings)


def _title_block(head: str) -> FrontMatter:
    block = re.match(_TITLE_BLOCK, head)
    if not block:
        return FrontMatter(0, {})
    fields = re.split(r"(?m)^%", block[0])[1:]
    settings = {}
    for key, field in zip(("title", "author", "date"), fields, strict=False):
        if key == "author":
            field = ", ".join(name.strip() for name in re.split("[;\n]", field.strip()))
        settings[key] = " ".join(field.split())
    return FrontMatter(block.end(), settings)


def _fences(text: str) -> FrontMatter:
    length = 0
    settings: dict[str, str] = {}
    while fence := re.compile(_FENCE).match(text, length):
        length = fence.end()
        if fence[1] == "metadata":
            settings = _settings(fence[2][:_LONGEST])
    return FrontMatter(length, settings)


def _settings(yaml: str) -> dict[str, str]:
    """Read each key by itself, so that a slip in one that printkit has no use for costs nothing."""
    _, *parts = re.split(_KEY, yaml, flags=re.MULTILINE)
    settings = {}
    for key, typed in zip(parts[::2], parts[1::2], strict=True):
        settings[key.lower()] = _value(typed)
    return settings


def _value(typed: str) -> str:
    problems = Problems()
    try:
        table = parse_yaml(SourceFile("", f"key: {typed.lstrip(' ')}".split("\n")), problems)
    except (Fault, AlreadyReported):
        return " ".join(typed.split())
    if problems.has_errors or not isinstance(table, Table):
        return " ".join(typed.split())
    return " ".join(_words(table.values.get("key")).split())


def _words(node: Node | None) -> str:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Series):
        return ", ".join(map(_words, node.items))
    if isinstance(node, Table):
        return _words(node.values.get("name"))
    return ""
