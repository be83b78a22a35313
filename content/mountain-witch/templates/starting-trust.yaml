box:
  gap: 1.5mm
  keep_together: true
  row:
    - for: bond in bonds
      use: choice
      with:
        name: "{{ bond.name }} {{ bond.modifier | signed if bond.modifier }}"
        value: "starts at Trust **{{ bond.trust }}**"
