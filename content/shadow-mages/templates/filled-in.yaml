# The cards of the booklet's example, as they look once they are written on.
let:
  has_room: "{{ size.width > mm(205) }}"
  nature: "{{ disciplines | where(name='Nature') }}"
box:
  keep_together: true
  margin: {top: 3mm}
  gap: 2mm
  column:
    - align: center
      gap: "{{ '2.5mm' if has_room else '1mm' }}"
      row:
        - if: has_room
          use: sample
          content:
            - use: blank-card
              height: fill
              with: {kind: Location, icon: village, color: charcoal, measure: Value, amount: 1}
              content:
                - {write: Name, spacing: 7mm, value: Heron Crossing}
                - {write: Type, spacing: 7mm, value: Marsh}
                - {use: magic-picker, with: {label: Favoured magics, chosen: "{{ nature }}"}}
                - {write: Problem, spacing: 7mm, value: The ferry has stopped.}
                - {use: stats, with: {offense: 1, defense: 3}}
        - use: sample
          content:
            - use: blank-card
              height: fill
              with: {kind: NPC, icon: character, color: dusk, measure: Value, amount: 2}
              content:
                - {write: Name, spacing: 7mm, value: Old Tobble}
                - {write: Description, spacing: 7mm, value: Sleepless ferryman}
                - {use: magic-picker, with: {label: Affinity, chosen: "{{ [disciplines | first] }}"}}
                - {write: Secret, spacing: 7mm, value: He rowed a shadow over.}
                - {use: stats, with: {offense: 2, defense: 7}}
        - use: sample
          content:
            - use: blank-card
              height: fill
              with: {kind: Spell, icon: spell-book, measure: Level, amount: 2}
              content:
                - {write: Name, spacing: 7mm, value: Old Friend’s Voice}
                - {use: magic-picker, with: {chosen: "{{ nature }}"}}
                - {use: numbered-lines, with: {count: 2, written: [Persuades]}}
    - {text: Cards as a table might fill them in. They meet in the example of a conflict., style: flavor, size: 10pt, align: center}
parts:
  sample:
    box: {width: 57mm, height: 88mm, radius: 2.5mm, clip: true, border: 0.6pt rule, style: {size: 11pt, align: left}, column: [{slot: true}]}
  stats:
    params: {offense: , defense: }
    box:
      height: fill
      valign: bottom
      gap: 2mm
      row:
        - {use: stat, width: fill, with: {name: Offense, amount: "{{ offense }}"}}
        - {use: stat, width: fill, with: {name: Defense, amount: "{{ defense }}"}}
