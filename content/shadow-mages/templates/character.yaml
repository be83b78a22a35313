drawn_for: poker
front:
  use: blank-card
  with: {kind: Mage, icon: cowled, color: dark}
  content:
    - {write: Name, spacing: 7mm, value: "{{ card.name }}"}
    - {text: "Disciplines{% if not card.disciplines %} (ring each number once){% endif %}", style: label}
    - gap: 0.6mm
      column:
        - for: magic in disciplines
          let: {rated: "{{ card.disciplines[magic] | default(0) }}"}
          valign: middle
          gap: 1.8mm
          row:
            - {icon: "{{ magic.icon }}", size: 4.4mm, color: accent}
            - {text: "{{ magic.name }}", size: 9.5pt, width: fill}
            - for: rating in ratings
              text: "{{ rating }}"
              style: figure
              field: {ring: "{{ magic.name }} {{ rating }}"}
              size: 10pt
              width: 4.8mm
              height: 4.8mm
              valign: middle
              shape: circle
              background: "{{ 'accent' if rating == rated else 'none' }}"
              color: "{{ 'white' if rating == rated else 'ink 25%' if card.disciplines else 'accent' }}"
    - {write: Trait, spacing: 7mm, value: "{{ card.trait }}"}
    - space: fill
    - gap: 1.2mm
      row:
        - {use: stat, width: fill, with: {name: Offense, amount: "{{ card.offense }}"}}
        - {use: stat, width: fill, with: {name: Defense, amount: "{{ card.defense }}"}}
        - {use: split, with: {amount: "{{ points }}"}}
back: {use: night, with: {words: Mage, icon: cowled, color: accent}}
