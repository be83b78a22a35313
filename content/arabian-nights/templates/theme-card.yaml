drawn_for: poker
front:
  background: dark
  stack:
    - {pattern: stars, size: 12.7mm, color: "{{ mix('dark', 'white', 0.2) }}"}
    - margin: 4mm
      use: portal
      content:
        - {icon: "{{ card.icon }}", size: 21mm, color: accent}
        - {text: "{{ card.name }}", style: title, size: 17pt, wrap: false, shrink_to: 11pt, margin: 2mm 0mm 0mm}
        - {text: "{{ card.gist }}", style: label, color: bronze, tracking: 6%, margin: {top: 1.2mm}}
        - {text: "{{ card.tale }}", size: 10.5pt, leading: 1.17, balance: true, height: fill, valign: middle, shrink_to: 8pt}
        - {text: "{{ card.ice }}", italic: true, size: 9pt, leading: 1.1, color: bronze, balance: true}
back:
  use: card-back
  with: {label: Theme, icon: drama-masks, ground: ice, medal: accent, ink: paper}
