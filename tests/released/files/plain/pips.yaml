tokens: [Pip]
