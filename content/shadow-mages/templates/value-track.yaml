# A space for each point of Value, up to the last Shadow's.
let: {last: "{{ shadows | map(attribute='needs') | max }}"}
box:
  gap: 1.8mm
  column:
    - text: Add up the Locations, NPCs and Items in play, and keep a coin on the total. Each Shadow waits at the Value that it needs.
    - columns: 12
      gap: 1mm
      grid:
        - for: total in range(1, last + 1)
          let: {waiting: "{{ shadows | where(needs=total) | first }}"}
          height: 13mm
          radius: 1.5mm
          valign: middle
          align: center
          background: "{{ 'dark' if waiting else 'glow' }}"
          color: "{{ 'amber' if waiting else 'accent' }}"
          column:
            - {if: waiting, icon: "{{ waiting.icon }}", size: 7mm}
            - {text: "{{ total }}", style: figure, size: "{{ '10pt' if waiting else '14pt' }}"}
