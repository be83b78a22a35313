"""Saves one sheet with LibreOffice in three languages and four formats, for tests/inputs/test_one_sheet.py.

It needs `soffice` on the PATH.
"""

import shutil
import subprocess
import tempfile
from datetime import date
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

SAVED = Path(__file__).parent.parent / "tests/inputs/saved"
CSV = "csv:Text - txt - csv (StarCalc):{},34,76,1,,0,false,true,true"
FORMATS = {".xlsx": "xlsx", ".ods": "ods", ".csv": CSV.format(ord(",")), "-semicolons.csv": CSV.format(ord(";"))}
SETTINGS = """<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooSetupSystemLocale"><value>{0}</value></prop></item>
<item oor:path="/org.openoffice.Office.Linguistic/General">
<prop oor:name="DefaultLocale"><value>{0}</value></prop></item>
</oor:items>"""
COLUMNS = {
    "Name": ("General", ["Sword", "Oil", "Axe", "Crown"]),
    "Gold": ("#,##0", [1000, 2500, 500, 1200000]),
    "Weight": ("General", [1.5, 0.125, 2, 12.75]),
    "Chance": ("0.0%", [0.25, 0.125, 1, 0.05]),
    "Price": ("#,##0.00\\ [$€-407]", [2.5, 1234.5, 10, 0.99]),
    "Rare": ("General", [True, False, False, True]),
    "Bonus": ("\\+0;\\-0;0", [2, -1, 0, 3]),
    "Share": ("# ?/?", [0.5, 1.25, 2, 0.75]),
    "Reach": ('0" ft"', [5, 30, 10, 120]),
    "Speed": ("0", [2.6, 2.4, 1, 4]),
    "Found": ("mm-dd-yy", [date(2024, 2, 3), date(2023, 12, 25), date(2024, 1, 14), date(2022, 3, 1)]),
    "Qty": ("General", [2, 1, 1, 1]),
}


def words(text: str, **look: object) -> TextBlock:
    return TextBlock(InlineFont(**look), text)


def master() -> Workbook:
    book = Workbook()
    cards = book.active
    cards.title = "Cards"
    for column, (header, (code, values)) in enumerate(COLUMNS.items(), 1):
        cards.cell(1, column, header)
        for row, value in enumerate(values, 2):
            cards.cell(row, column, value).number_format = code
    looks = book.create_sheet("Looks")
    looks.append(["name", "text", "cost", "was"])
    hare = CellRichText(words("Swift.", b=True), " Deal ", words("3", strike=True), " 2, ", words("once", i=True), ".")
    looks.append(["Hare", hare, 5, "old"])
    water = CellRichText("H", words("2", vertAlign="subscript"), "O")
    looks.append([water, CellRichText("Covers 9 m", words("3", vertAlign="superscript"), "."), 4, "gone"])
    looks.append(["Ox", "Pulls a cart.", 1, "past"])
    looks["C3"].font = Font(strike=True)
    for cell in looks[4]:
        cell.font = Font(b=True, i=True)
    looks.column_dimensions["D"].font = Font(strike=True)
    for cell in looks["D"]:
        cell.font = Font(strike=True)
    return book


with tempfile.TemporaryDirectory() as scratch:
    source = Path(scratch, "sheet.xlsx")
    master().save(source)
    SAVED.mkdir(exist_ok=True)
    for locale in ("en-US", "de-DE", "fr-FR"):
        profile = Path(scratch, locale)
        (profile / "user").mkdir(parents=True)
        (profile / "user/registrymodifications.xcu").write_text(SETTINGS.format(locale), encoding="utf-8")
        for ending, kind in FORMATS.items():
            command = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless", "--convert-to", kind]
            subprocess.run([*command, "--outdir", profile, source], check=True, capture_output=True)
            shutil.copyfile(profile / f"sheet.{kind.partition(':')[0]}", SAVED / f"{locale[:2]}{ending}")
