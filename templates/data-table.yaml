# A component's rows as a table, whose header repeats on each page. "columns" chooses the fields,
# and is how a data file's column of notes is asked for.
params: {rows: , columns: }
let:
  shown: "{{ columns or rows | fields | map(attribute='name') }}"
box:
  style: table
  row_rules: 0.4pt rule
  stripe: tint
  table:
    - header: true
      background: dark
      valign: bottom
      cells:
        - for: key in shown
          text: "{{ '' if key == 'icon' else rows.labels[key] | default(key) }}"
          style: label
          tracking: 5%
          color: "{{ ink_on('dark') }}"
    - for: row in rows
      cells:
        - for: key in shown
          if: key == 'icon'
          icon: "{{ row.icon }}"
          size: 4.2mm
          color: accent
          else:
            # "fields" leaves out the notes inside an object.
            text: >-
              {{ (row | fields | selectattr('name', 'eq', key) | first).value
              if not columns and (row[key] is mapping or row[key] is sequence) else row[key] }}
            bold: "{{ loop.first or key == 'name' }}"
