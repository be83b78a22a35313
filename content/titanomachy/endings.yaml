title: The end of the Struggle
fields: {text: rich}
rows:
  - text: An old god loses its **last community**.
  - text: An old god loses its **last attribute**.
  - text: >-
      A new deity challenges any other to a **duel**. The one challenged names a resource. Each rolls a die for every
      point of it in all their communities, and the winner takes all.
