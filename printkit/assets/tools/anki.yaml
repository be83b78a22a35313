# Anki's notes and cards in plain text, its packages, and CrowdAnki's JSON.
# printkit/content/tools/descriptions.py says what these keys mean.
title: Anki
signs:
  - {endings: [.apkg, .colpkg]}
  - {endings: [.json], text: '"(?:crowdanki_uuid|note_model_uuid|note_models)"'}
  - {endings: [.txt, .csv, .tsv], text: '(?im)\A(?:#.*\n|\n)*?#(?:separator|html|columns|notetype|deck|tags|\w+ column):'}
  - {endings: [.txt, .csv, .tsv], text: '\{\{c[0-9]+::|\[sound:|<hr id="*answer'}
  - {endings: [.txt], text: '\t', words_in_columns: [2, 100]}
  - {endings: [.txt, .csv, .tsv], text: '<(?:br|div|img )|&nbsp;', words_in_columns: [2, 100], is_sure: false}
header_row: perhaps
deck: {template: flash-card, size: poker landscape}
size_for_long_text: index-3x5 landscape
if_wordless: export the notes again, with their pictures, and import that
cards: {inside: [children, notes], having: [fields], holder_key: name, holder_as: deck}
layouts:
  values: fields
  chosen_by: note_model_uuid
  listed_in: note_models
  id: crowdanki_uuid
  names: flds.name
  front: tmpls.qfmt
  back: tmpls.afmt
  shows: '\{\{(?![#^/]|tts )(?:[^{}:]{0,40}:){0,4}([^{}:]{1,80})\}\}'
  # What is to be typed in, hints, and what only a script reads.
  hides: '(?is)\{\{(?:type|hint):[^{}]*\}\}|<script.*?(?:</script>|\Z)|<details.*?(?:</details>|\Z)|<!--.*?(?:-->|\Z)|<[^<>]{0,300}(?:display: ?none|hidden)[^<>]{0,300}>[^<]*|<[^<>]*>'
sides:
  answers: '(?i)(?:\w+[ _-])?(?:back|answer|meaning|definition|translation|english)'
  gaps: '(?s)\{\{c(?P<number>[0-9]{1,3})::(?P<words>(?:(?!\{\{c[0-9]|::|\}\}(?!\})).)*+)(?:::(?P<hint>(?:(?!\{\{c[0-9]|\}\}).)*+))?\}\}'
  # The readings over Chinese and Japanese characters.
  only_on_back: '(?<=[\u3005\u3400-\u9fff])\[(?!sound:)[^\[\]]{1,40}\]|<rt>[^<>]{0,80}</rt>'
fields:
  deck: {keys: [deck], find: '^(?!Default$)(?:.*::)?+(.+)'}
for_choosing:
  tags: Anki finds notes by these, and does not show them
unprinted:
  guid|__type__|data|flags|notetype|note_model_uuid|newlyAdded|(?:note ?)?id: it is for the program
  crowdanki_uuid|deck_config\w*|dyn|extend(?:New|Rev)|mid|(?:new|review)Limit(?:Today)?|desiredRetention: it is for the program
  note_models: they say which fields are on each side, and printkit has its own design
  media_files: a picture prints where a note names it
unprinted_values:
  'https?://\S+': it holds web addresses
  '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}': it holds ids
  # Words in small letters with signs inside them, or words with levels.
  '(?-i:(?=.{0,200}?\w[_-]\w)[a-z0-9_ -]{1,300})|(?=.{0,200}?\w::\w)[\w: -]{1,300}': it holds tags
