"""Which question a learner's word gets: what the word is for decides how it is asked."""

from dataclasses import replace
from datetime import date

from sqlalchemy import select

from vocab_owl.core.quiz import questions
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.relatives import meaning_fits_many
from vocab_owl.core.quiz.spotting import spottings
from vocab_owl.core.store.tables import Word
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.by_ear import listening
from vocab_owl.core.trainer.practice import history, writing_questions
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.trainer.writing import has_no_meaning_of_its_own
from vocab_owl.core.words import Entry, Language

REVIEWS_WITH_IPA = 2
FIRST_REVIEWS = (Kind.PICK_MEANING, Kind.PICK_WORD)
_LATER_REVIEWS = (Kind.MEANING, Kind.SPELLING, Kind.SYNONYMS, Kind.GAP)
_MAX_PEERS = 120


class Examiner:
    """Makes the questions of one round."""

    def __init__(self, study: Study, *, by_ear: bool = False, peers_before: date = date.max) -> None:
        self._study, self._by_ear, self._peers_before = study, by_ear, peers_before
        self._peers: dict[str, list[Entry]] = {}

    def question(self, word: Word, kind: Kind) -> Question:
        """Of `kind`, or about the meaning where the word cannot be asked that."""
        study = self._study
        if has_no_meaning_of_its_own(word.entry) and (mending := writing_questions.correction(study, word)):
            return mending
        records.replace_guess(study, word)
        others = self._peers_in(word.language) if kind in FIRST_REVIEWS else ()
        missed = history.missed_sense(study, word)
        made = questions.make(kind, word.entry, word.id, study.lexicon, study.rng, others, about=missed)
        return replace(made, by_heart=word.reviews >= REVIEWS_WITH_IPA, guessed=word.unchecked)

    def review(self, word: Word) -> Question:
        study, pool = self._study, word.progress.pool
        if word.language != Language.CLASSICAL and history.missed_sense(study, word):
            return self.question(word, Kind.GAP)
        if correction := writing_questions.correction(study, word):
            return correction
        if history.misses_in_a_row(study, word) >= history.STUBBORN_MISSES:
            return self.question(word, Kind.PICK_MEANING)
        if word.entry.misspelling and not word.entry.own_sentences:  # or it came from an essay
            return self.question(word, Kind.SPELLING)
        if for_its_paper := self._as_its_paper_asks(word) or writing_questions.question_for(study, word):
            return for_its_paper
        if word.reviews < len(FIRST_REVIEWS) and not pool:
            return self.question(word, FIRST_REVIEWS[word.reviews])
        kinds = [kind for kind in _LATER_REVIEWS if self.suits(word, kind)]
        return self.question(
            word, kinds[(word.id + (pool.review_count if pool else word.reviews)) % len(kinds)]
        )

    def suits(self, word: Word, kind: Kind) -> bool:
        """Whether it is fair to ask this, where the learner has not asked for it."""
        lexicon = self._study.lexicon
        listed = lexicon.bank.for_entry(word.entry)
        if not questions.can_ask(kind, word.entry, lexicon):
            return False
        if word.captured:  # its learner knows only what came with it, which may be the course's card
            has_card = listed and wordings(word.entry.meaning)[:1] == wordings(listed.meaning)[:1]
            return kind is not Kind.COLLOCATION and bool(
                kind is not Kind.SYNONYMS or word.entry.synonyms or has_card
            )
        if listed and kind is Kind.SPELLING:
            return not (listed.is_only_read or meaning_fits_many(listed, lexicon.bank))
        if listed and kind is Kind.GAP:  # a rewording keeps the second sentence for spotting
            return not (listed.is_only_read or listed.rewording)
        return True

    def _as_its_paper_asks(self, word: Word) -> Question | None:
        if self._by_ear and (heard := listening.question_for(self._study, word)):
            return heard
        lexicon = self._study.lexicon
        listed = None if word.captured else lexicon.bank.for_entry(word.entry)
        # Every other review, while there is a sentence that the learner has not seen.
        unseen = spottings(listed, lexicon)[word.reviews // 2 :] if listed and word.reviews % 2 else []
        return replace(unseen[0], word_id=word.id) if unseen else None

    def _peers_in(self, language: str) -> list[Entry]:
        """The learner's latest words, for wrong options."""
        if language not in self._peers:
            query = select(Word.entry).where(
                Word.learner_id == self._study.learner.id,
                Word.language == language,
                Word.complete,
                Word.started_on < self._peers_before,
            )
            latest = self._study.db.scalars(query.order_by(Word.id.desc()).limit(_MAX_PEERS))
            self._peers[language] = [entry for entry in latest if not has_no_meaning_of_its_own(entry)]
        return self._peers[language]
