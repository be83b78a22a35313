# The actions that have this reach, and the communities that they can be aimed at.
params: {reach: area}
box:
  gap: 1mm
  column:
    - for: target, alike in actions | where(reach=reach) | groupby('target')
      text: "**{{ alike | join(', ', last=' and ') }}.** {{ target }}."
