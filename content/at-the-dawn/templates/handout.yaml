let:
  story: "{{ sections | selectattr('text') }}"
body:
  gap: 5mm
  shrink_to: 9pt
  column:
    - {use: masthead, with: {kicker: "A setting by {{ game.credits.designer }}", tall: true, subtitle: ""}}
    - {text: "{{ component.subtitle }}", style: heading, size: 15pt, align: center}
    - columns: 2
      gap: 5mm 8mm
      flow:
        - for: section in story
          use: section
          with: {section: "{{ section }}"}
          keep_together: true
    - for: section in sections | rejectattr('text')
      use: section
      with: {section: "{{ section }}"}
