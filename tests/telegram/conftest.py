from itertools import count

import pytest

from tests.support.bot_api import BotApi
from tests.support.bot_process import BotProcess
from tests.support.drills import midday_zone

_chat_ids = count(1001)


@pytest.fixture(scope="session")
def shared_bot(tmp_path_factory):
    folder, rigging = tmp_path_factory.mktemp("bot"), "import tests.support.rigging"
    with BotApi() as api, BotProcess(api, folder, rigging, OWL_TIMEZONE=midday_zone()) as bot:
        yield bot


@pytest.fixture
def bot(shared_bot):
    """A running, rigged bot that other tests use too. A test must take the refusals that it expects."""
    shared_bot.api.refusals.clear()
    yield shared_bot
    shared_bot.api.down = False
    assert shared_bot.running, shared_bot.log
    assert not shared_bot.api.refusals


@pytest.fixture
def api(bot):
    return bot.api


@pytest.fixture
def ann(api):
    return api.user(next(_chat_ids))


@pytest.fixture
def bob(api):
    return api.user(next(_chat_ids))


@pytest.fixture
def own_bot(tmp_path):
    """A bot and a server for this test alone. The bot is not rigged, and not yet started."""
    with BotApi() as api:
        bot = BotProcess(api, tmp_path, OWL_TIMEZONE=midday_zone())
        yield bot
        bot.kill()
