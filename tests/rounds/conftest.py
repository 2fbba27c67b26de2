import pytest

from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.quiz.questions import make
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.practice.modes import Mode


@pytest.fixture
def ask(learner):
    """Opens a one-question quiz of a kind on a bank word, which the learner then holds."""

    def ask(word, kind):
        if word not in learner.words():
            learner.send(f"/add {word}")
        with learner.study() as study, learner.owl.dialogue.chat(study) as chat:
            held = records.by_name(study, word)
            question = make(kind, held.entry, held.id, study.lexicon, study.rng)
            asking.begin(chat, Round(Mode.QUIZ, [question]))
        return learner.send("/resume")

    return ask
