# The panels of the box that "tuck_box:" draws. Its flaps, folds and cuts follow from the deck.
drawn_for: poker
params: {title: , text: , image: , icon: , color: , pattern: }
let:
  ground: "{{ color or 'dark' }}"
  pen: "{{ ink_on(ground) }}"
  faint: "{{ mix(ground, pen, 0.2) }}"
  name: "{{ title or game.title }}"
  deck_name: "{{ component.title if component.title != name else none }}"
  emblem: "{{ icon or 'emblem' }}"
  is_roomy: "{{ size.height >= mm(50) }}"
  band: "{{ size.height - 2 * size.safe }}"
front:
  background: "{{ ground }}"
  stack:
    - {if: image, image: "{{ image }}", else: {pattern: "{{ pattern or theme.pattern }}", color: "{{ faint }}"}}
    - {if: image and icon, icon: "{{ icon }}", color: "{{ ground }}", size: 34mm, at: 50% 34%}
    - padding: "{{ size.safe + mm(2) }}"
      valign: "{{ 'bottom' if image else 'middle' }}"
      column:
        - background: "{{ ground }}"
          radius: 2.5mm
          padding: 1.2mm
          column:
            - border: "0.6pt {{ mix(ground, pen, 0.7) }}"
              radius: 1.6mm
              padding: "{{ '3.5mm 2.5mm' if image else '7mm 2.5mm' }}"
              gap: 2.5mm
              color: "{{ pen }}"
              align: center
              column:
                - {if: is_roomy and not image, icon: "{{ emblem }}", color: "{{ pen }}", size: 26mm}
                - {text: "{{ name }}", style: title, size: 19pt, color: "{{ pen }}", shrink_to: 6pt}
                - {text: "{{ deck_name or contents }}", style: label, color: "{{ mix(ground, pen, 0.8) }}", shrink_to: 6pt}
back:
  background: "{{ ground }}"
  stack:
    - {pattern: "{{ pattern or theme.pattern }}", color: "{{ faint }}"}
    - padding: ["{{ mm(10) }}", "{{ size.safe + mm(2) }}", "{{ size.safe + mm(2) }}"]
      valign: middle
      column:
        - background: paper
          radius: 2.5mm
          padding: 5mm 4mm
          gap: 2.5mm
          align: center
          shrink_to: 6pt
          column:
            - {if: is_roomy, icon: "{{ emblem }}", color: "{{ legible(ground) }}", size: 12mm}
            - {if: is_roomy, text: "{{ name }}", style: heading, color: "{{ legible(ground) }}", balance: true}
            - {text: "{{ text or (game.description if is_roomy else none) }}", size: 9.5pt}
            - {if: is_roomy or text, rule: 0.5pt rule}
            - style: [label, {color: "{{ legible(ground) }}"}]
              gap: 0.8mm
              column:
                - text: "{{ contents }}"
                - if: game.max_players and game.max_players < 100  # which it is where the game sets no limit
                  text: "{{ [game.min_players, game.max_players] | unique | join('–') }} {{ plural(game.max_players, 'player', 'players') }}"
                - {if: game.credits.designer, text: "By {{ game.credits.designer }}"}
side: &strip
  background: "{{ ground }}"
  padding: ["{{ size.safe }}", "{{ size.safe + mm(1) }}"]
  stack:
    - if: band >= pt(9)
      gap: 2.5mm
      valign: middle
      align: center
      row:
        - {icon: "{{ emblem }}", color: "{{ pen }}", size: "{{ min(band, size.width / 8) }}"}
        - text: "{{ name }}"
          style: title
          size: "{{ pt(max(6, min(band * 0.62, size.width / 17))) }}"
          color: "{{ pen }}"
          shrink_to: 6pt
end: *strip
flap:
  background: "{{ ground }}"
  stack: []
