# The areas and their roads are in areas.yaml, and what each action can reach is in actions.yaml.
title: The Land
subtitle: Areas adjoin where a road joins them.
origin: printkit
template: land
max_pages: 1
sections:
  - {subheading: Within an area, use: reach, with: {reach: area}}
  - {subheading: Along a road, use: reach, with: {reach: road}}
  - {subheading: Either way, use: reach, with: {reach: either}}
