# A box to tick for each shot or burst, outlined in groups of the most that fire at once.
params: {gun: }
let:
  groups: "{{ range(gun.load) | batch(gun.at_once) }}"
  is_belt: "{{ gun.load > 8 }}"
  is_single: "{{ gun.at_once == 1 }}"
box:
  gap: 1mm
  column:
    - for: line in groups | batch(max(1, 10 // gun.at_once))
      align: center
      gap: "{{ '0.9mm' if is_belt else '1.4mm' }}"
      row:
        - for: group in line
          background: hazard
          border: "{{ 'none' if is_single else '0.7pt ink' }}"
          radius: "{{ '0mm' if is_single else '1.2mm' }}"
          padding: "{{ '0mm' if is_single else '0.8mm' }}"
          row:
            - track: "{{ group | length }}"
              shape: rectangle
              size: "{{ '4.2mm' if is_belt else '4.4mm' if gun.load > 6 and not is_single else '5.6mm' }}"
              gap: 0.8mm
              background: white
              border: 0.7pt ink
