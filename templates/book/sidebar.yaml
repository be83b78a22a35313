# A quotation in Markdown. One that opens with [!EXAMPLE], [!NOTE] or any such word has that for its label.
params: {kind: , title: , blocks: }
let:
  known: {example: example, note: note, tip: tip, important: important, warning: warning, caution: caution}
  label: "{{ title or (known[kind or ''] | default(kind) if kind != 'code') }}"
box:
  background: "{{ 'none' if kind == 'example' else 'tint' }}"
  border: "{{ '0.5pt accent' if kind in ['example', 'warning', 'caution', 'important'] else none }}"
  radius: 1.2mm
  padding: 2.2mm 2.8mm
  margin: 0.8mm 0mm
  gap: 1.2mm
  column:
    - {text: "{{ label }}", style: label, keep_with_next: true}
    - for: block in blocks
      gap: "{{ '1.2mm' if block.use | default('') == 'book/heading' and not loop.first else none }}"   # after a heading's own space
      column:
        - {text: "{{ block.text | default(none) }}", style: "{{ {'font': 'label', 'size': '8.5pt'} if kind == 'code' else none }}"}
        - {if: block.use is defined, use: "{{ block.use }}", with: "{{ block['with'] | default(none) }}"}
