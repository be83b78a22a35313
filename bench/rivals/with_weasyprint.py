"""Draws ./deck.json as ./weasyprint.pdf."""

import json
from pathlib import Path

from weasyprint import HTML

STYLE = """
@page { size: letter; margin: 0.25in 0.5in }
body { margin: 0; font: 9pt serif }
section { position: relative; height: 10.5in; break-after: page }
section * { position: absolute; margin: 0 }
article { width: 170pt; height: 242pt; margin: 4pt; border: 1pt solid; border-radius: 9pt }
h1 { left: 5pt; top: 5pt; width: 156pt; padding-left: 4pt; font: bold 10pt/28pt serif; color: white }
b { left: 141pt; top: 9pt; width: 18pt; border: 1pt solid; border-radius: 50%; background: white;
    font: bold 10pt/18pt serif; text-align: center }
small { left: 7pt; top: 41pt; font-size: 8pt }
p { left: 7pt; top: 60pt; width: 156pt }
i { left: 7pt; top: 225pt; font-size: 8pt }
"""
CARD = """<article style="left: {left}pt; top: {top}pt"><h1 style="background: {color}">{name}</h1>
<b>{cost}</b><small>{type}</small><p>{text}</p><i>{flavor}</i></article>"""

cards = json.loads(Path("deck.json").read_text())
faces = [CARD.format(left=index % 3 * 180, top=index // 3 % 3 * 252, **card) for index, card in enumerate(cards)]
sheets = "".join(f"<section>{''.join(faces[start : start + 9])}</section>" for start in range(0, len(faces), 9))
HTML(string=f"<style>{STYLE}</style>{sheets}").write_pdf("weasyprint.pdf")
