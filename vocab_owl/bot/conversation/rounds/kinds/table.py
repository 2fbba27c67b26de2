"""Which kind each round is."""

from vocab_owl.bot.conversation.listening.kinds import (
    ListDictation,
    ListeningAnswers,
    NumberDictation,
    RecentWords,
)
from vocab_owl.bot.conversation.rounds.kinds.base import RoundKind
from vocab_owl.bot.conversation.rounds.kinds.confirm import Confirm
from vocab_owl.bot.conversation.rounds.kinds.lesson import Lesson
from vocab_owl.bot.conversation.rounds.kinds.passive import PassiveExam
from vocab_owl.bot.conversation.rounds.kinds.placement import Placement
from vocab_owl.bot.conversation.rounds.kinds.recap import Recap
from vocab_owl.bot.conversation.rounds.kinds.review import DueReview, SpotCheck
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.writing.phrase_round import PhraseRound
from vocab_owl.core.trainer.practice.modes import Mode

_USUAL = RoundKind()
_SPECIAL: dict[Mode, RoundKind] = {
    Mode.REVIEW: DueReview(),
    Mode.SPOT_CHECK: SpotCheck(),
    Mode.CONFIRM: Confirm(),
    Mode.LEARN: Lesson(),
    Mode.PLACEMENT: Placement(),
    Mode.RECAP: Recap(),
    Mode.LISTENING: ListeningAnswers(),
    Mode.NUMBERS: NumberDictation(),
    Mode.DICTATION: RecentWords(),
    Mode.LIST_DICTATION: ListDictation(),
    Mode.PASSIVE: PassiveExam(),
    Mode.WRITE: PhraseRound(),
}


def kind_of(round: Round) -> RoundKind:
    return _SPECIAL.get(round.mode, _USUAL)
