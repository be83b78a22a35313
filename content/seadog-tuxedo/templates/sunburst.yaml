# A comic panel with rays behind whatever is in it.
params: {ground: sun, rays: white}
box:
  background: "{{ ground }}"
  border: 1.6pt ink
  radius: 2.5mm
  clip: true
  stack:
    - path: >-
        M50 55L44 0H56Z M50 55L69 0H84Z M50 55L100 3V20Z M50 55L100 34V45Z M50 55L100 55V66Z M50 55L100 78V93Z
        M50 55L88 100H74Z M50 55L62 100H54Z M50 55L46 100H38Z M50 55L26 100H12Z M50 55L0 93V78Z M50 55L0 66V55Z
        M50 55L0 45V34Z M50 55L0 20V3Z M50 55L16 0H31Z
      view: [100, 100]
      size: fill
      background: "{{ rays }}"
    - {slot: true}
