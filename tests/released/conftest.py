"""Opens what a release stored. A test module names its folder, `RELEASED`, and its time, `NOW`."""

import json
import shutil

import pytest

from tests.support.cli import vocab_owl
from tests.support.owl import Owl, shanghai
from vocab_owl.bot.conversation.events import Press


@pytest.fixture(params=["data folder", "backup"])
def upgraded(request, tmp_path):
    released = request.module.RELEASED
    if request.param == "backup":
        url = request.getfixturevalue("database_url")
        assert vocab_owl("restore", "--yes", released / "backup.zip").code == 0
    else:
        url = None
        shutil.copytree(released / "data", tmp_path / "data")
    owl = Owl(tmp_path / "data", owl_database_url=url)
    owl.now = shanghai(request.module.NOW)
    yield owl
    owl.close()


@pytest.fixture
def press_old(request):
    """Presses a button that the release drew."""
    screens = json.loads((request.module.RELEASED / "buttons.json").read_text(encoding="utf-8"))
    return lambda learner, screen, label: learner.event(Press(screens[screen][label]))


@pytest.fixture
def parts_lost(request):
    """The parts of the release's export that a learner's export no longer holds."""

    def compare(learner_id, exported_by=None):
        file = request.module.RELEASED / f"export-{exported_by or learner_id}.json"
        old = json.loads(file.read_text(encoding="utf-8"))
        new = json.loads(vocab_owl("export", "--format", "json", "--learner", learner_id).out)
        return [part for part in old if not _holds(new[part], old[part])]

    return compare


def _holds(new, old):
    """Whether `new` says all that `old` does. A later release may add fields."""
    if isinstance(old, dict):
        return all(_holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(_holds, new, old))
    return new == old
