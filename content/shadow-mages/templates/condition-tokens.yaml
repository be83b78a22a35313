# Each condition beside a picture of its token: those for NPCs, then those for Locations.
box:
  keep_together: true
  gap: 7mm
  row:
    - for: subject in conditions | map(attribute='marks') | unique
      let: {is_place: "{{ subject == 'Location' }}"}
      width: fill
      gap: 1.5mm
      column:
        - {text: "{{ subject }}s", style: label, size: 8pt}
        - for: condition in conditions | where(marks=subject)
          gap: 3mm
          valign: middle
          row:
            - shape: circle
              size: 11mm
              padding: 2mm
              background: "{{ 'dark' if is_place else 'amber' }}"
              stack: [{icon: "{{ condition.icon }}", color: "{{ 'amber' if is_place else 'ink' }}"}]
            - {text: "**{{ condition.name }}.** {{ condition.effect }}", width: fill, leading: 1.15}
