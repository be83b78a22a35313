# Each faction's frame. A crest repeats along the text box, on a grid of 20 by 12; a corner is on a grid of 20 by 20.
fields: {name: text, symbol: icon, deep: color, color: color, metal: color, radius: text, crest: text, corner: text}
rows:
  - name: Ember
    symbol: ember
    deep: "#3b120c"
    color: "#b8401c"
    metal: "#f5b861"
    radius: 0.4mm
    crest: M0 12 Q7 10 5 4 Q10 6 11 9 Q16 6 14 0 Q22 6 20 12 Z
    corner: M0 0 H20 L14 3 L16 7 L9 6 L11 11 L6 9 L7 16 L3 14 L0 20 Z
  - name: Tide
    symbol: tide
    deep: "#0a2540"
    color: "#17679b"
    metal: "#a9e0ea"
    radius: 3.5mm
    crest: M0 12 C6 12 6 2 14 2 C18 2 20 5 19 7 C15 4 12 12 20 12 Z
    corner: M0 0 H20 C19 5 14 7 10 5 C13 10 10 13 5 10 C7 14 5 19 0 20 Z
  - name: Grove
    symbol: grove
    deep: "#12290f"
    color: "#35752f"
    metal: "#d3dd8a"
    radius: 2mm
    crest: M0 12 V11 H9 C4 10 2 7 2 4 C6 4 9 7 9.6 10 C7 6 8 3 10 0 C12 3 13 6 10.4 10 C11 7 14 4 18 4 C18 7 16 10 11 11 H20 V12 Z
    corner: M0 0 C8 -1 16 0 20 3 C14 6 8 5 3 2 C10 4 13 8 14 14 C8 13 4 10 2 3 C5 8 6 14 3 20 C0 16 -1 8 0 0 Z
  - name: Dusk
    symbol: dusk
    deep: "#190f2b"
    color: "#5b3490"
    metal: "#d5c4f0"
    radius: 1mm
    crest: M0 12 V9 Q8 12 9.3 5 L8 3.5 L10 0 L12 3.5 L10.7 5 Q12 12 20 9 V12 Z
    corner: M0 0 H20 Q9 1 8 5 L12 12 L5 8 Q1 9 0 20 Z
  - name: Free
    symbol: free
    deep: "#26221d"
    color: "#6d6152"
    metal: "#e2d6bd"
    radius: 0mm
    crest: M0 12 V9 H5 V4 H15 V9 H20 V12 Z
    corner: M0 0 H16 V3 H8 V8 H3 V16 H0 Z
