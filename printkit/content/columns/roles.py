"""Guessing what someone's columns are, from their headers and their values."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import combining, normalize

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.content.records import field_key
from printkit.source.amounts import typed_count
from printkit.source.nodes import Node, Scalar, Series, Table

# English, German, French, Spanish, Italian, Portuguese, Dutch, Polish and Czech, without accents; the likeliest first.
_HEADERS = {
    "name": "name|title|titel|bezeichnung|nom|titre|nombre|titulo|nome|titolo|naam|nazwa|tytul|nazev|jmeno"
    "|card|karte|carte|carta|kaart|karta|название|имя|isim|ad|kart adı|namn|navn|nimi|nev|الاسم|שם",
    "text": "text|rules|rule|oracle|effect|effects|ability|abilities|description|desc|body|action|prompt"
    "|regeltext|regeln"
    "|effekt|wirkung|fahigkeit|beschreibung|texte|regles|effet|capacite|texto|reglas|efecto|habilidad|descripcion|testo"
    "|effetto|abilita|descrizione|efeito|regras|habilidade|descricao|tekst|beschrijving|opis|efekt|popis|текст|описание",
    "flavor": "flavor|flavour|quote|lore|fluff|zitat|stimmungstext|ambiance|citation|ambientacion|cita|sabor|citazione"
    "|colore del testo|citacao|cytat",
    "type": "type|kind|category|school|class|typ|art der karte|kategorie|categorie|tipo|categoria|soort|rodzaj"
    "|druh|тип|tur|النوع|סוג",
    "cost": "cost|mana cost|casting cost|energy cost|manakosten|mana|price|kosten|preis|cout|prix"
    "|coste|costo|precio|prezzo|custo|preco|koszt|cena|стоимость|цена|gold cost|kostnad|maliyet|التكلفة|עלות",
    "image": "image|img|picture|art|artwork|illustration|photo|bild|imagen|ilustracion|immagine|imagem"
    "|afbeelding|obrazek",
    "icon": "icon|symbol|icone|icono|icona|ikona",
    "color": "color|colour|farbe|couleur|colore|cor|kleur|kolor|barva",
    "question": "question|frage|pregunta|domanda|pergunta|vraag|pytanie|otazka|вопрос|soru|fraga|sporsmal"
    "|spørsmal|spørgsmal|kysymys|kerdes|السوال|שאלה|front",
    "answer": "answer|antwort|reponse|respuesta|risposta|resposta|antwoord|odpowiedz|odpoved|ответ|solution"
    "|correct answer|right answer|richtige antwort|bonne reponse|reponse correcte|respuesta correcta|risposta corretta"
    "|risposta giusta|resposta correta|juiste antwoord|poprawna odpowiedz|spravna odpoved|правильныи ответ|cevap|svar"
    "|vastaus|valasz|الجواب|תשובה|correct option|correct choice|correct index|correct answer index|answer index"
    "|answer key|ans|correct|richtig|correcta|losung|back",
    "copies": "copies|qty|quantity|count|anzahl|menge|stuck|quantite|qte|exemplaires|cantidad|copias|quantita|copie"
    "|quantidade|qtd|aantal|ilosc|liczba|pocet|количество|adet|antal|antall|darab|kpl"
    "|how many|of cards|number of cards|no of cards|item count|العدد|الكمية|כמות"
    "|in deck|per deck|to print|deck count|deck qty|print count|print qty",
}
_PERHAPS_COPIES = ("#", "number", "amount", "amt", "nb", "nombre", "menge", "liczba")
_WORDS_FOR_COPIES = {"copies", "qty", "quantity", "anzahl", "exemplaires", "copias"}
_BEFORE = re.compile(r"^(?:(?:number|no|amount)(?= in | per | to )|card|karten|number of|no of|num|of) ?")
_AFTER = re.compile(r" ?(?:(?:de la|della|da|de) cart[ae]|text|line|file|name|code|in deck|per deck|to print)$")
_FOR_PROGRAMS = re.compile(r"(?:.* )?(?:id|uuid|guid|slug|url|uri|link)|index|code")
_IDENTIFIER = re.compile(r"[a-z-]{3,}|\S*[0-9_]\S*")
_SAMPLE = 500  # entries
_LONGEST_TITLE = 60


class Column(NamedTuple):
    """One field of a data file, with a sample of its values. `path` has a dot where it reaches inside an object."""

    path: str
    texts: list[str]  # those that are not empty; a list's are joined
    is_nested: bool = False  # it holds objects that have no name
    stem: str = ""  # its header, without the language that ends it
    other_parts: tuple[str, ...] = ()  # of objects that go by their names

    @property
    def header(self) -> str:
        """Give its header in plain small letters, with spaces between its words."""
        typed = self.stem or self.path.removesuffix(".name")
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", typed).casefold().replace("ł", "l")
        plain = "".join(letter for letter in normalize("NFKD", words) if not combining(letter))
        return " ".join(re.findall(r"[^\W_]+", plain)) or plain.strip()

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
        is_named_so = bool(_FOR_PROGRAMS.fullmatch(self.header))
        return self.is_nested or is_named_so or self.all_match(r"(?:https?://|/api/)\S+")

    @property
    def _holds_identifiers(self) -> bool:
        """Tell whether its values are like fire-bolt and c001, and not like Red or C minor."""
        return len(set(self.texts)) == len(self.texts) and all(map(_IDENTIFIER.fullmatch, self.texts))

    @property
    def mostly_asks(self) -> bool:
        return bool(self._if_most([text for text in self.texts if text.rstrip().endswith(("?", "؟", "？"))]))

    def is_filled(self, count: int) -> bool:
        """Tell whether each of so many entries has a value."""
        return len(self.texts) >= min(count, _SAMPLE)

    def rank_as(self, role: str) -> int | None:
        """Say how far down a role's headers its own is, or give None if it is not among them."""
        words = _HEADERS[role].split("|")
        shorter = _BEFORE.sub("", self.header)
        for form in (self.header, shorter, _AFTER.sub("", shorter)):
            if form in words:
                return words.index(form)
        return None

    @property
    def may_be_copies(self) -> bool:
        has_the_word = bool(_WORDS_FOR_COPIES.intersection(self.header.split())) and self.rank_as("copies") is None
        return (self.header in _PERHAPS_COPIES or has_the_word) and self.is_whole_numbers


