# The words that printkit knows in the headers of a data file. Each language has a file like this one, with any of
# these keys. Commas part the words, and the likeliest comes first. Letter case, accents and punctuation do not matter.

# What a column is on the card.
name: name, title, card
text: text, rules, rule, oracle, effect, effects, ability, abilities, description, desc, body, action, prompt
flavor: flavor, flavour, quote, lore, fluff
type: type, kind, category, school, class
cost: cost, mana cost, casting cost, energy cost, mana, price, gold cost
image: image, img, picture, art, artwork, illustration, photo, images, imgs, pic, portrait, sprite, thumbnail
icon: icon, symbol
color: color, colour
back: back, card back, back side, reverse, back image, back text
question: question, front
answer: answer, solution, correct answer, right answer, correct option, correct choice, correct index,
  correct answer index, answer index, answer key, ans, correct, is true, true or false, back
copies: copies, qty, quantity, count, how many, of cards, number of cards, no of cards, item count, in deck, per deck,
  to print, deck count, deck qty, print count, print qty

# Import takes these for a role too, where the values bear it out.
perhaps_name: nickname, label, word, term, keyword, item, character, hero, monster, creature, unit, spell, heading,
  headline, role, event, location, weapon, skill
plainly_text: game text, rules text, card effect, card effects
perhaps_text: passive, power, instructions, content, contents, meaning, definition, details, summary, special
perhaps_flavor: snark, joke, story, motto, tagline, quip, fun fact
perhaps_type: typeline, suit, group, family
perhaps_cost: cost value, cmc
perhaps_copies: "#, number, amount, amt, num, n, frequency, freq"
plainly_copies: duplication, duplicates, dupes, repeat, repeats, repetitions, multiplicity, prints, deck amount
copies_among_words: copies, qty, quantity
lines: line, text line, rules line, paragraph, para, sentence   # before a number, for the parts of one text
listed_words: taboo, tabu, tabou, forbidden, banned, buzzword, buzzwords   # likewise, for the words of one list
ranks: rank, value, level
descriptions: description, desc, blurb   # which are flavour, beside the rules
suits: suit, arcana, arcanum

# Words that may stand before or after a role's, as in "Card name" and "Image file".
before_a_role: card, number of, no of, num, of
after_a_role: text, line, file, name, code, in deck, per deck, to print

# Columns that are not for the card.
ids: id, uuid, guid, slug, url, uri, link   # as a header's last word
whole_ids: index, code
keys: key, ref, hash, sku, uid, identifier, handle, checksum, md5, sha1
bookkeeping: "* ids, stripped *, created at, created on, created by, updated at, updated on, updated by, released at,
  released on, released by, modified at, modified on, modified by, last modified, last updated, timestamp, airdate, air date"
row_numbers: "#, no, nr, num, number, n, row, numb, sno, s no, sr no, serial, question number, question no"
of_a_catalogue: prices, card prices, legalities, card sets, printings, foreign names, foreign data, banlist info, finishes
checklists: "done, * done, finished, printed, tested, playtested, implemented, approved, verified, reviewed, proofread,
  show *, hide *"   # of yes and no
leading_ids: id, uuid, guid   # as a header's first word
tags: tags, flags
about_the_file: version, revision, rev, language, lang, locale, status, state, active, enabled   # if all cards agree
switches: include, included, enabled, print, export   # of yes and no, for which rows print
usual_backs: normal, default, standard, generic, regular   # values, for the deck's own back
layouts: template, layout, frame, frame type, card template, card layout, card pos, card position
looks: normal, default, standard, basic, plain, portrait, landscape, horizontal, vertical, wide, small, large, full, split,
  simple   # values there, which name no kind of card
fonts: font, fontsize, fontname, typeface
layout: offset, offsetx, offsety, xoffset, yoffset, opacity, padding, kerning, align, valign, halign, px, dpi, xpos, ypos,
  posx, posy, pos x, pos y, x pos, y pos, x position, y position, position x, position y, z index, line spacing
measures: x, y, size, width, height, top, left, position, pos, angle, shift, scale, zoom, rotation, rotate, alpha,
  margin, spacing, leading, alignment, crop   # of one of the next things
