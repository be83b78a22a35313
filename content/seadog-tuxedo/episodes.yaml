title: Episodes
expressions: yes
origin: printkit
count: 6
fields:
  roll: {type: int, compute: number, label: d6}
  name: {type: text, label: This week}
  icon: icon
  text: {type: text, label: The trouble}
rows:
  - name: Seeds of Doom
    icon: grapes
    text: The Sun-god’s spare grape seeds are being moved by ferry. Could they grow in snow?
  - name: Happy Birthday, Daddykins
    icon: cake-slice
    text: "{{ modes['Isabel'] }} is invited home. It is plainly a trap, but there will be forty casks."
  - name: Man Overboard
    icon: treasure-map
    text: "{{ cast['Gregory'] }} begs to join the crew, and brings a map that is nearly all true."
  - name: The Longest Day
    icon: sun
    text: The wizards have talked the sun out of setting. Even the ice castle has begun to drip.
  - name: Plush Peril
    icon: penguin
    text: Someone is selling cuddly toys of the crew. Destroy every one before word gets out.
  - name: Dry Spell
    icon: desert
    text: The harvest is missing, and every glass starts empty. Each side blames the other.