def columns_of(entries: Series) -> list[Column]:
    """List a file's columns in its own order, each with a sample of its values."""
    keys: dict[str, Node] = {}
    for entry in entries.items:
        if isinstance(entry, Table):
            keys |= entry.values
    order = [key for key in entries.columns if key in keys]
    order += [key for key in keys if key not in entries.columns]
    sample = [entry for entry in entries.items[:_SAMPLE] if isinstance(entry, Table)]
    return [_column(key, _values_under(key, sample)) for key in order]


def _values_under(key: str, entries: Sequence[Table]) -> list[Node]:
    return [entry.values[key] for entry in entries if key in entry.values]


def column_in(entries: Sequence[Table], key: str, header: str) -> Column:
    """Give one field of entries whose keys have been made uniform. Its path is its key."""
    nodes = _values_under(key, entries[:_SAMPLE])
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
    """Gather a column's texts. An object goes by its name, and one that has none makes the column nested."""
    texts = []
    parts: dict[str, Node] = {}  # of its objects
    for node in nodes:
        items = node.items if isinstance(node, Series) else (node,)
        names = []
        for item in items:
            name: Node | None = item
            if isinstance(item, Table):
                parts |= item.values
                name = item.values.get("name")
            if not isinstance(name, Scalar):
                return Column(key, [], is_nested=True)
            names.append(name.text)
        if text := "\n".join(names):
            texts.append(text)
    others = tuple(part for part in parts if part != "name" and not Column(part, []).is_aside)
    path = f"{key}.name" if parts else key
    return Column(path, texts, other_parts=others)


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
    count = min(count, _SAMPLE)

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


def lacks_header(columns: Sequence[Column]) -> bool:
    """Tell whether the first row seems to be a card: no header is a known one, and they look like the values below."""
    if roles_by_header(columns) or any(column.is_aside for column in columns):
        return False
    for column in columns:
        is_a_number = column.path.isdecimal() and column.is_whole_numbers
        is_a_sentence = len(column.path.split()) > 3 and column.mean_length > 15
        if is_a_number or is_a_sentence:
            return True
    return len(columns) == 1 and columns[0].mean_length < 30
