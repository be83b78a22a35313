# The top of a card: a silhouette against a toxic sunrise, with the title and tagline under it.
params: {art: 24mm, glow: toxic, title_size: 20pt}
box:
  column:
    - height: fill
      background: "{{ glow }}"
      clip: true
      stack:
        - {use: rays, with: {color: "{{ mix(glow, 'white', 0.45) }}"}}
        - {icon: "{{ card.icon }}", size: "{{ art }}", at: 50% 54%, color: ink}
    - background: dark
      padding: 1.8mm 4mm 1.6mm
      gap: 0.4mm
      align: center
      column:
        - {text: "{{ card.name }}", font: display, size: "{{ title_size }}", tracking: 3%, leading: 1.05, color: "{{ glow }}", wrap: false, shrink_to: 12pt}
        - {text: "{{ card.tagline }}", style: tagline, color: white}
    - {use: tape, with: {thick: 2.2mm}}
