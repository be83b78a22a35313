title: Terms of battle
expressions: yes
count: 3
fields: {name: text, icon: icon, text: rich, ruling: rich}
rows:
  - name: Honourable Duelling
    icon: crossed-swords
    text: >-
      The pantheons take turns to pick a champion, who challenges an opponent to a duel. Losers sit out. The last
      pantheon with anyone standing writes history, and may rescue its fallen however it likes.
    ruling: The old pantheon picks first, and nothing changes hands in these duels.
  - name: Hearts & Minds
    icon: lyre
    text: >-
      Play on with only Trade, Travel and Teach. Old gods take turns too, and Teach when the odds favour them. Beaten
      deities sit out until victory, stalemate, or a merging brokered by whoever holds {{ attributes['Peace'] }} or
      {{ attributes['Story'] }}.
    ruling: >-
      Old gods go after the players, and Teach any opposing community with less faith than theirs. A deity with no
      community is beaten. Three rounds with no community converted are a stalemate. A merging takes a tale that
      every player approves.
  - name: Total War
    icon: spartan
    text: >-
      Each community rolls its force as a vote for its side, and the higher total carries the whole area. Then all the
      force of each side’s areas meets in one battle. The losers’ priests do not survive it.
    ruling: For the battle, each side rolls a die for each point of that force. Roll any tied vote or battle again.
