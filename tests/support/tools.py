"""Files of other card tools, and what prints on each side of their cards."""

import json
import sqlite3
import zipfile
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import yaml
import zstandard
from PIL import Image

import printkit
from tests.support.games import placed_cards, run
from tests.support.pdf import flowed_texts


class Printed(NamedTuple):
    fronts: list[str]
    backs: list[str]
    warnings: list[str]
    notes: str

    @property
    def all(self):
        return " ".join(self.fronts + self.backs)


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, indent=1)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def printed(game, component=None):
    result = printkit.build(game, out=game.parent / "out", target="single")
    assert result.ok, result.problems
    component = component or game.stem
    folder = result.files[0].path.parent
    pages = [" ".join(text.split()) for text in flowed_texts(folder / f"{component}.pdf")]
    cards = placed_cards(folder, component)
    fronts = [pages[card["front"]["page"] - 1] for card in cards]
    backs = [pages[card["back"]["page"] - 1] for card in cards if card.get("back")]
    return Printed(fronts, backs, [problem.message for problem in result.problems], " ".join(result.notes))


def imported(path):
    """Import a file, and give its deck's keys, what import said, and what prints."""
    game = path.parent / "game"
    said = run("import", path, game)
    assert said.exit_code == 0, said.output
    return yaml.safe_load((game / "cards.yaml").read_text("utf-8")), said.output, printed(game, "cards")


def refusal(path):
    (error,) = [problem for problem in printkit.check(path).problems if problem.severity == "error"]
    return f"{error.message} {error.hint}"


def png(size=(1200, 900)):
    data = BytesIO()
    Image.new("RGB", size, "teal").save(data, "PNG")
    return data.getvalue()


def _sized(number, data):
    assert len(data) < 128
    return bytes([number * 8 + 2, len(data)]) + data


def collection(notes, names=("Front", "Back"), front="{{Front}}", back="{{FrontSide}}{{Back}}", is_new=False, more=""):
    """An Anki database with one type of note."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda first, second: (first > second) - (first < second))
        database.executescript("create table notes(id, mid, flds, tags); create table cards(nid, did);")
        for number, fields in enumerate(notes):
            database.execute("insert into notes values (?, 7, ?, ' leech ')", (number, "\x1f".join(fields)))
            database.execute("insert into cards values (?, 2)", (number,))
        if is_new:
            database.executescript("""
                create table notetypes(id);
                create table decks(id, name text collate unicase);
                create table templates(ntid, ord, config);
                create table fields(ntid, ord, name text collate unicase, primary key (ntid, ord)) without rowid;
                create index by_name on fields(name, ntid);
            """)
            database.execute("insert into decks values (2, ?)", ("Nature\x1fBeasts",))
            settings = _sized(1, front.encode()) + _sized(2, back.encode()) + b"\x40\x96\x01"
            database.execute("insert into templates values (7, 0, ?)", (settings,))
            database.executemany("insert into fields values (7, ?, ?)", enumerate(names))
        else:
            model = {"flds": [{"name": name} for name in names], "tmpls": [{"qfmt": front, "afmt": back}]}
            database.execute("create table col(models, decks)")
            decks = {"2": {"name": "Nature::Beasts"}}
            database.execute("insert into col values (?, ?)", (json.dumps({"7": model}), json.dumps(decks)))
        database.commit()
        database.executescript(more)
        data = database.serialize()
    return data[:18] + b"\2\2" + data[20:] if is_new else data


def package(database, media=(), is_new=False):
    members = {"collection.anki2": collection([("Please update to the latest Anki version", "")])}
    media = dict(media)
    if is_new:
        members["collection.anki21b"] = zstandard.compress(database)
        members["media"] = zstandard.compress(b"".join(_sized(1, _sized(1, name.encode())) for name in media))
        members |= {str(number): zstandard.compress(data) for number, data in enumerate(media.values())}
    else:
        members["collection.anki21"] = database
        members["media"] = json.dumps(dict(enumerate(media)))
        members |= {str(number): data for number, data in enumerate(media.values())}
    return zipped(members)


def zipped(members):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()
