# Printed in both the rules and the reference.
title: Dawn
expressions: yes
fields: {name: text, text: rich}
rows:
  - name: Gather
    text: Take a token from the supply for each one on your Conflicts.
  - name: Plead
    text: >-
      Start to the left of whoever played last. In turn, pay a token and roll a die. If you have none, pay from the
      {{ mats['Sultan’s Bowl'] }}.
  - name: A six saves her
    text: Whoever rolls it is the next Night’s {{ mats['Favorite'] }}.
  - name: Or the show closes
    text: If a player cannot pay, Scheherazade dies and every tale goes unfinished.
