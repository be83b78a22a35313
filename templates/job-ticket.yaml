# The order that goes to a print shop with the files.
body:
  gap: 4mm
  column:
    - use: masthead
      with:
        title: Job ticket
        subtitle: Every file is at final size, with its trim and bleed boxes set. Please do not scale it. Stocks are suggestions.
    - {if: serves, text: "{{ serves }}", bold: true}
    - for: file in files
      keep_together: true
      gap: 1.4mm
      column:
        - valign: baseline
          gap: 3mm
          row:
            - {text: "{{ file.title }}", style: heading, width: fill}
            - {text: "{{ file.file }}", font: label, size: 9pt}
        - rule: 0.5pt rule
        - columns: [fill, fill, fill, fill 1.5]
          gap: 1.6mm 4mm
          style: table
          grid:
            - {use: labelled, with: {label: Quantity, value: "{{ file.quantity }}"}}
            - {use: labelled, with: {label: Trim size, value: "{{ file.size }}"}}
            - {use: labelled, with: {label: Bleed, value: "{{ file.bleed }}"}}
            - {use: labelled, with: {label: Finish, value: "{{ file.corners }}"}}
            - {use: labelled, with: {label: Sides, value: "{{ file.sides }}"}}
            - {use: labelled, with: {label: Pages, value: "{{ file.order }}"}}
            - {use: labelled, with: {label: Stock, value: "{{ file.stock }}"}}
            - {use: labelled, with: {label: Colour, value: "{{ file.color }}"}}
