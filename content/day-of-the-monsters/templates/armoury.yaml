# Each gun with its load, as on its card.
box:
  keep_together: true
  columns: [auto, fill, auto, fill]
  rules: 0.4pt rule
  cell_padding: 2.2mm 2mm
  table:
    - for: gun in guns
      valign: middle
      cells:
        - {size: 17mm, shape: circle, background: hazard, padding: 2mm, stack: [{icon: "{{ gun.icon }}", color: ink}]}
        - column:
            - {text: "{{ gun.kind.name }}", style: label}
            - {text: "{{ gun.name }}", style: subheading}
            - {text: "{{ gun.holds }}, {{ gun.at_once }} at once", size: 9.5pt}
        - {use: ammo, with: {gun: "{{ gun }}"}, width: 55mm}
        - {text: "{{ gun.text }}", size: 9.5pt, leading: 1.2}
