"""The language that a game is written in, the one that it is to print in, and the way between them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from printkit.base.context import Context
from printkit.base.file_names import on_disk
from printkit.base.files import top_of
from printkit.base.hints import Hint, joined_hints
from printkit.base.languages import ENGLISH, Language
from printkit.base.places import NOWHERE_TYPED, Place
from printkit.base.plurals import Count
from printkit.base.problems import UsageError
from printkit.base.reads import Read, Remark
from printkit.content.editions.implied import theme_part, translated_layer
from printkit.content.editions.own_words import FOR_BOOKS, OWN, OwnWords, form_for, is_around_the_game, shipped
from printkit.content.richtext.markup import parse_plain
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.wording import as_paragraphs, as_words
from printkit.content.values import Rich, place_of
from printkit.source.catalogs import PLURAL, Catalog, Message, Translation
from printkit.source.nodes import Node, Scalar
from printkit.source.read import read_catalog

FOLDER = "translations"

_NOT_WORDS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|</?[\w-]+(?: [^<>]*)?>", re.DOTALL)
_DECIMALS = re.compile(r"[0-9]*[.,][0-9]+")
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")

PlacedText = tuple[Message, Place | None]


class MetText(Remark[PlacedText]):
    """This text, typed at this place, has been looked up in the edition. It may or may not be printed."""


def has_words(text: str) -> bool:
    """Tell whether a text has any words beside its expressions, icons and tags."""
    if "{" in text or "<" in text:
        text = _NOT_WORDS.sub("", text)
    return any(map(str.isalpha, text))


def message_for(context: str, typed: str) -> Message:
    return Message(context, _LINE_END.sub("\n", typed).strip("\n"))


def po_path(folder: Path, language: Language) -> Path:
    """Find a language's PO file, or where it would be. Translators' tools write pt_BR.po for pt-BR."""
    usual = folder / FOLDER / f"{language.code}.po"
    for path in (usual, usual.with_stem(language.code.replace("-", "_"))):
        found = on_disk(path)
        if found.exists():
            return found
    return usual


def po_files(folder: Path) -> list[Path]:
    """List a game's files of translations."""
    return sorted((folder / FOLDER).glob("[!.]*.po"))


def editions_in(folder: Path) -> list[str]:
    """List the codes of the languages that a game has translations for."""
    return sorted(path.stem.replace("_", "-") for path in po_files(folder))


