box:
  text: |
    1. Share **{{ quality_points }} points** among the {{ qualities | length }} Qualities, from 1 to 5 in each.
    2. Share **{{ virtue_points }} points** among the {{ virtues | length }} Virtues, from 1 to 5 in each.
    3. Choose a name, and say what you love most in the East.
