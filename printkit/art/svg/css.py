"""An SVG's CSS. tinycss2 reads it and cssselect2 matches it; here their work is counted against the file's limit."""

import re
import string
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from xml.etree import ElementTree

import cssselect2
import tinycss2

from printkit.art.svg.document import SvgDocument, SvgElement
from printkit.base.limits import MOST_VALUES

# Tags, classes, ids and nesting. Selectors that look at siblings take work that cannot be counted.
_SUPPORTED_SELECTOR = re.compile(r"[\w\s.#*>-]{1,2000}")
_LONGEST_CHAIN = 32
_STEPS_A_SELECTOR = 20
_LETTERS_AND_DIGITS = (string.ascii_letters + string.digits).encode()


class _Declarations(NamedTuple):
    normal: dict[str, str]
    important: dict[str, str]


class StyleSheet:
    """What a file's <style> elements and `style` attributes say of the given properties."""

    def __init__(self, document: SvgDocument, properties: Container[str]) -> None:
        self._document = document
        self._properties = properties
        self._matcher = cssselect2.Matcher()
        self._inline: dict[str, _Declarations] = {}  # editors repeat one long style on many elements
        css = "".join(document.css)
        with self._reading(css):
            for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
                self._add_rule(rule)
        self._wrappers = _wrappers(document) if css else {}

    def declared_for(self, element: SvgElement) -> dict[str, str]:
        """Return the winning value of each property."""
        layers: list[_Declarations] = []
        if element in self._wrappers:
            layers = [declarations for *_, declarations in self._matcher.match(self._wrappers[element])]
        if style := element.attributes.get("style"):
            if style not in self._inline:
                with self._reading(style):
                    self._inline[style] = self._declarations(style)
            layers.append(self._inline[style])
        winning: dict[str, str] = {}
        for layer in layers:
            winning |= layer.normal
        for layer in layers:
            winning |= layer.important
        return winning

    @contextmanager
    def _reading(self, css: str) -> Iterator[None]:
        # Spaces and punctuation tell how many tokens there will be. Length does not: a font may be embedded.
        tokens = len(css.encode().translate(None, _LETTERS_AND_DIGITS))
        if tokens > MOST_VALUES:
            raise self._document.too_intricate()
        self._document.spend(tokens // 2)
        try:
            yield
        except (RecursionError, ValueError) as error:  # brackets by the hundred, or digits by the thousand
            raise self._document.too_intricate() from error

    def _add_rule(self, rule: Any) -> None:
        if rule.type == "at-rule":
            heading = f"@{rule.at_keyword}{_as_written(rule.prelude)}".strip()
            not_for_print = rule.lower_at_keyword == "font-face" or "prefers-color-scheme" in heading
            if rule.lower_at_keyword == "import":
                self._document.skip("styles from another file")
            elif rule.content is not None and not not_for_print:
                self._document.skip(f'the styles under "{heading[:40]}"')
        elif rule.type == "qualified-rule":
            declarations = self._declarations(rule.content)
            if not (declarations.normal or declarations.important):
                return
            # A stray semicolon after the rule before is forgiven.
            for selector in _as_written(rule.prelude).rpartition(";")[2].split(","):
                self._add_selector(selector.strip(), declarations)

    def _add_selector(self, text: str, declarations: _Declarations) -> None:
        self._document.spend(_STEPS_A_SELECTOR + len(text) // 8)
        selector = _compiled(text)
        if selector is None:
            self._document.skip(f'the styles for "{text[:40]}"')
            return
        test = selector.test

        def counted_test(wrapper: object) -> object:
            self._document.spend(1)
            return test(wrapper)

        selector.test = counted_test
        self._matcher.add_selector(selector, declarations)

    def _declarations(self, block: str | list[Any]) -> _Declarations:
        found = _Declarations({}, {})
        for part in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
            if part.type == "declaration" and part.lower_name in self._properties:
                values = found.important if part.important else found.normal
                values[part.lower_name] = _as_written(part.value).strip()
            elif part.type in ("qualified-rule", "at-rule"):
                self._document.skip("styles nested inside other styles")
        return found


def _as_written(tokens: list[Any]) -> str:
    """Write tokens back without the empty comment that tinycss2 puts between two that touch, as in translate(5-5)."""
    return str(tinycss2.serialize(tokens)).replace("/**/", "")


def _compiled(text: str) -> Any | None:
    if not _SUPPORTED_SELECTOR.fullmatch(text) or len(text.replace(">", " > ").split()) > _LONGEST_CHAIN:
        return None
    escaped = re.sub(r"([.#]-?)([0-9])", r"\1\\3\2 ", text)  # CSS wants a name's leading digit escaped
    try:
        return cssselect2.compile_selector_list(escaped)[0]
    except cssselect2.SelectorError:
        return None


def _wrappers(document: SvgDocument) -> dict[SvgElement, Any]:
    """Copy each element into the form that cssselect2 matches."""
    originals: dict[ElementTree.Element, SvgElement] = {}

    def copied(element: SvgElement) -> ElementTree.Element:
        copy = ElementTree.Element(element.tag, element.attributes)
        copy.extend([copied(child) for child in element.children])
        originals[copy] = element
        return copy

    class CountedWrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
        @property
        def ancestors(self) -> Iterator[Any]:
            """Yield them nearest first, and count each. A selector such as "a g g g g" tries every way up."""
            ancestor = self
            while ancestor := ancestor.parent:
                document.spend(1)
                yield ancestor

    root = CountedWrapper.from_xml_root(copied(document.root))
    return {originals[wrapper.etree_element]: wrapper for wrapper in root.iter_subtree()}
