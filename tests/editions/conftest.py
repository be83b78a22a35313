import polib
import pytest

import printkit
from tests.support.games import run, write_files
from tests.support.pdf import flowed_texts

CARDS = """
title: Beasts
cards:
  - {name: Fox, type: Charge, text: Draw **2** cards., flavor: It is quick.}
  - {name: Charge, type: Beast, text: Gain <heart>.}
  - {name: Owl, type: Beast, text: Look at a hand., flavor: It is wise.}
"""


class Translated:
    """A game, and its PO file for one language."""

    def __init__(self, folder, files, lang):
        self.folder, self.lang = write_files(folder, files), lang
        self.path = folder / "translations" / f"{lang}.po"

    def update(self, *more):
        result = run("translate", self.folder, self.lang, *more)
        assert result.exit_code == 0, result.output
        return self

    def entries(self):
        return polib.pofile(str(self.path), wrapwidth=0)

    def fill(self, words=None, otherwise=lambda source: f"DE {source}"):
        """`words` is by context, or by source."""
        po = self.entries()
        for entry in po:
            given = (words or {}).get(entry.msgctxt) or (words or {}).get(entry.msgid)
            if entry.msgid_plural:
                entry.msgstr_plural = dict(enumerate(given or map(otherwise, (entry.msgid, entry.msgid_plural))))
            else:
                entry.msgstr = given or otherwise(entry.msgid)
        po.save()
        return self

    def states(self):
        """Each entry's translation, by its context; a stale one has a ~ before it."""
        return {one.msgctxt: "~" * one.fuzzy + one.msgstr for one in self.entries() if not one.obsolete}

    def check(self, **options):
        return printkit.check(self.folder, lang=self.lang, **options)

    def build(self, *components, **options):
        options = {"target": "single", "strict": True, "lang": self.lang} | options
        result = printkit.build(self.folder, *components, out=self.folder.parent / "out", **options)
        assert result.ok, result.problems
        return result.files[0].path

    def pages(self, *components, **options):
        return flowed_texts(self.build(*components, **options))


@pytest.fixture
def game(tmp_path):
    def make(files=None, lang="de"):
        return Translated(tmp_path / "game", files or {"cards.yaml": CARDS}, lang)

    return make
