# Everything that the game prints, each with a picture and its count.
params: {height: 24mm, but: []}
box:
  gap: 3mm 3mm
  wrap: true
  align: center
  margin: 1mm 0mm
  row:
    - for: part in book_parts if part.name not in but
      width: "{{ mm(25) }}"
      gap: 1.2mm
      column:
        - {image: "card:{{ part.name }}", fit: contain, height: "{{ height }}", focus: bottom, padding: "{{ '4mm 4mm 0mm' if part.kind == 'tokens' else '0mm' }}"}
        - {text: "**{{ part.count }}** × {{ part.title }}", size: 9pt, leading: 1.1, balance: true}
