params: {title: Keep out, words: ""}
box:
  keep_with_next: true
  column:
    - use: tape
    - background: dark
      padding: 3mm
      gap: 1mm
      align: center
      column:
        - {text: "{{ title }}", style: title, color: hazard}
        - {text: "{{ words }}", bold: true, color: white}
    - use: tape
