box:
  keep_together: true
  gap: 1.5mm
  column:
    - text: "The **threshold** to beat it is **{{ threshold_per_die }} × its dice**. An average foe has 2 or 3."
    - background: tint
      radius: 1.2mm
      columns: [auto, fill, fill, fill, fill, fill, fill]
      cell_padding: 1mm 2mm
      align: center
      table:
        - valign: middle
          cells:
            - {text: Dice, style: label, align: left}
            - {for: "dice in range(1, 7)", text: "{{ dice }}"}
        - valign: middle
          cells:
            - {text: Threshold, style: label, align: left}
            - {for: "dice in range(1, 7)", text: "{{ dice * threshold_per_die }}", bold: true}
