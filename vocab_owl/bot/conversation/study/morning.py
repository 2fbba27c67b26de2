"""The wording of the morning push. It opens no day and adds no words."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Button, go, lines
from vocab_owl.bot.conversation.rounds import answering
from vocab_owl.bot.conversation.study import proposals
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.planning import agenda, standing
from vocab_owl.core.trainer.planning.agenda import Agenda
from vocab_owl.core.trainer.planning.mornings import MORNINGS_BEFORE_REST, Push
from vocab_owl.core.trainer.transfer import folder

_WORDS_NAMED = 3
_GREETINGS = ("到点了。", "咕咕，是我。", "别装没看见。", "词不会自己进脑子。")
_MORNING_GREETINGS = ("早。", "醒了没？", "又是新的一天。")
_NUDGES = ("还认得吗？", "在等你。", "快忘了，救一下。", "今天轮到它们。", "先从这几个来。")


def push(chat: Chat, kind: Push) -> None:
    study = chat.study
    answering.expire(chat)
    folder.take_in(study)
    next_step = _next_step(chat)
    if kind is Push.FAREWELL:
        chat.say(
            f"🦉 叫了你 {MORNINGS_BEFORE_REST} 天都没回，我先不吵了。进度都在，想学了随时喊我。", (next_step,)
        )
        return
    over = standing.past_exam(study)
    # An offer made to someone who is away would be buried by the next pushes, so it waits for them.
    proposal = (
        proposals.pending(chat) if over or study.learner.unanswered_pushes <= 1 else proposals.Proposal()
    )
    if over and proposal.text:
        chat.say(proposal.text, *proposal.rows)
        return
    due = agenda.agenda(study)
    review = go("复习一轮" if over else f"复习 {due.today} 个", "review")
    advice = footers.advice(chat) if standing.is_in_training(study) else ""
    news = _greeting(chat) + _news(chat, due, gently=bool(over))
    chat.say(
        lines(news, footers.countdown(chat), proposal.text or advice, footers.reminders(chat)),
        (review, next_step) if due.today else (next_step,),
        *proposal.rows,
        (go("按考试安排", "plan"),) if _should_offer_plan(chat) else (),
    )


def _next_step(chat: Chat) -> Button:
    if footers.offers_new_words(chat):
        return go("今天的新词", "today")
    return go("最弱的词", "today") if standing.is_closing(chat.study) else go("考我", "quiz")


def _greeting(chat: Chat) -> str:
    early = 4 <= chat.study.now.astimezone(chat.study.learner.zone).hour < 11
    return f"🦉 {_in_turn(chat, _GREETINGS + (_MORNING_GREETINGS if early else ()))}"


def _news(chat: Chat, due: Agenda, *, gently: bool) -> str:
    if not due.today:
        return f"今天没有要复习的，{'直接上新词。' if footers.offers_new_words(chat) else '测几个？'}"
    named = agenda.due_words(chat.study, min(_WORDS_NAMED, due.today))
    waiting = f"（另有 {due.waiting} 个排到后面）" if due.waiting else ""
    return lines(
        "有空就复习一轮，不赶。" if gently else f"今天有 {due.today} 个词要复习{waiting}。",
        f"{'、'.join(word.entry.word for word in named)}……{_in_turn(chat, _NUDGES)}",
    )


def _in_turn(chat: Chat, wordings: tuple[str, ...]) -> str:
    """Rotating by date, no two mornings in a row read the same."""
    return wordings[chat.study.today.toordinal() % len(wordings)]


def _should_offer_plan(chat: Chat) -> bool:
    return not chat.study.learner.uses_fsrs and preferences.exam_date(chat.study) is not None
