extends: shop
description: the print shop on the corner
note: Ask for a proof.
bleed: 5mm
metric_bleed: 5mm
icc: fogra39
ink_limit: 280
