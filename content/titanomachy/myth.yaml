title: The creation myth
expressions: yes
origin: printkit
fields: {text: rich, question: rich}
rows:
  - text: >-
      Before anything else there was a jar on a shelf, and the jar was sealed. It might be there still, if something
      had not brushed against it in the dark.
    question: Who made the jar? Who knocked it down?
  - text: >-
      It broke into seven pieces, and six stood up and named themselves. The lid was **{{ deities['Zeos'] }}** and the
      lip was **{{ deities['Kylos'] }}**. The belly was **{{ deities['Gaia'] }}** and the foot was
      **{{ deities['Manep'] }}**. The handles, which had never met, were **{{ deities['Selune'] }}** and
      **{{ deities['Rapol'] }}**.
    question: Where did the seventh piece land?
  - text: >-
      What had spilled was the world. {{ deities['Kylos'] }} gathered the wet and {{ deities['Gaia'] }} the dry, and
      then there had to be a throne. Lots were shaken in a borrowed helmet, and {{ deities['Zeos'] }} won.
      {{ deities['Kylos'] }} has always said that the helmet had a false bottom.
    question: Whose helmet was it, and did it?
  - text: >-
      From the dust of the breaking {{ deities['Gaia'] }} pinched out people, who lay quite still until somebody made
      them laugh. In time they proved to be breakable too. {{ deities['Manep'] }} swept up the pieces, and will not give
      them back.
    question: What was the joke? Has anyone been mended?
  - text: >-
      There was a single lamp, and both the handles wanted to carry it. They fought three wars and burned a whole
      country, of which no more is said. At last a passing stranger suggested taking turns.
    question: Who was the stranger? Who lived in that country?
  - text: >-
      So the six carved their shares on the world stone, sat down, and have been sitting ever since. That is the
      entire story, and nobody has been left out of it. The chisel marks at the foot of the stone mean nothing.
    question: Whose names were cut away?
