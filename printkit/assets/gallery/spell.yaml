title: Spellbook
template: spell
overflow: cards   # long text goes on to further cards
cards:
  - name: Call the Weather
    level: 3
    school: Conjuration
    casting time: 1 minute
    range: 1 mile
    components: V, S, M
    duration: 1 hour
    concentration: yes
    material: A feather and a cup of rain.
    text: |
      The sky above you turns. Roll to see what answers.

      | d6 | Weather | Effect |
      |---|---|---|
      | 1–2 | Fog | Nobody sees past 10 feet. |
      | 3–4 | Gale | Arrows miss; fliers must land. |
      | 5 | Hail | All in the open take 1d6. |
      | 6 | Storm | Lightning strikes where you point, for 4d8. |
    higher level: For each level above the 3rd, roll one more die, and choose.
    classes: Druid, Witch

  - name: Ember Dart
    level: 1
    school: Evocation
    casting time: 1 action
    range: 60 feet
    components: V, S
    duration: Instant
    icon: burning-embers
    color: "#8f2a1c"
    text: A spark leaps from your finger. One creature takes **2d6** fire damage.
    classes: Mage

  - name: Phantom Keep
    level: 7
    school: Illusion
    casting time: 10 minutes
    range: Sight
    components: V, S
    duration: Until dawn
    ritual: yes
    image: art/tower.svg
    color: "#1d3f66"
    text: A castle stands where you look. It has sound and shadow, but a hand passes through its walls.
    classes: Bard, Mage
