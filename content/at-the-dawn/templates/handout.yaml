# The story in two columns, which the wide sections then span.
body:
  gap: 4mm
  shrink_to: 9pt
  column:
    - {use: masthead, with: {kicker: "A setting by {{ game.credits.designer }}", tall: true}}
    - columns: 2
      gap: 4mm 8mm
      grid:
        - {for: section in sections if not section.wide, use: section, with: {section: "{{ section }}"}}
    - {for: section in sections if section.wide, use: section, with: {section: "{{ section }}"}}
