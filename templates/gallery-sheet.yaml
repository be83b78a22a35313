# The sheet that "printkit templates --sheet" writes.
body:
  gap: 4.5mm
  column:
    - use: masthead
    - for: row in rows
      keep_together: true
      gap: 1.6mm
      column:
        - valign: baseline
          gap: 3mm
          row:
            - {text: "{{ row.name }}", style: heading}
            - {text: "{{ row.description }}", width: fill}
        - columns: 4
          gap: 4mm
          grid:
            - for: side in ['1', '2', '3', '1#back']
              image: "card:{{ row.name }}/{{ side }}"
              fit: contain
              height: "{{ '26mm' if row.kind == 'tokens' else '49mm' }}"
    - use: credits
