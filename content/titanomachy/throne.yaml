title: Throne
template: throne
back: {template: vase-back, text: Throne, icon: throne}
fields:
  name: text
  icon: icon
  text: rich
  succession: {type: list, of: text}
rules:
  - count: 1
    message: There is one chief, so there is one throne. To add one, say in rules.yaml who sits on it, and raise this count.
cards:
  - name: The Throne
    icon: throne
    text: Marks the chief god. If the new pantheon wins, pass it on by acclaim, or else to whoever has the
    succession: [most attributes, most communities, most resources, most faith in all, "longest beard, real or imagined"]
