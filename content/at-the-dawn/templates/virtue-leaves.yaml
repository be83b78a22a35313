# The nine emblems, as they are on the Virtue cards.
let: {is_broad: "{{ size.width > mm(200) }}"}
box:
  keep_together: true
  background: dark
  radius: 1.5mm
  margin: {top: 1mm}
  padding: 5mm 1mm 4mm
  wrap: true
  align: center
  gap: "{{ '0mm' if is_broad else '2mm' }}"
  row:
    - for: virtue in virtues
      width: "{{ '11%' if is_broad else '21mm' }}"
      align: center
      gap: 1mm
      column:
        - width: 16mm
          height: 21mm
          stack:
            - {use: mandorla}
            - {icon: "{{ virtue.icon }}", size: 10mm, color: accent}
        - {text: "{{ virtue }}", size: 9pt, color: white}
