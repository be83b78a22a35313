"""Which old translation belongs to which text, after cards have been edited, renamed, moved or deleted."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import filterfalse

from printkit.base.known_names import KnownNames
from printkit.source.catalogs import Catalog, Message, Translation

_TELLING = 20  # words that more cards share say nothing of which card is which
_ALIKE = 0.6


def predecessors(
    messages: Iterable[Message], catalog: Catalog, known: Collection[Message], owners: Collection[str]
) -> dict[Message, Translation]:
    """Find, for each message that has no translation, one whose text has left its place.

    The `known` messages, and their `owners`, are still in the game.
    """
    translations = catalog.translations
    wanting = [message for message in messages if message not in translations or not translations[message].forms]
    gone = filterfalse(known.__contains__, translations)
    # printkit's own words have no owner, and never change their places.
    left = [translations[message] for message in gone if translations[message].forms and message.owner]
    if not (wanting and left):
        return {}
    return _Matcher(wanting, left, owners).matched()


def _grouped(left: Iterable[Translation], key: Callable[[Message], Hashable]) -> dict[Hashable, list[Translation]]:
    groups: dict[Hashable, list[Translation]] = {}
    for old in left:
        groups.setdefault(key(old.message), []).append(old)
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
        self._by_words = _grouped(left, _words)
        self._former = self._former_names()

    def matched(self) -> dict[Message, Translation]:
        self._match_same_words()
        self._match_within_cards()
        self._match_within_columns()
        return self._found

    def _match_same_words(self) -> None:
        """Match each text that has only moved. Its own card's old entry comes before any other card's."""
        by_message = {old.message: old for old in self._left}
        for message in self._wanting:
            own = by_message.get(Message(self._former_context(message), message.source))
            same = self._by_words.get(_words(message))
            if own:
                self._take(message, own)
            elif same:
                self._take(message, same[-1])

    def _match_within_cards(self) -> None:
        """Match each edited text with what its field had on that card. The closest pairs choose first."""
        by_context = _candidates(self._free(), lambda message: message.context)
        wanted = Counter(map(self._former_context, self._unmatched()))
        for least in (0.85, _ALIKE, 0.0):
            for message in self._unmatched():
                context = self._former_context(message)
                if least or wanted[context] == 1:
                    self._take(message, self._likest(message, by_context.get(context, _Candidates([])), least))

    def _match_within_columns(self) -> None:
        """Match the texts of cards that were both renamed and edited with those of cards that have vanished."""
        of_vanished_cards = [old for old in self._free() if old.message.owner not in self._owners]
        by_column = _candidates(of_vanished_cards, _column)
        in_column = Counter(map(_column, self._unmatched()))
        for message in self._unmatched():
            candidates = by_column.get(_column(message), _Candidates([]))
            is_the_only_pair = candidates.count == in_column[_column(message)] == 1
            least = 0.0 if is_the_only_pair else _ALIKE
            self._take(message, self._likest(message, candidates, least))

    def _former_context(self, message: Message) -> str:
        if message.owner in self._former:
            return f"{self._former[message.owner]}/{message.field}"
        return message.context

    def _former_names(self) -> dict[str, str]:
        """Find what renamed cards were called. A card that has a vanished card's words is that card."""
        votes: dict[str, Counter[str]] = {}
        for message in self._wanting:
            same = self._by_words.get(_words(message), ())
            if len(same) > _TELLING:
                continue
            for old in same:
                if old.message.owner not in self._owners:
                    votes.setdefault(message.owner, Counter())[old.message.owner] += len(message.source)
        return {owner: tally.most_common(1)[0][0] for owner, tally in votes.items()}

    def _free(self) -> list[Translation]:
        return [old for old in self._left if old.message not in self._taken and not old.entry.obsolete]

    def _unmatched(self) -> list[Message]:
        return [message for message in self._wanting if message not in self._found]

    def _take(self, message: Message, translation: Translation | None) -> None:
        if translation:
            self._found[message] = translation
            self._taken.add(translation.message)

    def _likest(self, message: Message, candidates: _Candidates, least: float) -> Translation | None:
        likely = candidates.likely(message.source, self._taken)
        scored = ((_likeness(message.source, old.message.source), old) for old in likely)
        score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
        return best if score >= least else None


@lru_cache(maxsize=4096)  # the preview asks again at each save
def _likeness(new: str, old: str) -> float:
    """Compare short texts by their letters, and long ones by their words."""
    if max(len(new), len(old)) < 60:
        return SequenceMatcher(None, new, old).ratio()
    return SequenceMatcher(None, new.split(), old.split()).quick_ratio()
