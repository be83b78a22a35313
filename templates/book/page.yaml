# One of a pair of facing pages: a running head, the page's number at the outer corner, and more margin at the fold.
let:
  is_even: "{{ page.number is even }}"
  is_small: "{{ size.width < mm(170) }}"
  outer: "{{ mm(10 if is_small else 14) }}"
  inner: "{{ mm(12 if is_small else 18) }}"
box:
  padding: ["{{ mm(9 if is_small else 12) }}", "{{ inner if is_even else outer }}", "{{ mm(11 if is_small else 15) }}", "{{ outer if is_even else inner }}"]
  gap: 3mm
  column:
    - height: 4.5mm
      style: label
      color: muted
      gap: 2.5mm
      valign: middle
      shrink_to: 6pt
      row:
        - {if: is_even, text: "{{ page.number }}", size: 9pt, color: accent}
        - {if: is_even, text: "{{ game.title[:64] }}", wrap: false}
        - {rule: 0.4pt rule, width: fill}
        - {if: not is_even, text: "{{ (page.chapter or component.title)[:48] }}", wrap: false}
        - {if: not is_even, text: "{{ page.number }}", size: 9pt, color: accent}
    - slot: true
