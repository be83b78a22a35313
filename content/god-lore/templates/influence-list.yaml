box:
  keep_together: true
  columns: 2
  gap: 2mm
  grid:
    - for: influence in influences
      gap: 1.8mm
      row:
        - {use: medal, with: {influence: "{{ influence }}", across: 9}}
        - width: fill
          style: {size: 9pt, leading: 1.15}
          column:
            - text: "**{{ influence.name }}:** {{ influence.domain | lower }}"
            - text: "{{ influence.temper }}."
            - {text: "{{ influence.patronages }}", italic: true}
