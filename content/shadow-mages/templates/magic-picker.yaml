# The disciplines' symbols, to ring; or the chosen ones by name.
params: {label: Magic, how: ring one, chosen: []}
box:
  gap: 1.2mm
  column:
    - {text: "{{ label }}{% if not chosen %} ({{ how }}){% endif %}", style: label}
    - if: chosen
      min_height: 6.5mm
      valign: middle
      column:
        - text: "{% for magic in chosen %}<{{ magic.icon }}> {{ magic.name }}{% if not loop.last %}, {% endif %}{% endfor %}"
      else:
        spread: true
        padding: 0mm 1.5mm
        row:
          - {for: magic in disciplines, icon: "{{ magic.icon }}", size: 6.5mm, color: accent}
