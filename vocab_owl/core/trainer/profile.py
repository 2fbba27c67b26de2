"""The two files of the .ielts folder that are read and never written."""

from datetime import date
from pathlib import Path

from vocab_owl.core.formats import ielts
from vocab_owl.core.trainer.study import Study


def exists(study: Study) -> bool:
    return (study.folder / ielts.PROFILE).is_file()


def files(folder: Path) -> tuple[Path, ...]:
    return tuple(path for name in (ielts.PROFILE, ielts.COACH_NOTES) if (path := folder / name).is_file())


def read(folder: Path) -> ielts.Profile:
    try:
        return ielts.parse_profile(ielts.read(folder / ielts.PROFILE))
    except ielts.MalformedError:
        return ielts.Profile()


def exam_date(study: Study) -> date | None:
    return study.learner.exam_date or read(study.folder).exam_date


def reminders(study: Study) -> list[str]:
    try:
        return ielts.parse_vocab_reminders(ielts.read(study.folder / ielts.COACH_NOTES))
    except ielts.MalformedError:
        return []


def unreadable(study: Study) -> dict[str, str]:
    """Those of the two that are there but cannot be parsed, with the cause."""
    problems = {}
    for name, parse in (
        (ielts.PROFILE, ielts.check_goal_band),
        (ielts.COACH_NOTES, ielts.parse_vocab_reminders),
    ):
        try:
            if (study.folder / name).exists():
                parse(ielts.read(study.folder / name))
        except ielts.MalformedError as error:
            problems[name] = str(error)
    return problems
