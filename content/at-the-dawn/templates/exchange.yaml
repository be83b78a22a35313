box:
  text: |
    1. **Choose a Quality** that suits the task. You get that many rolls, and the opposition gets one for each of its dice.
    2. **The GM picks a Temptation** for this turn, and rolls d10 + its rating.
    3. **You roll** d10 + the Virtue that opposes it, less your penalties. Add the result to your **tally**.
    4. **If your roll is the lower**, take a penalty equal to that Temptation’s rating, from your next roll on.
    5. **Reach the threshold**, and you succeed. Run out of rolls first, and you fail. Until then, go back to step 2.
