"""Draws ./deck.json as ./protograf.pdf. Lengths are in centimetres."""

import json
from pathlib import Path

import protograf as pg

cards = json.loads(Path("deck.json").read_text())
pg.Create(filename="protograf.pdf", paper="Letter", margin=0.6)
pg.Data(data_list=[list(cards[0]), *([str(value) for value in card.values()] for card in cards)])
pg.Deck(cards=len(cards), width=6.35, height=8.89)
pg.Card(
    "*",
    pg.rectangle(x=0.15, y=0.15, width=6.05, height=8.6, rounding=0.3),
    pg.rectangle(x=0.35, y=0.35, width=5.65, height=1, fill=pg.T("{{ color }}")),
    pg.text(text=pg.T("{{ name }}"), x=0.5, y=1, align="left", font_size=10, stroke="white"),
    pg.circle(cx=5.5, cy=0.85, radius=0.35, fill="white"),
    pg.text(text=pg.T("{{ cost }}"), x=5.5, y=1, font_size=10),
    pg.text(text=pg.T("{{ type }}"), x=0.4, y=1.9, align="left", font_size=8),
    pg.text(text=pg.T("{{ text }}"), x=0.4, y=2.3, width=5.5, height=5, wrap=True, align="left", font_size=9),
    pg.text(text=pg.T("{{ flavor }}"), x=0.4, y=8.3, align="left", font_size=8),
)
pg.Save()
