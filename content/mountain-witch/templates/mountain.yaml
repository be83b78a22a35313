# Mount Fuji and the Witch's fortress against a red sun, twice as wide as it is tall.
params:
  width: "{{ mm(100) }}"
  sun: accent
  rock: slate
  mist: frost
box:
  width: "{{ width }}"
  height: "{{ width / 2 }}"
  stack:
    - {use: layer, with: {color: "{{ sun }}", outline: "M130 72A70 70 0 1 1 270 72A70 70 0 1 1 130 72Z"}}
    - use: layer
      with: {color: "{{ rock }}", outline: "M0 200C80 180 146 132 178 78H222C254 132 320 180 400 200Z"}
    - use: layer  # the snow
      with:
        color: snow
        outline: >-
          M127.9 135.7C148.8 118.2 165.8 98.5 178 78H222C234.2 98.5 251.2 118.2 272.1 135.7L251 126 259 147 237 125
          237 153 219 127 210 162 199 129 183 156 181 125 159 150 165 122 137 144 147 125Z
    - use: layer  # its shadows
      with:
        color: frost
        outline: >-
          M210 78H222C234.2 98.5 251.2 118.2 272.1 135.7L251 126 259 147 237 125 237 153 224 112 219 127 210 162 211 104Z
          M190 84 181 125 176 129Z M199 92 199 129 194 137Z
    - use: layer  # the fortress
      with:
        color: ink
        outline: >-
          M179 78.5Q185 75 186 68H189V63.5H182L178 59.5Q188 61 192 55V51.5H186L182.5 47.5Q191 49 195 43.5V40H189.5
          L186 36Q194 37 196 30L194.5 26 198.5 29.5H201.5L205.5 26 204 30Q206 37 214 36L210.5 40H205V43.5
          Q209 49 217.5 47.5L214 51.5H208V55Q212 61 222 59.5L218 63.5H211V68H214Q215 75 221 78.5Z
    - use: layer  # its windows
      with:
        color: snow
        outline: >-
          M198.8 40.5h2.4v3h-2.4Z M195.5 52h2.4v3h-2.4Z M202.1 52h2.4v3h-2.4Z M192.4 64h2.4v3h-2.4Z M198.8 64h2.4v3h-2.4Z
          M205.2 64h2.4v3h-2.4Z
    - use: layer  # bands of mist
      with:
        color: "{{ mist }}"
        outline: >-
          M104 84H152a3 3 0 0 1 0 6H140a2 2 0 0 0 0 4H146a3 3 0 0 1 0 6H118a3 3 0 0 1 0-6H126a2 2 0 0 0 0-4H104a3 3 0 0 1 0-6Z
          M252 46H284a3 3 0 0 1 0 6H278a2 2 0 0 0 0 4H298a3 3 0 0 1 0 6H244a3 3 0 0 1 0-6H264a2 2 0 0 0 0-4H252a3 3 0 0 1 0-6Z
parts:
  layer:
    params: {color: ink, outline: ""}
    box: {path: "{{ outline }}", view: [400, 200], width: 100%, height: 100%, background: "{{ color }}"}
