size: 11x7in
template: score-track
sections: []
