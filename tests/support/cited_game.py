"""A small game that names one card and one field in every kind of place, and in every kind of file."""

import json

from printkit.layout.fingerprint import Fingerprints
from printkit.pipeline.request import Request
from printkit.pipeline.stages import lay_out

FILES = {
    "game.yaml": """\
title: Mine
settings: {boss: Imp}
components: [imps, lairs, pals, kin, sheet, book]
rules:
  - {in: lairs, count: 1, where: {owner: Imp}}
  - {in: imps, per: power, check: "power < 9"}
  - check: imps.imp.power + imps[boss].power == 2
    message: >-
      The power of {{ imps['Imp'] }} should be one,
      and   it is {{ imps['Imp'].power }}.
""",
    "imps.yaml": """\
template: imp
sort: -power
fields:
  name: text
  power: int
  twice: {compute: card.power * 2}
rules: [{total: power, max: 99}]
cards:
  - {name: Imp, power: 1}
  - name: Ogre
    power: 4
""",
    "lairs.yaml": """\
fields:
  name: text
  power: int
  owner: {type: ref, to: imps, default: Imp}
  dues: {type: map, keys: {type: ref, to: imps}, of: int}
rules:
  - each: card.owner == 'Imp' or card.dues['Imp'] > 0
rows:
  - {name: Imp, power: 7, dues: {Imp: 1, Ogre: 2}}
  - {name: Cave, power: 8, owner: Ogre, dues: {Imp: 3}}
""",
    "pals.yaml": """\
cards: pals.csv
where: {side: good}
fields:
  name: text
  side: text
  likes: {type: list, of: {type: ref, to: imps}}
  owes: {type: map, keys: {type: ref, to: imps}, of: int}
""",
    "pals.csv": "name,side,likes,owes\r\nElf,good,Ogre; Imp,Imp: 2; Ogre: 1\r\nOrc,bad,Imp,Ogre: 1\r\n",
    "kin.yaml": "cards: kin.json\nfields: {name: text, parent: {type: ref, to: imps}}\n",
    "kin.json": json.dumps([{"name": "Implet", "parent": "Imp"}], indent=1),
    "templates/imp.yaml": """\
let:
  marks: {Imp: small, Ogre: large}
front:
  padding: 6mm
  column:
    - text: "{{ card.name }}"
    - text: "{{ card.power }}"
    - text: "Twice {{ card.power }} is {{ card.twice }}"
    - {image: art/dot.svg, height: 5mm}
    - {if: card.name == 'Imp', text: "{{ marks[card.name] }}"}
    - {if: card.name | lower == 'imp', text: The least.}
    - {for: "lair in lairs | selectattr('owner', 'eq', card)", use: strength, with: {of: "{{ lair }}"}}
    - {for: "key in ['power']", text: "{{ card[key] }}"}
parts:
  strength:
    params: {of: }
    box: {text: "{{ of.power }} {{ of.owner.power }}"}
""",
    "art/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<circle r="4"/>\n</svg>\n',
    "sheet.yaml": """\
expressions: yes
sections:
  - text: >
      Fear the {{ imps['Imp'] }}, whose
      power is {{ imps['Imp'].power }}.
  - image: "card:imps/Imp#name,power"
  - {table: imps, columns: [name, power]}
  - {table: lairs, columns: [name, power]}
""",
    "book.yaml": "sections: book.md\n",
    "book.md": """\
# Rules

The {{ imps['Imp'] }} has {{ imps["Imp"].power }}, and its lair {{ lairs['Imp'].power }}. Type `{{ imps['Imp'] }}`.

{% for foe in imps %}{{ foe.power }} {% endfor %}in all {{ imps | sum('power') }}.

![](card:imps/Imp#name,power "30mm")

![](table:imps#name,power)

| Who | What |
|---|---|
| {{ imps['Imp'] }} | a foe |

- And again:

  ```printkit
  image: card:imps/Imp
  ```
""",
    "translations/de.po": """\
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "imps/Imp/name"
msgid "Imp"
msgstr "Kobold"

msgctxt "lairs/Imp/name"
msgid "Imp"
msgstr "Bau"

msgctxt "imps/label"
msgid "power"
msgstr "Kraft"

msgctxt "templates/imp"
msgid "Twice {{ card.power }} is {{ card.twice }}"
msgstr ""
"Zweimal {{ card.power }} "
"ist {{ card.twice }}"

msgctxt "sheet/text"
msgid "Fear the {{ imps['Imp'] }}, whose power is {{ imps['Imp'].power }}."
msgstr "Fürchte den {{ imps['Imp'] }} mit {{ imps['Imp'].power }}."
""",
}


def write_game(folder, files=FILES):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def all_that_prints(game, **options):
    """A digest of each side and page, with its copies. The game must have no error."""
    laid = lay_out(Request(game, **options))
    assert not laid.reading.problems.has_errors, laid.reading.problems.in_file_order()
    looks = Fingerprints()
    printed = []
    for part in laid.kit.components:
        if part.is_deck:
            printed += [(part.name, looks.of(piece.front), piece.copies) for piece in part.pieces]
        else:
            printed += [(part.name, looks.of(page), 1) for page in part.pages]
    return printed
