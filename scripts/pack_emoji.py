"""Copy the short names of emoji, such as :game_die:, into printkit/assets/emoji/names.txt.

It needs the package "emoji", which has GitHub's names. Each line of the file is an emoji and then its names. Those made
of several characters, such as flags, are left out, since the font that printkit ships has no pictures for them.
"""

import json
import re
from importlib.resources import files
from pathlib import Path

FILE = Path(__file__).resolve().parent.parent / "printkit" / "assets" / "emoji" / "names.txt"


def main() -> None:
    known = json.loads((files("emoji") / "unicode_codes" / "emoji.json").read_text("utf-8"))
    names: dict[str, dict[str, None]] = {}
    for typed, facts in known.items():
        emoji = typed.replace("\ufe0f", "")
        if emoji.endswith("\u20e3"):  # a key with a figure on it
            emoji = emoji[0]
        for name in (*facts.get("alias", ()), facts["en"]):
            if len(emoji) == 1 and re.fullmatch(":[a-z0-9_+-]+:", name):
                names.setdefault(emoji, {})[name.strip(":")] = None
    FILE.write_text("".join(f"{emoji} {' '.join(own)}\n" for emoji, own in sorted(names.items())), "utf-8")


if __name__ == "__main__":
    main()
