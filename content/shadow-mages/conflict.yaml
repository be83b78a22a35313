title: A conflict
fields: {name: text, text: rich}
rows:
  - name: Declare
    text: Say what you are trying to do.
  - name: Cast
    text: Play a Spell that suits. To sway someone or alter a card, it must say that it can. A majority of the others may counter it, <ruling> if they are two or more.
  - name: Oppose
    text: A mage who stands against you may cast a suitable Spell too.
  - name: Compare
    text: You succeed if your **Power + Offense** is at least their **Defense**, plus an opposing mage’s Power.
