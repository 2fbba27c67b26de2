"""How the dictation of a list stands, and the ways on from there."""

from vocab_owl.bot.conversation.replies import Remark, go
from vocab_owl.core.trainer.by_ear.list_dictation import Dictation

# What may follow a list's name in /dictation.
ONLY_MISSES = "错词"
FROM_THE_START = "重来"


def standing(dictation: Dictation) -> Remark:
    score, left, missed = dictation.score, len(dictation.unheard), len(dictation.missed)
    reached = f"听到 {score.heard}/{score.heard + left}" if left else f"{score.heard} 个听完了"
    right = f"一次写对 {score.right} 个，{_percent(score.right, score.heard)}"
    before = f"，上一遍 {_percent(*score.last_time)}" if score.last_time else ""
    command = f"dictation {dictation.of.handle}"
    onwards = go("接着听写", command) if left else go("从头再来", f"{command} {FROM_THE_START}")
    again = (go(f"重听错的 {missed} 个", f"{command} {ONLY_MISSES}"),) if missed else ()
    return Remark(f"「{dictation.of.title}」{reached}，{right}{before}。", (onwards, *again))


def _percent(right: int, heard: int) -> str:
    return f"{right / max(heard, 1):.0%}"
