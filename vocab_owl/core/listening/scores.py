"""How far the dictation of a list has come. It is stored, so a new field needs a default."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class ListScore:
    answers: dict[str, list[bool]] = field(default_factory=dict)  # by word, since the list was last begun
    last_time: tuple[int, int] | None = None  # `right` and `heard` of the time before

    @property
    def heard(self) -> int:
        return len(self.answers)

    @property
    def right(self) -> int:
        """At the first try."""
        return sum(tries[0] for tries in self.answers.values() if tries)

    @property
    def missed(self) -> set[str]:
        """Those that no later try has put right."""
        return {key for key, tries in self.answers.items() if tries and not tries[-1]}

    def add(self, key: str, correct: bool) -> None:
        self.answers.setdefault(key, []).append(correct)

    def take_back(self, key: str) -> None:
        if earlier := self.answers.pop(key, [])[:-1]:
            self.answers[key] = earlier

    def begin_again(self) -> None:
        if self.answers:
            self.answers, self.last_time = {}, (self.right, self.heard)


@dataclass(slots=True)
class ListScores:
    by_name: dict[str, ListScore] = field(default_factory=dict)  # a list is named by its handle
