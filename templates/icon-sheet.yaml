# The sheet that "printkit icons --sheet" writes.
body:
  gap: 5mm
  column:
    - use: masthead
    - columns: 7
      gap: 3.5mm 2mm
      grid:
        - for: row in rows
          align: center
          gap: 1mm
          column:
            - {icon: "{{ row.name }}", size: 15mm}
            - {text: "{{ row.name }}", font: label, size: 7.5pt, leading: 1.1, shrink_to: 6pt}
    - use: credits
