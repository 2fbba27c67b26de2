import pytest

from tests.support.owl import Owl


@pytest.fixture
def owl(tmp_path, database_url):
    owl = Owl(tmp_path / "data", voice=True, owl_database_url=database_url)
    yield owl
    owl.close()


@pytest.fixture
def listener(learner):
    """A learner whose day holds no new words, so that /study goes straight to the ear."""
    with learner.study() as study:
        study.learner.words_a_day = 0
    return learner
