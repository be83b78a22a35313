# Icons, pictures and SVG drawings.
bar: &bar {width: 100%, height: 5mm, background: black}
boxes:
  icon: {padding: 2mm, valign: middle, row: [{icon: wolf-head, size: 16mm}, {icon: wolf-head, size: 9mm, color: teal}]}
  icon-own: {padding: 2mm, valign: middle, row: [{icon: ring, size: 16mm, color: crimson}, {icon: ring, size: 9mm}]}
  cover: {stack: [{size: 18mm, image: art/flag.png, fit: cover}]}
  contain: {stack: [{size: 18mm, image: art/flag.png, fit: contain, border: 0.5pt}]}
  focus: {stack: [{size: 18mm, image: art/flag.png, focus: 90% 50%}]}
  focus-down: {stack: [{width: 32mm, height: 8mm, image: art/flag.png, focus: top}]}
  rounded: {stack: [{size: 18mm, image: art/flag.png, shape: circle}]}
  jpeg: {stack: [{margin: 3mm, image: art/flag.jpg}]}
  jpeg-turned: {stack: [{margin: 3mm, image: art/turned.jpg}]}
  jpeg-cmyk: {stack: [{margin: 3mm, image: art/cmyk.jpg}]}
  grey: {stack: [{margin: 3mm, image: art/grey.png}]}
  transparent: {stack: [*bar, {margin: 3mm, image: art/fading.png}]}
  faded-and-turned: {stack: [*bar, {size: 15mm, image: art/flag.png, opacity: 50%, rotate: 20}]}
  svg-fills: {stack: [{image: art/fills.svg, fit: contain}]}
  svg-lines: {stack: [{image: art/lines.svg, fit: contain}]}
  svg-gradients: {stack: [{image: art/gradients.svg, fit: contain}]}
  svg-clips: {stack: [{image: art/clips.svg, fit: contain}]}
files:
  game.yaml: {title: Samples, theme: {icons: {ring: art/ring.svg}}}
  art/ring.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
      <circle cx="5" cy="5" r="5"/><circle cx="4" cy="4" r="2.5" fill="#999"/><circle cx="4" cy="4" r="1" fill="#fff"/>
    </svg>
  art/fills.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 24">
      <path d="M2 2h10v10H2zM5 5h4v4H5z" fill="teal" fill-rule="evenodd"/>
      <path d="M14 2h10v10H14zM17 5h4v4h-4z" fill="teal"/>
      <ellipse cx="27" cy="10" rx="7" ry="4" fill="red" fill-opacity=".5"/>
      <rect id="tag" x="2" y="15" width="8" height="6" rx="2" fill="navy"/>
      <use href="#tag" transform="translate(2) skewX(30)"/>
    </svg>
  art/lines.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 24" fill="none" stroke="navy" stroke-width="2">
      <path d="M3 12L6 5 9 12"/>
      <path d="M15 12l3-7 3 7" stroke-linejoin="round" stroke-linecap="round"/>
      <path d="M27 12l3-7 3 7" stroke-linejoin="bevel" stroke-linecap="square"/>
      <path d="M3 19h30" stroke="red" stroke-dasharray="4 1 1 1" stroke-opacity=".6"/>
    </svg>
  art/gradients.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 24">
      <linearGradient id="a" x1=".3" x2=".7" gradientTransform="rotate(20)">
        <stop offset=".1" stop-color="red"/><stop offset=".3" stop-color="gold"/><stop offset="1" stop-color="navy"/>
      </linearGradient>
      <radialGradient id="b" fx=".3" fy=".3"><stop stop-color="white"/><stop offset="1" stop-color="teal"/></radialGradient>
      <path d="M2 2h15v20H2zM6 14h5v5H6z" fill="url(#a)" fill-rule="evenodd"/>
      <rect x="19" y="2" width="15" height="20" fill="url(#b)"/>
    </svg>
  art/clips.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 24">
      <clipPath id="a"><circle cx="9" cy="12" r="7"/></clipPath>
      <mask id="b"><rect x="22" y="4" width="8" height="16" fill="white"/></mask>
      <g clip-path="url(#a)" opacity=".7"><path d="M0 0h12v14H0z" fill="red"/><path d="M7 9h12v14H7z" fill="navy"/></g>
      <circle cx="26" cy="12" r="7" fill="teal" mask="url(#b)"/>
    </svg>
