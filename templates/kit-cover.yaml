# The first page of a kit: what to print on what, and what else to bring.
body:
  gap: 6mm
  column:
    - use: masthead
      with: {title: "{{ game.title }}", kicker: Print and play, tall: fill}
    - {text: "{{ game.description }}", size: 12pt, leading: 1.3}
    - gap: 2mm
      column:
        - style: heading
          keep_with_next: true
          column:
            - {if: game.players, text: "What to print for {{ game.players }} {{ plural(game.players, 'player', 'players') }}", else: What to print}
        - style: [table, {size: 10pt}]
          row_rules: 0.4pt rule
          stripe: tint
          cell_padding: 1.3mm 2mm
          table:
            - header: true
              background: dark
              cells:
                - for: label in ['Pages', 'Part', 'Count', 'Size', 'Print on']
                  text: "{{ label }}"
                  style: label
                  color: "{{ ink_on('dark') }}"
            - for: part in parts
              cells:
                - "{{ part.pages }}"
                - "**{{ part.title }}**"
                - "{{ part.count }}"
                - "{{ part.size }}"
                - "{{ part.stock }}, {{ part.sides }}"
    - gap: 7mm
      row:
        - width: fill
          gap: 1.5mm
          column:
            - {text: How to print, style: heading}
            - text: |
                - Use {{ paper }} paper at **actual size** (100%), never “fit to page”.
                - For double-sided parts, flip on the **{{ 'long' if flip == 'long' else 'short' }} edge**. Every part starts on an odd page.
                - Cut from the fronts, along the marks.
        - if: game.bring
          width: fill
          gap: 1.5mm
          column:
            - {text: What else to bring, style: heading}
            - gap: 0.6mm
              column:
                - {for: thing in game.bring, gap: 1.6mm, row: [•, {text: "{{ thing }}", width: fill}]}
    - use: credits
