# The cast, as on the back of a toy box.
box:
  keep_together: true
  gap: "{{ '2mm' if size.width > mm(200) else '1mm' }}"
  row:
    - for: member in cast
      width: fill
      align: center
      gap: 0.6mm
      column:
        - use: sunburst
          with: {ground: "{{ member.badass.ground }}", rays: "{{ member.badass.rays }}"}
          width: fill
          height: 31mm
          content:
            - {use: portrait, with: {member: "{{ member }}"}, size: "{{ '28mm' if size.width > mm(200) else '21mm' }}", anchor: bottom, offset: 0mm 0.6mm}
        - {text: "{{ member.name }}", style: shout, size: "{{ '13pt' if size.width > mm(200) else '11pt' }}", shrink_to: 9pt, color: dark, margin: {top: 1mm}}
        - {text: "{{ member.badass }} / {{ member.sweet }}", size: 9pt, leading: 1.15, bold: true}
        - {text: "{{ member.idiom }}", size: 9pt, leading: 1.15}
