title: Hazards
expressions: yes
fields:
  name: {type: text, label: Hazard}
  text: {type: rich, label: What to throw at them}
rows:
  - name: Heat
    text: Steaming jungle where none should be, and too little food or water.
  - name: Animals
    text: Wild dogs and coyotes, sometimes worse than the {{ enemies['Muties'] }}.
  - name: Traps
    text: Pits and nooses, set by hunters, soldiers or other survivors.
  - name: Rain
    text: Floods, a skidding jeep, hypothermia after dark.
  - name: Mishaps
    text: Fire, live wires, drowning, being buried alive, Goblin gas.
  - name: Nerves
    text: No rest, and no trust. Strain alone can break a person.
