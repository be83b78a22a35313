title: Places of Creation
fields:
  name: {type: text, label: Place}
  icon: icon
  text: {type: text, label: What is there}
rows:
  - name: The Wilds
    icon: forest
    text: Forest, river, plain and peak. Some are blighted; some wait, blessed, for the Dawn. Their beasts are your friends.
  - name: Elf-halls
    icon: tree-door
    text: Refuges in trees and hills, where a few elves live and travelers meet.
  - name: Cities
    icon: elven-castle
    text: Shipyards, forges and schools, by the shore or under the mountains. Here the lords make law and war.
  - name: The Sea
    icon: drakkar
    text: In the north, the isles of ice by which you came. In the south, the ship-roads between cities.
  - name: The Wasteland
    icon: snowing
    text: The Enemy’s empty snows, closest to the Darkness Beyond and farthest from the Dawn.
  - name: The Iron Fortress
    icon: evil-tower
    text: The pits that send out demons and hordes, and the dungeons where elves are broken.
