# The head of a sheet, as a drive-in poster.
params:
  title: "{{ component.title }}"
  subtitle: "{{ component.subtitle }}"
  kicker: "{{ game.title }}"
  icon: emblem
  tall: false   # or true, or "fill" to take the page's spare room as well
box:
  wide: true
  keep_with_next: true
  column:
    - background: dark
      height: "{{ 'fill' if tall == 'fill' else 'auto' }}"
      min_height: "{{ '52mm' if tall else '21mm' }}"
      row:
        - width: fill
          padding: "{{ '4mm 4mm 4mm 8mm' if tall else '2mm 5mm' }}"
          gap: "{{ '1.5mm' if tall else '0.5mm' }}"
          valign: middle
          column:
            - {text: "{{ kicker }}", style: label, size: 8pt, color: hazard}
            - {text: "{{ title }}", style: title, size: "{{ '42pt' if tall else '28pt' }}", leading: 1, color: toxic, shrink_to: 18pt}
            - {if: tall, text: "{{ subtitle }}", style: tagline, size: 11pt, color: white}
        - if: not tall
          width: "{{ '70mm' if (subtitle or '') | string | length > 50 else '40mm' }}"
          padding: 2mm 4mm
          valign: middle
          column:
            - {text: "{{ subtitle }}", style: tagline, size: 10pt, color: white, align: right, balance: true}
        - width: "{{ '60mm' if tall else '28mm' }}"
          background: toxic
          stack:
            - {use: rays, with: {color: "{{ mix('toxic', 'white', 0.45) }}"}}
            - {icon: "{{ icon }}", size: "{{ '46mm' if tall else '18mm' }}", anchor: bottom-left, color: ink}
    - use: tape
