# French. en.yaml says what each key is for.
name: nom, titre, carte
text: texte, règles, effet, capacité
flavor: ambiance, citation
type: catégorie
cost: coût, prix
icon: icône
color: couleur
back: verso, dos
answer: réponse, bonne réponse, réponse correcte
copies: quantité, qté, exemplaires
perhaps_name: mot, intitulé, libellé
plainly_text: effets
perhaps_text: contenu, pouvoir, règle, capacités
perhaps_type: classe, famille
perhaps_copies: nb, nombre
copies_among_words: exemplaires
after_a_role: de la carte, de carte
row_numbers: numéro, n°
fonts: police
frames: cadre, fond
totals: somme, totaux
notes: remarque, remarques, commentaire, commentaires
notes_for_players: dégustation, musique, musicale
not_for_print: ne pas imprimer
internal: interne
external: externe
status: statut
stages: terminé, en cours, à faire, validé
sure_stages: brouillon
templates:
  spell: niveau, portée
icons:
  coin: pièce
  heart: vie

sheets:
  old: ancien, anciens, ancienne, anciennes, copie, sauvegarde, archives, supprimées, retirées, brouillon, idées,
    modèle
  export: impression, exportation
  notes: remarque, remarques, lisez moi, légende, à faire, paramètres, aperçu, règles
  sums: statistiques, équilibrage, calcul, calculs, totaux, résumé, synthèse, répartition
  lookups: listes, glossaire, mots clés
sheet_fillers: carte, cartes, de, des, feuille
flash:
  term: recto, mot, terme
  meaning: verso, définition, traduction, sens, signification
  reading: prononciation
  example: exemple
  languages: français, anglais, allemand, espagnol, italien, russe, japonais, chinois
nesting:
  cards: cartes
  perhaps_cards: mots
  groups: niveau, groupe, famille
  difficulties: facile, moyen, difficile, débutant, confirmé
  metadata: auteur, langue, fournisseur, rédacteur
  parts: attaques, capacités, compétences
  amounts: valeur, quantité
  units: unité
  statistics: caractéristiques
quiz:
  option: choix, proposition
  answer: réponse
  options: choix, propositions
  answers: réponses
  wrong: mauvais*, fausse*
  right: bonne, bonnes, correcte, correctes
  category: catégorie, sujet
  explanation: explication
in_brackets: facultatif, optionnel, nom, joueur, vide, blanc, exemple
switches: imprimer, inclure
usual_backs: défaut
doubtful:
  settings: paramètre, paramètres, fichier, chemin
  orders: ordre, tri
  records: créé le, modifié le, ajouté le
  makers: auteur, créateur