class Edition:
    def __init__(
        self,
        context: Context,
        source: Language,
        language: Language,
        catalog: Catalog,
        in_source: Catalog,
        is_asked_for: bool = False,
    ) -> None:
        """`in_source` may give printkit's own words in the game's own language."""
        self.context = context
        self.source = source
        self.language = language
        self.catalog = catalog
        self.in_source = in_source
        self.is_asked_for = is_asked_for  # by name, so that its files have a folder of their own
        self.is_translated = language != source
        self.others: Sequence[str] = ()  # the codes of all the game's editions
        self.places: dict[Message, Place | None] = {}  # of every text that has been met, printed or not
        catalogs = [catalog]
        if language != ENGLISH:
            catalogs.append(shipped(language))
        if language != ENGLISH and not self.is_translated:
            catalogs.append(shipped(language, FOR_BOOKS))
        self.complete_own_words = OwnWords(language, catalogs)
        if self.is_translated and language.base != ENGLISH.base:  # the source's words are a better last resort
            catalogs = [*catalogs, in_source, shipped(source)]
        self.own_words = OwnWords(language, [catalog for catalog in catalogs if catalog.translations])
        self.has_own_words = language.base != ENGLISH.base or bool(self.own_words.catalogs)
        context.memo.watch("translation", self._translation_state)

    def find(self, message: Message) -> Translation | None:
        """Find a text's translation, which counts as read."""
        self.context.log.reads.add(Read("translation", *message))
        return self.catalog.find(message)

    def _translation_state(self, read: Read) -> object:
        found = self.catalog.find(Message(read.name, read.field))
        if found is None:
            return None
        place = found.place
        return found.forms, place.file.name, place.line, place.file.lines[place.line - 1]

    def meet(self, message: Message, place: Place | None) -> None:
        """Note a text, and the first place that it is known to have."""
        if self.places.get(message) is None:
            self.places[message] = place
        if self.context.memo.keeps:
            self.context.log.tell(MetText((message, place)))

    def meet_again(self, texts: Iterable[PlacedText]) -> None:
        """Note the texts that were met by work which is reused from an earlier reading."""
        places = self.places
        for message, place in texts:
            if places.setdefault(message, place) is None:
                places[message] = place

    def under(self, *context: str) -> "Translator | None":
        """Give the translator of the texts in one context, or None where there is nothing to translate."""
        if not self.is_translated:
            return None
        return Translator(self, "/".join(context))

    def for_template(self, name: str, is_built_in: bool) -> "Translator | None":
        """Give the translator of a template's own words, or None where there is nothing to translate."""
        if is_built_in and self.has_own_words:
            return _OwnTranslator(self, OWN)
        if not is_built_in and (self.is_translated or self.has_own_words):
            return _TemplateTranslator(self, f"templates/{name}")
        return None

    def with_its_layer(self, *themes: Node | None) -> Iterator[Node | None]:
        """Give each theme, and after it what that theme changes for this language."""
        for theme in themes:
            yield theme
            if self.is_translated:
                yield from translated_layer(theme, self.catalog)
            yield from self.layers_in(theme)

    def layers_in(self, theme: Node | None) -> Iterator[Node]:
        """Give what a theme's `languages` has for this one: for pt, and then for pt-BR."""
        layers = {code.lower().replace("_", "-"): layer for code, layer in theme_part(theme, "languages").items()}
        for code in dict.fromkeys((self.language.base, self.language.code.lower())):
            if code in layers:
                yield layers[code]

    def source_form(self, count: Count, forms: Sequence[str]) -> str:
        """Choose one of the forms that a template lists in the game's own language."""
        return forms[self.source.plurals.listed_form(count, len(forms))]

    def copy_of_own_words(self, source: str) -> Sequence[str]:
        """Translate words in a copy of a built-in template, which are English whatever the game's language."""
        found = self.complete_own_words.find(source)
        if found is None or is_around_the_game(found.translation):
            return ()
        return found.translation.forms


def read_edition(
    folder: Path, source: Language, asked_for: Language | None, is_blank: bool, context: Context
) -> Edition:
    """Read the edition that is asked for. A blank one has no translations, and serves to find what needs them."""

    def catalog_of(language: Language) -> Catalog:
        path = po_path(folder, language)
        if path.exists() and not is_blank:
            with context.problems.catching(top_of(path)):
                catalog = read_catalog(context.files.admit(path), language, context.problems, context.memo)
                context.files.note_source(catalog.file)
                return catalog
        return Catalog(language)

    language = asked_for or source
    if language != source and not is_blank and not po_path(folder, language).exists():
        raise _no_such_edition(folder, language)
    in_source = catalog_of(source)
    catalog = in_source
    if language != source:
        catalog = catalog_of(language)
    edition = Edition(context, source, language, catalog, in_source, bool(asked_for))
    edition.others = [code for code in {*editions_in(folder), language.code} if code != source.code]
    return edition


def _no_such_edition(folder: Path, language: Language) -> UsageError:
    hint: str | None = Hint(
        f'"printkit translate GAME {language.code}" starts one',
        on_page=f'start one in a terminal, with "printkit translate GAME {language.code}"',
    )
    if known := editions_in(folder):
        hint = joined_hints("; ", [hint, f"it has {', '.join(known)}"])
    return UsageError(f"this game has no {FOLDER}/{language.code}.po", hint)


