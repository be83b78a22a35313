"""Where the expressions are in a text."""

import re

# One {{ ... }} or {% ... %}, which may run over several lines, but not over an empty one.
EXPRESSION = re.compile(r"\{\{(?:[^\n{]|\{(?!\{)|\n(?!\s*\n))*?\}\}|\{%(?:[^\n{]|\{(?!%)|\n(?!\s*\n))*?%\}")


def split_at_expressions(text: str) -> list[tuple[str, str]]:
    """Give each stretch of words with the expression that follows it. After the last stretch, that is empty."""
    parts = []
    position = 0
    for expression in EXPRESSION.finditer(text):
        parts.append((text[position : expression.start()], expression[0]))
        position = expression.end()
    parts.append((text[position:], ""))
    return parts
