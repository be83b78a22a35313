# What surrounds the body on every page of a sheet or booklet, unless its template has a "page:" of its own.
let:
  is_card: "{{ min(size.width, size.height) < mm(120) }}"
  edge: "{{ size.safe + mm(2) if is_card else mm(11) if size.width < mm(170) else mm(15) }}"
box:
  padding: ["{{ edge }}", "{{ edge }}", "{{ edge if is_card else mm(10) }}"]
  gap: 3.5mm
  column:
    - slot: true
    - if: not is_card
      style: label
      color: muted
      gap: 1.6mm
      valign: middle
      row:
        - {icon: emblem, size: 3.6mm, color: accent}
        - text: "{{ game.title }}{{ ' · ' ~ component.title if component.title != game.title }}"
          width: fill
        - {if: page.count > 1, text: "{{ page.number }}"}
