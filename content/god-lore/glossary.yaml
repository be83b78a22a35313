# Terms marked "quick" are on the reference too.
title: Glossary
fields:
  name: {type: text, unique: true}
  text: rich
  quick: {type: bool, default: no}
rows:
  - {name: Abyss, text: "An uncreated place where no Life Force flows. Daemons hide there; dead mortals may go there."}
  - {name: Action Rating, quick: yes, text: "Extra dice for Create, Possess or Assault."}
  - {name: Ancient One, text: "The maker of the Immortals and source of all Life Force. It seldom speaks."}
  - {name: Creation, text: "All that has been made in the Universe. Any one whole thing, even a rock, is a Creature."}
  - {name: Current Life Force, quick: yes, text: "All the points now in your Stash. At zero you fall into the Void."}
  - {name: Dissipation, text: "The Council's worst sentence: to be drained, and scattered across the Universe."}
  - {name: Forever, text: "The Immortals' birthplace, outside Time. All ages can be seen from it, and violence and anger fail there."}
  - {name: Lord, text: "What you call any Immortal who outranks you."}
  - {name: Patronage, quick: yes, text: "The part of Creation that you rule and must tend."}
  - {name: Possession, text: "A Creature that an Immortal controls from within."}
  - {name: Reality, text: "The Universe, the Forever, the Abyss and the Void together."}
  - {name: Stash, quick: yes, text: "Your unspent Influence counters."}
  - {name: Static Life Force, quick: yes, text: "Your Influences added up, at full strength."}
  - {name: Suspended, quick: yes, text: "Out of play for a set time."}
  - {name: Turn, quick: yes, text: "Ten Rounds: one lap of the Timeline."}
  - {name: Universe, text: "Every place and thing that lies within Time."}
  - {name: Void, text: "An uncreated place outside Time, where drained Immortals wait."}
