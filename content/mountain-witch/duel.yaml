title: Duels
fields:
  text: rich
rows:
  - text: Each of you rolls one die, in secret.
  - text: If either says **charge**, both do. If neither does, each adds a second secret die, and you choose again.
  - text: A third die is the last. After it, you must charge.
  - text: Show the dice. The gap between totals sets the damage.
