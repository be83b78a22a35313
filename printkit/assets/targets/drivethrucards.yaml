# The ink limit and the order of the pages are not confirmed by the vendor's own page.
description: DriveThruCards; PDF/X-1a, back then face for every copy
layout: press
makes: [cards]
standard: PDF/X-1a
bleed: 0.125in
icc: swop
ink_limit: 240
needs_backs: true
backs_first: true
upright: true
note: Check that the vendor offers this card size before you order.
