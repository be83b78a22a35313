box:
  text: |
    Drink, and roll **2d6**. For that many turns:

    - Your Idiom erupts. Narrate any marvel that suits it.
    - Ordinary characters cannot challenge you.
    - Your own failed challenges cost nothing. Nobody narrates for you, and you may challenge again next turn.

    **A clash** is a challenge between two who have drunk. Each rolls 2d6, and **both** dice must be higher to win. The loser’s Dawnwine ends at once. With no winner, all that was narrated stands.
