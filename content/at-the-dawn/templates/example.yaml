let:
  elf: "{{ example[0].elf }}"
  enemy: "{{ example[0].enemy }}"
  end: "{{ example | last }}"
box:
  gap: 1.5mm
  column:
    - text: >-
        {{ elf }}, unarmed, meets a {{ enemy }} with Might {{ elf.qualities['Might'] }}, and has that many rolls to
        reach its threshold of {{ enemy.threshold }}.
    - for: turn in example
      text: >-
        **Turn {{ loop.index }}.** It tries {{ turn.temptation }}, and rolls {{ turn.enemy_die }} + {{ turn.rating }} =
        {{ turn.enemy_roll }}. {{ elf }} answers with {{ turn.temptation.virtue }}: {{ turn.elf_die }} + {{ turn.virtue }}
        {%- if turn.penalty %} − {{ turn.penalty }}{% endif %} = {{ turn.elf_roll }}, for a tally of {{ turn.tally }}.
        {%- if turn.suffered %} That is the lower roll, so {{ turn.temptation }} leaves a penalty of {{ turn.suffered }}.{% endif %}
    - text: >-
        The {{ enemy }} falls. {{ elf }} walks on, still carrying {{ example | sum(attribute='suffered') }} points of
        penalty.
