# The rules and the reference both print these.
title: Voyage
fields:
  name: text
  icon: icon
  text: rich
rows:
  - name: Sail
    icon: sailboat
    text: >-
      Give up your narration to push the cube **1d6 inches**, by the ruler. When it reaches a marker, you can play
      scenes there.
  - name: Drift
    icon: big-wave
    text: If the cube slides, so does the ship.
  - name: Wreck
    icon: sinking-ship
    text: If it melts away or leaves the table, the crew is stranded until they find a boat or an iceberg.
  - name: Sun magic
    icon: sun
    text: >-
      A wizard on Dawnwine may hold the cube in their hands. When distracted, they put it back where it was. If two or
      more join in, one may try to crush it in one hand. Any shards go back, and may still sail.
  - name: Lucky iceberg
    icon: iceberg
    text: >-
      If the players all give up their Dawnwine, a new cube drifts south. Anyone may push it on their turn, wizards
      too.
  - name: Home
    icon: igloo
    text: "Reach the Arctic, and take the cube off: you are safe. Anyone left behind must lie low until rescued."
