"""What a flow works with while it handles one event."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from vocab_owl.bot.conversation.replies import Attachment, Reply, Row, Speech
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


class Deferred(Exception):
    """The event needs slow work. It is rolled back, and replayed once `work` has a result."""

    def __init__(self, work: Callable[[], object], note: str) -> None:
        self.work, self.note = work, note


class StaleButtonError(Exception):
    """A second or late press."""


@dataclass(slots=True)
class Chat:
    study: Study
    state: State
    tools: Tools
    slow_results: Iterator[object]
    pressed: bool = False
    replies: list[Reply] = field(default_factory=list)
    notice: str = ""  # a passing word in answer to a press
    after_commit: list[Callable[[], None]] = field(default_factory=list)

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

    def slowly(self, work: Callable[[], T], note: str = "") -> T:
        """The result of `work`, which runs outside the transaction and so must not touch the database."""
        return self.slowly_after(lambda: work, note)

    def slowly_after(self, gather: Callable[[], Callable[[], T]], note: str = "") -> T:
        """The same for work that `gather` makes from the database, which a replay then need not read."""
        for result in self.slow_results:
            if isinstance(result, Exception):
                raise result
            return cast(T, result)
        raise Deferred(gather(), note)
