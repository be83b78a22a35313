"""How to write a value in JSON."""

import json
import re

from printkit.source.splicing.spelling import Speller

_NUMBER_OR_SWITCH = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|true|false")


class JsonSpeller(Speller):
    def scalar(self, text: str, in_brackets: bool, old_style: str) -> str:
        if old_style != '"' and _NUMBER_OR_SWITCH.fullmatch(text):
            return text
        return self.in_double_quotes(text)

    def key(self, key: str) -> str:
        return self.in_double_quotes(key)

    def escape(self, letter: str) -> str:
        return json.dumps(letter)[1:-1]

    def essence(self, text: str) -> str:
        text = text.replace("\r\n", "\n").strip(" ")
        if _NUMBER_OR_SWITCH.fullmatch(text) and text.endswith(".0"):
            text = text.removesuffix(".0")
        return text
