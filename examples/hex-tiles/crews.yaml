fields: {name: text, color: color}
rows:
  - {name: Red, color: "#b5382c"}
  - {name: Blue, color: "#27549b"}
  - {name: Purple, color: "#6b3a86"}
  - {name: Black, color: "#33302f"}
