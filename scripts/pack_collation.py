"""Pack CLDR's order of letters, for every language, into printkit/assets/cldr/collation.zip.

This needs ICU for Python (pip install pyicu-wheels), which has applied CLDR's rules already. The archive has:

    root.json       the weights that all languages share, for each letter or group of letters, in NFD
    LOCALE.json     the weights that one language changes
    locales.json    which of those files each language's code takes

An entry is its primary weights, a slash, and its secondary weights, in hexadecimal. Letter case is the third level,
which printkit does not use.
"""

import json
import zipfile
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import icu
from babel.localedata import locale_identifiers

ARCHIVE = Path(__file__).resolve().parent.parent / "printkit" / "assets" / "cldr" / "collation.zip"
CONTINUES = 0xC0  # marks the second half of a collation element
# Ideographs go by their code points unless a language orders them, and NFD takes Hangul's syllables apart.
LETTERS = "[[:Assigned:]-[:Unified_Ideograph:]-[:Private_Use:]-[:Cs:]-[:Hangul_Syllable_Type=LV:]-[:hst=LVT:]]"
VOWELS_WRITTEN_FIRST = "[:Logical_Order_Exception:]"


class Weights(NamedTuple):
    primary: tuple[int, ...]
    secondary: tuple[int, ...]

    def __str__(self) -> str:
        return "/".join(" ".join(f"{weight:x}" for weight in level) for level in self)


def weights_of(text: str, collator: icu.RuleBasedCollator) -> Weights:
    """Ask ICU for a text's collation elements, each of which comes in one or two halves."""
    elements: list[list[int]] = []
    for half in collator.createCollationElementIterator(text):
        primary = half >> 16 & 0xFFFF
        secondary = half >> 8 & 0xFF
        if half & CONTINUES == CONTINUES:
            elements[-1][0] |= primary
            elements[-1][1] |= secondary
        else:
            elements.append([primary << 16, secondary << 8])
    if collator.getAttribute(icu.UCollAttribute.ALTERNATE_HANDLING) == icu.UCollAttributeValue.SHIFTED:
        elements = [element for element in elements if not 0 < element[0] >> 16 <= collator.getVariableTop()]
    primaries = tuple(primary for primary, _ in elements if primary)
    secondaries = tuple(secondary for _, secondary in elements if secondary)
    return Weights(primaries, secondaries)


def shared_texts() -> set[str]:
    """List every letter, and the pairs that are filed in another order than they are written in, as in Thai."""
    texts = set(icu.UnicodeSet(LETTERS))
    for vowel in icu.UnicodeSet(VOWELS_WRITTEN_FIRST):
        script = icu.Script.getScript(vowel).getShortName()
        texts.update(vowel + letter for letter in icu.UnicodeSet(f"[[:{script}:]&[:Letter:]]"))
    texts.update(("l·", "L·"))
    return {normalize("NFD", text) for text in texts}


def with_scripts_reordered(table: dict[str, Weights], collator: icu.RuleBasedCollator) -> dict[str, Weights]:
    """Move the scripts that a language files first, such as Cyrillic in Russian, which ICU's elements do not show."""
    samples = {weights.primary[0]: text for text, weights in table.items() if len(weights.primary) == 1}
    in_order = sorted(samples, key=lambda primary: collator.getSortKey(samples[primary]))
    steps_back = [later for earlier, later in pairwise(in_order) if later < earlier]
    if not steps_back:
        return table
    # The scripts from here on keep their weights. Those that are filed before them go into the gap just below.
    start = steps_back[-1]
    first_moved = next(index for index, usual in enumerate(sorted(samples)) if in_order[index] != usual)
    moved = in_order[first_moved : in_order.index(start)]
    places = {primary: (start - 1, rank) for rank, primary in enumerate(moved, 1)}
    reordered = {}
    for text, weights in table.items():
        primaries = tuple(part for primary in weights.primary for part in places.get(primary, (primary,)))
        reordered[text] = weights._replace(primary=primaries)
    return reordered


def follows_from_parts(text: str, table: dict[str, Weights]) -> bool:
    """Tell whether looking up the longest parts of a text gives its own weights, so that it needs no entry."""
    primary: tuple[int, ...] = ()
    secondary: tuple[int, ...] = ()
    rest = text
    while rest:
        starts = (rest[:length] for length in range(len(rest), 0, -1))
        part = next((start for start in starts if start != text and start in table), None)
        if part is None:
            return False
        primary += table[part].primary
        secondary += table[part].secondary
        rest = rest.removeprefix(part)
    return table[text] == (primary, secondary)


def table_for(collator: icu.RuleBasedCollator, shared: set[str]) -> dict[str, Weights]:
    """Give the weights of every letter, and of each group of letters that is filed as one."""
    tailored = {normalize("NFD", text) for text in collator.getTailoredSet(None)}  # PyICU wants an unused argument
    texts = shared | tailored | set("".join(shared | tailored))
    return with_scripts_reordered({text: weights_of(text, collator) for text in texts}, collator)


def changes(table: dict[str, Weights], root: dict[str, str]) -> dict[str, str]:
    """Give the entries that must be laid over the root's to make this table."""
    kept: dict[str, Weights] = {}
    for text in sorted(table, key=len):
        kept[text] = table[text]
        if text not in root and follows_from_parts(text, kept):
            del kept[text]
    return {text: str(weights) for text, weights in kept.items() if str(weights) != root.get(text)}


def locale_files() -> dict[str, str]:
    """Name the file for each language, and for each script or region that differs from its language."""
    codes = {*locale_identifiers(), *icu.Collator.getAvailableLocales()}
    codes |= {"_".join(code.split("_")[::2]) for code in codes}  # zh_Hant_TW is also written zh_TW
    files: dict[str, str] = {}
    for code in sorted(codes - {"root", "en_US_POSIX", "en_POSIX"}):
        collator = icu.Collator.createInstance(icu.Locale(code))
        files[code] = collator.getLocale(icu.ULocDataLocaleType.ACTUAL_LOCALE).getName() or "root"
    inherited = {code: files.get(code.rpartition("_")[0], "root") for code in files}
    return {code.replace("_", "-"): name for code, name in files.items() if name != inherited[code]}


def main() -> None:
    shared = shared_texts()
    root = changes(table_for(icu.Collator.createInstance(icu.Locale.getRoot()), shared), {})
    locales = locale_files()
    files: dict[str, object] = {"locales": locales}
    for name in sorted({"root", *locales.values()}):
        collator = icu.Collator.createInstance(icu.Locale(name))
        files[name] = {
            "weights": root if name == "root" else changes(table_for(collator, shared), root),
            "accents_from_the_end": collator.getAttribute(icu.UCollAttribute.FRENCH_COLLATION)
            == icu.UCollAttributeValue.ON,
        }
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        archive.comment = f"From ICU {icu.ICU_VERSION}".encode()
        for name, content in files.items():
            text = json.dumps(content, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
            archive.writestr(zipfile.ZipInfo(f"{name}.json"), text, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
