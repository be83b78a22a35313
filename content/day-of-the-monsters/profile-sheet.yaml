# The first section goes beside the portrait. Each of the others is a row of blanks, which share the page by their lines.
title: Survivor Profile
subtitle: Have you seen this person?
template: profile
copies: players
max_pages: 1
sections:
  - heading: Who you are
    icon: western-hat
    write: [Name, Aliases, Trade]
  - write: [Looks, Personality]
    lines: 3
  - write: [Background, History (if you like)]
    lines: 3
  - heading: What you can and cannot do
    icon: cowboy-boot
    write: [Skills and capabilities, Knowledge, Weaknesses]
    lines: 4
  - heading: At first light
    icon: sunrise
    write: [Where you wake, Equipment (no weapons), "Wounds, bites and sickness"]
    lines: 3
