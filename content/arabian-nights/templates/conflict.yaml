# A Conflict from either deck. Only Serendib cards have `island` and `lead_in`.
drawn_for: poker
let:
  on_island: "{{ card.island | default(false) }}"
  in_main_deck: "{{ card.lead_in | default(true) }}"
  ground: "{{ 'lagoon' if on_island or not in_main_deck else 'dark' }}"
  route: "{{ ('To Serendib' if in_main_deck else 'On Serendib') if on_island else '' if in_main_deck else 'Leave Serendib' }}"
parts:
  adversities:
    params: {of: []}
    box:
      background: gold
      color: ink
      radius: 1.5mm
      padding: 1.2mm 1.4mm
      gap: 0.9mm
      column:
        - for: theme in of
          valign: middle
          gap: 1.2mm
          row:
            - {icon: "{{ theme.icon }}", size: 4.2mm}
            - {text: "{{ card.adversity[theme] }}", bold: true, size: 12pt, leading: 1.1, features: [lnum, tnum]}
front:
  background: paper
  column:
    - height: 32mm
      background: "{{ ground }}"
      stack:
        - {pattern: stars, size: 12.7mm, color: "{{ mix(ground, 'white', 0.2) }}"}
        - {use: arch, with: {icon: "{{ card.icon }}", ink: "{{ ground }}"}, anchor: bottom}
        - if: card.adversity is mapping
          stack:
            - {use: adversities, with: {of: "{{ themes[:3] }}"}, anchor: top-left, offset: 4mm 9.5mm}
            - {use: adversities, with: {of: "{{ themes[3:] }}"}, anchor: top-right, offset: 4mm 9.5mm}
          else:
            use: star
            with: {across: 12.5mm}
            anchor: top-left
            offset: 4mm 4mm
            content: {text: "{{ card.adversity }}", bold: true, size: 17pt, leading: 1}
    - height: fill
      padding: 2mm 4mm 4mm
      align: center
      column:
        - {text: "{{ card.type }}{{ ' · ' ~ route if route }}", style: label, color: "{{ ground }}"}
        - {text: "{{ card.name }}", style: title, size: 13.5pt, color: "{{ ground }}", wrap: false, shrink_to: 11pt, margin: 1mm 0mm 0mm}
        - height: fill
          valign: middle
          gap: 1.2mm
          shrink_to: 8pt
          column:
            - {text: "{{ card.text }}", size: 9.5pt, leading: 1.17, balance: true}
            - {text: "{{ card.staging }}", italic: true, size: 8.5pt, color: bronze, leading: 1.1}
        - gap: 1mm
          margin: 1mm 0mm 0mm
          align: left
          row:
            - width: fill
              background: "{{ ground }}"
              radius: 1.5mm
              padding: 1.3mm 1.8mm
              min_height: 11.5mm
              valign: middle
              gap: 1.6mm
              row:
                - gap: 0.6mm
                  column:
                    - for: theme in card.bonus.themes
                      icon: "{{ theme.icon }}"
                      size: "{{ '6mm' if loop.length == 1 else '4mm' }}"
                      color: gold
                - width: fill
                  gap: 0.4mm
                  column:
                    - text: "{{ card.bonus.amount | signed }} {{ card.bonus.themes | join(' or ') }}"
                      style: {color: gold, bold: true, size: 9pt, leading: 1.05}
                      shrink_to: 8pt
                    - {text: "{{ card.bonus.text }}", color: white, size: 8.5pt, leading: 1.05, shrink_to: 8pt}
            - if: on_island
              width: 7.5mm
              background: gold
              radius: 1.5mm
              stack: [{icon: serendib, size: 6.4mm, color: lagoon}]
back:
  if: in_main_deck
  use: card-back
  with: {label: Conflict, icon: emblem}
  else: {use: card-back, with: {label: Serendib, icon: serendib, ground: lagoon, medal: ice, ink: lagoon}}
