title: Uses of Ambrosia
fields:
  vials: {type: int, min: 1}
  effect: rich
rows:
  - {vials: 1, effect: "Restore all your Influences, or bring an Immortal back from zero at full strength."}
  - {vials: 1, effect: "At full strength: +2 to one Influence, or +1 to three, for a Turn."}
  - {vials: 5, effect: "+1 to an Influence, for good."}
  - {vials: 10, effect: "+1 to an Action Rating, for good."}
