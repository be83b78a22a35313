# The marks' measures come from third parties, not from the maker's own manual.
description: a Silhouette cutter; sheets with registration marks, and their paths as DXF and SVG
layout: cutter
gap: 1.25mm
corner_radius: 3mm
marks: 3
