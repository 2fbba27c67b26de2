"""The voice as the bot uses it: fetched in the background, and run in a worker."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from threading import Lock, Thread

from vocab_owl.bot.conversation.chat import Worker
from vocab_owl.bot.conversation.replies import Speech
from vocab_owl.bot.settings import Settings
from vocab_owl.core import speech
from vocab_owl.core.errors import OwlError
from vocab_owl.core.turns import TurnLock

CLIPS_KEPT = 256  # of about 25 kB each
PAUSE_SECONDS = 2  # after each clip of a recording, to say it or spell it in

log = logging.getLogger(__name__)


class Speaker:
    def __init__(self, settings: Settings, worker: Worker) -> None:
        self._settings, self._worker = settings, worker
        self._downloading = Lock()
        self._download_failure = ""
        self._kept_clip = lru_cache(CLIPS_KEPT)(self._synthesise)
        self._lock_for = lru_cache(CLIPS_KEPT)(lambda _spoken: Lock())
        # Clips that no question waits for reach the worker one at a time, so one that does never queues.
        self._spare_time = TurnLock()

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
        """Starts the download and returns at once. Raises why it cannot, or why the last one failed."""
        if not self._settings.owl_downloads:
            raise OwlError("语音模型还没下载。请管理员运行 vocab-owl voice install。")
        if self._downloading.acquire(blocking=False):
            failure, self._download_failure = self._download_failure, ""
            Thread(target=self._download, daemon=True).start()
            if failure:
                raise OwlError(failure)

    def synthesise(self, spoken: Speech) -> bytes:
        """A voice message. If it is being made already, this waits for that."""
        with self._lock_for(spoken):
            return self._kept_clip(spoken)

    def make_ahead(self, spoken: Speech) -> None:
        with suppress(OwlError):  # it is reported if the clip is ever wanted
            self._in_spare_time(spoken)

    def as_mp3(self, spoken: Speech) -> bytes:
        return self._worker(speech.as_mp3, [self.synthesise(spoken)], 0)

    def record(self, speeches: Sequence[Speech]) -> bytes:
        """One MP3 of them all, with pauses."""
        clips = [self._in_spare_time(spoken) for spoken in speeches]
        return self._worker(speech.as_mp3, clips, PAUSE_SECONDS)

    def _in_spare_time(self, spoken: Speech) -> bytes:
        with self._spare_time:
            return self.synthesise(spoken)

    def _synthesise(self, spoken: Speech) -> bytes:
        folder = self._settings.voices
        return self._worker(speech.synthesise, spoken.word, folder, spoken.ipa, spoken.sentence, spoken.slow)

    def _download(self) -> None:
        settings = self._settings
        try:
            speech.fetch_model(settings.voices, settings.telegram_proxy, settings.hf_endpoint)
        except OwlError as error:
            log.warning("Could not fetch the voice: %s", error)
            self._download_failure = str(error)
        finally:
            self._downloading.release()
