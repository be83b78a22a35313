# Each gun with its load, as on its card.
let: {has_room: "{{ size.width > mm(170) }}"}
box:
  keep_together: true
  columns: "{{ ['auto', 'fill', 'auto', 'fill'] if has_room else ['auto', 'fill', 'auto'] }}"
  row_rules: 0.4pt rule
  cell_padding: 2.2mm 2mm
  table:
    - for: gun in guns
      valign: middle
      cells:
        - {size: "{{ '17mm' if has_room else '11mm' }}", shape: circle, background: hazard, padding: 2mm, stack: [{icon: "{{ gun.icon }}", color: ink}]}
        - column:
            - {text: "{{ gun.kind.name }}", style: label}
            - {text: "{{ gun.name }}", style: subheading}
            - {text: "{{ gun.holds }}, {{ gun.at_once }} at once", size: 9.5pt}
            - {if: not has_room, text: "{{ gun.text }}", size: 9pt, leading: 1.2}
        - {use: ammo, with: {gun: "{{ gun }}"}, width: 55mm}
        - {if: has_room, text: "{{ gun.text }}", size: 9.5pt, leading: 1.2}
