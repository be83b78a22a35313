# Swedish. en.yaml says what each key is for.
name: namn
text: beskrivning
cost: kostnad
color: färg
back: baksida
question: fråga
answer: svar
copies: antal
totals: summa, totalt
notes: anteckning, anteckningar, kommentarer
notes_at_the_end: anteckningar, kommentarer
flash:
  term: framsida, ord, begrepp
  meaning: baksida, betydelse, översättning
  reading: uttal
  example: exempel
  languages: svenska, engelska, tyska
nesting:
  cards: frågor
quiz:
  options: alternativ, svarsalternativ
  right: rätt
