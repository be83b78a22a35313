# Dutch. en.yaml says what each key is for.
name: naam, titel, kaart
text: tekst, beschrijving
type: soort
image: afbeelding
color: kleur
back: achterkant
question: vraag
answer: antwoord, juiste antwoord
copies: aantal
perhaps_name: woord
perhaps_text: omschrijving
perhaps_cost: prijs
totals: totaal
notes: notitie, notities, opmerking, opmerkingen, aantekening, aantekeningen, commentaar
notes_at_the_end: notitie, notities, merking, merkingen
not_for_print: niet drukken, niet afdrukken
stages: klaar

sheets:
  old: oud, oude, archief, ideeën, sjabloon
  export: afdruk
  notes: notities, uitleg, instellingen, overzicht
  sums: statistieken, balans, berekening, totalen
  lookups: lijsten
sheet_fillers: kaarten, van, blad
flash:
  term: voorkant, woord, begrip
  meaning: achterkant, betekenis, vertaling, definitie
  reading: uitspraak
  example: voorbeeld
  languages: Nederlands, Engels, Frans, Duits, Spaans
nesting:
  cards: kaarten, vragen
  perhaps_cards: woorden
quiz:
  option: optie
  answer: antwoord
  options: opties, keuzes
  answers: antwoorden
  wrong: fout*
  right: juist, juiste, goed, goede
  explanation: uitleg
