# The nine emblems, as they are on the Virtue cards.
box:
  keep_together: true
  background: dark
  radius: 1.5mm
  padding: 3mm 1mm 2.5mm
  wrap: true
  align: center
  gap: 0.5mm
  row:
    - for: virtue in virtues
      min_width: 16mm
      padding: 0mm 0.8mm
      align: center
      gap: 1mm
      column:
        - width: 13mm
          height: 17mm
          stack:
            - {use: mandorla}
            - {icon: "{{ virtue.icon }}", size: 8mm, color: accent}
        - {text: "{{ virtue }}", size: 9pt, color: white}
