title: Quiz Night
template: quiz
cards:
  - category: Geography
    question: Which river flows through four capital cities?
    choices: [The Rhine, The Danube, The Nile, The Volga]
    answer: The Danube
    explanation: It passes Vienna, Bratislava, Budapest and Belgrade.

  - category: Nature
    icon: octopus
    color: "#2b7a3d"
    question: How many hearts has an octopus?
    answer: Three

  - category: History
    image: art/tower.svg
    color: "#9c2f5b"
    question: What is a castle's strongest tower called?
    answer: The keep
