import pytest

from tests.support.owl import Owl


@pytest.fixture
def elsewhere(tmp_path, learner):
    """The same person on another install."""
    owl = Owl(tmp_path / "elsewhere")
    yield owl.learner(learner.id)
    owl.close()
