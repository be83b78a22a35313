subtitle: One for the table
max_pages: 1
sections:
  - {heading: Your stall, icon: coin, write: [Name, Guild]}
  - {text: "Buy, then **brew**.", note: Pay your dues., ticks: [Paid]}
  - {heading: Districts, table: districts}
