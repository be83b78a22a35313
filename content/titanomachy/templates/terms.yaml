# The three ways to fight: in brief, side by side on a broad page, or one under another.
params: {brief: false}
box:
  if: not brief and size.width > mm(170)
  keep_together: true
  gap: 3mm
  row:
    - for: term in terms
      width: "fill {{ 500 + term.text | string | length + term.ruling | string | length }}"
      background: tint
      radius: 1.5mm
      clip: true
      column:
        - background: clay
          padding: 3mm 1mm 1.5mm
          gap: 1.2mm
          align: center
          column:
            - {icon: "{{ term.icon }}", size: 15mm}
            - {text: "{{ term.name }}", font: display, bold: true, size: 11pt, wrap: false}
        - {use: key-band, with: {height: 4mm}}
        - padding: 2.5mm 3mm 3mm
          gap: 1.5mm
          column: ["{{ term.text }}", "<ruling> {{ term.ruling }}"]
  else:
    gap: "{{ '1.2mm' if brief else '2.5mm' }}"
    column:
      - for: term in terms
        if: brief
        text: "**{{ term.name }}.** {{ term.text }}"
        else:
          keep_together: true
          gap: 2.5mm
          row:
            - {icon: "{{ term.icon }}", size: 9mm}
            - width: fill
              column:
                - {text: "{{ term.name }}", font: display, bold: true, color: accent}
                - "{{ term.text }}"
                - "<ruling> {{ term.ruling }}"
