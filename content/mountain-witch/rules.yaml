title: Rules
sections: rules.md
booklet: true
contents: yes
with: {type_size: 11pt, folded_size: 10pt}
