# Everything that the game prints, each with a picture and its count. It spans the page, in rows of even length.
params: {height: 24mm, but: []}
let:
  parts: "{{ book_parts | rejectattr('name', 'in', but) }}"
  most: "{{ max((size.width / mm(26)) | int, 1) }}"
  lines: "{{ max((parts | length + most - 1) // most, 1) }}"
  across: "{{ max((parts | length + lines - 1) // lines, 1) }}"
box:
  wide: true
  gap: 3mm
  margin: 1mm 0mm 2mm
  column:
    - for: line in parts | batch(across)
      align: center
      row:
        - for: part in line
          width: "{{ min(99 // across, 30) }}%"
          padding: 0mm 1mm
          gap: 1.2mm
          column:
            - {image: "card:{{ part.name }}", fit: contain, height: "{{ height }}", focus: bottom, padding: "{{ '8mm 3mm 0mm' if part.kind == 'tokens' else '0mm' }}"}
            - {text: "**{{ part.count }}** × {{ part.title }}", size: 9pt, leading: 1.1, balance: true, shrink_to: 7pt}
