# A booklet's back cover: what the game is, what to bring, and the credits.
params: {icon: emblem}
let:
  unit: "{{ min(size.width, size.height * 0.75) / 216 }}"
box:
  background: dark
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix('dark', ink_on('dark'), 0.2) }}"}
    - anchor: center
      width: "{{ min(size.width - size.safe * 6, mm(135)) }}"
      background: paper
      radius: 2mm
      padding: "{{ unit * 12 }}"
      gap: "{{ unit * 6 }}"
      shrink_to: 8pt
      column:
        - align: center
          gap: "{{ unit * 4 }}"
          column:
            - {icon: "{{ icon }}", size: "{{ unit * 22 }}", color: "{{ legible('dark') }}"}
            - {text: "{{ game.title }}", style: title, size: 19pt, color: "{{ legible('dark') }}"}
            - {text: "{{ game.description }}", size: 11pt, balance: true}
            - if: game.min_players
              let: {span: "{{ [game.min_players, game.max_players] | unique | join('–') }}"}
              text: "For {{ span }} {{ plural(game.max_players, 'player', 'players') }}"
              style: label
        - {if: game.credits.designer or game.credits.source or game.credits.notes or icon_artists, use: credits}
