title: Mutation
fields: {when: text, name: text, icon: icon, text: rich}
rows:
  - when: The bite
    name: Infected
    icon: fangs
    text: Burn the wound or lose the limb, at once. No medicine helps.
  - when: On reaching safety
    name: Swelling
    icon: ragged-wound
    text: The bite is already red and puffed up.
  - when: Next 20 minutes
    name: Nerves
    icon: tired-eye
    text: The victim frets at the wound, and grows ever more jumpy and cross.
  - when: Within 1 hour
    name: Past saving
    icon: spotted-wound
    text: Violent hallucinations, and a red pox from head to foot.
  - when: 20 minutes later
    name: Mutie
    icon: shambling-zombie
    text: One last frenzy. Then they feed, and their bite infects.
