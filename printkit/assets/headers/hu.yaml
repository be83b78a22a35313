# Hungarian. en.yaml says what each key is for.
name: név
text: szöveg, leírás, hatás
type: típus
cost: költség
image: kép
color: szín
question: kérdés
answer: válasz
copies: darab
plainly_copies: darabszám, mennyiség
totals: összesen
notes: megjegyzés, megjegyzések, jegyzet, jegyzetek
flash:
  term: szó, kifejezés
  meaning: jelentés, fordítás
  reading: kiejtés
  example: példa
  languages: magyar, angol, német
