"""Jekyll's Liquid, worked out as far as a book needs it."""

import re
from collections.abc import Callable, Iterator, Mapping

from printkit.base.hints import Hint
from printkit.base.limits import MOST_MARKDOWN
from printkit.base.problems import Fault
from printkit.content.markdown.programs.front_matter import front_matter
from printkit.content.markdown.programs.rewriting import Rewrite, Unprintable, outside_code
from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.wording import quoted

# It gives the text of a file beside the book, or None if there is none that may be read.
NeighbourReader = Callable[[str], str | None]

_RAW = r"\{%-? *(?P<end>end)?raw *-?%\}"
_INCLUDE = r"\{%-? *include(?P<relative>_relative)? +(?P<name>[^\s{}%]+)(?P<given>[^{}]{0,4000}?)-?%\}"
_GIVEN = r"""([\w-]{1,40}) *= *(?:"([^"]*)"|'([^']*)'|(\S+))"""
_LITERAL = r""""([^"]*)"|'([^']*)'"""
_ADDRESSES = ("site.baseurl", "site.url", "site.github.url", "site.github.baseurl", "page.url", "page.dir")
_CHANGES: dict[str, Callable[[str], str]] = {"upcase": str.upper, "downcase": str.lower, "capitalize": str.capitalize}
_HARMLESS_FILTERS = ("relative_url", "absolute_url", "prepend", "escape", "markdownify", "strip", "default")
_JEKYLLS_NAMES = ("site", "page", "include", "layout", "paginator", "jekyll", "forloop", "content")
_LIQUIDS_OWN = r"_url\b|\| *\w+ *:|\bcontains\b"  # its filters and its test
_FIRST_OF_A_NAME = r"""(?<![\w.'"-])[^\W\d]\w*"""
_NAMING = r"(?:assign|capture|for|tablerow|increment|decrement) +(\w+)"
_TYPE_IT = "printkit does not run Jekyll, so type the words in its place"
_NO_LOOPS = "printkit runs none of Jekyll's loops or conditions, so type the words that they would give"
_FIND_INCLUDES = Hint(
    "if _includes is in a folder above, and you trust this book, name that folder with --allow; or type its words here",
    on_page="put it in a folder _includes beside the book, or type its words here",
)


class _Growth:
    """Counts the characters that Liquid adds to a text."""

    def __init__(self) -> None:
        self._length = 0

    def counted(self, words: str) -> str:
        self._length += len(words)
        if self._length > MOST_MARKDOWN:
            raise Fault(f"with what it includes, this file has more than {MOST_MARKDOWN:,} characters")
        return words


class Includes:
    """Puts in the files that {% include %} names."""

    def __init__(self, read: NeighbourReader) -> None:
        self._read = read
        self._growth = _Growth()

    def rewrites(self, text: str) -> Iterator[Rewrite]:
        for tag in outside_code(_INCLUDE, text):
            given = {key: "".join(values) for key, *values in re.findall(_GIVEN, tag["given"])}
            included = self._included(tag, given)
            if included is None:
                message = f"{quoted(tag['name'])} is not beside this book, so what it includes is left out"
                yield Rewrite(*tag.span(), _stand_in(given), Unprintable(message, _FIND_INCLUDES))
                continue
            yield Rewrite(*tag.span(), included)

    def _included(self, tag: re.Match[str], given: Mapping[str, str]) -> str | None:
        name = tag["name"].strip("\"'")
        if re.fullmatch(r"(?:.*/)?toc(?:\.\w+)?", name):
            return "[TOC]"
        if not tag["relative"]:
            name = f"_includes/{name}"
        text = self._read(name)
        if text is None:
            return _picture(given)
        text = self._growth.counted(text)[front_matter(text).length :].strip("\n")
        return re.sub(
            r"\{\{ *include\.([\w-]+)[^{}]{0,80}\}\}", lambda value: self._growth.counted(given.get(value[1], "")), text
        )


def _picture(given: Mapping[str, str]) -> str | None:
    """Write the picture that an include of a theme's shows, if it is given one."""
    for value in given.values():
        if re.search(r"\.(?i:png|jpe?g|svg|webp|gif)$", value):
            return f"![{given.get('caption') or given.get('description', '')}](<{value}>)"
    return None


