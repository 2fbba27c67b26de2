"""Receiving by webhook. Telegram gets its 200 only after the update is stored."""

import asyncio
import json
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from telegram import Bot
from telegram.error import BadRequest
from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler

from vocab_owl.bot.settings import Settings
from vocab_owl.bot.telegram.client import until_answered
from vocab_owl.bot.telegram.inbox import Inbox
from vocab_owl.bot.telegram.updates import WANTED_UPDATES
from vocab_owl.core.errors import OwlError

MAX_UPDATE_BYTES = 2**20
CHECK_SECONDS = 300

log = logging.getLogger(__name__)


class _Receiver(RequestHandler):
    def initialize(self, inbox: Inbox, secret: str) -> None:
        self._inbox, self._secret = inbox, secret

    async def post(self) -> None:
        given = self.request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not secrets.compare_digest(given.encode(), self._secret.encode()):
            self.set_status(HTTPStatus.FORBIDDEN)
            return
        try:
            update = json.loads(self.request.body)
        except ValueError:
            self.set_status(HTTPStatus.BAD_REQUEST)
            return
        await self._inbox.accept([update])


class Webhook:
    def __init__(self, settings: Settings, url: str) -> None:
        self._settings, self._url = settings, url
        chosen = settings.telegram_webhook_secret
        self._secret = chosen.get_secret_value() if chosen else secrets.token_urlsafe(32)

    @contextmanager
    def listening(self, inbox: Inbox) -> Iterator[None]:
        host, port = self._settings.owl_webhook_host, self._settings.owl_webhook_port
        # Any path will do, since a reverse proxy may rewrite it.
        routes = Application(
            [(".*", _Receiver, {"inbox": inbox, "secret": self._secret})], log_function=lambda _handler: None
        )
        server = HTTPServer(routes, max_body_size=MAX_UPDATE_BYTES)
        try:
            server.listen(port, host)
        except OSError as error:
            raise OwlError(
                f"OWL_WEBHOOK_HOST, OWL_WEBHOOK_PORT: cannot listen on {host}:{port}: {error.strerror}."
            ) from None
        try:
            yield
        finally:
            server.stop()

    async def register(self, bot: Bot) -> None:
        try:
            await until_answered(
                lambda: bot.set_webhook(self._url, allowed_updates=WANTED_UPDATES, secret_token=self._secret)
            )
        except BadRequest as error:
            raise OwlError(f"TELEGRAM_WEBHOOK_URL was refused by Telegram: {error.message}.") from None

    async def watch(self, bot: Bot) -> None:
        """A webhook fails in silence, and any program that polls with the token deletes it."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            info = await until_answered(bot.get_webhook_info)
            if not info.url:
                await self.register(bot)
            elif info.pending_update_count and info.last_error_message:
                log.warning("Telegram cannot reach TELEGRAM_WEBHOOK_URL: %s", info.last_error_message)
