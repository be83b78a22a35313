"""Where a game's files name a field or a card, and whose it is: many decks may have a `text`, or a card called Dawn."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from printkit.content.model import Component
from printkit.content.records import field_key
from printkit.source.nodes import Route
from printkit.source.splicing.outline import TextSpan

Owners = frozenset[str]  # the components that a value's cards may come from
Names = Mapping[str, Owners]
Tokens = deque[re.Match[str]]

UNKNOWN: Owners = frozenset()
NO_CARD: Owners = frozenset({""})
_ALL_COMPONENTS: Owners = frozenset({"/"})
STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
LISTS = ("cards", "tokens", "rows")
_OWN_NAMES = ("card", "token", "row", "section", "sections", "group", *LISTS)
_TOKEN = re.compile(rf"{STRING}|\w+|[=!<>]=|\S")
_BRACES = re.compile(r"\{\{(.*?)\}\}|\{%(.*?)%\}", re.DOTALL)
_LOOP = re.compile(r"[-+\s]*(?:for\s+)?(\w+(?:\s*,\s*\w+)*)\s+in\b")
_PICTURED = re.compile(r"\b(?:card|table):([^/#\s)]+)(?:/[^#\n]*)?#([^)>\"\n]+)")
_EXPRESSION_KEYS = ("compute", "where", "if", "for", "check", "each", "copies", "count", "min", "max", "equals")
_NAMING_KEYS = ("sort", "columns", "unique", "per", "sum", "total", "average", "highest", "lowest", "rich")
_NAMING_FILTERS = ("sum", "total", "average", "tally", "selectattr", "rejectattr", "groupby")
_OPERATORS = ("or", "and", "not", "in", "is", "if", "else")


class Mention(NamedTuple):
    start: int
    end: int
    word: str
    owners: Owners
    # "code" is a field as an expression spells it, and "label" one in plain words. A "key" stands in square brackets,
    # and a "string" in a list that may or may not be of fields.
    kind: Literal["code", "label", "key", "string"]


def expressions_in(route: Route, text: str) -> list[tuple[int, int]]:
    """The start and the end of each."""
    if "{{" in text or "{%" in text:
        return [found.span(found.lastindex or 0) for found in _BRACES.finditer(text)]
    is_on_a_card = bool(route) and route[0] in LISTS and route[-1] != "copies"
    is_generated = len(route) == 2 and route[0] == "generate"
    return [(0, len(text))] if route and (route[-1] in _EXPRESSION_KEYS or is_generated) and not is_on_a_card else []


class MentionFinder:
    """It follows cards through loops, `let`, `with`, filters and references, without working anything out."""

    def __init__(self, components: Sequence[Component]) -> None:
        self._components = {one.name: one for one in components}
        self._decks = {field_key(one.name): frozenset({one.name}) for one in components}
        self._params: dict[str, Owners] = defaultdict(frozenset)  # of every `with` that has been read
        self._found: list[Mention] = []

    def names(self, own: Owners = UNKNOWN) -> dict[str, Owners]:
        """Those at the top of a file that belongs to, or draws, these components."""
        names = self._decks | dict.fromkeys(("game", "component", "loop", "size", "theme", "page"), NO_CARD)
        return names | {"components": _ALL_COMPONENTS} | {key: own for key in _OWN_NAMES if own or key not in names}

    def in_text(self, route: Route, text: str, names: Names) -> list[Mention]:
        self._found = []
        self._value(route, text, dict(names))
        for found in _PICTURED.finditer(text):
            for part in re.compile(r"[^,\s](?:[^,]*[^,\s])?").finditer(text, *found.span(2)):
                self._found.append(Mention(*part.span(), part[0], self._deck(found[1]), "code"))
        return self._found

    def in_tree(self, span: TextSpan, names: Names, route: Route = ()) -> Iterator[tuple[Route, list[Mention]]]:
        """For each scalar. A key that is a field's name is a mention with no length."""
        if span.kind == "scalar":
            yield route, [*self.in_text(route, span.text, names), *_named(route, span.text, names)]
            return
        inner = self._bound(span, names, route)
        for step, item in zip(span.steps(), span.items, strict=True):
            if route[-1:] == ("where",) and route[0] in ("rules", "where") and isinstance(step, str):
                yield (*route, step), [Mention(0, 0, step, names["card"], "label")]
            table = span.child("table") if step == "columns" else None
            seen = {**inner, "card": self._deck(table.text)} if table and table.kind == "scalar" else inner
            yield from self.in_tree(item, names if step == "for" else seen, (*route, step))

    def _bound(self, span: TextSpan, names: Names, route: Route) -> Names:
        def pairs(key: str) -> list[tuple[str, str]]:
            found = span.child(key)
            return [(str(at[0]) if at else "", one.text) for at, one in found.walk() if one.text] if found else []

        inner = dict(names)
        if route[:1] == ("rules",) and len(route) == 2:
            if about := UNKNOWN.union(*(self._deck(name) for _, name in pairs("in"))):
                inner |= dict.fromkeys(("card", "token", "row", "group"), about)
            inner |= {f"per {field_key(key)}": inner["card"] for _, key in pairs("per")}
        if params := span.child("params"):
            inner |= {str(key): self._params[str(key)] for key in params.steps()}
            inner |= {key: inner[key] | self._deck(default) for key, default in pairs("params") if key}
        for _, loop in pairs("for"):
            self._value(("for",), loop, inner)
        for key, text in pairs("let"):
            inner[key] = self._value((), text, inner)
        for key, text in pairs("with"):
            self._params[key] |= self._value((), text, inner) | self._deck(text)  # for components[param]
        return inner

    def _value(self, route: Route, text: str, names: dict[str, Owners]) -> Owners:
        """A loop adds its names."""
        owners = UNKNOWN
        for start, end in expressions_in(route, text):
            is_loop = route[-1:] == ("for",) or text[start:end].lstrip("-+ ").startswith("for ")
            loop = _LOOP.match(text, start, end) if is_loop else None
            tokens = deque(_TOKEN.finditer(text, loop.end() if loop else start, end))
            if loop:  # its own `if` can already use its names
                found = self._found
                self._found = []
                names |= dict.fromkeys(re.findall(r"\w+", loop[1]), self._read(tokens.copy(), names))
                self._found = found
            owners = self._read(tokens, names)
        return owners

    def _read(self, tokens: Tokens, names: Names, call: str = "", of: Owners = UNKNOWN) -> Owners:
        """Up to the closing bracket. `call` is the filter that these are the arguments of, and `of` what it filters."""
        result = subject = UNKNOWN
        before = ["", "", ""]
        is_condition = False
        while tokens and (word := (token := tokens.popleft())[0]) not in ")]}":
            after = tokens[0][0] if tokens else ""
            last = before[-1]
            is_after_value = last not in _OPERATORS and bool(re.search(r"[\w)'\"]$", last))
            if word == "[" and is_after_value:
                if after[:1] in ("'", '"') and len(after) > 1:
                    subject = self._field(tokens.popleft(), subject, "key")
                inside = self._read(tokens, names)
                subject = inside if subject == _ALL_COMPONENTS else subject
            elif word == "(" and before[-2] == "|":
                given = self._read(tokens, names, last, subject)
                subject = given if last == "map" else subject
            elif word in "([{":
                subject = self._read(tokens, names, call if call in ("fields", "stats") else "", of)
            elif word[0] in "'\"" and len(word) > 1:
                is_first = call in _NAMING_FILTERS and not last
                if is_first or call in ("fields", "stats") or before[-2:] == ["attribute", "="]:
                    subject = self._field(token, of, "code")
                elif not call and not {last, after} & {"==", "!=", "~", "if", "else"}:
                    self._field(token, names["card"], "string")
            elif last == "." and word.isidentifier():
                subject = self._field(token, subject, "code")
            elif after == "=":
                if call == "where":
                    self._field(token, of, "code")
            elif f"per {word}" in names and last != "|":
                subject = self._field(token, names[f"per {word}"], "code")
            elif word.isidentifier() and word not in _OPERATORS:
                subject = subject if last == "|" else names.get(word, UNKNOWN)
            elif word not in ".|":
                result = result if is_condition else result | subject
                subject = UNKNOWN
                is_condition = word == "if" or (is_condition and word != "else")
            before.append(")" if word in "([{" else word)
        return result if is_condition else result | subject

    def _field(self, token: re.Match[str], owners: Owners, kind: Literal["code", "key", "string"]) -> Owners:
        """Notes it, and gives the components that it leads to."""
        start, word = (token.start(), token[0]) if token[0].isidentifier() else (token.start() + 1, token[0][1:-1])
        word = word.partition(".")[0] if kind == "code" else word
        self._found.append(Mention(start, start + len(word), re.sub(r"\\(.)", r"\1", word), owners, kind))
        if owners == _ALL_COMPONENTS:
            return self._deck(word)
        having = (self._components[name].fields for name in owners if name in self._components)
        fields = [one[field_key(word)] for one in having if field_key(word) in one]
        if not fields:
            return owners if kind == "key" else UNKNOWN  # such a key is a card's name
        otherwise = UNKNOWN if any(field.compute for field in fields) else NO_CARD
        leaves = (leaf for field in fields for leaf in field.leaves())
        return UNKNOWN.union(*(self._deck(leaf.to.text) for leaf in leaves if leaf.to)) or otherwise

    def _deck(self, name: str) -> Owners:
        return self._decks.get(field_key(name), UNKNOWN)


def _named(route: Route, text: str, names: Names) -> Iterator[Mention]:
    key = next((step for step in reversed(route) if isinstance(step, str)), "")
    if key in _NAMING_KEYS and route[0] in ("rules", "sort", "rich", "sections", "with"):
        word = text.partition(".")[0]
        yield Mention(0, len(word), word, names["card"], "label")


def respelled(text: str, changes: Mapping[Mention, str]) -> str:
    for start, end, new in sorted({(one.start, one.end, new) for one, new in changes.items()}, reverse=True):
        text = text[:start] + new + text[end:]
    return text