def _stand_in(given: Mapping[str, str]) -> str:
    """Give the words that were meant for a missing include."""
    return " ".join(given[key] for key in ("title", "content", "text") if key in given)


def raw_stretches(text: str) -> Iterator[Rewrite]:
    """Take away {% raw %} and its end, and escape the braces between them."""
    start = None
    for tag in re.finditer(_RAW, text):
        if start is not None:
            for braces in outside_code(r"\{[{%]|\}\}", text[start : tag.start()]):
                yield Rewrite(start + braces.start(), start + braces.end(), "\\" + "\\".join(braces[0]))
        start = None if tag["end"] else tag.end()
        yield Rewrite(*tag.span())


class Liquid:
    def __init__(self, settings: Mapping[str, str], read: NeighbourReader, is_in_a_game: bool) -> None:
        self._is_in_a_game = is_in_a_game
        self._names = set(_JEKYLLS_NAMES)  # with those that its Liquid has brought in
        self._open_blocks: list[bool] = []  # whether each "if" and "for" is Liquid's
        self._growth = _Growth()
        self._values = dict.fromkeys(_ADDRESSES, "")
        site = front_matter(f"---\n{(read('_config.yml') or '').strip()}\n---\n")
        for key, value in site.settings.items():
            self._values.setdefault(f"site.{key}", value)
        for key, value in settings.items():
            self._values[f"page.{key}"] = value

    def rewrites(self, text: str) -> Iterator[Rewrite]:
        for found in outside_code(rf"\\\{{|(?P<tag>{EXPRESSION.pattern})", text):
            if not found["tag"]:
                continue
            inside = found["tag"][2:-2].strip("- \n")
            if self._is_in_a_game and not self._is_liquid(inside, is_a_statement=found["tag"].startswith("{%")):
                continue
            if found["tag"].startswith("{{"):
                words = self._output(inside)
                hint = _TYPE_IT
            else:
                words = self._statement(inside)
                hint = _NO_LOOPS
            if words is None:
                omission = Unprintable(f"{quoted(found['tag'])} cannot be worked out, and is left out", hint)
                yield Rewrite(*found.span(), omission=omission)
            else:
                yield Rewrite(*found.span(), words)

    def _is_liquid(self, inside: str, is_a_statement: bool) -> bool:
        """Tell Liquid from a game's own expressions, which may stand in the same book."""
        words = re.sub(_LITERAL, "", inside)
        is_liquid = not self._names.isdisjoint(re.findall(_FIRST_OF_A_NAME, words))
        is_liquid = is_liquid or re.search(_LIQUIDS_OWN, words) is not None
        if not is_a_statement:
            return is_liquid
        keyword, _, _ = inside.partition(" ")
        if keyword in ("if", "for"):
            self._open_blocks.append(is_liquid)
        elif keyword in ("else", "elif") and self._open_blocks:
            is_liquid = self._open_blocks[-1]
        elif keyword in ("endif", "endfor") and self._open_blocks:
            is_liquid = self._open_blocks.pop()
        else:
            is_liquid = True
        if is_liquid and (named := re.match(_NAMING, inside)):
            self._names.add(named[1])
        return is_liquid

    def _output(self, inside: str) -> str | None:
        first, *filters = inside.split("|")
        value = self._value(first)
        if value is None:
            return None
        for typed in filters:
            name, _, argument = typed.strip().partition(":")
            if name in _CHANGES:
                value = _CHANGES[name](value)
            elif name == "append":
                value += self._value(argument) or ""
            elif name == "prepend":
                value = (self._value(argument) or "") + value
            elif name not in _HARMLESS_FILTERS:
                return None
        return value

    def _value(self, typed: str) -> str | None:
        if literal := re.fullmatch(_LITERAL, typed.strip()):
            return literal[1] or literal[2] or ""
        value = self._values.get(typed.strip())
        return value and self._growth.counted(value)

    def _statement(self, inside: str) -> str | None:
        name, _, rest = inside.partition(" ")
        if name in ("link", "post_url"):
            return rest.strip().replace(" ", "%20")
        if name in ("highlight", "endhighlight"):
            return "```"
        if name == "assign":
            variable, _, typed = rest.partition("=")
            value = self._output(typed)
            if value is not None:
                self._values[variable.strip()] = value
            return ""
        return None
