"""Guessing what someone's columns are, from their headers and their values."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.content.records import field_key
from printkit.source.amounts import typed_count
from printkit.source.header_words import has_word_for, plain_header, words_for
from printkit.source.nodes import Node, Scalar, Series, Table

_IDENTIFIER = re.compile(r"[a-z-]{3,}|\S*[0-9_]\S*")
SAMPLE = 500  # entries
_LONGEST_TITLE = 60


class Column(NamedTuple):
    """One field of a data file, with a sample of its values. `path` has a dot where it reaches inside an object."""

    path: str
    texts: list[str]  # those that are not empty; a list's are joined
    is_nested: bool = False  # it holds objects that have more to say than their names
    stem: str = ""  # its header, without the language that ends it
    other_parts: tuple[str, ...] = ()  # of objects that go by their names
    is_list: bool = False
    inner_texts: tuple[str, ...] = ()  # of a nested column: for each entry, the words inside that would print

    @property
    def header(self) -> str:
        """Give its header in plain small letters, with spaces between its words."""
        return plain_header(self.stem or self.path.removesuffix(".name"))

    @property
    def without_remark(self) -> str:
        """Give its header without any advice to the writer, as Question of "Question (120 letters at most)"."""
        return re.split(r" [-–—] |[(\[]", self.path)[0].strip()

    @property
    def is_lettered(self) -> bool:
        """Tell whether it has no header, and goes by its letter."""
        return re.fullmatch("column [A-Z]{1,3}", self.path) is not None

    @property
    def in_words(self) -> "Column":
        """Give it with the words inside its objects as its texts, if it is nested."""
        return self._replace(texts=list(self.inner_texts)) if self.is_nested else self

    @property
    def last_word(self) -> str:
        """Give its header's last word, before any number."""
        return self.header.rstrip("0123456789 ").rpartition(" ")[2]

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.texts)) / max(len(self.texts), 1)

    def all_match(self, pattern: str) -> bool:
        return bool(self.texts) and all(re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL) for text in self.texts)

    @property
    def is_whole_numbers(self) -> bool:
        return self.all_match("[0-9]{1,4}")

    @property
    def counts(self) -> list[str]:
        """Give its values as plain numbers, if most of them are counts."""
        return self._if_most([str(count) for count in map(typed_count, self.texts) if count is not None])

    @property
    def picture_names(self) -> list[str]:
        """Give those of its values that name a picture's file, if most do."""
        return self._if_most([text for text in self.texts if _names_a_picture(text)])

    def _if_most(self, texts: list[str]) -> list[str]:
        return texts if 2 * len(texts) > len(self.texts) else []

    @property
    def is_aside(self) -> bool:
        """Tell whether it is for a program, and not for the card."""
        if self.header == "key" and self._holds_identifiers:
            return True
        if self.header in words_for("doubtful.ids") and self.reads_as_words:
            return False
        last_word = self.header.rpartition(" ")[2]
        is_named_so = last_word in words_for("ids") or self.header in words_for("whole_ids")
        is_wordless = self.is_nested and not self.inner_texts
        return is_wordless or is_named_so or self.all_match(r"(?:https?://|/api/)\S+")

    @property
    def reads_as_words(self) -> bool:
        """Tell whether most of its values are names or phrases as people write them, and not a program's tokens."""
        return bool(self._if_most(list(filter(_is_as_people_write, self.texts))))

    @property
    def _holds_identifiers(self) -> bool:
        """Tell whether its values are like fire-bolt and c001, and not like Red or C minor."""
        return len(set(self.texts)) == len(self.texts) and all(map(_IDENTIFIER.fullmatch, self.texts))

    @property
    def mostly_asks(self) -> bool:
        return bool(self._if_most([text for text in self.texts if text.rstrip().endswith(("?", "؟", "？"))]))

    def is_filled(self, count: int) -> bool:
        """Tell whether each of so many entries has a value."""
        return len(self.texts) >= min(count, SAMPLE)

    def rank_as(self, role: str) -> int | None:
        """Say how far down a role's headers its own is, or give None if it is not among them."""
        ranks = words_for(role)
        for form in _shorter_forms(self.header):
            if form in ranks:
                return ranks[form]
        return None

    @property
    def may_be_copies(self) -> bool:
        has_the_word = has_word_for("copies_among_words", self.header) and self.rank_as("copies") is None
        return (self.header in words_for("perhaps_copies") or has_the_word) and self.is_whole_numbers


@lru_cache(maxsize=4096)
def _shorter_forms(header: str) -> tuple[str, ...]:
    """Give a header, then that without a word such as "card" before it, and then without one such as "text" after."""
    shorter = re.sub(r"^(?:number|no|amount) (?=in |per |to )", "", header)
    if shorter == header:
        starts = filter(header.startswith, words_for("before_a_role"))
        shorter = header.removeprefix(max(starts, key=len, default="")).lstrip()
    ends = filter(shorter.endswith, words_for("after_a_role"))
    return header, shorter, shorter.removesuffix(max(ends, key=len, default="")).rstrip()


def columns_of(entries: Series) -> list[Column]:
    """List a file's columns in its own order, each with a sample of its values."""
    keys: dict[str, Node] = {}
    for entry in entries.items:
        if isinstance(entry, Table):
            keys |= entry.values
    order = [key for key in entries.columns if key in keys]
    order += [key for key in keys if key not in entries.columns]
    sample = [entry for entry in entries.items[:SAMPLE] if isinstance(entry, Table)]
    return [_column(key, _values_under(key, sample)) for key in order]


