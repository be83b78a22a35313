# The back that "back:" draws: a picture, or a pattern with a medallion.
drawn_for: poker
params: {text: , image: , icon: , color: , pattern: , bleed: }
let:
  ground: "{{ color or 'dark' }}"
  is_small: "{{ min(size.width, size.height) < mm(36) }}"
  is_short: "{{ (text or '') | length <= 24 }}"
  emblem: "{{ icon or (none if text or image else 'emblem') }}"
  is_art: "{{ emblem or text or (token is defined and size.width == size.height) }}"   # or else it may be the finished back
back:
  background: "{{ ground }}"
  stack:
    - if: image
      image: "{{ image }}"
      bleed: "{{ bleed or ('enlarge' if is_art else none) }}"
      else:
        if: not is_small
        pattern: "{{ pattern or theme.pattern }}"
        color: "{{ mix(ground, ink_on(ground), 0.24) }}"
    - if: is_small
      padding: "{{ size.safe + min(size.width, size.height) * (0.02 if component.shape == 'rectangle' else 0.12) }}"
      color: "{{ ink_on(ground) }}"
      valign: middle
      column:
        - {icon: "{{ emblem }}", color: "{{ ink_on(ground) }}", height: fill}
        - {text: "{{ text }}", font: label, bold: true, size: "{{ pt(10) }}", shrink_to: "{{ pt(6) }}", align: center, leading: 1.05}
    - if: not is_small and (emblem or text) and is_short
      shape: circle
      size: 43mm
      background: "{{ ground }}"
      padding: 2mm
      stack:
        - {shape: circle, background: paper}
        - {shape: circle, border: "0.5pt {{ legible(ground) }}", margin: 1.3mm}
        - padding: "{{ '5.5mm 5mm 7.5mm' if emblem and text else '7mm' if emblem else '7mm 4mm' }}"
          valign: middle
          gap: 1mm
          column:
            - {icon: "{{ emblem }}", color: "{{ legible(ground) }}", height: fill, min_height: 12mm}
            - text: "{{ text }}"
              style: title
              size: "{{ '11pt' if emblem else '16pt' }}"
              color: "{{ legible('accent' if not color else ground) }}"
              tracking: 3%
              align: center
              shrink_to: 6pt
    - if: not is_small and not is_short
      padding: "{{ size.safe + mm(3) }}"
      valign: middle
      column:
        - background: paper
          radius: 2mm
          padding: 4mm
          gap: 2mm
          align: center
          shrink_to: 7pt
          column:
            - {icon: "{{ emblem }}", color: "{{ legible(ground) }}", size: 14mm}
            - {text: "{{ text }}", size: 12pt}
