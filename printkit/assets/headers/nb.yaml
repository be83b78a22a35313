# Norwegian. en.yaml says what each key is for.
name: navn, tittel
text: beskrivelse
image: bilde
color: farge
back: bakside
question: spørsmål, sporsmal
answer: svar
copies: antall
notes: notater, merknad, merknader
notes_at_the_end: notater
flash:
  term: ord
  meaning: bakside, oversettelse
  reading: uttale
  example: eksempel
  languages: norsk
