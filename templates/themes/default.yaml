# The theme that every game's own theme starts from.
fonts:
  body: Alegreya
  display: Fira Sans
  label: Fira Sans
colors:
  ink: "#1d1f27"      # text
  paper: white        # the ground of cards
  accent: "#1f6b58"   # headings and emblems
  dark: accent        # backs, covers and table headers
  muted: ink 68%      # secondary text
  rule: ink 45%       # lines
  tint: accent 9%     # panels and stripes
styles:
  body: {font: body, size: 10pt, color: ink, leading: 1.26}
  title: {font: display, size: 26pt, bold: true, leading: 1.1, balance: true}
  subtitle: {font: body, size: 11pt, italic: true, color: muted}
  heading: {font: display, size: 13pt, bold: true, color: accent, leading: 1.15}
  subheading: {font: body, size: 10.5pt, bold: true}
  label: {font: label, size: 7pt, bold: true, italic: false, case: upper, tracking: 9%, color: accent}
  table: {size: 9pt, leading: 1.2}
  small: {size: 8pt, color: muted}
  flavor: {font: body, size: 9pt, italic: true, color: muted, leading: 1.2}
pattern: diamonds
icons:
  emblem: compass
  heart: {color: "#b3261e"}
languages:
  ar: &arabic   # its letters are small for their size, and reach far above and below the line
    styles:
      body: {leading: 1.45}
      title: {leading: 1.4}
      heading: {leading: 1.4}
      label: {size: 9pt, tracking: 0}
      table: {size: 10.5pt, leading: 1.4}
      flavor: {size: 10pt, leading: 1.4}
  fa: *arabic
  ur: *arabic