things_laid_out: text, title, name, image, img, art, icon, picture, pic, photo, card, page, box, frame, border, logo, label, description, desc
things_written: text, font, title, name, label, stroke, outline, textcolor, textcolour, fontcolor, fontcolour
joined_colors: color, colour   # at the end of a longer word
badges: badge, logo, emblem, marker, pip, stamp, watermark
frames: base image, base img, frame, background, bg, border, template, overlay, layout, texture, mask
workings: est, estimated, estimate, avg, average, ratio, calc, calculated, helper, balancing
totals: total, totals, sum, subtotal
versions: version, card version, revision, rev, ver

# Columns that may or may not be for the card. Import asks about them, unless their values read as the game's own words.
doubtful:
  settings: code, codes, param, params, parameter, parameters, arg, args, arguments, script, function, func, handler,
    callback, css, style, flags, file, filename, path, folder, asset, prefab, json, html, enum, seed   # as a last word
  orders: position, pos, order, sort, sort order, sorting, sort key, seq, sequence, idx, display order, deck position
  placing: scale, angle, rotation, rotate, zoom, alpha   # in a file that has other measures for a layout
  tallies: votes, upvotes, downvotes, likes, dislikes, views, downloads, win rate, winrate, pick rate, play rate,
    play count, times played, times drawn, times picked, spawn weight, draw chance, draw probability, of deck
  records: date added, added on, added by, added in, created, creation date, updated, modified, edited,
    last edit, last change, submitted, suggested by, assigned to, assignee, reviewer, art status, email
  makers: author, designer, creator, contributor, writer, editor, written by, designed by   # if they are few
  thoughts: rationale, reasoning, justification, design intent, design goal, inspired by, implementation, known issues,
    balance score, power budget, power score, needs art, has art, image prompt, ai prompt, midjourney, art reference
  backs: card back, cardback, back type, back title, back name, back label, back description, back side, backside
  dates: date, added, changed   # over the days of a few recent years
  averages: avg, average, ratio
  ids: code, link, index   # over words
  stand_ins: default, placeholder, auto, unset   # values, and not headers

# The designer's own notes.
notes: note, notes, comment, comments, remark, remarks, memo, memos
owners_of_notes: gm, dm, dev, design, designer, private, internal, playtest   # which may be joined on, as in gmnotes
notes_at_the_end: ""   # of a longer word, in languages that join their words
private: gm, dm, dev*, design*, private, internal, secret, playtest*
notes_for_players: reminder, tasting, musical, root, bank, foot
parts_of_a_note: note value, note length, note name
work_in_hand: todo, todos, to do, to dos, fixme, changelog, change log, test feedback, tester feedback,
  testers feedback, testing feedback, playtest feedback, playtester feedback, playtesters feedback, playtesting feedback
about_art: art, artwork, artist   # before one of the next words
briefs: brief, briefs, direction, directions, description, descriptions, idea, ideas, prompt, prompts
insiders: gm, dm, internal, private   # before one of the next words
for_insiders: only, eyes only, info, infos, secret, secrets, use, use only
not_for_print: do not print, don't print, dont print, not for print, not for printing, not to print, not printed,
  not printing, not print, never print, never printed, no print, no printing, noprint, non printing, nonprinting,
  non print, non printed, nonprint, nonprinted, unprinted
private_pages: spoiler, spoilers, private, internal   # whole names of a book's files
internal: internal
external: external
feedback: feedback
status: status
# These are values in a column of status, and not headers.
stages: final, finalised, finalized, idea, concept, approved, rejected, published, cut, ok, complete, finished,
  not started, deprecated, printed, review*, rework*, test*, playtest*, in review*, in rework*, in test*, in playtest*,
  need *, needs *
sure_stages: done, todo, to do, draft, wip, tbd, in progress, in review
waiting: waiting for, waiting on, awaiting, waiting for the, waiting on the, awaiting the   # before one of the next
awaited: art*, text*, review*, feedback*, approval*, test*, playtest*

