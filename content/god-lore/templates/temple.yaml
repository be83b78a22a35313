params: {icon: emblem, color: dark, width: 60}
box:
  width: "{{ mm(width * size.scale) }}"
  height: "{{ mm(width * size.scale * 0.6) }}"
  stack:
    - {path: "M50 58H250V168H50Z", view: [300, 180], background: "{{ color }}"}
    # Drawn before the marble, so that the ink saver sees it against the colour behind it.
    - {icon: "{{ icon }}", size: "{{ mm(width * size.scale * 0.3) }}", color: "{{ ink_on(color) }}", at: 50% 61%}
    - view: [300, 180]
      background: paper
      border: 0.5pt accent
      path: >-
        M14 42L150 2L286 42Z M24 42H276V56H24Z M10 164H290V172H10Z M0 172H300V180H0Z
        M28 56H58L54 64H32Z M33 64H53L55 158H31Z M28 158H58V164H28Z
        M64 56H94L90 64H68Z M69 64H89L91 158H67Z M64 158H94V164H64Z
        M206 56H236L232 64H210Z M211 64H231L233 158H209Z M206 158H236V164H206Z
        M242 56H272L268 64H246Z M247 64H267L269 158H245Z M242 158H272V164H242Z
    - {path: "M52 36.5L150 8.5L248 36.5Z", view: [300, 180], background: bronze}
    - {path: "M143 25a7 7 0 0 1 14 0a7 7 0 0 1 -14 0Z", view: [300, 180], background: paper}
    - view: [300, 180]
      border: 0.5pt bronze
      path: >-
        M38 68L37 154M43 68V154M48 68L49 154 M74 68L73 154M79 68V154M84 68L85 154
        M216 68L215 154M221 68V154M226 68L227 154 M252 68L251 154M257 68V154M262 68L263 154
    - {line: [10% 27.3%, 90% 27.3%], border: 1.2pt bronze dotted}
