cards:
  - {name: Fox, icon: no-such-icon}
