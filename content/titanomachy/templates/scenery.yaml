# What lies between the map's roads. It is all in clay, so that the black roads are read first.
let:
  shore: M0 95C10 92 18 96 28 93S42 86 52 87S66 90 76 84S92 72 93 62S95 52 100 48V100H0Z
  peaks: [[5% 4%, 11], [34% 6%, 20], [42% 11%, 14], [7% 34%, 21], [25% 35%, 19], [8% 44%, 17], [22% 43%, 14]]
  figures:
    pine-tree:
      size: 11mm
      spots: [49% 6%, 54% 10%, 59% 5%, 34% 39%, 38% 44%, 32% 46%, 43% 46%, 57% 46%, 62% 43%, 67% 38%, 68% 45%, 72% 33%]
    wheat:
      size: 10mm
      spots: [28% 56%, 33% 54%, 32% 61%, 67% 54%, 72% 56%, 68% 61%, 77% 53%, 77% 60%]
    stone-tower: {size: 12mm, spots: [68% 7%, 94% 32%, 92% 41%]}
    barracks-tent: {size: 10mm, spots: [77% 39%, 95% 5%]}
    greek-temple: {size: 15mm, spots: [8% 59%, 35% 83%]}
    olive: {size: 9mm, spots: [23% 60%, 46% 81%, 56% 81%]}
box:
  stack:
    - {path: "{{ shore }}", view: [100, 100], background: accent}
    - for: spot in ['14% 98%', '32% 97%', '44% 92%', '71% 91%', '73% 97%', '95% 88%', '93% 97%', '97% 63%']
      path: M0 5Q5 5 7 0Q9 5 14 5Q19 5 21 0Q23 5 28 5
      view: [28, 5]
      width: 9mm
      height: 1.6mm
      border: 0.9pt wash
      at: "{{ spot }}"
    - {icon: trireme, size: 19mm, color: paper, at: 57% 94%}
    - {icon: dolphin, size: 12mm, color: paper, at: 84% 94%}
    - for: peak in peaks
      width: "{{ peak[1] }}mm"
      height: "{{ peak[1] * 0.75 }}mm"
      at: "{{ peak[0] }}"
      stack:
        - {path: M0 75L28 28L35 35L52 0L100 75Z, view: [100, 75], background: clay}
        - {path: M52 0L100 75H62L68 56L55 42L60 27Z, view: [100, 75], background: accent}
    - for: name, figure in figures | items
      stack:
        - {for: spot in figure.spots, icon: "{{ name }}", size: "{{ figure.size }}", color: "{{ 'clay' if name == 'wheat' else 'accent' }}", at: "{{ spot }}"}
