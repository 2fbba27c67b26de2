"""/forget: erasing a learner."""

from vocab_owl.bot.conversation import buttons, confirming
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, go, lines
from vocab_owl.core.trainer.transfer import erasure


def command(chat: Chat, _argument: str) -> None:
    _ask(chat, "")


def _ask(chat: Chat, lead: str) -> None:
    token, no = confirming.ask(chat, erasure.fingerprint(chat.study))
    chat.say(
        lines(
            lead,
            f"真要我忘了你？单词、进度、答题记录、设置、照片和我写的文件都会删掉，{bold('找不回来')}。",
            "想留个底就先导出。",
        ),
        (go("先导出备份", "export json"),),
        (buttons.FORGET.button("是，全部删除", token), no),
    )


def confirm(chat: Chat, token: str) -> None:
    if not confirming.still_holds(chat, token, erasure.fingerprint(chat.study)):
        _ask(chat, confirming.ASKED_AGAIN)
        return
    learner_id = chat.study.learner.id
    others_left = erasure.erase(chat.study, chat.tools.images / learner_id, chat.tools.sent_files(learner_id))
    chat.redraw(
        lines(
            "🦉 删干净了，以后也不叫你了。想重来，随便发条消息。",
            ".ielts 文件夹里有些记录不是我写的，我没动；你回来时我会重新读它们。" if others_left else "",
        )
    )
