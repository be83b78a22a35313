# The inside of a stat block that spans the page, which has columns of its own.
params: {blocks: }
box:
  columns: 2
  column_width: 55mm
  gap: 1.2mm 6mm
  flow:
    - for: block in blocks
      column:
        - {text: "{{ block.text | default(none) }}"}
        - {if: block.use is defined, use: "{{ block.use }}", with: "{{ block['with'] | default(none) }}"}
      keep_with_next: "{{ block.use | default('') == 'book/heading' }}"
