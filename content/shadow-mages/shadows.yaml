title: Shadows
expressions: yes
template: shadow
origin: printkit
fields:
  name: {type: text, unique: true, label: Shadow}
  icon: icon
  born_of: {type: text, label: Born of}
  needs: {type: int, min: 1, label: Value needed}
  offense: {type: int, min: 0}
  defense: {type: int, min: 0}
  whim: rich
  amends: rich
  # The most that one mage can bring: all Offense, the best rating, the best Spell left blank, a Location, an NPC, an
  # Item and the amends.
  unaided: {type: int, compute: "points + ratings | max + spells | map(attribute='level') | max + 3 + amends_bonus"}
rules:
  - name: the-strongest-need-allies
    check: cards | selectattr('defense', '>', cards[0].unaided) | length >= 2
    message: >-
      One mage can reach {{ cards[0].unaided }} unaided. Give at least two Shadows more Defense than that, or lower
      amends_bonus in game.yaml.
  - name: one-ally-is-enough
    each: card.defense <= card.unaided + ally_bonus * (game.min_players - 1)
    message: the smallest table can reach only {{ card.unaided + ally_bonus * (game.min_players - 1) }}.
  - count: {min: 5}
    message: Add as many Shadows as you like. If you mean to play with fewer, lower this minimum.
cards:
  - name: The Cinder
    icon: fire-silhouette
    born_of: your temper
    needs: 8
    offense: 5
    defense: 8
    whim: It leaps to a neighbouring Location, one not yet {{ conditions['Burned'] }} if it can. The one it leaves is **{{ conditions['Burned'] }}**.
    amends: Beg pardon of an NPC here for something you did in anger.
  - name: The Magpie
    icon: raven
    born_of: your envy
    needs: 12
    offense: 4
    defense: 10
    whim: It snatches an Item from this Location or a mage here, if it can, and flies to the farthest Location.
    amends: Give another mage your best Spell or an Item, for good.
  - name: The Whisperer
    icon: duality-mask
    born_of: your lies
    needs: 16
    offense: 5
    defense: 12
    whim: It slips off to where there are most NPCs, and tells one’s secret to all. That NPC gains **{{ conditions['Hate'] }}**.
    amends: Confess what you have been hiding from the other mages.
  - name: The Hound
    icon: wolf-howl
    born_of: your fear
    needs: 20
    offense: 8
    defense: 16
    whim: It runs to the nearest Location with a mage or an NPC in it. Every NPC there is **{{ conditions['Scared'] }}**.
    amends: Stand your ground in front of your allies, and use no Item.
  - name: The Hollow Crown
    icon: crowned-skull
    born_of: your pride
    needs: 24
    offense: 7
    defense: 17
    whim: It claims the Location of highest Value. The one it leaves is **{{ conditions['Abandoned'] }}**, or **{{ conditions['Destroyed'] }}** if it already was.
    amends: Kneel, and ask aloud for help from a mage or NPC you wronged.
