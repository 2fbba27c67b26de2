"""Puts a word into the form that another has: make is to made as do is to did."""

from enum import Enum, auto

from vocab_owl.core.lexicon.frequency import ranks
from vocab_owl.core.lexicon.inflection import inflections

_SAME_IN_THE_PAST = frozenset(["put", "set", "cut", "let", "hurt", "hit", "cost", "read", "spread", "shut"])
_PARTICIPLE_IS_BASE = frozenset(["come", "become", "overcome", "run"])


class Form(Enum):
    BASE = auto()
    S = auto()
    ING = auto()
    PAST = auto()
    PARTICIPLE = auto()


def form_of(written: str, base: str, *, after_auxiliary: bool) -> Form:
    if written == base:
        return Form.BASE
    if written.endswith("ing"):
        return Form.ING
    if written.endswith("s"):
        return Form.S
    return Form.PARTICIPLE if after_auxiliary or written.endswith(("en", "wn", "ne")) else Form.PAST


def in_form(base: str, form: Form) -> str:
    """The commonest spelling of that form, or `base` where the word list holds none."""
    listed = sorted(inflections(base) & ranks().keys() - {base}, key=ranks().__getitem__)
    if form in (Form.S, Form.ING):
        return next((each for each in listed if each.endswith("s" if form is Form.S else "ing")), base)
    if (
        form is Form.BASE
        or base in _SAME_IN_THE_PAST
        or (form is Form.PARTICIPLE and base in _PARTICIPLE_IS_BASE)
    ):
        return base
    past_forms = [each for each in listed if not each.endswith(("s", "ing", "er", "est"))]
    fitting = [each for each in past_forms if each.endswith(("en", "wn", "ne")) == (form is Form.PARTICIPLE)]
    return next(iter(fitting + past_forms), base)
