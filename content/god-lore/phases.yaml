title: A Round
fields: {name: text, text: rich}
rows:
  - {name: Read from the Scroll, text: The Chronicler sets the scene.}
  - {name: Declare Intentions, text: "One Action each, clockwise from the Chronicler's left."}
  - {name: Respond, text: "In the same order: Challenge, Abrogate or adjust your plan."}
  - {name: Roll, text: Throw dice for whatever is in doubt.}
  - {name: Declare Actions, text: Narrate how you fared.}
  - {name: Calculate Results, text: Move counters and update sheets.}
