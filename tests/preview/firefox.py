"""Firefox, driven by WebDriver BiDi. Playwright needs a build of its own, which no system's packages have."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from tests.preview.using import until


def firefox() -> str | None:
    return next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)


class Tab:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection, self._sent, self.faults = connection, 0, []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method: str, **params: Any) -> Any:
        self._sent += 1
        self._connection.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (told := json.loads(self._connection.recv(timeout=60))).get("id") != self._sent:
            if told["params"].get("type") == "javascript" and told["params"]["level"] == "error":
                self.faults.append(told["params"]["text"])
        assert told["type"] == "success", told
        return told["result"]

    def before_each_page(self, statements: str) -> None:
        self._ask("script.addPreloadScript", functionDeclaration=f"() => {{ {statements} }}")

    def go_to(self, address: str) -> None:
        self._ask("browsingContext.navigate", context=self._context, url=address, wait="complete")

    def evaluate(self, expression: str) -> dict[str, Any]:
        target = {"context": self._context}
        return self._ask("script.evaluate", expression=expression, target=target, awaitPromise=True).get("result", {})

    def find(self, selector: str, words: str = "") -> dict[str, Any]:
        """Once it is shown."""
        test = f"one => one.checkVisibility() && one.textContent.includes({json.dumps(words)})"
        expression = f"[...document.querySelectorAll({json.dumps(selector)})].find({test})"
        until(lambda: self.evaluate(expression).get("type") == "node", lambda: (selector, words, self.faults))
        return self.evaluate(expression)

    def click(self, selector: str, words: str = "") -> None:
        self.press(selector, words)
        self.let_go()

    def press(self, selector: str, words: str = "") -> None:
        origin = {"type": "element", "element": {"sharedId": self.find(selector, words)["sharedId"]}}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        self._act("pointer", [move, {"type": "pointerDown", "button": 0}])

    def let_go(self) -> None:
        self._act("pointer", [{"type": "pointerUp", "button": 0}])

    def type(self, keys: str) -> None:
        self._act("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def _act(self, device: str, actions: list[dict[str, Any]]) -> None:
        sources = [{"type": device, "id": device, "actions": actions}]
        self._ask("input.performActions", context=self._context, actions=sources)


@contextmanager
def firefox_tab(profile: Path, downloads: Path) -> Iterator[Tab]:
    profile.mkdir()
    preferences = {"browser.download.folderList": 2, "browser.download.dir": str(downloads), "pdfjs.disabled": True}
    preferences |= {"network.proxy.type": 0, "fission.autostart": False, "dom.ipc.processPrelaunch.enabled": False}
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in preferences.items())
    (profile / "user.js").write_text("".join(lines), "utf-8")
    command = [firefox(), "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None) as connection:
                yield Tab(connection)
        finally:
            process.kill()
