# Each old god, and how many communities it is dealt at each size of table.
let:
  tables: "{{ range(game.min_players, game.max_players + 1) }}"
box:
  keep_together: true
  style: table
  row_rules: 0.4pt rule
  cell_padding: 1mm 1.5mm
  table:
    - header: true
      background: ink
      style: label
      size: 9pt
      color: paper
      cells:
        - Players
        - {for: seats in tables, text: "{{ seats }}", align: center}
    - for: god in deities
      let: {order: "{{ loop.index0 }}"}
      cells:
        - "<{{ god.icon }}> **{{ god.name }}**{{ ' (chief)' if god.chief else '' }}, enemy of {{ god.enemy.name }}"
        - for: seats in tables
          align: center
          text: "{{ range(order, (communities | total) - seats, deities | length) | length }}"
