"""The morning push: ask the database whose is due."""

import logging
from collections.abc import Callable
from zoneinfo import ZoneInfoNotFoundError

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.study import morning
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.settings import LOCAL
from vocab_owl.core.trainer.planning import mornings

log = logging.getLogger(__name__)


def push_next(dialogue: Dialogue, deliver: Callable[[Chat], None]) -> bool:
    """Claims one due learner's push and delivers it in the same transaction. False if none is due."""
    app = dialogue.app
    with app.database.transaction() as db:
        learner = mornings.next_due(db, app.clock())
        if learner is None:
            return False
        try:
            kind = mornings.claim(learner, app.clock())
        except ZoneInfoNotFoundError:  # left due, this learner would block all the rest
            log.exception("Stopped the pushes of learner %s", learner.id)
            mornings.rest(learner)
            return True
        if learner.id == LOCAL or not app.settings.admits(learner.id):
            learner.unanswered_pushes = 0
        elif kind:
            try:
                with db.begin_nested(), dialogue.chat(app.study_in(db, learner)) as chat:
                    morning.push(chat, kind)
                    if chat.replies:
                        deliver(chat)
            except Exception as error:
                if app.database.is_outage(error):
                    raise
                log.exception("Skipped the push of learner %s", learner.id)
    if learner.folder_due:
        app.write_folder(learner.id)
    return True
