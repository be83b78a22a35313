box:
  gap: 1.2mm
  column:
    - Any one of these ends it at once.
    - for: ending in endings
      row:
        - {text: "•", width: 3.5mm}
        - {text: "{{ ending.text }}", width: fill}
