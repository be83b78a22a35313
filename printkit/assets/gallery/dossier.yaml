title: Expedition
template: dossier
cards:
  - name: River Guide
    type: Companion
    cost: 3
    might: 1
    wits: 4
    pace: 2
    text: Once each day, cross a river without rolling. If the party is lost, draw **two** maps and keep one.
    flavor: She has named every stone in the ford.

  - name: Rope Bridge
    type: Hazard
    color: "#7a3b24"
    danger: 5
    depth: 40
    success: Everyone crosses, and the last one over finds **1** <coin>.
    failure: The heaviest pack falls. Its owner discards a tool.

  - name: Storm Lantern
    type: Tool
    cost: 1
    color: "#3d5a34"
    icon: lantern-flame
    uses: 3
    text: Travel by night as if it were day.
    copies: 2
