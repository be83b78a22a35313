drawn_for: poker
front:
  use: side
  with: {trait: "{{ card.badass }}", art: "{{ card.badass_art }}", other: "{{ card.sweet }}"}
back:
  use: side
  with: {trait: "{{ card.sweet }}", art: "{{ card.sweet_art }}", other: "{{ card.badass }}"}
parts:
  side:
    params: {trait: , art: , other: }
    let: {is_badass: "{{ trait.kind == 'badass' }}"}
    box:
      background: paper
      padding: 3.6mm
      gap: 1.6mm
      column:
        - use: sunburst
          with: {ground: "{{ trait.ground }}", rays: "{{ trait.rays }}"}
          height: fill
          content:
            - {image: "{{ art }}", fit: contain, size: 31mm, anchor: bottom, offset: 0mm 0.6mm}
            - text: "{{ trait.name }}"
              style: shout
              size: 27pt
              color: white
              outline: 2.6pt ink
              rotate: -4
              anchor: top
              offset: 0mm 1.4mm
        - background: "{{ 'ink' if is_badass else trait.rays }}"
          radius: 2.5mm
          padding: 1.3mm 1mm 1.5mm
          align: center
          column:
            - text: "{{ 'To challenge, shout' if is_badass else 'No challenges. Just say' }}"
              style: label
              color: "{{ 'white' if is_badass else 'ink' }}"
            - {text: "“{{ trait.phrase }}”", style: shout, size: 17pt, color: "{{ 'sun' if is_badass else 'ink' }}"}
        - size: 8pt
          leading: 1.2
          align: center
          text: >-
            {{ trait.rule }}
            {% if is_badass %}Lose to a challenger, and flip to **{{ other }}**.{% endif %}
        - column:
            - use: blank
              with: {label: Name, value: "{{ card.character.name if card.character else none }}"}
            - use: blank
              with: {label: Idiom, value: "{{ card.character.idiom if card.character else none }}"}
  blank:
    params: {label: , value: }
    box:
      valign: bottom
      height: 7mm
      row:
        - {text: "{{ label }}", style: label, width: 11mm}
        - if: value
          text: "{{ value }}"
          style: shout
          size: 14pt
          width: fill
          shrink_to: 9pt
          else: {write: "", spacing: 7mm, width: fill}
