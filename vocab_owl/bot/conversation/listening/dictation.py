"""/dictation: recent words, the commonest listening answers, numbers, or one of the learner's lists."""

from vocab_owl.bot.conversation import voice
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.buttons import DICTATE_LIST, tag_of
from vocab_owl.bot.conversation.listening.kinds import HOW_TO_ANSWER
from vocab_owl.bot.conversation.replies import go, in_rows
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.listening.questions import by_ear, can_be_heard
from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.text import bare, shorten
from vocab_owl.core.trainer.by_ear import list_dictation, listening
from vocab_owl.core.trainer.practice import rounds
from vocab_owl.core.trainer.practice.modes import Mode

_NUMBERS = ("数字", "日期", "时间", "价格", "电话", "号码", "邮编", "人名", "地名", "字母", "number", "date")
_MAX_LISTS_OFFERED = 12


def command(chat: Chat, argument: str) -> None:
    voice.prepare(chat)
    asked, names = bare(argument), list_dictation.names(chat.study)
    fitting = [name for name in names if asked in bare(name)]
    if not asked:
        _recent_words(chat)
    elif exact := [name for name in fitting if bare(name) == asked]:
        _dictate_list(chat, exact[0], only_misses=False)
    elif any(name in asked for name in _NUMBERS):
        _begin(chat, Mode.NUMBERS, listening.number_drill(chat.study), "数字、日期、拼写，小心说话人改口。")
    elif asked == "高频":
        _common_answers(chat)
    elif asked == "词表":
        _offer(chat, names, "听写哪个？")
    elif len(fitting) == 1:
        _dictate_list(chat, fitting[0], only_misses=False)
    else:
        _offer(
            chat,
            fitting or names,
            "哪一个？" if fitting else f"没有叫「{shorten(argument, 30)}」的词表。听写哪个？",
        )


def press_list(chat: Chat, data: str) -> None:
    tag, only_misses = DICTATE_LIST.read(data)
    name = next((name for name in list_dictation.names(chat.study) if tag_of(name) == tag), None)
    if name is None:
        raise StaleButtonError
    voice.prepare(chat)
    _dictate_list(chat, name, only_misses=only_misses)


def _recent_words(chat: Chat) -> None:
    lexicon = chat.study.lexicon
    chosen = [each for each in rounds.dictation(chat.study) if can_be_heard(each.entry, lexicon)]
    if chosen:
        _begin(chat, Mode.DICTATION, [by_ear(each.entry, each.word_id, lexicon) for each in chosen])
    else:
        _common_answers(chat)


def _common_answers(chat: Chat) -> None:
    if questions := listening.next_answers(chat.study, listening.ROUND_LENGTH):
        _begin(chat, Mode.LISTENING, questions, HOW_TO_ANSWER)
    else:
        _offer(chat, list_dictation.names(chat.study), "高频答案词你都听过了。换一个？")


def _dictate_list(chat: Chat, name: str, *, only_misses: bool) -> None:
    study = chat.study
    dictation = list_dictation.dictation_of(study, name)
    if not (only_misses or dictation.unheard) and dictation.score.heard:
        with list_dictation.changing_score(study, name) as score:
            score.begin_again()
        dictation = list_dictation.dictation_of(study, name)
    waiting = dictation.missed if only_misses else dictation.unheard
    if not waiting:
        asking.ask(chat, f"「{name}」里没有{'错词了' if only_misses else '能听写的英文词'}。")
        return
    heard = 0 if only_misses else dictation.score.heard
    round = Round(Mode.LIST_DICTATION, list_dictation.next_round(study, waiting), subject=name)
    round.asked_before, round.length = heard, heard + len(waiting)
    asking.begin(chat, round, f"{'重听' if only_misses else '接着听写' if heard else '听写'}「{name}」")


def _begin(chat: Chat, mode: Mode, questions: list[Question], lead: str = "") -> None:
    if chat.pressed and chat.state.round and chat.state.round.mode is mode:
        asking.ask(chat)  # a double tap must not throw the round away
    else:
        asking.begin(chat, Round(mode, questions), lead)


def _offer(chat: Chat, names: list[str], question: str) -> None:
    lists = [DICTATE_LIST.button(shorten(name, 24), tag_of(name), 0) for name in names[:_MAX_LISTS_OFFERED]]
    chat.say(
        question, *in_rows(lists, 2), (go("高频答案词", "dictation 高频"), go("数字和日期", "dictation 数字"))
    )
