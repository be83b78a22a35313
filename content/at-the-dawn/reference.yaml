title: Reference
subtitle: The exchange, the Virtues and what they cost
copies: players + 1
max_pages: 1
with: {columns: 2}
sections:
  - heading: The exchange
    icon: relic-blade
    use: exchange
  - use: thresholds
  - heading: Qualities
    icon: swan
    table: qualities
    columns: [name, tasks]
  - heading: Penalties
    icon: broken-shield
    text: |
      They add up, and stay until you remove them.

      - **Give way:** lower the tested Virtue by 1 to erase one source’s penalty from one turn.
      - **Overcome it:** win an exchange against as many dice as the penalty.
  - heading: Unspent Virtue
    icon: feather
    text: |
      Gain **1** whenever you add Color. Spend:

      - **1** for an extra roll
      - **3** to raise a Virtue by one
      - **4** to raise a Virtue from 0 to 1, after passing a test of it without magic
  - heading: Equipment
    icon: anvil
    table: equipment
    columns: [name, quality, bonus, when]
  - heading: The Virtues
    icon: emblem
    wide: true
    use: virtue-table
