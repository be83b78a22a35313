title: Guns
template: gun
copies: 2 if card.is_mounted else players   # printkit's ruling: anyone may find any gun
fields:
  name: {type: text, unique: true, label: Gun}
  icon: icon
  is_mounted: {type: bool, default: false}
  load: {type: int, min: 1, max: 30}
  unit: {type: choice, of: [shots, bursts, short bursts]}
  at_once: {type: int, min: 1, label: At once}
  holds: {type: text, compute: "card.load ~ ' ' ~ card.unit"}
  kind: {type: ref, to: gun-rules, label: Rule}
  text: rich
  tagline: text   # printkit's
rules:
  - check: cards | length >= 5
    message: A gun is missing. Add as many as you like; if you mean to play with fewer than 5, lower this minimum.
  - name: within-the-load
    each: card.load >= card.at_once
    message: it fires {{ card.at_once }} {{ card.unit }} at once, but holds only {{ card.load }}.
cards:
  - name: Revolver
    icon: revolver
    load: 6
    unit: shots
    at_once: 3
    kind: Handgun
    text: Shots fired together may go to different targets.
    tagline: Grandpa kept it oiled for a reason!
  - name: Pistol
    icon: pistol-gun
    load: 8
    unit: shots
    at_once: 2
    kind: Handgun
    text: Shots fired together may go to different targets.
    tagline: Every glovebox has a secret!
  - name: Rifle
    icon: winchester-rifle
    load: 7
    unit: shots
    at_once: 1
    kind: Sniping
    text: Up close, it is one shot like any other.
    tagline: Deer season came early!
  - name: Submachine Gun
    icon: mp5
    load: 6
    unit: short bursts
    at_once: 2
    kind: Machine gun
    text: A box is a short burst. Two together make a long one.
    tagline: Its last owner won’t be needing it!
  - name: Mounted Machine Gun
    icon: machine-gun
    is_mounted: true
    load: 20
    unit: bursts
    at_once: 1
    kind: Machine gun
    text: A full load is one minute of unbroken fire. The GM may allow a wider sweep.
    tagline: Too big to hide! Too loud to ignore!
