# A fine line just inside a tile's edge.
params: {color: "#ffffffa0"}
box:
  shape: hexagon
  width: 92%
  height: 92%
  border: "0.7pt {{ color }}"
