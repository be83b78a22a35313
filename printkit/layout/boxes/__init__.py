"""Each kind of box as a node that can be measured, split over pages and drawn."""
