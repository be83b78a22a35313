# Polish. en.yaml says what each key is for.
name: nazwa, tytuł, karta
text: tekst, opis, efekt
flavor: cytat
type: typ, rodzaj
cost: koszt, cena
image: obrazek
icon: ikona
color: kolor
back: rewers, tył
question: pytanie
answer: odpowiedź, poprawna odpowiedź
copies: ilość, liczba
perhaps_name: imię, hasło, słowo
perhaps_text: treść, działanie, zdolność
perhaps_flavor: żartobliwy, fabularny
perhaps_type: kategoria
perhaps_copies: liczba
plainly_copies: ilość w talii, liczba kart, ilość kart, liczba kopii, kopie, sztuk
after_a_role: karty
row_numbers: lp, l.p.
totals: razem, suma
notes: uwaga, uwagi, notatka, notatki, komentarz, komentarze
not_for_print: nie drukować
stages: gotowe, szkic

sheets:
  old: stare, stary, kopia, archiwum, usunięte, szkic, pomysły, szablon
  export: eksport, wydruk
  notes: uwagi, notatki, instrukcja, ustawienia, zasady
  sums: statystyki, obliczenia, podsumowanie
  lookups: listy, słownik
sheet_fillers: karty, arkusz
flash:
  term: przód, słowo, słówko, pojęcie
  meaning: tył, znaczenie, tłumaczenie, definicja
  reading: wymowa
  example: przykład
  languages: polski, angielski, niemiecki, hiszpański
nesting:
  cards: karty, pytania
  perhaps_cards: słowa, hasła
quiz:
  option: opcja
  answer: odpowiedź
  options: opcje
  answers: odpowiedzi
  wrong: błędn*, niepoprawn*
  right: poprawna, prawidłowa
  category: kategoria, temat
  explanation: wyjaśnienie
versions: wersja
doubtful:
  settings: parametr, parametry, plik, kod
  orders: kolejność, pozycja
  records: utworzono, zmieniono
  makers: twórca
