"""Which old translation belongs to which text, after cards have been edited, renamed, moved or deleted."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from printkit.base.known_names import KnownNames
from printkit.source.catalogs import Catalog, Message, Translation

_TELLING = 20  # words that more cards share say nothing of which card is which
_ALIKE = 0.6


def predecessors(
    messages: Iterable[Message], catalog: Catalog, known: Collection[Message]
) -> dict[Message, Translation]:
    """For each message that has no translation of its own, one whose text has left its place. `known` have not."""
    translations = catalog.translations
    wanting = [one for one in messages if one not in translations or not translations[one].forms]
    # printkit's own words have no owner, and never change their places.
    left = [one for one in translations.values() if one.forms and one.message not in known and one.message.owner]
    return _Matcher(wanting, left, {one.owner for one in known}).matched()


def _grouped(left: Iterable[Translation], key: Callable[[Message], Hashable]) -> dict[Hashable, list[Translation]]:
    groups: dict[Hashable, list[Translation]] = {}
    for one in left:
        groups.setdefault(key(one.message), []).append(one)
    return groups


def _words(message: Message) -> Hashable:
    return message.field, message.source


def _column(message: Message) -> Hashable:
    return message.context.partition("/")[0], message.field


class _Candidates:
    """Translations that a changed text might take, of which only the likely ones are compared with it."""

    def __init__(self, translations: Sequence[Translation]) -> None:
        self.count = len(translations)
        self._by_words: dict[str, deque[Translation]] = {}
        for translation in translations:
            self._by_words.setdefault(translation.message.source, deque()).append(translation)
        self._known = KnownNames(self._by_words)

    def likely(self, source: str, taken: Collection[Message]) -> Iterator[Translation]:
        for words in self._known.shortlist(source):
            free = self._by_words[words]
            while free and free[0].message in taken:
                free.popleft()
            if free:
                yield free[0]


def _candidates(left: Iterable[Translation], key: Callable[[Message], Hashable]) -> dict[Hashable, _Candidates]:
    return {group: _Candidates(translations) for group, translations in _grouped(left, key).items()}


class _Matcher:
    def __init__(self, wanting: Sequence[Message], left: Sequence[Translation], owners: Collection[str]) -> None:
        self._wanting = wanting
        self._left = left
        self._owners = owners
        self._found: dict[Message, Translation] = {}
        self._taken: set[Message] = set()

    def matched(self) -> dict[Message, Translation]:
        by_words = _grouped(self._left, _words)
        former = self._former_names(by_words)

        def former_context(message: Message) -> str:
            return f"{former[message.owner]}/{message.field}" if message.owner in former else message.context

        by_message = {one.message: one for one in self._left}
        for message in self._wanting:
            same = by_words.get(_words(message), [])[-1:]
            self._take(
                message, by_message.get(Message(former_context(message), message.source)) or next(iter(same), None)
            )
        by_context = _candidates(self._free(), lambda message: message.context)
        wanted = Counter(map(former_context, self._unmatched()))
        for least in (0.85, _ALIKE, 0.0):  # the closest pairs choose first
            for message in self._unmatched():
                context = former_context(message)
                if least or wanted[context] == 1:
                    self._take(message, self._likest(message, by_context.get(context, _Candidates([])), least))
        by_column = _candidates((one for one in self._free() if one.message.owner not in self._owners), _column)
        in_column = Counter(map(_column, self._unmatched()))
        for message in self._unmatched():
            candidates = by_column.get(_column(message), _Candidates([]))
            is_the_only_pair = candidates.count == in_column[_column(message)] == 1
            self._take(message, self._likest(message, candidates, 0.0 if is_the_only_pair else _ALIKE))
        return self._found

    def _former_names(self, by_words: dict[Hashable, list[Translation]]) -> dict[str, str]:
        """A card that has a vanished card's words is that card."""
        votes: dict[str, Counter[str]] = {}
        for message in self._wanting:
            same = by_words.get(_words(message), ())
            for one in same if len(same) <= _TELLING else ():
                if one.message.owner not in self._owners:
                    votes.setdefault(message.owner, Counter())[one.message.owner] += len(message.source)
        return {owner: tally.most_common(1)[0][0] for owner, tally in votes.items()}

    def _free(self) -> list[Translation]:
        return [one for one in self._left if one.message not in self._taken and not one.entry.obsolete]

    def _unmatched(self) -> list[Message]:
        return [one for one in self._wanting if one not in self._found]

    def _take(self, message: Message, translation: Translation | None) -> None:
        if translation:
            self._found[message] = translation
            self._taken.add(translation.message)

    def _likest(self, message: Message, candidates: _Candidates, least: float) -> Translation | None:
        likely = candidates.likely(message.source, self._taken)
        scored = ((_likeness(message.source, old.message.source), old) for old in likely)
        score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
        return best if score >= least else None


def _likeness(one: str, other: str) -> float:
    """Short texts by their letters, and long ones by their words."""
    if max(len(one), len(other)) < 60:
        return SequenceMatcher(None, one, other).ratio()
    return SequenceMatcher(None, one.split(), other.split()).quick_ratio()
