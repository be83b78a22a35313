title: Character Sheet
template: elf-sheet
copies: players
max_pages: 1
sections: []
