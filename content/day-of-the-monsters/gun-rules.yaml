title: Gun rules
fields:
  name: {type: text, unique: true, label: Rule}
  text: {type: rich, label: How it works}
rows:
  - name: Handgun
    text: "It hides almost anywhere: a sleeve, holster, pocket, waistband or pack, or taped to your skin."
  - name: Sniping
    text: One shot can kill anyone, but a miss usually ends your chance. You lie prone, blind to all outside the scope.
  - name: Machine gun
    text: Best against a crowd. Each burst sweeps a single area, 5 feet across.