markup: web
picture_folders: [media, collection.media]
marks:
  # An exported answer starts with its question again.
  - {find: '(?s)\A.*?<hr id="?answer"?>'}
  - {find: '\[sound:[^\[\]]*\]|\[anki:play:[^\[\]]*\]', note: sounds are left out}
  - find: '(?i)<br ?/?>\s{0,9}<a [^<>]{0,500}>(?:view|see|read|watch|click|open|link|source|more)\b[^<>]{0,40}</a>\s{0,9}\Z'
    note: a last line that only links to a web page is left out
  - {find: '\[\[type:[^\[\]]*\]\]|\[/?anki:tts[^\[\]]*\]'}
  - find: 'image-occlusion:[\w:=.,-]*'
    warning: printkit cannot draw the masks of an image occlusion, so its picture prints whole on the back
    hint: leave those notes out of the export
  # LaTeX that is only words prints as words. For the rest, Anki has usually drawn a picture.
  - find: '\[latex\]((?:[^\\${}\[]|\\\\|\\item\b|\\[%&#]|\\(?:textit|textbf|emph)\{[^\\${}]*\}|\\(?:begin|end)\{(?:itemize|enumerate)\})*+)\[/latex\]'
    put: \1
    inside:
      - &break {find: '\\\\', put: <div></div>}
      - &bullets {find: '\\begin\{itemize\}', put: <ul>}
      - &numbers {find: '\\begin\{enumerate\}', put: <ol>}
      - &item {find: '\\item\b', put: <li>}
      - &bullets-end {find: '\\end\{itemize\}', put: </ul>}
      - &numbers-end {find: '\\end\{enumerate\}', put: </ol>}
      - {find: '\\([%&#])', put: \1}
      - {find: '\\textbf\{([^{}]*)\}', put: <b>\1</b>}
      - {find: '\\(?:textit|emph)\{([^{}]*)\}', put: <i>\1</i>}
  - {find: '(?s)\[latex\]((?:(?!\[/?latex\]).)*+)\[/latex\]', put: \1, picture: 'latex-{sha1}.png', dpi: 300}
  - {find: '(?s)\[\$\]((?:(?!\[/?\$\]).)*+)\[/\$\]', put: $\1$, picture: 'latex-{sha1}.png', dpi: 300}
  - find: '(?s)\[\$\$\]((?:(?!\[/?\$\$\]).)*+)\[/\$\$\]'
    put: '\\begin{displaymath}\1\\end{displaymath}'
    picture: 'latex-{sha1}.png'
    dpi: 300
  - {find: '\[(?:latex|\$\$?)\]|\\\[|<anki-mathjax[^<>]*>', put: '\\('}
  - {find: '\[/(?:latex|\$\$?)\]|\\\]|</anki-mathjax>', put: '\\)'}
  - find: '(?s)\\\(((?:(?!\\[()]).)*+)\\\)'
    put: \1
    inside:
      - *break
      - *bullets
      - *numbers
      - *item
      - *bullets-end
      - *numbers-end
      - {find: '\\[,;:! ]|~', put: ' '}
      - {find: '\\(?:left|right|displaystyle)\b|(?<!\\)\$'}
      - {find: '\\(?:text|mathrm|mathit|mathbf|textbf|textit|operatorname|ce)\{([^{}]*)\}', put: \1}
      - find: '\\([A-Za-z]+|[%&#$])'
        one_of:
          {alpha: α, beta: β, gamma: γ, delta: δ, epsilon: ε, varepsilon: ε, zeta: ζ, eta: η, theta: θ, kappa: κ, lambda: λ,
           mu: μ, nu: ν, xi: ξ, pi: π, rho: ρ, sigma: σ, tau: τ, phi: ϕ, varphi: φ, chi: χ, psi: ψ, omega: ω, Gamma: Γ, Delta: Δ,
           Theta: Θ, Lambda: Λ, Pi: Π, Sigma: Σ, Phi: Φ, Psi: Ψ, Omega: Ω, times: ×, cdot: ·, div: ÷, pm: ±, le: ≤, leq: ≤, ge: ≥,
           geq: ≥, ne: ≠, neq: ≠, approx: ≈, equiv: ≡, propto: ∝, infty: ∞, to: →, rightarrow: →, leftarrow: ←, Rightarrow: ⇒,
           implies: ⇒, Leftrightarrow: ⇔, iff: ⇔, in: ∈, notin: ∉, subset: ⊂, subseteq: ⊆, cup: ∪, cap: ∩, emptyset: ∅, forall: ∀,
           exists: ∃, neg: ¬, land: ∧, lor: ∨, sum: ∑, prod: ∏, int: ∫, partial: ∂, nabla: ∇, circ: ∘, ldots: …, dots: …, cdots: ⋯,
           quad: " ", sin: " sin", cos: " cos", tan: " tan", log: " log", ln: " ln", exp: " exp", lim: " lim",
           "%": "%", "&": "&", "#": "#", $: $}
      - {find: '\^(?:\{([^{}]*)\}|([^\W_]))', put: '<sup>\1\2</sup>'}
      - {find: '_(?:\{([^{}]*)\}|([^\W_]))', put: '<sub>\1\2</sub>'}
      - {find: '\\sqrt\{([^{}]*)\}', put: '√(\1)'}
      - {find: '\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}', put: '(\1)/(\2)'}
      - find: '\\[A-Za-z]+'
        put: \g<0>
        warning: printkit cannot set all of LaTeX, so this prints as typed
        hint: put a picture of the formula in its place