# Words in a sentence. Comments that speak of play, and not of the work, are the cards' text.
of_play: draw, draws, discard, gain, gains, lose, loses, attack, attacks, attacking, damage, turn, player, players,
  opponent, opponents, enemy, when, whenever, each, you, your, may, target, roll, hand, pay, destroy, upkeep, defense, all
of_the_work: too, maybe, perhaps, nerf, nerfed, buffed, todo, balance, balanced, overpowered, op, playtest, playtesting,
  playtesters, test, rework, reword, rename, art, idea, placeholder, should, i, we, probably, version, needs

# Words in square brackets that are there to be read, and stand for no icon.
in_brackets: blank, optional, sic, name, player, noun, verb, adjective, adverb, number, word, person, place, thing, other,
  insert, your, you, something, someone, redacted, censored, empty, none, example, note, see, or, and, s, es, required,
  answer, text, title, pause, laughs, choose, continued

# A template suits a sheet that has two of its headers.
templates:
  spell: level, school, range, duration, casting time, components
  stat-block: hp, hit points, ac, armor class, armour class, str, strength, dex, dexterity

# The icon for a symbol, such as [credit] or {T}.
icons:
  coin: credit, credits, money, cash, coins
  clockwise-rotation: t, tap, exhaust
  anticlockwise-rotation: q, untap, ready
  heart: hp, life
  sword: attack, atk, damage, dmg
  shield: defense, defence, def, block
  star: vp, victory, point, points
  bolt: energy, power, action
  magic: mana
  trash-can: trash, discard

# The names of a workbook's sheets that are for the designer's own work, and are seldom decks.
sheets:
  old: old, older, backup, backups, bak, copy, archive, archived, removed, cut, unused, retired, deprecated, obsolete,
    previous, rejected, scrapped, graveyard, draft, drafts, wip, idea, ideas, brainstorm, brainstorming, scratch,
    scratchpad, sandbox, temp, tmp, test, tests, template
  export: export, exports, output, csv, print, merge, data merge, mail merge, nandeck, cardmaker, squib, tts, json
  notes: note, notes, readme, read me, instruction, instructions, todo, to do, changelog, change log, changes, log,
    history, legend, about, info, help, overview, feedback, playtest, playtests, credits, settings, config, meta,
    metadata, authors, rules, rulebook, contents, index
  sums: summary, stat, stats, statistics, balance, balancing, curve, total, totals, sums, calc, calcs, calculation,
    calculations, calculator, math, maths, odds, probability, probabilities, pivot, pivot table, analysis, economy,
    distribution, counts, chart, charts, dashboard, simulation, budget
  lookups: lookup, lookups, lists, validation, dropdown, dropdowns, enums, constants, variables, parameters, defines,
    glossary, keywords, tags, icons, symbols, key, reference
# Words in such a name that say nothing of its purpose, as in "Copy of Sheet1".
sheet_fillers: card, cards, deck, of, for, and, sheet, tab, v, version, my, design, game

# The columns of flash cards.
flash:
  term: front, term, word, vocab, vocabulary, expression, phrase, idiom, headword, kanji, hanzi, simplified, character,
    concept, verb, infinitive, acronym, abbreviation, side 1, side a, foreign, original, front side, front text
  meaning: back, meaning, definition, translation, meanings, definitions, translations, gloss, def, side 2, side b,
    back side, back text
  reading: reading, pronunciation, pinyin, kana, hiragana, furigana, romaji, ipa, transcription, transliteration,
    romanization, phonetic
  progress: interval, ease, ease factor, due, due date, next review, last review, last reviewed, review count, reviews,
    repetitions, reps, lapses, streak, box, learned, mastered, known   # that a trainer keeps of a learner
  fronts: front   # as a header's first word
  sources: source, src, source text   # with one of the next
  targets: target, tgt, target text
  example: example, example sentence, sentence, examples, usage
  languages: English, German, French, Spanish, Italian, Portuguese, Dutch, Polish, Czech, Slovak, Swedish, Danish,
    Norwegian, Finnish, Icelandic, Estonian, Latvian, Lithuanian, Hungarian, Romanian, Bulgarian, Croatian, Serbian,
    Slovenian, Russian, Ukrainian, Turkish, Greek, Latin, Arabic, Hebrew, Persian, Farsi, Hindi, Urdu, Bengali, Tamil, Thai,
    Vietnamese, Indonesian, Malay, Tagalog, Japanese, Korean, Chinese, Mandarin, Cantonese, Irish, Welsh, Catalan, Basque,
    Esperanto, Swahili, Afrikaans, Maori, en, eng, de, fr, es, pt, nl, pl, ru, jp, zh, ko
