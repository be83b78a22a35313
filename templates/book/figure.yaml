# A picture or a card with its caption, or several side by side. With a side, the text runs round it.
params:
  image:
  caption:
  pictures: "{{ [{'image': image, 'caption': caption}] }}"
  side:     # left or right
  width:    # of the whole figure
  text:
let:
  is_a_card: "{{ pictures | length == 1 and (pictures[0].image | default(''))[:5] == 'card:' }}"
  usual: "{{ '42%' if side else mm(78) if is_a_card and '#' in pictures[0].image | replace('#back', '') else mm(46) if is_a_card else '100%' }}"
box:
  if: side
  text: "{{ text }}"
  around:
    use: pictures
    anchor: "top-{{ side }}"
    width: "{{ width or usual }}"
    margin: ["0.8mm", "{{ '3mm' if side == 'left' else '0mm' }}", "1.5mm", "{{ '3mm' if side == 'right' else '0mm' }}"]
  else:
    keep_together: true
    margin: 1.2mm 0mm
    align: center
    column:
      - {use: pictures, max_width: "{{ width or usual }}"}
parts:
  pictures:
    box:
      gap: 2.5mm
      row:
        - for: picture in pictures
          width: "{{ picture.share | default('fill') }}"
          gap: 1.2mm
          column:
            - image: "{{ picture.image }}"
              fit: contain
              max_width: "{{ picture.width | default(none) }}"
              align: center
            - {text: "{{ picture.caption | default(none) }}", style: flavor, align: center, balance: true}
