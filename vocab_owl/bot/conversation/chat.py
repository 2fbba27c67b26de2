"""What a flow works with while it handles one event."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from vocab_owl.bot.conversation.buttons import StaleButtonError as StaleButtonError
from vocab_owl.bot.conversation.replies import Attachment, Button, Reply, Row, Speech
from vocab_owl.bot.conversation.state import Prompt, State
from vocab_owl.core.llm import LanguageModel
from vocab_owl.core.trainer.study import Study

T = TypeVar("T")


class Worker(Protocol):
    def __call__(self, function: Callable[..., T], /, *arguments: Any) -> T: ...


class Voice(Protocol):
    @property
    def installed(self) -> bool: ...

    @property
    def ready(self) -> bool: ...

    @property
    def available(self) -> bool: ...

    def fetch(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Tools:
    """Workers may be other processes: give them plain values, and call them inside `Chat.slowly`."""

    file_worker: Worker
    text_worker: Worker
    voice: Voice
    model: LanguageModel | None
    images: Path  # holds a folder for each learner
    sent_files: Callable[[str], Path]  # where the terminal saves what a learner is sent


Job = tuple[object, int]  # the function that does the work, and how often the event has asked for it


@dataclass(frozen=True, slots=True)
class Moment:
    """An event's time and dice. Every replay gets the same, and so takes the same path."""

    now: datetime
    seed: int


@dataclass(frozen=True, slots=True)
class Finished:
    job: Job | None
    result: object
    moment: Moment | None


class Deferred(Exception):
    """The event needs slow work. It is rolled back, and replayed once `work` has a result."""

    def __init__(self, work: Callable[[], object], note: str, job: Job | None = None) -> None:
        super().__init__()  # or a traceback would print the work's arguments
        self.work, self.note, self.job = work, note, job
        self.moment: Moment | None = None


@dataclass(slots=True)
class Chat:
    study: Study
    state: State
    tools: Tools
    slow_results: Iterable[Finished]
    pressed: bool = False
    replies: list[Reply] = field(default_factory=list)
    notice: str = ""  # a passing word in answer to a press
    after_commit: list[Callable[[], None]] = field(default_factory=list)
    _asked: Counter[object] = field(default_factory=Counter)

    def say(
        self, text: str, *rows: Row, attachment: Attachment | None = None, speech: Speech | None = None
    ) -> None:
        self.replies.append(Reply(text, tuple(filter(None, rows)), attachment=attachment, speech=speech))

    def redraw(self, text: str, *rows: Row) -> None:
        """Says it in place of the pressed message, if there is one."""
        self.replies.append(Reply(text, tuple(filter(None, rows)), replaces_pressed=self.pressed))

    def await_value(self, flow: str, subject: str = "") -> None:
        """The next text goes to `flow`, if it comes soon."""
        self.state.prompt = Prompt(flow, subject, self.study.now)

    def take_yes(self, serial: str) -> None:
        """Only the latest "are you sure?" can be answered, and only once."""
        if str(self.state.pending_yes) != serial:
            raise StaleButtonError
        self.state.pending_yes = None

    def undoable(self, button: Button) -> Button:
        """Until another takes its place, a typed 「撤销」 presses this button."""
        self.state.undo = button.data
        return button

    def slowly(self, work: Callable[[], T], note: str = "") -> T:
        """The result of `work`, which runs outside the transaction and so must not touch the database."""
        return self._result_of(work, lambda: work, note)

    def slowly_after(self, gather: Callable[[], Callable[[], T]], note: str = "") -> T:
        """The same for work that `gather` makes from the database, which a replay then need not read."""
        return self._result_of(gather, gather, note)

    def _result_of(self, asker: object, gather: Callable[[], Callable[[], T]], note: str) -> T:
        function = asker.func if isinstance(asker, partial) else asker
        name = getattr(function, "__code__", type(function))  # a replay makes each lambda anew
        self._asked[name] += 1
        job = name, self._asked[name]
        for finished in self.slow_results:
            if finished.job == job:
                if isinstance(finished.result, Exception):
                    raise finished.result
                return cast(T, finished.result)
        raise Deferred(gather(), note, job)