# The keys of nested data, in JSON and YAML.
nesting:
  cards: cards, card list, questions, question list, clues, flashcards, flash cards, prompts, deck, trivia, quiz
  perhaps_cards: items, entries, words, word list, terms, list, data, results, records, rows, vocabulary, vocab, values
  wrappers: card, fields, attributes, properties, node, data, item, entry, record, doc, source
  headers: columns, headers, header, fields, cols
  groups: set, pack, deck, expansion, group, level, tier, round, suit, faction, section, chapter, lesson, unit,
    difficulty
  difficulties: easy, medium, normal, hard, difficult, expert, beginner, intermediate, advanced
  # What a file or a set says of itself.
  metadata: meta, metadata, info, about, version, schema, format, author, authors, creator, designer, publisher, credits,
    license, licence, copyright, source, sources, date, created, updated, time, year, language, languages, lang, locale,
    description, desc, subtitle, comment, comments, note, notes, instructions, rules, tags, settings, config, options,
    count, total, page, pages, status, success, official, players, icon, image, logo, color, colour, pk, model, cursor,
    at, code, abbr, order, position
  # Lists of objects that are the parts of one card.
  parts: actions, attacks, abilities, traits, features, moves, skills, powers, reactions, legendary actions,
    special abilities, bonus actions, effects, weapons, choices, options, answers, stats, weaknesses, resistances,
    rulings, description, ingredients, steps, senses, proficiencies, examples, meanings, translations
  leads: header, heading, label, term, keyword   # that name a part, as a card's name does
  prose: desc, description, text, effect, rules, entries   # what a named part says
  only_parts: text, value, content, rendered   # that need no label where they are all that an object has
  main_parts: core, gist   # that need no label, and come before any others
  amounts: value, amount, quantity, qty, count, number, dice, size, distance, bonus, score, rating
  units: unit, units, currency, coin
  kinds: type, kind, item, stat, attribute, resource, element, skill, ability
  statistics: stats, statistics, attributes, abilities, ability scores, base stats, scores
  languages: en, de, fr, es, it, pt, pl, nl, cs, sv, da, fi, hu, ro, ru, uk, tr, el, ar, he, ja, jp, ko, zh, nb, vi, th, ca,
    sk, bg, hr, hi, fa

# The columns of a quiz, beside its question and its answer.
quiz:
  other_questions: clue, riddle, prompt, statement
  pointing: this, these   # by which a clue refers to its response
  tags: tags, keywords, regions   # by which a program finds questions
  settings: randomize, randomise, shuffle, shuffled, shuffle answers, shuffle options, case sensitive, used,
    asked
  responses: response, correct response   # the answer to one of those
  option: option, opt, choice, alternative   # before a letter or a number
  answer: answer, ans   # likewise
  options: choices, options, answer choices, answer options, multiple choices, multiple options, alternatives,
    possible answers, opts
  answers: answers   # which may be the choices, or the ways to say the right one
  wrong: incorrect*, wrong*, false*, fake*, distract*, distrakt*, decoy*
  wrong_ones: distractors, distraktors, decoys
  right: correct, right, good, true   # before a word for an answer or a choice, or as a choice's own flag
  places: index, indexes, indices, idx, id, ids, number, no, num, letter, key, position, pos   # after those
  ordinals: one, two, three, four, five
  category: category, catagory, category name, topic, subject, theme
  explanation: explanation, rationale
  beside_answers: hint, source, reference, fact, info, year, date, author, points, value, score, page   # and no choices
  scores: score, points, fraction, weight   # of a choice, where only the right one has any
  words_of_a_choice: text, option, answer, ans, choice, content, value, name, title, label
