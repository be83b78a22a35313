"""Lists of attributes, as kramdown, Pandoc and Homebrewery write them, and as HTML's tags have them.

The attrs plug-in reads none of {: .note}, {width=50%}, {width:80px} or the ids that Google Docs writes.
"""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from typing import NamedTuple

_VALUE = r"""(?:"[^"\n]{0,400}"|'[^'\n]{0,400}'|[^\s"'{}]{1,400}+)"""
_ATTRIBUTE = rf"(?:[.#][^\s{{}}]{{1,200}}+|[\w-]{{1,40}}={_VALUE}|-)"
_PANDOC = rf"\{{ ?{_ATTRIBUTE}(?:,? +{_ATTRIBUTE}){{0,20}} ?\}}"
_KRAMDOWN = r"\{:(?!:)[^{}\n]{0,400}\}"
_PART = rf"(?P<key>[\w-]+) ?= ?(?P<value>{_VALUE})|#(?P<id>\S+)|\.?(?P<classes>\S+)"
_BREWED_PART = r"""(?:[\w#%=:;.()+*/-]|"[^"\n{}]{0,400}"){1,400}+"""
_HIDING_CLASSES = ("hidden", "content-hidden", "d-none", "d-print-none", "no-print", "noprint", "sr-only")
_CONDITION = r"when-|unless-|d-(?:sm|md|lg|xl|print)-(?!none)|(?:sm|md|lg|xl|print):"  # under which it shows

ATTRIBUTE_LIST = f"(?:{_PANDOC}|{_KRAMDOWN})"
BREWED_ATTRIBUTES = rf"{_BREWED_PART}(?:,{_BREWED_PART}){{0,40}},?"


def listed_attributes(typed: str) -> dict[str, str]:
    """Read {#id .class key=value}, or {: the same}. A bare word is a class."""
    attributes = {}
    classes: list[str] = []
    for part in re.finditer(_PART, typed.strip("{:} ")):
        if part["key"]:
            attributes[part["key"].lower()] = part["value"].rstrip(",").strip("\"'")
        elif part["id"]:
            attributes["id"] = part["id"]
        else:
            classes += part["classes"].split(".")
    if classes:
        attributes["class"] = " ".join([*classes, *attributes.get("class", "").split()])
    return attributes


def brewed_attributes(typed: str) -> dict[str, str]:
    """Read Homebrewery's note,wide,#id,width:80px."""
    attributes = {}
    classes = []
    styles = []
    for part in re.findall(_BREWED_PART, typed):
        if part.startswith("#"):
            attributes["id"] = part[1:]
        elif ":" in part:
            styles.append(part.replace('"', ""))
        else:
            classes.append(part)
    return attributes | {"class": " ".join(classes), "style": ";".join(styles)}


def classes_in(attributes: Mapping[str, object]) -> set[str]:
    return set(str(attributes.get("class", "")).lower().split())


def styles_in(attributes: Mapping[str, object]) -> dict[str, str]:
    styles = {}
    for declaration in str(attributes.get("style", "")).split(";"):
        name, _, value = declaration.lower().partition(":")
        styles[name.strip()] = value.removesuffix("!important").strip()
    return styles


def is_for_no_reader(attributes: Mapping[str, object]) -> bool:
    """Tell whether an element is hidden, or is kept off paper by a class that many sites have."""
    if "hidden" in attributes or styles_in(attributes).get("display") == "none":
        return True
    classes = classes_in(attributes)
    if classes.isdisjoint(_HIDING_CLASSES):
        return False
    return not any(re.match(_CONDITION, name) for name in (*attributes, *classes))


def picture_attributes(attributes: Mapping[str, str]) -> dict[str, str]:
    """Give a picture's width, height, side and class, however they were written."""
    styles = styles_in(attributes)
    placing = {}
    for key in ("width", "height"):
        value = styles.get(key) or attributes.get(key, "")
        limit = styles.get(f"max-{key}", "")
        if value in ("", "auto") and not limit.endswith("%"):
            value = limit
        if value not in ("", "auto"):
            placing[key] = value
    names = " ".join([attributes.get("align", ""), styles.get("float", ""), attributes.get("class", "")])
    if side := re.search(r"(?:\b|align|wrap)(left|right|center)\b", names.lower()):
        placing["align"] = side[1]
    if styles.get("position") == "absolute":
        placing["position"] = "absolute"
    if attributes.get("class"):
        placing["class"] = attributes["class"]
    return placing


class ParsedTag(NamedTuple):
    name: str  # in small letters
    attributes: dict[str, str]
    is_end: bool = False
    is_whole: bool = False  # as <div/> is


class _TagParser(HTMLParser):
    tag = ParsedTag("", {})

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tag = ParsedTag(tag, {key: value or "" for key, value in attrs})

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self.tag = self.tag._replace(is_whole=True)

    def handle_endtag(self, tag: str) -> None:
        self.tag = ParsedTag(tag, {}, is_end=True)


def parse_tag(typed: str) -> ParsedTag:
    """Read one tag. A comment, or anything else that is no tag, has no name."""
    parser = _TagParser()
    if not typed.startswith(("<!", "<?")):
        parser.feed(typed)
    return parser.tag
