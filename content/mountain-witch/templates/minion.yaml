drawn_for: index-3x5
front:
  background: paper
  column:
    - height: 46mm
      stack:
        # The sky stops short of the clouds' foot, where a viewer would show its edge as a hairline.
        - {pattern: snow, size: 25.4mm, background: slate, color: "{{ mix('slate', 'frost', 0.3) }}", margin: {bottom: 1mm}}
        - {shape: circle, size: 38mm, background: ink, border: 1pt frost, at: 50% 24mm}
        - {icon: "{{ card.icon }}", size: 28mm, color: snow, at: 50% 23mm}
        - {use: sea, with: {depth: 0, water: paper, foam: paper, wave: "{{ mm(8.5) * size.scale }}"}, anchor: bottom}
    - height: fill
      padding: 1.5mm 5.5mm 5.5mm
      align: center
      column:
        - {text: "{{ card.name }}", style: title, size: 20pt, shrink_to: 12pt}
        - {text: "{{ card.kind }}", style: label, size: 8pt, tracking: 16%, margin: 0.4mm 0mm 0mm}
        - height: fill
          valign: middle
          gap: 2mm
          style: {size: 10pt, leading: 1.2, balance: true}
          shrink_to: 8pt
          column:
            - text: "{{ card.description }}"
            - {if: card.test, text: "**Test of Trust:** *{{ card.test }}*", color: accent}
        - use: strength

parts:
  strength:
    let: {strength: "{{ card.strength }}"}
    box:
      border: 0.6pt ink
      radius: 1.2mm
      clip: true
      column:
        - background: ink
          color: snow
          padding: 1.1mm 2.4mm
          valign: middle
          row:
            - {text: "{{ strength.name | capitalize }}", font: display, bold: true, size: 11pt, align: left, width: fill}
            - track: "{{ strengths | length }}"
              filled: "{{ strength.rank }}"
              shape: diamond
              size: 3mm
        - if: strength.harm
          row:
            - for: harm in strength.harm
              width: fill
              height: 11.5mm
              padding: 0.9mm 0mm
              background: "{{ 'accent' if harm.is_final else 'none' }}"
              color: "{{ 'snow' if harm.is_final else 'ink' }}"
              column:
                - {text: "Win {{ damage[loop.index0].gap }}", bold: true, size: 8.5pt, leading: 1.1}
                - {text: "{{ harm.name }}", size: 8pt, leading: 1, height: fill, valign: middle, margin: 0mm 1mm}
        - text: "{{ strength.note }}"
          italic: true
          size: "{{ '8pt' if strength.harm else '9.5pt' }}"
          padding: 0.8mm 2mm
          min_height: "{{ '5mm' if strength.harm else '16.5mm' }}"
          valign: middle
          balance: true
          background: frost
