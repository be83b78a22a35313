# The face that a token gets when it names no template: its icon or image, and its text or else its name.
let:
  ground: "{{ token.color or 'accent' }}"
  side: "{{ min(size.width, size.height) }}"
  art: "{{ token.icon or token.image }}"
  words: "{{ token.text if token.text is not none else (none if art and (token.image or side < mm(19)) else token.name) }}"
  is_art: "{{ [token.icon, words] | join or size.width == size.height }}"   # or else the picture may be the finished token
  inset: "{{ size.safe + side * (0.02 if component.shape == 'rectangle' else 0.06) }}"
front:
  background: "{{ ground }}"
  color: "{{ ink_on(ground) }}"
  stack:
    - {image: "{{ token.image }}", bleed: "{{ 'enlarge' if is_art else none }}"}
    - padding: ["{{ inset }}", "{{ inset }}", "{{ inset + side * (0.09 if art and words and component.shape != 'rectangle' else 0) }}"]
      valign: middle
      column:
        - {icon: "{{ token.icon }}", color: "{{ ink_on(ground) }}", height: fill}
        - text: "{{ words }}"
          style: {font: label, bold: true, align: center, leading: 1.05}
          size: "{{ pt(max(6, side * (0.12 if art else 0.5 if words | string | length < 3 else 0.2))) }}"
          outline: "{{ '1.5pt ' ~ ground if token.image else 'none' }}"
          shrink_to: 6pt
