# German. en.yaml says what each key is for.
name: Name, Titel, Bezeichnung, Karte
text: Regeltext, Regeln, Effekt, Wirkung, Fähigkeit, Beschreibung
flavor: Zitat, Stimmungstext
type: Typ, Art der Karte, Kategorie
cost: Manakosten, Kosten, Preis
image: Bild
color: Farbe
back: Rückseite
question: Frage
answer: Antwort, richtige Antwort, richtig, Lösung
copies: Anzahl, Menge, Stück
perhaps_name: Begriff, Wort, Überschrift
plainly_text: Effekte
perhaps_text: Inhalt, Bedeutung, Aktion, Aufgabe
perhaps_type: Art, Klasse
perhaps_copies: Menge
copies_among_words: Anzahl
before_a_role: Karten
row_numbers: Nummer, lfd. Nr.
fonts: Schriftgröße, Schriftart
frames: Rahmen, Hintergrund
totals: Summe, Gesamt, insgesamt, Gesamtsumme
notes: Notiz, Notizen, Kommentar, Kommentare, Bemerkung, Bemerkungen, Anmerkung, Anmerkungen
notes_at_the_end: notiz, notizen, kommentar, kommentare, merkung, merkungen
work_in_hand: Hinweis intern, Hinweise intern, interne Hinweise, interner Hinweis, interne Hinweis, interner Hinweise
insiders: Spielleiter, SL
not_for_print: nicht drucken
internal: intern, interne
external: extern, externe
stages: fertig, in Arbeit
sure_stages: erledigt, Entwurf
templates:
  spell: Reichweite
icons:
  coin: Geld, Münze
  heart: Leben
  sword: Angriff

sheets:
  old: alt, alte, alter, Kopie, Sicherung, Archiv, entfernt, gestrichen, Entwurf, Entwürfe, Idee, Ideen, Vorlage
  export: Druck, Ausgabe
  notes: Notiz, Notizen, Hinweise, Anleitung, Legende, Übersicht, Einstellungen, Änderungen, Regeln
  sums: Statistik, Summe, Summen, Berechnung, Berechnungen, Auswertung, Verteilung, Zusammenfassung
  lookups: Listen, Glossar, Schlüsselwörter
sheet_fillers: Karte, Karten, von, Tabelle
flash:
  term: Vorderseite, Wort, Begriff, Vokabel, Ausdruck
  meaning: Rückseite, Bedeutung, Übersetzung
  reading: Aussprache, Lesung, Lautschrift
  example: Beispiel, Beispielsatz
  languages: Deutsch, Englisch, Französisch, Spanisch, Italienisch, Latein, Russisch, Japanisch, Chinesisch, Dänisch, Schwedisch, Polnisch, Türkisch, Niederländisch
nesting:
  cards: Karten, Fragen
  perhaps_cards: Wörter, Begriffe, Einträge, Vokabeln
  groups: Stufe, Gruppe, Fraktion
  difficulties: leicht, einfach, mittel, schwer
  metadata: Autor, Beschreibung, Sprache, Lizenz
  parts: Aktionen, Angriffe, Fähigkeiten
  amounts: Wert, Menge
  units: Einheit
  kinds: Typ, Art
  statistics: Werte
quiz:
  option: Auswahl
  answer: Antwort
  options: Optionen, Auswahl, Antwortmöglichkeiten
  answers: Antworten
  wrong: falsch*
  right: richtig, richtige, korrekt, korrekte
  category: Kategorie, Thema
  explanation: Erklärung, Erläuterung
in_brackets: Lücke, optional, Name, Spieler, leer, Beispiel
switches: drucken
usual_backs: Standard
versions: fassung
doubtful:
  dates: datum
  settings: parameter, datei, dateiname, pfad, skript
  orders: reihenfolge, sortierung
  records: erstellt, geändert, bearbeitet
  makers: autor, verfasser, ersteller
