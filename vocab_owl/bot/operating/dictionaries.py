"""Getting the dictionaries ready while the learners carry on."""

import logging
from functools import partial

from vocab_owl.bot.app import App
from vocab_owl.bot.workers import ProcessWorker
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon import cedict, ecdict_install

log = logging.getLogger(__name__)


def prepare(app: App) -> None:
    worker = ProcessWorker(idle_seconds=0, job_seconds=6 * 3600, processor_seconds=3600)  # it may crawl
    try:
        if not (app.lexicon.folder / cedict.FILE_NAME).exists():
            worker(app.lexicon.prepare)
        if words := _fetch_ecdict(app, worker):
            log.info("Installed ECDICT: %d words.", words)
    except Exception:
        log.exception("Could not prepare the dictionaries")


def _fetch_ecdict(app: App, worker: ProcessWorker) -> int:
    """The number of words installed: none if it is there already, may not be fetched or could not be."""
    if not app.settings.owl_downloads or app.lexicon.has_ecdict:
        return 0
    install = partial(
        ecdict_install.download_and_install,
        url=app.settings.owl_ecdict_url or ecdict_install.ECDICT_URL,
        proxy=app.settings.telegram_proxy,
    )
    try:
        return worker(install, app.lexicon.folder, _unwatched)
    except OwlError as error:
        log.warning("%s The owl works without it, and tries again at the next start.", error)
        return 0


def _unwatched(_done: int, _total: int) -> None:
    pass
