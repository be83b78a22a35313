# The Statuses as a flight of steps, each marked with the Static Life Force that it takes.
box:
  keep_together: true
  valign: bottom
  gap: 0.5mm
  row:
    - for: status in statuses
      width: fill
      gap: 0.6mm
      column:
        - {text: "{{ status.name }}", size: 9pt, align: center, wrap: false, tracking: -2%}
        - text: "{{ status.least ~ '+' if status.least else 'Birth' }}"
          style: figure
          size: 9pt
          height: "{{ mm(4.5 + loop.index0 * 1.1) }}"
          valign: middle
          background: "{{ mix('tint', 'bronze', loop.index / 6) }}"
