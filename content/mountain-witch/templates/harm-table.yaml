# What each strength of minion suffers, and who has that strength.
box:
  style: table
  row_rules: 0.4pt rule
  cell_padding: 2.2mm 1.4mm
  columns: [auto, fill 2.6, fill, fill, fill, fill, fill]
  table:
    - header: true
      background: ink
      cells:
        - {for: "label in ['Strength', 'Minions']", text: "{{ label }}", style: label, color: snow, tracking: 6%}
        - {for: harm in damage, text: "Win {{ harm.gap }}", style: label, color: snow, tracking: 3%, align: center, wrap: false}
    - for: strength in strengths
      cells:
        - {text: "{{ strength.name | capitalize }}", bold: true, color: accent, valign: middle}
        - gap: 1mm
          valign: middle
          column:
            - for: minion in minions | where(strength=strength)
              gap: 1.6mm
              valign: middle
              row:
                - {icon: "{{ minion.icon }}", size: 6.5mm, color: ink}
                - {text: "{{ minion.name }}", width: fill}
        - for: step in damage
          let: {harm: "{{ strength.harm[loop.index0] if strength.harm else none }}"}
          text: "{{ harm.name if harm else 'No harm' }}"
          align: center
          valign: middle
          bold: "{{ true if harm and harm.is_final else false }}"
          color: "{{ 'accent' if harm and harm.is_final else 'ink' }}"
          background: "{{ 'frost' if harm and harm.is_final else 'none' }}"
