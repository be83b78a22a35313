# Every sign against every other, worked out from the Zodiac cards.
params: {row_height: 5.6mm}
let:
  ally: "{{ bonds | where(name='Ally') | first }}"
  enemy: "{{ bonds | where(name='Enemy') | first }}"
box:
  keep_together: true
  style: {size: 9pt, leading: 1}
  column:
    - height: 6mm
      valign: middle
      row:
        - space: 18mm
        - {for: sign in zodiacs, width: fill, align: center, column: [{icon: "{{ sign.icon }}", size: 4.2mm, color: ink}]}
    - for: sign in zodiacs
      height: "{{ row_height }}"
      row:
        - width: 18mm
          gap: 1mm
          valign: middle
          row:
            - {icon: "{{ sign.icon }}", size: 3.9mm, color: ink}
            - {text: "{{ sign.name }}", bold: true, wrap: false}
        - for: other in zodiacs
          let: {bond: "{{ ally if other in sign.allies else enemy if other == sign.enemy else none }}"}
          width: fill
          border: 0.3pt rule
          background: "{{ 'ink' if bond == ally else 'accent' if bond else 'frost' if other == sign else 'none' }}"
          valign: middle
          column: [{text: "{{ bond.modifier | signed if bond }}", bold: true, color: snow, align: center, wrap: false}]
