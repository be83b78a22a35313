import pytest

from tests.editing.desk import DECK, Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """Whatever a test does is then undone, and must leave the same bytes; and redone, likewise."""
    monkeypatch.chdir(tmp_path)
    made = []

    def make(files=None, is_undone=True):
        one = Desk(files or {"deck.yaml": DECK})
        made.extend([(one, one.files())] * is_undone)
        return one

    yield make
    for one, before in made:
        after, folder = one.files(), one.editor.folder
        steps = len(folder.done)
        for action, expected in ((folder.undo, before), (folder.redo, after)):
            for _ in range(steps):
                action()
            assert one.files() == expected
