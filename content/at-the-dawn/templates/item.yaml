drawn_for: poker
front:
  background: paper
  column:
    - background: dark
      height: 19mm
      stack:
        - {pattern: starlight, color: silver, opacity: 18%, width: fill, height: fill}
        - size: fill
          padding: 3.5mm 4.5mm 1.5mm
          gap: 3mm
          valign: middle
          row:
            - {icon: "{{ card.icon }}", size: 12mm, color: gold}
            - column:
                - {text: Enchanted, style: label, color: leaf}
                - {text: "{{ card.name }}", style: title, size: 17pt, color: white}
    - height: fill
      padding: 2mm 4.5mm 4.5mm
      spread: true
      column:
        - {use: blank, with: {label: Name, value: "{{ card.title }}"}}
        - {use: blank, with: {label: Maker, value: "{{ card.maker }}"}}
        - {use: blank, with: {label: Adds to, value: "{{ card.bonus }}"}}
        - {use: blank, with: {label: Against, value: "{{ card.against }}"}}
        - padding: {top: 2.5mm}
          column:
            - {text: Special effect, style: label}
            - {text: "{{ card.prompt }}", style: flavor}
            - {write: "", lines: 3, spacing: 7mm, value: "{{ card.effect }}", size: 9pt}
parts:
  blank:
    params: {label: , value: }
    box:
      valign: bottom
      row:
        - {text: "{{ label }}", style: label, width: 15mm}
        - {write: "", value: "{{ value }}", spacing: 7.2mm, width: fill}
