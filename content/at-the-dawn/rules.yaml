title: Rules
expressions: yes
subtitle: The first elves, the stolen Light and the Virtues
booklet: true
template: rulebook
contents: yes
with: {type_size: 11.5pt, folded_size: 11.2pt}
theme:
  styles:
    body: {size: 11.5pt}
    subheading: {size: 12pt}
    heading: {size: 14pt}
    table: {size: 10pt}
sections:
  - heading: Before the first morning
    icon: emblem
    text: |
      The spirits of the **One True Flame** made the elves first, and made them flawless. They gave them the West, the Land of Twilight, where one tree of silver and one of gold held all the Light of the World.

      The **Enemy** watched from the Darkness Beyond, and envied. In the shape of a great spider it crept into the Halls of the Undying, took the Light of the Two Trees, and fled over the ice to the far north of the East. Until the Light is freed, time cannot begin. There are only stars, and now and then a rumor of day.

      You are one of those who gave chase. Your people have raised halls and cities in a land meant for mortals not yet born, all to one end: to throw down the Iron Fortress and carry the Light home.

      Three things are certain. There will be **Tragedy**: you cannot die, but you can fall, be taken and be broken. There will be **Temptation**, from the Darkness and from the loveliness of Creation alike. And there will be **Victory**: the Enemy will be cast out. What nobody knows is whether you will still be fit to sail West.

  - heading: In the kit
    icon: stack
    wide: true
    use: book/components

  - heading: Make an elf
    icon: elf-helmet
    text: >-
      One of you is the game master (GM), who plays the world and all that tempts you. Everyone else takes a character
      sheet and a ten-sided die (d10). Copy a ready-made elf onto the sheet, or make your own:
  - use: making
  - subheading: Qualities are how many rolls you get
    table: qualities
    columns: [name, meaning, tasks]
  - subheading: Virtues are what you add to each roll
    text: >-
      An elf is able to do almost anything. A Virtue measures whether you *will*. Seeing through a
      {{ enemies['Werewolf'] }}’s disguise takes {{ virtues['Truth'] }}; standing before a {{ enemies['Fire-demon'] }},
      {{ virtues['Courage'] }}; refusing the Enemy’s gifts, {{ virtues['Discipline'] }}; telling someone that you love
      them, {{ virtues['Kindness'] }}.
    wide: true
    use: virtue-leaves
  - {wide: true, use: virtue-table}

  - heading: Color
    icon: feather
    text: |
      **Color** is any detail that you speak aloud to bring out the setting or the situation. Each time you add some, take **1 unspent Virtue**. It need not be poetry: “frost has furred the two trees on our banner” earns the point, and so does “our banner has two trees on it”. Only words that jar with the tale earn nothing.

      - Spend **1** for an extra roll in [an exchange](#the-exchange).
      - Spend **3** to raise a Virtue by one.
  - note: <ruling> **Ruling.** Color earns at most one point each time that you speak. No Virtue rises above 5.

  - heading: The exchange
    icon: relic-blade
    text: >-
      Whatever opposes you, be it a beast, another elf or a blizzard, is there to try a Virtue. The GM gives it
      **Temptation dice** and shares them out among one or more **Temptations**. Each Temptation is opposed by one
      Virtue.
  - use: thresholds
  - use: exchange
  - note: >-
      <ruling> **Ruling.** A tied turn brings no penalty. Once the opposition is out of rolls, yours are unopposed and
      use the Virtue last tested. The turn in which you reach the threshold can still leave a penalty.
  - subheading: An example
    use: example
  - use: book/figure
    with:
      width: 74mm
      pictures: [{image: card:elves/Ithrenai, caption: The elf}, {image: card:enemies/Werewolf, caption: The enemy}]
  - note: >-
      <ruling> **Ruling.** The designer’s own example gives the {{ enemies['Werewolf'] }} a threshold of 20, and more
      points of Temptation than it has dice. This kit keeps those Temptations, but takes every threshold from the stated
      rule.
  - subheading: Standing together
    note: >-
      <ruling> **Ruling.** When several elves face one foe, one leads. Once in the exchange, each companion may add a
      roll of d10 + {{ virtues['Loyalty'] }} to the tally, and then shares any penalty that the leader takes in that
      turn.

  - heading: Penalties and wounds
    icon: broken-shield
    text: |
      Penalties add up, and they outlast the exchange. There are two ways to be rid of one:

      - **Give way.** Lower the Virtue that was tested by 1. That wipes out all that one source did to you in one turn. Only unspent Virtue can buy the point back.
      - **Overcome it.** Face the penalty in a new exchange, as a Temptation with as many dice as the penalty. Use the same Virtue; the Quality may be a different one.

      A wound can bring a danger of its own. **Poison** takes a separate exchange, whether or not you have mastered the Pain that came with it. Find a hall or a city, and help, before it sinks you into fevered dreams for ever.
  - note: >-
      <ruling> **Ruling.** A penalty does not count against the exchange to overcome it, though all others do. Poison
      has 3 dice, all in Pain.

  - heading: The way West
    icon: drakkar
    text: |
      Each of your {{ virtues | length }} Virtues will be put to the test. Pass every test, and you may go home.

      A Virtue that drops to **0** binds your heart to Creation, and the sea is closed to you. To open it again, pass a test of that Virtue with no magic to aid you, and then spend **4** unspent Virtue to raise it to 1.
  - note: >-
      <ruling> **Ruling.** A test is an exchange that the GM names as one beforehand, by laying down that Virtue’s card.
      Win it and tick the Virtue on your sheet. Lose, and the test will come again in another shape.

  - heading: Equipment
    icon: anvil
    text: >-
      The right gear raises a Quality by 1 or 2 in the situation that it suits, which means that many more rolls.
    table: equipment
    columns: [name, quality, bonus, when]
  - note: >-
      <ruling> **Ruling.** The designer left this list to be written. A new elf has one +1 piece, and finds the rest in
      play. Only one piece counts in an exchange.

  - heading: Enchanted items
    icon: diamond-ring
    text: |
      These are the works that later ages will call magic. One adds to a **Virtue**, most often against certain Temptations only: a silver circlet might steady its wearer’s {{ virtues['Discipline'] }}. Each also has one or more **special effects**, which its maker’s player invents.

      You craft one with **Grace** and **{{ virtues['Truth'] }}**. You may add **{{ virtues['Industry'] }}**, and also **{{ virtues['Discipline'] }}** if the need is pressing or the work very exacting. A complex enchantment, with a great bonus or a bonus to several Virtues, needs **{{ virtues['Perseverance'] }}** too.
  - note: >-
      <ruling> **Ruling.** Crafting is an exchange. The work has 2 dice, plus 1 for each point of bonus (3 points at
      most), but makes no rolls. Start your tally at your {{ virtues['Industry'] }}, plus {{ virtues['Discipline'] }} if
      it applies. For 2 points or more, every second roll uses {{ virtues['Perseverance'] }} in place of
      {{ virtues['Truth'] }}. Succeed, and fill in an item card.

  - heading: For the GM
    icon: polar-star
    text: |
      Open on a choice. Draw a Virtue card, or pick one that an elf has yet to pass, and frame its trial or one of your own. A session might hold:

      - a battle on the frozen plain, or a city besieged;
      - a rescue from the pits, or a captive’s long refusal;
      - a round of the elf-halls, to muster warriors;
      - a love, or a friendship worth marching north for;
      - the lure of streams, stars and gems, or of keeping the Light, or of forging it anew;
      - a hunt for something that haunts the wilds.

      An ordinary obstacle needs just a Temptation and its dice. For the Enemy’s servants, use their cards:
  - {wide: true, use: enemy-table}
  - heading: The places of Creation
    icon: mountain-road
    wide: true
    use: place-list
