# Making an Immortal. The numbers are the settings in game.yaml, which the checks read too.
let:
  steps:
    - Share **{{ starting_points }} Influence Points** among the {{ influences | length }} Influences, with at least 1 and at most {{ starting_limit }} in each.
    - The highest is your **Primary Influence**. If there is a tie, choose.
    - You are a {{ (statuses | first).name }}. Pick a **Patronage** to suit your Primary, some humble part of Creation that is yours to rule and to keep alive.
    - Write down your purpose, strengths, flaws and favourite form. Agree them with the Chronicler, then show the table.
    - Take a name that means something to you.
    - Take **{{ starting_ambrosia }} Ambrosia**. Your three Action Ratings start at +0, and can grow to +{{ rating_limit }}.
box:
  gap: 1.2mm
  column:
    - {for: words in steps, use: step, with: {number: "{{ loop.index }}", text: "{{ words }}"}}
