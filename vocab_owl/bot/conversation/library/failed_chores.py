"""Telling the learner that a long change stopped half way, and trying the rest again."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import Action, StaleButtonError
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow
from vocab_owl.core.trainer import chores
from vocab_owl.core.trainer.transfer import restoring

RETRY = Action("retry", tuple[str])


def report(chat: Chat) -> None:
    """Says nothing unless a chore has failed since the last report."""
    if not chores.take_unreported(chat.study):
        return
    lead = f"⚠ 刚才那件事中途出了错，只做了一部分。你现在有 {restoring.totals(chat.study).words} 个词。"
    if chat.study.learner.failed_chores:
        chat.say(f"{lead}没存上的我都留着。", _retry_button())
    else:
        chat.say(f"{lead}再来一次就行。", *footers.next_steps(chat))


def retry(chat: Chat, _data: str) -> None:
    if not chat.study.learner.failed_chores:
        raise StaleButtonError
    chores.retry(chat.study)
    if chat.study.learner.failed_chores:
        chat.say("这一份存好了，还有一份没存完。", _retry_button())
    else:
        chat.say("剩下的也存好了。", *footers.next_steps(chat))


def _retry_button() -> ButtonRow:
    return (RETRY.button("再试一次"),)
