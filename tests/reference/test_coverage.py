"""Whatever a template can say has a sample. To add one, see samples.py."""

import json
import subprocess
import sys

from tests.reference import samples


def printed(*arguments: str) -> str:
    command = [sys.executable, "-X", "utf8", "-m", "printkit", *arguments]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def pairs_in(value):
    if isinstance(value, dict):
        yield from value.items()
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from pairs_in(inner)


def sampled() -> list[tuple[str, object]]:
    """The keys and values in every sample's boxes and templates, without the names that samples have."""
    templates = []
    for group in map(samples.read, samples.groups()):
        templates += group.get("boxes", {}).values()
        templates += [content for path, content in group.get("files", {}).items() if path.startswith("templates/")]
    return list(pairs_in(templates))


def test_every_key_in_the_template_schema_has_a_sample():
    schema, used = json.loads(printed("schema", "template")), sampled()
    keys = schema["definitions"]["box"]["properties"]
    assert {"column", "opacity", "outline"} <= set(keys)
    assert {*keys, *schema["properties"]} - {key for key, _ in used} - {"<<", "printkit"} == set()


def test_every_built_in_pattern_has_a_sample():
    patterns = {path.stem for path in (samples.HERE.parents[1] / "templates" / "patterns").glob("*.yaml")}
    assert "meander" in patterns
    assert patterns - {value for key, value in sampled() if key == "pattern" and isinstance(value, str)} == set()
