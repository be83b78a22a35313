box:
  gap: 2mm
  column:
    - {text: "When an opponent has just narrated something, you may shout:", keep_with_next: true}
    - gap: 2mm
      row:
        - for: trait in traits | where(kind='badass')
          width: "fill {{ trait.phrase | length }}"
          background: "{{ trait.ground }}"
          color: "{{ ink_on(trait.ground) }}"
          border: 1.2pt ink
          radius: 2mm
          padding: 1.8mm 1mm
          align: center
          valign: middle
          column:
            - {text: "{{ trait.name }} side", style: label, color: "{{ ink_on(trait.ground) }}"}
            - {text: "“{{ trait.phrase }}”", style: shout, size: 14pt, wrap: false, shrink_to: 10pt}
    - text: |
        The narrator rolls **2d6** and keeps the higher die. The challenger rolls **1d6**, and wins on a tie or better, so a 6 always wins. The winner tells the action again, and may narrate for other characters.

        - **A narrator who loses** turns Cute or Decent.
        - **A challenger who loses** cannot challenge again in this scene.
