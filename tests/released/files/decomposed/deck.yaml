back: {icon: sun}
cards: [Pluie, {name: Vent, template: t}]
