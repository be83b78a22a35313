drawn_for: poker
let:
  suit: "{{ card.suit or suits['Hearts' if card.joker == 'Red' else 'Spades'] }}"
  pips: "{{ card.rank.pips if card.rank and card.rank.pips else [] }}"
front:
  background: paper
  color: "{{ suit.color }}"
  stack:
    - for: turn in [0, 180]
      rotate: "{{ turn }}"
      stack:
        - anchor: top-left
          offset: "{{ size.safe + mm(0.2) }} {{ size.safe + mm(1.2) }}"
          width: 7mm
          align: center
          style: {font: Kaisei Decol, bold: true, leading: 1}
          gap: 0.4mm
          column:
            - if: card.joker
              for: letter in ['J', 'O', 'K', 'E', 'R']
              text: "{{ letter }}"
              size: 12pt
            - if: card.rank
              text: "{{ card.rank.index }}"
              size: 21pt
              tracking: "{{ '-9%' if card.rank.index | length > 1 else '0%' }}"
              shrink_to: 14pt
            - {if: card.rank, icon: "{{ suit.pip }}", size: 5.2mm, margin: {top: 1mm}}
    - if: pips | length > 1
      margin: 18mm 19.5mm
      stack:
        - for: pip in pips
          icon: "{{ suit.pip }}"
          size: 12.4mm
          at: "{{ 50 + 50 * pip[0] }}% {{ 50 + 50 * pip[1] / 6 }}%"
          rotate: "{{ 180 if pip[1] > 0 else 0 }}"
    - {if: pips | length == 1, use: ace, with: {pip: "{{ suit.pip }}", color: "{{ suit.color }}"}}
    - if: not pips
      use: figure
      margin: 9mm 11.2mm
      with:
        who: "{{ card.rank.name if card.rank else 'Joker' }}"
        pip: "{{ suit.pip if card.rank else '' }}"
        color: "{{ suit.color }}"
        robe: "{{ suit.robe }}"
        tunic: "{{ suit.tunic }}"
back:
  background: paper
  padding: 4mm
  stack:
    - use: engraving
