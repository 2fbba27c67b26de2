"""Which wording each kind of question has."""

from vocab_owl.bot.conversation.listening.wording import HeardNumber, HeardWord
from vocab_owl.bot.conversation.rounds.wording.base import Wording
from vocab_owl.bot.conversation.rounds.wording.spotting import Spotting
from vocab_owl.bot.conversation.writing.wording import PhraseWording, SentenceWording
from vocab_owl.core.quiz.questions import Kind, Question

_USUAL = Wording()
_SPECIAL: dict[Kind, Wording] = {
    Kind.SPOT: Spotting(),
    Kind.LISTEN: HeardWord(),
    Kind.DICTATION: HeardWord(),
    Kind.NUMBER: HeardNumber(),
    Kind.PHRASE: PhraseWording(),
    Kind.SENTENCE: SentenceWording(),
}


def wording_of(question: Question) -> Wording:
    return _SPECIAL.get(question.kind, _USUAL)
