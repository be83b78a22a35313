"""Copy CLDR's plural rules from the pinned Babel into printkit/assets/cldr/plurals.json.

They change from one Babel to the next, and a card must print the same with any of them. Each group in the file has its
languages, its rule for each category but "other", and the header that a new PO file gets.
"""

import json
from pathlib import Path

from babel import Locale
from babel.localedata import locale_identifiers
from babel.messages.plurals import get_plural

FILE = Path(__file__).resolve().parent.parent / "printkit" / "assets" / "cldr" / "plurals.json"


def plurals_of(code: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    locale = Locale.parse(code)
    return str(get_plural(locale)), tuple(sorted(locale.plural_form.rules.items()))


def main() -> None:
    groups: dict[tuple[str, tuple[tuple[str, str], ...]], list[str]] = {}
    for code in sorted(locale_identifiers()):
        language = code.partition("_")[0]
        header, rules = plurals_of(code)
        is_unlisted = not rules and not header.startswith("nplurals=1;")  # Babel gives these English's header
        if is_unlisted or (code != language and plurals_of(language) == (header, rules)):
            continue
        groups.setdefault((header, rules), []).append(code.replace("_", "-"))
    packed = [
        {"languages": " ".join(codes), "rules": dict(rules), "header": header}
        for (header, rules), codes in groups.items()
    ]
    FILE.write_text(json.dumps(packed, indent=1) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
