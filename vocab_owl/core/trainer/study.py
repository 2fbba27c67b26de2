"""What every use case is given."""

from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from random import Random

from sqlalchemy.orm import Session

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.scheduling.study_day import study_date
from vocab_owl.core.store.tables import Learner


@dataclass(frozen=True, slots=True)
class Study:
    """One learner, inside one transaction, at one moment."""

    db: Session
    learner: Learner
    now: datetime
    rng: Random
    lexicon: Lexicon
    folder: Path  # the learner's .ielts folder

    @property
    def today(self) -> date:
        return study_date(self.now, self.learner.zone)