class Translator:
    """Translates the texts of one context."""

    def __init__(self, edition: Edition, context: str) -> None:
        self.edition = edition
        self._context = context

    def worded(self, value: str, typed: str, place: Place | None, convert: Callable[[Scalar], object]) -> str:
        """Give `value`, made to print its translation.

        It came from the text `typed`, and `convert` makes the same kind of value from that text's translation.
        """
        message = self._message(typed, place)
        if message is None:
            return value
        translation = self._find(message, place)
        printed = convert(translation) if translation else value
        paragraphs = [_marked(paragraph, message) for paragraph in as_paragraphs(printed, place)]
        return Rich.of(value, tuple(paragraphs), place_of(value))

    def plain(self, words: str, place: Place | None = None) -> str:
        """Translate words that hold no markup."""
        if not has_words(words):
            return words
        return self.worded(words, words, place or place_of(words), _as_typed)

    def constant(self, words: str) -> str:
        """Translate words that are in quotes in an expression."""
        return self.edition.context.memo.get(self, words, lambda: self.plain(words))

    def plural(self, count: Count, forms: Sequence[str]) -> str:
        words = self.edition.source_form(count, forms)
        message = self._message(forms[0] + PLURAL + forms[-1], None)
        if message is None:
            return words
        return Rich.of(words, (Paragraph((Span(self._plural(message, count) or words, message=message),)),), None)

    def _message(self, typed: str, place: Place | None) -> Message | None:
        message = message_for(self._context, typed)
        self.edition.meet(message, place)
        return message

    def _find(self, message: Message, place: Place | None) -> Scalar | None:
        found = self.edition.find(message)
        if found is None:
            return None
        return Scalar(found.forms[0], found.place, quoted=True)

    def _plural(self, message: Message, count: Count) -> str | None:
        found = self.edition.find(message)
        if found is None:
            return None
        return form_for(count, found.forms, self.edition.catalog)


class _OwnTranslator(Translator):
    """A shipped translation takes its template's place, since no message should lead into printkit's own files."""

    def _find(self, message: Message, place: Place | None) -> Scalar | None:
        found = self.edition.own_words.find(message.source)
        if found is None:
            return None
        if place is None or found.catalog in (self.edition.catalog, self.edition.in_source):
            place = found.translation.place
        return Scalar(found.translation.forms[0], place, quoted=True)

    def _plural(self, message: Message, count: Count) -> str | None:
        return self.edition.own_words.noun(count, *message.source.split(PLURAL))


class _TemplateTranslator(Translator):
    def _message(self, typed: str, place: Place | None) -> Message | None:
        if self.edition.is_translated or self.edition.copy_of_own_words(typed):
            return super()._message(typed, place)
        return None

    def _find(self, message: Message, place: Place | None) -> Scalar | None:
        if found := super()._find(message, place):
            return found
        forms = self.edition.copy_of_own_words(message.source)
        if not forms:
            return None
        return Scalar(forms[0], place or NOWHERE_TYPED, quoted=True)

    def _plural(self, message: Message, count: Count) -> str | None:
        found = super()._plural(message, count)
        if found or not self.edition.copy_of_own_words(message.source):
            return found
        return self.edition.own_words.noun(count, *message.source.split(PLURAL))


def _marked(paragraph: Paragraph, message: Message) -> Paragraph:
    """Mark a paragraph's words as this message's, but for those of another text that is set inside it."""
    spans = []
    for span in paragraph.spans:
        if not span.message:
            span = span._replace(message=message)
        spans.append(span)
    return paragraph._replace(spans=tuple(spans))


def _as_typed(translation: Scalar) -> object:
    return Rich.of(translation.text, parse_plain(translation.text, translation.place), translation.place)


def plural_word(edition: Edition, translator: Translator | None, count: object, *forms: object) -> str:
    """Work out `plural(n, 'card', 'cards')`. The forms are those of the game's own language, in order."""
    if not isinstance(count, int | float) or len(forms) < 2:
        raise TypeError
    words = [str(as_words(form)) for form in forms]
    printed = _as_printed(count)
    if translator:
        return translator.plural(printed, words)
    return edition.source_form(printed, words)


def _as_printed(count: float) -> Count:
    """Keep the decimals that a number prints with, since it is "1 point" but "1.0 points"."""
    if isinstance(count, int):
        return int(count)
    typed = _DECIMALS.search(as_words(count))
    digits = typed[0].replace(",", ".") if typed else ""
    if not digits or float(digits) != abs(count):  # such as 12.5%, or a number in groups of three
        digits = as_words(float(abs(count)))
    return Decimal(digits) if "." in digits else int(digits)
