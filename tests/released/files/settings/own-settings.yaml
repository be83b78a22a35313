paper: a4
flip: short
back_offset: "1,-0.5"
dpi: 150
