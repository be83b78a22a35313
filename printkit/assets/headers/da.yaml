# Danish. en.yaml says what each key is for.
name: navn
text: beskrivelse
image: billede
color: farve
back: bagside
question: spørgsmål
answer: svar
copies: antal
totals: i alt
notes: noter
flash:
  term: forside, ord
  meaning: bagside, betydning, oversættelse
  reading: udtale
  example: eksempel
  languages: dansk, engelsk, tysk
