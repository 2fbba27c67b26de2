"""Second thoughts about an answer: 「我答对了」 and 「撤销」."""

from dataclasses import replace

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.kinds.table import kind_of
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.practice import answers
from vocab_owl.core.trainer.transfer import folder


def overrule(chat: Chat, review_id: str) -> None:
    (miss,) = buttons.OVERRULE.read(review_id)
    reversal = answers.overrule(chat.study, miss)
    if reversal is None:
        raise StaleButtonError
    for round in filter(None, (chat.state.round, chat.state.last_round)):
        round.results = [
            replace(result, correct=True) if result.review_id == miss else result for result in round.results
        ]
        if round.last and round.results and round.results[-1].review_id == miss:
            chat.undoable(buttons.UNDO_ANSWER.button("撤销", round.last.token))
    folder.request_write(chat.study)
    asking.ask(chat, f"✓ 行，{reversal.word} 算你对。{'以后这样答也算。' if reversal.answer else ''}")


def overrule_last(chat: Chat, _argument: str) -> None:
    try:
        overrule(chat, str(chat.state.last_miss or 0))
    except StaleButtonError:
        asking.ask(chat, "没有能改判的题。")


def undo(chat: Chat, token: str) -> None:
    """Takes the last answer back and asks its question again, even if that ended the round."""
    rounds = (chat.state.round, chat.state.last_round)
    round = next((each for each in rounds if each and each.last and each.last.token == token), None)
    if round is None or round.last is None:
        raise StaleButtonError
    last = round.last
    if last.known:
        _offer_to_relearn(chat, last.known)
        return
    if not kind_of(round).take_back(chat, round, last):
        raise StaleButtonError
    round.go_to(round.results.pop().position)
    round.hinted, round.last = last.hinted, None
    chat.state.round, chat.state.last_round = round, None
    folder.request_write(chat.study)
    asking.ask(chat, "撤销了，这题重来。")


def _offer_to_relearn(chat: Chat, word_id: int) -> None:
    """Another word may have taken its place in the day, so the way back is the one on its card."""
    word = records.by_id(chat.study, word_id)
    if word is None or word.library != Library.KNOWN:
        raise StaleButtonError
    way_back = buttons.MOVE.button("移到生词本", word.id, Library.NEW)
    asking.ask(chat, f"{word.entry.word} 已经进熟词库了。想接着背它，点「{way_back.label}」。", (way_back,))
