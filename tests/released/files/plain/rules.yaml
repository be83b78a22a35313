booklet: yes
sections: [Play a card.]
