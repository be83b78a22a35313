box:
  gap: 1.2mm
  keep_together: true
  column:
    - Any one of these ends it at once.
    - for: ending in endings
      row:
        - {text: "•", width: 3.5mm}
        - {text: "{{ ending.text }}", width: fill}
    - <ruling> Until every player has had a turn, nobody may duel, or take an old god’s last community or attribute.