def _values_under(key: str, entries: Sequence[Table]) -> list[Node]:
    return [entry.values[key] for entry in entries if key in entry.values]


def column_in(entries: Sequence[Table], key: str, header: str) -> Column:
    """Give one field of entries whose keys have been made uniform. Its path is its key."""
    nodes = _values_under(key, entries[:SAMPLE])
    return _column(key, nodes)._replace(path=key, stem=header)


def parts_in(entries: Sequence[Table], key: str) -> list[Column]:
    """List the parts of the objects in one field, however deep. Each has a path such as stats.note."""
    found: dict[str, Column] = {}
    waiting = [(key, entry.values[key]) for entry in entries if isinstance(entry.values.get(key), Series | Table)]
    while waiting:
        path, node = waiting.pop()
        if isinstance(node, Series):
            waiting += [(path, item) for item in node.items]
        elif isinstance(node, Table):
            for name, part in node.values.items():
                inner = f"{path}.{field_key(name)}"
                column = found.setdefault(inner, Column(inner, [], stem=name))
                if not isinstance(part, Scalar):
                    waiting.append((inner, part))
                elif part.text:
                    column.texts.append(part.text)
    return list(found.values())


def _column(key: str, nodes: Sequence[Node]) -> Column:
    """Gather a column's texts. A list's are joined, and objects are left to `_column_of_objects`."""
    texts = []
    is_list = False
    for node in nodes:
        items: Sequence[Node] = (node,)
        if isinstance(node, Series):
            items = node.items
            is_list = True
        words = [item.text for item in items if isinstance(item, Scalar)]
        if len(words) < len(items):
            return _column_of_objects(key, nodes)
        if text := "\n".join(words):
            texts.append(text)
    return Column(key, texts, is_list=is_list)


def _column_of_objects(key: str, nodes: Sequence[Node]) -> Column:
    """Objects go by their names, if they say no more or only stand for a set or a category. Others are nested."""
    from printkit.content.nested.parts import names_and_other_parts, prints_as_one_text, words_in

    is_list = any(isinstance(node, Series) for node in nodes)
    if named := names_and_other_parts(key, nodes):
        return Column(f"{key}.{named.key}", named.texts, stem=key, other_parts=named.others, is_list=is_list)
    inner_texts = tuple(filter(None, (" ".join(words_in(node)) for node in nodes)))
    texts = list(inner_texts) if prints_as_one_text(key, nodes) else []
    return Column(key, texts, is_nested=True, is_list=is_list, inner_texts=inner_texts)


def roles_by_header(columns: Sequence[Column]) -> dict[str, Column]:
    roles: dict[str, Column] = {}
    for role in ("flavor", "name", "text", "type", "cost", "image", "icon", "color", "copies"):
        suited = [column for column in columns if column not in roles.values() and suits(column, role)]
        if best := best_named(suited, role):
            roles[role] = best
    return roles


def best_named(columns: Sequence[Column], role: str) -> Column | None:
    """Find the column whose header is the likeliest for a role, if any header is one of that role's."""
    ranked = []
    for index, column in enumerate(columns):
        rank = column.rank_as(role)
        if rank is not None:
            ranked.append((rank, index))
    if not ranked:
        return None
    _, index = min(ranked)
    return columns[index]


def guessed_roles(columns: Sequence[Column], count: int) -> dict[str, Column]:
    """Give columns roles by their headers, and then by their values. `count` is of the entries."""
    roles = roles_by_header(columns)
    count = min(count, SAMPLE)

    def free() -> list[Column]:
        return [column for column in columns if column not in roles.values() and not column.is_aside and column.texts]

    if pictures := [column for column in free() if suits(column, "image")]:
        roles.setdefault("image", pictures[0])
    if titles := [column for column in free() if _is_like_titles(column, count)]:
        roles.setdefault("name", titles[0])
    longest = max(free(), key=lambda column: column.mean_length, default=None)
    if longest and longest.mean_length > 20:
        roles.setdefault("text", longest)
    return roles


def _is_like_titles(column: Column, count: int) -> bool:
    """Tell whether its values are short words, and mostly differ."""
    return suits(column, "name") and column.mean_length < 30 and len(set(column.texts)) > 0.7 * count


def _is_as_people_write(text: str) -> bool:
    if re.search(r"[_=/\\]", text):
        return False
    return not text.isascii() or bool(re.match(r"[A-Z][a-z]{2,}\b(?![-.]\w)|[a-z]+ [a-z]", text))


def _names_a_picture(text: str) -> bool:
    return text.lower().endswith(PICTURE_SUFFIXES) and "://" not in text


def suits(column: Column, role: str) -> bool:
    from printkit.art.icons import IconSet
    from printkit.base.color import css_color

    if not column.texts:
        return False
    if role == "name":
        return column.mean_length <= _LONGEST_TITLE and any(map(str.isalpha, "".join(column.texts)))
    if role == "image":
        return all(map(_names_a_picture, column.texts))
    if role == "icon":
        return all(text.lower() in IconSet() for text in column.texts)
    if role == "color":
        return all(len(text) < 30 and css_color(text.lower()) for text in set(column.texts))
    if role == "copies":
        return column.is_whole_numbers
    if role == "cost":
        return column.mean_length <= 20
    return True
