import os

import pytest
from hypothesis import settings

from tests.support import postgres
from tests.support.owl import Owl

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings, data or .env, and none can reach Telegram or GitHub."""
    for name in list(os.environ):
        if name.startswith(("OWL_", "TELEGRAM_", "HF_ENDPOINT")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("OWL_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("OWL_DOWNLOADS", "off")
    monkeypatch.setenv("TELEGRAM_API_URL", "http://127.0.0.1:9")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def database_url(isolated, monkeypatch):
    """None for SQLite. With TEST_POSTGRES_URL set, a new database there, which commands use too."""
    if not postgres.SERVER:
        yield None
        return
    with postgres.new_database() as url:
        monkeypatch.setenv("OWL_DATABASE_URL", url)
        yield url


@pytest.fixture
def owl(tmp_path, database_url):
    owl = Owl(tmp_path / "data", owl_database_url=database_url)
    yield owl
    owl.close()


@pytest.fixture
def learner(owl):
    return owl.learner("1001")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a process or a timer."""
    return (os.cpu_count() or 1) + 1
