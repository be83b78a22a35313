drawn_for: index-3x5
let:
  # A true length, so the counters still fit when the card is printed at another size.
  slot: "{{ counters.width + mm(0.8) }}"
front:
  background: paper
  column:
    - background: clay
      height: fill
      padding: 3.4mm 4.5mm 0.8mm
      gap: 3.5mm
      valign: middle
      row:
        - {icon: "{{ card.icon }}", size: 15mm}
        - width: fill
          gap: 0.3mm
          leading: 1.15
          column:
            - {text: "{{ card.name }}", font: display, bold: true, size: 17pt, leading: 1.1, wrap: false}
            - size: 9.5pt
              text: "**{{ card.area.name }} · {{ card.class | capitalize }} class** · adjoins {{ card.area.adjoins | join(', ') }}"
            - {text: "{{ card.flavor }}", size: 9pt, italic: true}
    - {use: key-band, with: {height: 4mm}}
    - padding: 1.6mm 4.5mm 3.6mm
      gap: 0.8mm
      column:
        - for: resource in ['faith', 'force', 'finance']
          valign: middle
          gap: 2mm
          row:
            - {icon: "{{ resource }}", size: 7.5mm}
            - {text: "{{ resource }}", style: label, color: ink, size: 9pt, width: fill}
            - track: 6
              size: "{{ slot }}"
              shape: "{{ counters.shape }}"
              gap: 1.4mm
              filled: "{{ card[resource] }}"
              marked: "{{ card[resource] }}"
              numbered: true
              fill_color: wash
              font: display
              bold: true
