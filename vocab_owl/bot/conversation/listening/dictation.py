"""/dictation: recent words, the commonest listening answers, numbers, or one of the learner's lists."""

import re
from collections.abc import Iterable

from vocab_owl.bot.conversation import footers, voice
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.kinds import HOW_TO_ANSWER
from vocab_owl.bot.conversation.listening.list_score import FROM_THE_START, ONLY_MISSES, standing
from vocab_owl.bot.conversation.replies import go, in_rows
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.listening.questions import by_ear, can_be_heard
from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.text import bare, shorten
from vocab_owl.core.trainer.by_ear import list_dictation, listening
from vocab_owl.core.trainer.library import books
from vocab_owl.core.trainer.library.books import WordSet
from vocab_owl.core.trainer.practice import rounds
from vocab_owl.core.trainer.practice.modes import Mode

_NUMBERS = re.compile("(?:(?:数字|日期|时间|价格|电话|号码|邮编|人名|地名|字母|numbers?|dates?)(?:和|and)?)+")
_MAX_LISTS_OFFERED = 12


def command(chat: Chat, argument: str) -> None:
    voice.prepare(chat)
    asked = bare(argument)
    if not asked:
        _recent_words(chat)
    elif _NUMBERS.fullmatch(asked):
        _begin(chat, Mode.NUMBERS, listening.number_drill(chat.study), "数字、日期、拼写，小心说话人改口。")
    elif asked == "高频":
        _common_answers(chat)
    elif asked == "词表":
        _offer(chat, books.every_book(chat.study), "听写哪个？")
    else:
        _named_list(chat, argument)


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
        _offer(chat, books.every_book(chat.study), "高频答案词你都听过了。换一个？")


def _named_list(chat: Chat, argument: str) -> None:
    name, _, part = argument.strip().rpartition(" ")
    if not name or part not in (ONLY_MISSES, FROM_THE_START):
        name, part = argument, ""
    match books.find(chat.study, name):
        case []:
            _offer(chat, books.every_book(chat.study), "没找到这个词表。听写哪个？")
        case [chosen]:
            _dictate(chat, chosen, part)
        case several:
            _offer(chat, several, "哪一个？")


def _dictate(chat: Chat, chosen: WordSet, part: str) -> None:
    study = chat.study
    if part == FROM_THE_START:
        with list_dictation.changing_score(study, chosen.handle) as score:
            score.begin_again()
    dictation = list_dictation.dictation_of(study, chosen)
    heard, waiting = (
        (0, dictation.missed) if part == ONLY_MISSES else (dictation.score.heard, dictation.unheard)
    )
    if waiting:
        round = Round(Mode.LIST_DICTATION, list_dictation.next_round(study, waiting), subject=chosen.handle)
        round.asked_before, round.length = heard, heard + len(waiting)
        doing = "重听" if part == ONLY_MISSES else "接着听写" if heard else "听写"
        asking.begin(chat, round, f"{doing}「{chosen.title}」")
    elif dictation.score.heard:
        chat.say(*standing(dictation))
    else:
        chat.say(f"「{chosen.title}」里没有能听写的英文词。", *footers.next_steps(chat))


def _begin(chat: Chat, mode: Mode, questions: list[Question], lead: str = "") -> None:
    if chat.pressed and chat.state.round and chat.state.round.mode is mode:
        asking.ask(chat)  # a double tap must not throw the round away
    else:
        asking.begin(chat, Round(mode, questions), lead)


def _offer(chat: Chat, lists: Iterable[WordSet], question: str) -> None:
    offers = [go(shorten(each.title, 24), f"dictation {each.handle}") for each in lists]
    drills = go("高频答案词", "dictation 高频"), go("数字和日期", "dictation 数字")
    chat.say(question, *in_rows(offers[:_MAX_LISTS_OFFERED], 2), drills)
