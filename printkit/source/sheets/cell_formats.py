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
_SECONDS_IN = {"h": 3600, "m": 60}
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def shown_number(value: float, code: str, notation: Notation) -> str:
    marks = str.maketrans({".": notation.decimal_mark, ",": notation.between_thousands})
    number = Decimal(f"{value:.15g}")  # spreadsheets keep 15 digits, which hides the noise of binary fractions
    if code == "General":
        return f"{number:f}".translate(marks)
    section, needs_minus = _section_for(number, code)
    tokens = _NUMBER_TOKEN.findall(section)
    slots = list(filter(_is_slot, tokens))
    if len(slots) > 1:  # digits spread among other signs, as in 00-00
        return _spread(number, tokens, slots)
    size = abs(number) * 100 ** tokens.count("%")
    parts = []
    for token in tokens:
        if token in slots:
            parts.append(_digits(size, token).translate(marks))
        else:
            parts.append(_literal(token))
    text = "".join(parts).strip()
    if needs_minus and re.search("[1-9]", text):
        return "-" + text
    return text


def _section_for(number: Decimal, code: str) -> tuple[str, bool]:
    """Choose the part of a format that shows this number, and say whether a minus must be put before it.

    The parts are for positive numbers, negative ones and zero, unless they have conditions of their own.
    """
    sections = _SECTION.findall(code)[:-1] or ["General"]
    if _CONDITION.search(code):
        fitting = (section for section in sections if _applies(section, number))
        return next(fitting, "General"), number < 0
    if number < 0 and len(sections) > 1:
        return sections[1], False
    if number == 0 and len(sections) > 2:
        return sections[2], False
    return sections[0], number < 0


def _is_slot(token: str) -> bool:
    """Say whether a token of a format stands for digits."""
    return token.lstrip(".")[:1] in ("#", "0", "?") or token.lower() in ("general", "@")


def _applies(section: str, number: Decimal) -> bool:
    condition = _CONDITION.search(section)
    return condition is None or bool(_COMPARISONS[condition[1]](number, Decimal(condition[2])))


def shown_text(text: str, code: str) -> str:
    if code in ("General", "@") or not text:
        return text
    sections = _SECTION.findall(code)[:-1] or [""]
    if code.endswith(";"):
        sections.append("")
    # The fourth part of a format is for text. A shorter format's last part is too, if it has an @.
    tokens = _NUMBER_TOKEN.findall(sections[:4][-1])
    if len(sections) < 4 and "@" not in tokens:
        return text
    parts = []
    for token in tokens:
        if token.lower() in ("general", "@"):
            parts.append(text)
        else:
            parts.append(_literal(token))
    return "".join(parts).strip()


def is_beyond_us(value: object, code: str) -> bool:
    """Say whether a spreadsheet program shows a value otherwise than we can: milliseconds, or a vast number."""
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
            part = digits[cut:]
            digits = digits[:cut]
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
    if "," in whole_slot:
        whole = f"{int(whole):,}"
    whole = whole.lstrip("0").zfill(whole_slot.count("0"))
    part = part.rstrip("0").ljust(part_slot.count("0"), "0")
    return f"{whole}.{part}".removesuffix(".")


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
    if token.startswith('"'):
        return token[1:-1]
    if token.startswith("\\"):
        return token[1:]
    return ""  # a colour, a condition or padding


def shown_moment(value: datetime | date | time | timedelta, code: str, notation: Notation) -> str:
    notation = _named_in(code) or notation
    if code in _REGIONAL_DATES:
        code = notation.short_date + _REGIONAL_DATES[code]
    moment = _as_datetime(value)
    tokens = _DATE_TOKEN.findall(_SECTION.findall(code)[0])
    units = _units_in(tokens)
    if not units:
        return str(value)
    is_twelve_hour = "am/pm" in map(str.lower, tokens)
    parts = []
    for index, token in enumerate(tokens):
        if index not in units:
            parts.append(_between_units(token, moment, notation))
        elif token.startswith("["):
            parts.append(_elapsed(units[index], value))
        else:
            parts.append(_shown_unit(units[index], moment, notation, is_twelve_hour))
    return "".join(parts).strip()


def _units_in(tokens: list[str]) -> dict[int, str]:
    """Find the tokens that stand for a part of a date, by their indexes. Minutes are given as M, and months as m."""
    units = {}
    for index, token in enumerate(tokens):
        unit = token.lower().strip("[]")
        if re.fullmatch("y+|m+|d+|h+|s+", unit):
            units[index] = unit
    in_order = ["", *units.values(), ""]
    for index, before, after in zip(units, in_order, in_order[2:], strict=False):
        if units[index].startswith("m") and (before.startswith("h") or after.startswith("s")):
            units[index] = units[index].upper()
    return units


def _between_units(token: str, moment: datetime, notation: Notation) -> str:
    if token == "/":
        return notation.between_dates
    if token.lower() == "am/pm":
        return "AM" if moment.hour < 12 else "PM"
    return _literal(token)


def _elapsed(unit: str, value: object) -> str:
    """Show a length of time in one unit, as [h] does, without starting again after a day."""
    seconds = 0
    if isinstance(value, timedelta):
        seconds = int(value.total_seconds())
    return str(seconds // _SECONDS_IN.get(unit[0].lower(), 1)).zfill(len(unit))


def _shown_unit(unit: str, moment: datetime, notation: Notation, is_twelve_hour: bool) -> str:
    if unit[0] in "md" and len(unit) > 2:
        return _name_of(unit, moment, notation)
    year = moment.year
    if len(unit) <= 2:
        year %= 100
    hour = moment.hour
    if is_twelve_hour:
        hour = hour % 12 or 12
    numbers = {"y": year, "m": moment.month, "d": moment.day, "h": hour, "M": moment.minute, "s": moment.second}
    return str(numbers[unit[0]]).zfill(len(unit))


def _named_in(code: str) -> Notation | None:
    """Find the notation that a format asks for, by a language's code or by Windows' number for it."""
    found = _LOCALE.search(code)
    if found is None:
        return None
    if "-" in found[1]:
        return notation_of(found[1])
    if language := windows_locale.get(int(found[1][-4:], 16)):
        return notation_of(language)
    return None


def _name_of(unit: str, moment: datetime, notation: Notation) -> str:
    """Give the month's or the weekday's name, which a unit of three letters cuts short."""
    if unit == "mmm":
        return notation.short_months[moment.month - 1]
    if unit == "ddd":
        return notation.short_days[moment.weekday()]
    if unit.startswith("m"):
        return notation.months[moment.month - 1]
    return notation.days[moment.weekday()]


def _as_datetime(value: datetime | date | time | timedelta) -> datetime:
    day_zero = datetime(1899, 12, 30)
    if isinstance(value, timedelta):
        return day_zero + timedelta(seconds=value.seconds)
    if isinstance(value, time):
        return datetime.combine(day_zero, value)
    if isinstance(value, datetime):
        return value
    return datetime.combine(value, time())
