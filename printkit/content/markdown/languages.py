"""The language of a book that does not state one, where its words make that plain."""

import re
import unicodedata
from collections import Counter
from pathlib import Path

UNKNOWN = "und"  # the standard code for a language that is not determined

_COMMONEST = Path(__file__).parents[2] / "assets" / "words" / "commonest.txt"
_NO_PROSE = r"(?s:```.*?(?:```|\Z))|(?s:<style.*?(?:</style|\Z))|<[^<>]*>|[!-~]{25,}"  # code, tags and addresses
_LETTERS_IN_A_SIGN = {"CJK": 3, "HIRAGANA": 2, "KATAKANA": 2, "HANGUL": 2}
_FEWEST_WORDS = 6
_SENTENCE = r"(?:[^\W\d_]{1,30}+,? ){7}[^\W\d_]{1,30}+[.!?]"  # its last eight words
_FEWEST_SENTENCES = 8
_LEAST_SHARE = 0.03  # of the words of sentences, that a language's commonest make up
_CLEAR_LEAD = 1.5  # over the next language


def language_of(markdown: str) -> str | None:
    """Give the code of the language that most of a text is in. It is UNKNOWN if it is plainly none of those listed."""
    text = re.sub(_NO_PROSE, " ", markdown).lower()
    script = _script_of(text)
    counts = Counter(re.findall(r"\w+", text))
    in_sentences = re.findall(r"\w+", " ".join(re.findall(rf"\b{_SENTENCE}", text)))
    scores: Counter[str] = Counter()
    shares: dict[str, float] = {}
    for line in _COMMONEST.read_text(encoding="utf-8").splitlines():
        code, its_script, *words = line.split()
        if its_script == script:
            scores[code] = sum(counts[word] for word in words)
            shares[code] = sum(word in words for word in in_sentences) / max(len(in_sentences), 1)
    if not scores:
        return None
    (code, best), *others = scores.most_common(2)
    if script != "LATIN":
        return code
    has_a_rival = any(best < _CLEAR_LEAD * score for _, score in others)
    is_plain = best >= _FEWEST_WORDS and not has_a_rival
    has_prose = len(in_sentences) >= 8 * _FEWEST_SENTENCES
    if has_prose and shares["en"] < _LEAST_SHARE / 3 and not (is_plain and shares[code] >= _LEAST_SHARE):
        return UNKNOWN
    return code if is_plain else None


def _script_of(text: str) -> str:
    scripts: Counter[str] = Counter()
    for letter, count in Counter(text).items():
        if letter.isalpha():
            script, _, _ = unicodedata.name(letter, "").partition(" ")
            scripts[script] += count * _LETTERS_IN_A_SIGN.get(script, 1)
    if scripts["HIRAGANA"] * 10 > scripts["CJK"]:  # Japanese is written in all three
        scripts["HIRAGANA"] += scripts.pop("CJK", 0) + scripts.pop("KATAKANA", 0)
    return max(scripts, key=scripts.__getitem__, default="")
