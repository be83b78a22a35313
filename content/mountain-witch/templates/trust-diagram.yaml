# Which way Trust runs: the level goes one way, and the points come back.
params: {giver: , holder: , level: }
box:
  background: tint
  radius: 1.5mm
  padding: 5mm 6mm
  gap: 5mm
  valign: middle
  keep_together: true
  row:
    - {use: ronin-crest, with: {sign: "{{ giver }}"}}
    - width: fill
      align: center
      gap: 1mm
      column:
        - text: "The {{ giver }} trusts the {{ holder }} at **level {{ level }}**,"
        - {use: arrow, with: {color: ink}}
        - {use: arrow, with: {color: accent}, rotate: 180}
        - {text: "so the {{ holder }} has **{{ level }} points** to spend on the {{ giver }}.", color: accent}
    - {use: ronin-crest, with: {sign: "{{ holder }}"}}
parts:
  ronin-crest:
    params: {sign: }
    box:
      shape: circle
      size: 27mm
      background: accent
      stack: [{icon: "{{ sign.icon }}", size: 18mm, color: snow}]
  arrow:
    params: {color: }
    box: {path: M0 4H192V0L200 5 192 10V6H0Z, view: [200, 10], width: 100%, height: 4.5mm, background: "{{ color }}"}
