"""The voice as the bot uses it: fetched on first use, and run in a worker."""

from functools import cached_property, lru_cache
from threading import Lock

from vocab_owl.bot.conversation.chat import Worker
from vocab_owl.bot.conversation.replies import Speech
from vocab_owl.bot.settings import Settings
from vocab_owl.core import speech
from vocab_owl.core.errors import OwlError


class Speaker:
    def __init__(self, settings: Settings, worker: Worker) -> None:
        self._settings, self._worker = settings, worker
        self._fetching = Lock()
        self.synthesise = lru_cache(maxsize=16)(self._synthesise)  # an upload may take many tries

    @cached_property
    def installed(self) -> bool:
        return speech.installed()

    @property
    def ready(self) -> bool:
        return speech.has_model(self._settings.voices)

    @property
    def available(self) -> bool:
        return self.installed and (self._settings.owl_downloads or self.ready)

    def fetch(self) -> None:
        if not self._settings.owl_downloads:
            raise OwlError("语音模型还没下载。请管理员运行 vocab-owl voice install。")
        with self._fetching:
            speech.fetch_model(
                self._settings.voices, self._settings.telegram_proxy, self._settings.hf_endpoint
            )

    def as_mp3(self, spoken: Speech) -> bytes:
        return self._worker(speech.as_mp3, self.synthesise(spoken))

    def _synthesise(self, spoken: Speech) -> bytes:
        return self._worker(speech.synthesise, spoken.word, self._settings.voices, spoken.ipa)
