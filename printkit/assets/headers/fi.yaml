# Finnish. en.yaml says what each key is for.
name: nimi
text: teksti, kuvaus
type: tyyppi
cost: hinta
image: kuva
color: väri
question: kysymys
answer: vastaus
copies: kpl
plainly_copies: määrä, lukumäärä
totals: yhteensä
notes: muistiinpanot, kommentit, kommentti, huomautus, huomautukset
flash:
  term: sana, termi
  meaning: merkitys, käännös
  reading: ääntäminen
  example: esimerkki
  languages: suomi, englanti, ruotsi
