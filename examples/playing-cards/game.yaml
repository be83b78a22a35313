title: Playing Cards
description: Four suits of thirteen, and two jokers.
theme:
  fonts: {display: Cinzel}
  colors:
    ink: "#17181f"
    paper: white
    accent: "#b81f2d"
    dark: "#1b2f5e"
    gold: "#e6b345"
    cream: "#fbf3df"
    skin: "#fbe3c8"
  icons:
    emblem: art/spades.svg
    spades: art/spades.svg
    hearts: art/hearts.svg
    clubs: art/clubs.svg
    diamonds: art/diamonds.svg
  pattern: stars
components: [cards]
