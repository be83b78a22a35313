"""Draws ./deck.json as ./typst.pdf."""

import shutil
from pathlib import Path

import typst

typst.compile(shutil.copy(Path(__file__).with_name("cards.typ"), "cards.typ"), output="typst.pdf", pdf_tags=False)
