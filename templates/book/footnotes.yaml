# The footnotes of one chapter, at its end.
params: {blocks: }
box:
  margin: {top: 1.5mm}
  gap: 1.2mm
  style: {size: 8.5pt, leading: 1.2}
  column:
    - {keep_with_next: true, row: [{rule: 0.5pt rule, width: 30%}]}
    - for: block in blocks
      column:
        - {text: "{{ block.text | default(none) }}"}
        - {if: block.use is defined, use: "{{ block.use }}", with: "{{ block['with'] | default(none) }}"}
