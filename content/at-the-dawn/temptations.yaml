# Fear and Pain are the designer's. The other seven, and every trial, are the project's own.
title: Temptations
fields:
  name: {type: text, unique: true, label: Temptation}
  virtue: {type: ref, to: virtues, label: Opposed by}
  trial: text
rules:
  - count: 1
    per: virtue
    message: Each Virtue’s card shows the one Temptation that opposes it.
rows:
  - name: Fear
    virtue: Courage
    trial: The last bridge home is burning, and something stands in the fire, calling you by name.
  - name: Lies
    virtue: Truth
    origin: printkit
    trial: Two scouts come back from the ice with one face. Each begs you to shoot the other.
  - name: Greed
    virtue: Honor
    origin: printkit
    trial: Silver enough to arm a host lies under the roots of the oldest wood in the East.
  - name: Doubt
    virtue: Loyalty
    origin: printkit
    trial: Your friend walked out of the Iron Fortress unhurt, and will not tell the council how.
  - name: Power
    virtue: Discipline
    origin: printkit
    trial: The gate would take a century to undermine. A voice in the dark offers you the word that opens it.
  - name: Hatred
    virtue: Kindness
    origin: printkit
    trial: A dying orc asks for water, in the accent of the hall where you were born.
  - name: Languor
    virtue: Industry
    origin: printkit
    trial: You find a lake that holds every star. The ships that you promised are still unbuilt.
  - name: Pride
    virtue: Responsibility
    origin: printkit
    trial: Ordered to guard the ford, you see the Enemy’s captain ride by with no escort.
  - name: Pain
    virtue: Perseverance
    trial: Three times the ice has turned you back. Your hands bleed, and the prisoners are still singing.
