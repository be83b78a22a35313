# What is in the kit, counted from the components.
box:
  use: panel
  with: {title: In the kit}
  keep_together: true
  content:
    - text: >-
        {{ themes | total }} Themes, {{ basis | total }} Basis cards, {{ conflicts | total }} Conflicts,
        {{ serendib | total }} Serendib cards, {{ tokens | total }} tokens and {{ mats | total }} mats, with a character
        sheet and a reference for each player. Bring a six-sided die each, pencils and a clock.
