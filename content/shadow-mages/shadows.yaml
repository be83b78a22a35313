title: Shadows
template: shadow
origin: printkit
count: 5
fields:
  name: {type: text, unique: true, label: Shadow}
  icon: icon
  born_of: {type: text, label: Born of}
  needs: {type: int, min: 1, label: Value needed}
  offense: {type: int, min: 0}
  defense: {type: int, min: 0}
  whim: rich
  amends: rich
cards:
  - name: The Cinder
    icon: fire-silhouette
    born_of: your temper
    needs: 8
    offense: 5
    defense: 7
    whim: It leaps to a neighbouring Location, unburned if it can. The one it leaves is **Burned**.
    amends: Beg pardon of an NPC here for something you did in anger.
  - name: The Magpie
    icon: raven
    born_of: your envy
    needs: 12
    offense: 4
    defense: 8
    whim: It snatches an Item from this Location or a mage here, if it can, and flies to the farthest Location.
    amends: Give another mage your best Spell or an Item, for good.
  - name: The Whisperer
    icon: duality-mask
    born_of: your lies
    needs: 16
    offense: 5
    defense: 9
    whim: It slips off to where there are most NPCs, and tells one’s secret to all. That NPC gains **Hate**.
    amends: Confess what you have been hiding from the other mages.
  - name: The Hound
    icon: wolf-howl
    born_of: your fear
    needs: 20
    offense: 8
    defense: 10
    whim: It runs to the nearest Location with a mage or an NPC in it. Every NPC there is **Scared**.
    amends: Stand your ground alone, with no ally and no Item.
  - name: The Hollow Crown
    icon: crowned-skull
    born_of: your pride
    needs: 24
    offense: 7
    defense: 12
    whim: It claims the Location of highest Value. The one it leaves is **Abandoned**, or **Destroyed** if it already was.
    amends: Kneel, and ask aloud for help from a mage or NPC you wronged.
