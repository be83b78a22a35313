box:
  gap: 1.8mm
  column:
    - for: influence in influences
      keep_together: true
      gap: 3mm
      valign: middle
      row:
        - {use: medal, with: {influence: "{{ influence }}", across: 12}}
        - width: fill
          column:
            - text: "**{{ influence.name }}:** {{ influence.domain | lower }}"
            - {text: "{{ influence.temper }}.", size: 9pt, leading: 1.15}
            - {text: "{{ influence.patronages }}", size: 9pt, leading: 1.15, italic: true}
