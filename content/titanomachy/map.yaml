# The areas and their roads are in areas.yaml.
title: The Land
subtitle: Areas adjoin where a road joins them.
origin: printkit
template: land
max_pages: 1
sections:
  - subheading: Within an area
    text: Tariff, Trouble, Tempt and Civil War set the classes against each other.
  - subheading: Along a road
    text: Trade and Teach reach the same class, if it is loyal to another deity.
  - subheading: Either way
    text: Travel reaches any other community of your own.
