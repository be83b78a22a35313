# Italian. en.yaml says what each key is for.
name: nome, titolo, carta
text: testo, effetto, abilità, descrizione
flavor: citazione, colore del testo
type: tipo, categoria
cost: costo, prezzo
image: immagine
icon: icona
color: colore
back: retro
question: domanda
answer: risposta, risposta corretta, risposta giusta
copies: quantità, copie
perhaps_name: parola
plainly_text: effetti
perhaps_text: regole, significato
after_a_role: della carta, della carte
frames: cornice, sfondo
totals: totale, somma
notes: commento, commenti, appunti, annotazione, annotazioni, osservazione, osservazioni
not_for_print: non stampare
status: stato
stages: fatto
sure_stages: bozza
icons:
  coin: moneta
  heart: vita

sheets:
  old: vecchio, vecchie, archivio, scartate, bozza, bozze, idee, modello
  export: esportazione, stampa
  notes: appunti, istruzioni, legenda, impostazioni, regole
  sums: statistiche, bilanciamento, calcoli, totali, riepilogo
  lookups: elenchi, glossario
sheet_fillers: di, foglio
flash:
  term: fronte, parola, termine, vocabolo
  meaning: retro, significato, definizione, traduzione
  reading: pronuncia
  example: esempio
  languages: italiano, inglese, francese, tedesco, spagnolo
nesting:
  cards: domande
  perhaps_cards: parole
  groups: livello
  metadata: autore, descrizione
  parts: azioni, attacchi, abilità
quiz:
  option: opzione, scelta
  answer: risposta
  options: opzioni, scelte
  answers: risposte
  wrong: errat*, sbagliat*
  right: corretta, corrette, giusta, esatta
  explanation: spiegazione
in_brackets: facoltativo, opzionale, nome, giocatore, vuoto, esempio
switches: stampa, includi
usual_backs: predefinito
versions: versione
doubtful:
  settings: parametri, codice
  orders: ordine, posizione
  records: creato, modificato
  makers: autore
