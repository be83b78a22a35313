# Printed in both the rules and the reference.
title: The Sultan’s approval
fields: {when: rich, bowl: rich}
rows:
  - {when: "A Success in the Mood card’s Theme", bowl: "**+1**"}
  - {when: "A Transformation in the Mood card’s Theme", bowl: "**−1**"}
  - {when: Two or more Successes in one turn, bowl: "**+1** each"}
  - {when: A Success would put a token on your Basis, bowl: "**+1**"}
  - {when: "A Boink, if you allow pushing", bowl: "**−1**"}
