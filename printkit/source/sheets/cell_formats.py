"""A workbook keeps a number and a format; this gives the text that a spreadsheet program shows for the two."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from locale import windows_locale
from operator import eq, ge, gt, le, lt, ne

from printkit.source.notation import Notation, notation_of

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_SECTION = re.compile(rf"((?:{_LITERAL}|[^;])*);?")
_NUMBER_TOKEN = re.compile(rf"{_LITERAL}|general|@|(?:[#0]+\\? +)?\?+/[?0-9]+|\.?[#0?][#0?,.]*(?:e[+-]0+)?|.", re.I)
_DATE_TOKEN = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+|.", re.I)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9]+(?:\.[0-9]+)?)\]")
_COMPARISONS = {"<=": le, ">=": ge, "<>": ne, "<": lt, ">": gt, "=": eq}
_LOCALE = re.compile(r"\[\$-([0-9a-f]+|[a-z]{2,3}-[a-z]{2})\]", re.I)
# Formats that stand for the short date of the computer's region, each with what follows the date.
_REGIONAL_DATES = {"mm-dd-yy": "", "m/d/yy h:mm": " h:mm"}
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def shown_number(value: float, code: str, notation: Notation) -> str:
    marks = str.maketrans({".": notation.decimal_mark, ",": notation.between_thousands})
    number = Decimal(f"{value:.15g}")  # spreadsheets keep 15 digits, which hides the noise of binary fractions
    if code == "General":
        return f"{number:f}".translate(marks)
    sections = _SECTION.findall(code)[:-1] or ["General"]
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    if _CONDITION.search(code):
        sections = [next((one for one in sections if _applies(one, number)), "General")]
        index = 0
    tokens = _NUMBER_TOKEN.findall(sections[index])
    slots = [token for token in tokens if token.lstrip(".")[:1] in ("#", "0", "?") or token.lower() in ("general", "@")]
    if len(slots) > 1:  # digits spread among other signs, as in 00-00
        return _spread(number, tokens, slots)
    size = abs(number) * 100 ** tokens.count("%")
    text = "".join(
        _digits(size, token).translate(marks) if token in slots else _literal(token) for token in tokens
    ).strip()
    return "-" + text if number < 0 and index == 0 and re.search("[1-9]", text) else text


def _applies(section: str, number: Decimal) -> bool:
    condition = _CONDITION.search(section)
    return condition is None or bool(_COMPARISONS[condition[1]](number, Decimal(condition[2])))


def shown_text(text: str, code: str) -> str:
    if code in ("General", "@") or not text:
        return text
    sections = _SECTION.findall(code)[:-1] + [""] * code.endswith(";")
    tokens = _NUMBER_TOKEN.findall(sections[3] if len(sections) > 3 else sections[-1] if sections else "")
    if len(sections) < 4 and "@" not in tokens:
        return text
    return "".join(text if token == "@" or token.lower() == "general" else _literal(token) for token in tokens).strip()


def is_beyond_us(value: object, code: str) -> bool:
    """Whether a spreadsheet program shows it otherwise: milliseconds, or a vast number."""
    if isinstance(value, int | float):
        return code == "General" and abs(value) >= 1e15
    return not isinstance(value, str | list) and bool(re.search(r"s\.0", code, re.I))


def _spread(number: Decimal, tokens: list[str], slots: list[str]) -> str:
    if any(slot.strip("0#") for slot in slots) or number < 0 or number % 1:
        return f"{number:f}"
    digits = f"{number:f}".zfill("".join(slots).count("0"))
    parts: list[str] = []
    slots_left = len(slots)
    for token in reversed(tokens):
        if token in slots:
            slots_left -= 1
            cut = -len(token) if slots_left else 0
            digits, part = digits[:cut], digits[cut:]
        else:
            part = _literal(token)
        parts.append(part)
    return "".join(reversed(parts)).strip()


def _digits(size: Decimal, slot: str) -> str:
    if slot.lower() in ("general", "@"):
        return f"{size.normalize():f}"
    if "/" in slot:
        return _fraction(size, slot)
    slot, _, exponent = slot.upper().partition("E")
    whole_slot, _, part_slot = slot.rstrip(",").partition(".")
    if exponent:
        return f"{float(size):.{len(part_slot)}E}"
    size /= 1000 ** (len(slot) - len(slot.rstrip(",")))
    whole, _, part = f"{size.quantize(Decimal(1).scaleb(-len(part_slot)), context=_EXACT):f}".partition(".")
    whole = (f"{int(whole):,}" if "," in whole_slot else whole).lstrip("0").zfill(whole_slot.count("0"))
    part = part.rstrip("0").ljust(part_slot.count("0"), "0")
    return f"{whole}.{part}" if part else whole


def _fraction(size: Decimal, slot: str) -> str:
    whole = int(size) if " " in slot else 0
    under_slot = slot.partition("/")[2]
    if under_slot.isdigit() and int(under_slot):
        over = round((size - whole) * int(under_slot))
        under = int(under_slot)
    else:
        over, under = Fraction(size - whole).limit_denominator(10 ** len(under_slot) - 1).as_integer_ratio()
    if over in (0, under):
        return str(whole + over // under)
    return f"{whole or ''} {over}/{under}".strip()


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token.startswith("[$"):  # a currency sign, then a locale
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")


def shown_moment(value: datetime | date | time | timedelta, code: str, notation: Notation) -> str:
    notation = _named_in(code) or notation
    if code in _REGIONAL_DATES:
        code = notation.short_date + _REGIONAL_DATES[code]
    elapsed = value if isinstance(value, timedelta) else timedelta()
    moment = _as_datetime(value)
    tokens = _DATE_TOKEN.findall(_SECTION.findall(code)[0])
    units = [(index, token.lower().strip("[]")) for index, token in enumerate(tokens)]
    units = [(index, unit) for index, unit in units if re.fullmatch("y+|m+|d+|h+|s+", unit)]
    if not units:
        return str(value)
    twelve_hour = "am/pm" in map(str.lower, tokens)
    parts = [f"{'AP'[moment.hour // 12]}M" if token.lower() == "am/pm" else _literal(token) for token in tokens]
    parts = [notation.between_dates if token == "/" else part for token, part in zip(tokens, parts, strict=True)]
    initials = " " + "".join(unit[0] for _, unit in units) + " "
    for order, (index, unit) in enumerate(units):
        if tokens[index].startswith("["):
            number = int(elapsed.total_seconds()) // {"h": 3600, "m": 60}.get(unit[0], 1)
        elif unit[0] == "m" and (initials[order] == "h" or initials[order + 2] == "s"):
            number = moment.minute
        elif unit[0] in "md" and len(unit) > 2:
            parts[index] = _name_of(unit, moment, notation)
            continue
        else:
            hour = (moment.hour - 1) % 12 + 1 if twelve_hour else moment.hour
            year = moment.year if len(unit) > 2 else moment.year % 100
            number = {"y": year, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[unit[0]]
        parts[index] = str(number).zfill(len(unit))
    return "".join(parts).strip()


def _named_in(code: str) -> Notation | None:
    """The notation that a format asks for, by a language's code or by Windows' number for it."""
    found = _LOCALE.search(code)
    if found is None:
        return None
    language = found[1] if "-" in found[1] else windows_locale.get(int(found[1][-4:], 16))
    return notation_of(language) if language else None


def _name_of(unit: str, moment: datetime, notation: Notation) -> str:
    """The month's or the weekday's name, which a unit of three letters cuts short."""
    is_short = len(unit) == 3
    if unit[0] == "m":
        return (notation.short_months if is_short else notation.months)[moment.month - 1]
    return (notation.short_days if is_short else notation.days)[moment.weekday()]


def _as_datetime(value: datetime | date | time | timedelta) -> datetime:
    day_zero = datetime(1899, 12, 30)
    if isinstance(value, timedelta):
        return day_zero + timedelta(seconds=value.seconds)
    if isinstance(value, time):
        return datetime.combine(day_zero, value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())
