description: Avery 5388 perforated index cards, three to a Letter sheet
layout: sheets
makes: [cards]
paper: letter
margin: 0.25in
grid: {size: 5x3in, columns: 1, rows: 3, left: 1.75in, top: 1in}
