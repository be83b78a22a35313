box:
  text: |
    - **Sail.** Give up your narration to push the cube **1d6 inches**, by the ruler. When it reaches a marker, you can play scenes there.
    - **Drift.** If the cube slides, so does the ship.
    - **Wreck.** If it melts away or leaves the table, the crew is stranded until they find a boat or an iceberg.
    - **Sun magic.** A wizard on Dawnwine may hold the cube in their hands. When distracted, they put it back where it was. If two or more join in, one may try to crush it in one hand. Any shards go back, and may still sail.
    - **Lucky iceberg.** If the players all give up their Dawnwine, a new cube drifts south. Anyone may push it on their turn, wizards too.
    - **Home.** Reach the Arctic, and take the cube off: you are safe. Anyone left behind must lie low until rescued.
