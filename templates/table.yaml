# What a file of rows gets when it names no template.
params: {columns: , icon: emblem}
body:
  gap: 4.5mm
  column:
    - {use: masthead, with: {icon: "{{ icon }}"}}
    - {use: data-table, with: {rows: "{{ rows }}", columns: "{{ columns }}"}}
