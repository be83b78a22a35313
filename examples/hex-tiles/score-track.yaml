size: 250x180mm
template: score-track
sections: []
