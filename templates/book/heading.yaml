# A heading in Markdown. "more" holds what a chapter's heading gives to book/chapter.
params: {title: , level: 2, id: , icon: , more: }
box:
  - {if: level > 1, space: "{{ '1.6mm' if level == 2 else '0.3mm' }}", keep_with_next: true}
  - if: title | string | length < 300
    else: {text: "{{ title }}", bold: true}   # a whole paragraph, which may go on to the next column
    keep_with_next: true
    title: "{{ title }}"
    level: "{{ level }}"
    id: "{{ id }}"
    gap: 0.9mm
    bookmark:
      - if: level == 1
        use: book/chapter
        with: {title: "{{ title }}", icon: "{{ icon }}", more: "{{ more }}"}
        else:
          gap: 1.8mm
          valign: middle
          row:
            - {icon: "{{ icon }}", size: "{{ '5.2mm' if level == 2 else '4.2mm' }}", color: accent}
            - text: "{{ title }}"
              style: "{{ 'heading' if level == 2 else 'subheading' if level == 3 else 'label' }}"
              width: fill
      - {if: level == 2, rule: 0.5pt rule}
