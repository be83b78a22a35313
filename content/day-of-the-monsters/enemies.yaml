title: Enemies
expressions: yes
size: index-3x5
template: enemy
fields:
  name: {type: text, unique: true, label: Enemy}
  icon: icon
  what: text
  strengths: {type: list, of: text}
  weaknesses: {type: list, of: text}
  numbers: text
  weapons: rich
  text: rich
  tagline: text   # printkit's
rules:
  - count: {min: 3}
    message: Add as many enemies as you like. If you mean to play with fewer, lower this minimum.
cards:
  - name: Muties
    icon: shambling-zombie
    what: Your neighbours, alive and ravenous
    strengths: [Crazed and violent, Fast and strong, Run for miles, Hard to kill]
    weaknesses: [Use no tools, Act on instinct, Never cooperate]
    numbers: Alone, or a pack when it suits them.
    weapons: They grab, tackle, pin and tear. **One bite infects.**
    text: >-
      Killing one takes at least two {{ guns['Revolver'] | lower }} shots to the chest, then a finishing blow. The head is no better a target.
    tagline: They came to borrow more than sugar!
  - name: O.R.C.s
    icon: boar-tusks
    what: Engineered, radiation-proof pig soldiers
    strengths: [Big and strong, Violent, A pig’s nose]
    weaknesses: [Dim, Slow, Noisy, Reek of the sty]
    numbers: Packs of 3 to 5, or mobs of up to 50.
    weapons: A {{ guns['Rifle'] | lower }} each. They cannot snipe.
    text: The army sends them in first, as shock troops, and sets them to comb the jungle. They take no prisoners.
    tagline: Half hog! Half soldier! All bad news!
  - name: Goblins
    icon: gas-mask
    what: Special troops in radiation suits
    strengths: [Clever, Work as a team, Good shots, Lay ambushes]
    weaknesses: [Weak and jumpy, Need their suits, Bites infect them, Squeamish]
    numbers: A straggler, a pair, a squad or a whole commando.
    weapons: A {{ guns['Revolver'] | lower }} or a machine gun; officers, only the first. Some set up a BFG.
    text: >-
      At worst they bring a boat, jeep or helicopter with one or two BFGs. Gore stops most of them short.
    tagline: They’re from the government!
