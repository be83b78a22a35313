# Czech. en.yaml says what each key is for.
name: název, jméno, karta
text: popis, efekt
type: typ, druh
cost: cena
image: obrázek
icon: ikona
color: barva
back: rub
question: otázka
answer: odpověď, správná odpověď
copies: počet
perhaps_text: schopnost, účinek
plainly_copies: počet karet, kusů
after_a_role: karty
totals: celkem, součet
notes: poznámka, poznámky, komentář, komentáře
not_for_print: netisknout
status: stav
stages: hotovo

sheets:
  old: staré, záloha, archiv, nápady, šablona
  export: tisk
  notes: poznámky, návod, nastavení, přehled, pravidla
  sums: statistiky, výpočty, souhrn
  lookups: seznamy, číselníky
sheet_fillers: karty
flash:
  term: slovo, slovíčko, pojem
  meaning: význam, překlad, definice
  reading: výslovnost
  example: příklad
  languages: čeština, česky, angličtina, anglicky, němčina
nesting:
  cards: otázky
  perhaps_cards: slova
quiz:
  option: možnost
  answer: odpověď
  options: možnosti
  answers: odpovědi
  wrong: špatn*, nesprávn*
  right: správná, správně
  explanation: vysvětlení
