# What you may do, between scenes, with your Trust in each companion.
title: Changing Trust
fields:
  name: {type: text, unique: true}
  amount: text
rows:
  - {name: Raise, amount: by 1}
  - {name: Keep, amount: as it is}
  - {name: Drop, amount: by any amount}
