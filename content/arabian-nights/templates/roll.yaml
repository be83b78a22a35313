# One kind of roll: its two sums, then how it can turn out.
params: {kind: conflict}
box:
  gap: 1.3mm
  keep_together: true
  column:
    - background: ice
      radius: 1.5mm
      padding: 1.4mm 2.2mm
      gap: 0.8mm
      column:
        - for: sum in rolls | where(roll=kind)
          gap: 1.2mm
          valign: middle
          row:
            - {text: "{{ sum.name }}", style: label, tracking: 5%, width: 12mm}
            - {icon: dice-six-faces-five, size: 4.2mm, color: accent}
            - {text: "+ {{ sum.adds | join(' + ') }}", bold: true, width: fill}
    - for: outcome in outcomes | where(roll=kind)
      column:
        - {text: "**{{ outcome.name }}:** *{{ outcome.when }}.*", color: accent}
        - text: "{{ outcome.text }}"
