# The RPG card generator by crobi, and its forks. printkit/content/tools/descriptions.py says what these keys mean.
title: rpg-cards
signs:
  - endings: [.json]
    text: '"contents"\s*:\s*\['
    keys: [title, contents]
    value: '(?m)^(?:(?:subtitle|property|description|text|section|bullet|fill|boxes|center|justify|picture|icon) *\||ruler? *$)'
deck: {template: rpg-card, overflow: cards}
cards: {inside: [cards, data], having: [contents, title]}
fields:
  name: {keys: [title_display, title]}
  type: {keys: [card_type]}
  copies: {keys: [count], holds: count}
  color: {keys: [color_front, color], holds: color}
  back color: {keys: [color_back], holds: color}
  icon: {keys: [icon_front, icon], holds: icon}
  level: {keys: [icon_front, icon], find: '^(?:white-book|custom-spell)-([0-9])$'}
  back icon: {keys: [icon_back], holds: icon}
  back image: {keys: [background_image], holds: picture}
  contents: {keys: [contents], holds: commands}
for_choosing:
  tags: rpg-cards finds cards by these, and does not print them
unprinted:
  uuid|id: it is for the program
  title_size|card_font_size: printkit fits the type to each card
  (?:title|icon|header|background|vertical|card|page|back|border|font|text)_\w+|\w+_(?:font|size|color|align): it fine-tunes the tool's own design
markup: web
picture_folders: [img]
icons:
  white-book-[0-9]|custom-spell(?:-[0-9])?: white-book
  mixed-swords|custom-swords|custom-swordarrow|class-fighter: crossed-swords
  custom-arrows|class-ranger: bow-arrow
  custom-armor-\w+: breastplate
  custom-potion|custom-flask|custom-vial: round-bottom-flask
  custom-poison: poison-bottle
  custom-light: candle-light
  custom-trap: wolf-trap
  custom-item: swap-bag
  custom-wand: crystal-wand
  custom-spell-holy|(?:custom-)?class-cleric: holy-symbol
  custom-spell-runes: rune-stone
  custom-class-arcane|class-wizard: wizard-staff
  (?:custom-)?class-rogue: cloak-dagger
  class-barbarian: battle-axe
  class-bard: lyre
  class-druid: oak
  class-monk: fist
  class-paladin: templar-shield
  class-sorcerer: fire-spell-cast
  class-warlock: warlock-eye
  class-artificer: anvil
marks:
  # Pathfinder's actions.
  - find: '<icon name="(?:custom-)?p2e-([\w-]{1,20})"[^<>]{0,200}>'
    one_of: {1-action: ◆, 2-actions: ◆◆, 3-actions: ◆◆◆, free-action: ◇, reaction: ⟲}
  - find: '<actions (\w?)>'
    one_of: {"": "", "0": ◇, "1": ◆, "2": ◆◆, "3": ◆◆◆, R: ⟲, r: ⟲}
  - {find: '<actions ([^<>]{0,200})>', put: \1}
commands:
  plain: text
  known:
    subtitle: [{kind: subtitle, text: "{1}", right: "{2}"}]
    section: &section [{kind: section, text: "{1}", right: "{2}"}]
    heading: *section
    rule: &rule [{kind: rule}]
    ruler: *rule
    line: *rule
    p2e_rule: *rule
    p2e_ruler: *rule
    property: [{kind: property, text: "<b>{1}</b> {2}", right: "<b>{3}</b> {4}"}]
    description: [{kind: text, text: "<b><i>{1}</i></b> {2}"}]
    text: &text [{kind: text, text: "{1}"}]
    html: *text
    rawhtml: *text
    italic: [{kind: text, text: "<i>{1}</i>"}]
    center: [{kind: text, text: "{1}", align: center}]
    right: [{kind: text, text: "{1}", align: right}]
    justify: [{kind: text, text: "{1}", align: justify}]
    bullet: [{kind: bullet, text: "{1}"}]
    divider: [{kind: band, text: "{1}"}]
    footer: [{kind: footer, cells: "{*}"}]
    boxes: [{kind: boxes, count: "{1}", amount: "{2}", text: "{3}"}]
    fill: [{kind: fill, amount: "{1}"}]
    picture: [{kind: picture, image: "{1}", amount: "{2}"}]
    icon: [{kind: icon, icon: "{1}", amount: "{2}", align: "{3}"}]
    disabled: []
    pills_start: []
    pill: [{in: pills, text: "{1}", color: "{2}"}]
    pills_end: []
    table_start: []
    table_head: &head [{in: table, kind: head, cells: "{*}"}]
    table_header: *head
    table_row: [{in: table, kind: row, cells: "{*}"}]
    table_end: []
    dndstats:
      - {kind: scores, labels: [STR, DEX, CON, INT, WIS, CHA], cells: ["{1}", "{2}", "{3}", "{4}", "{5}", "{6}"]}
    swstats:
      - {in: table, kind: head, cells: [Agility, Smarts, Spirit, Strength, Vigor]}
      - {in: table, kind: row, cells: ["d{1}", "d{2}", "d{3}", "d{4}", "d{5}"]}
      - {kind: text, text: "<b>Pace</b> {6} <b>Parry</b> {7} <b>Toughness</b> {8}", align: center}
      - {kind: text, text: "{9}", align: center}
    sr6spell:
      - {in: table, kind: head, cells: [Range, Type, Duration, Drain, Damage]}
      - {in: table, kind: row, cells: ["{1}", "{2}", "{3}", "{4}", "{5}"]}
    p2e_start_trait_section: []
    p2e_trait: [{in: pills, rarity: "{1}", text: "{2?}"}]
    p2e_end_trait_section: []
    p2e_activity: [{kind: property, text: "<b>{1}</b> <actions {2}> {3}"}]
    p2e_stats:
      - {in: table, kind: head, cells: [Str, Dex, Con, Int, Wis, Cha]}
      - {in: table, kind: row, cells: ["{1}", "{2}", "{3}", "{4}", "{5}", "{6}"]}
      - {kind: rule}
      - {kind: property, text: "<b>AC</b> {7}; <b>Fort</b> {8}; <b>Ref</b> {9}; <b>Will</b> {10}"}
      - {kind: property, text: "<b>HP</b> {11}"}
