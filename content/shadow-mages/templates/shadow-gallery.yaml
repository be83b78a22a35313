# The Shadows in the order that they can arrive. A broad page has room for their whims.
let: {is_broad: "{{ size.width > mm(170) }}"}
box:
  keep_together: true
  background: charcoal
  color: white
  radius: 1.5mm
  padding: 2mm 5mm
  column:
    - for: shadow in shadows
      column:
        - {if: not loop.first, rule: 0.4pt dusk}
        - padding: "{{ '2.2mm 0mm' if is_broad else '1.2mm 0mm' }}"
          gap: 4mm
          valign: middle
          row:
            - shape: circle
              size: "{{ '15mm' if is_broad else '12mm' }}"
              background: amber
              stack: [{icon: "{{ shadow.icon }}", size: 72%, color: charcoal}]
            - width: "{{ '46mm' if is_broad else 'fill' }}"
              column:
                - {text: "{{ shadow.name }}", font: display, size: 14pt, leading: 1.1}
                - {text: "Off {{ shadow.offense }} · Def {{ shadow.defense }}", size: 10pt}
            - {if: is_broad, text: "**Whim.** {{ shadow.whim }}", size: 10pt, leading: 1.2, width: fill}
            - {text: "Needs {{ shadow.needs }} Value", bold: true, size: 10pt, color: amber, width: 25mm, align: right}
