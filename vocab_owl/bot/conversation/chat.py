"""What a flow works with while it handles one event."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.replies import Attachment, Button, ButtonRow, Reply, Speech
from vocab_owl.bot.conversation.state import Prompt, State
from vocab_owl.core.llm import LanguageModel
from vocab_owl.core.trainer.study import Study

T = TypeVar("T")


class Worker(Protocol):
    def __call__(self, function: Callable[..., T], /, *arguments: Any) -> T: ...


class Voice(Protocol):
    @property
    def installed(self) -> bool:
        """The speech library is there."""

    @property
    def ready(self) -> bool:
        """Its model is on the disk."""

    @property
    def available(self) -> bool:
        """It is ready, or may be downloaded."""

    def fetch(self) -> None: ...

    def record(self, speeches: Sequence[Speech]) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Tools:
    """Workers may be other processes: give them plain values, and call them inside `Chat.slowly`."""

    file_worker: Worker
    text_worker: Worker
    expect_photo: Callable[[], None]  # has the file worker load its OCR engine meanwhile
    voice: Voice
    model: LanguageModel | None
    images: Path  # holds a folder for each learner
    sent_files: Callable[[str], Path]  # where the terminal saves what a learner is sent


@dataclass(frozen=True, slots=True)
class Moment:
    """An event's time and dice. Every replay gets the same, and so takes the same path."""

    now: datetime
    seed: int


@dataclass(frozen=True, slots=True)
class SlowResult:
    key: Hashable
    result: object
    moment: Moment | None


class Deferred(Exception):
    """The event needs slow work. It is rolled back, and replayed once `work` has a result."""

    def __init__(self, key: Hashable, work: Callable[[], object], note: str) -> None:
        super().__init__()  # or a traceback would print the work's arguments
        self.key, self.work, self.note = key, work, note
        self.moment: Moment | None = None


@dataclass(slots=True)
class Chat:
    study: Study
    state: State
    tools: Tools
    slow_results: Iterable[SlowResult]
    pressed: bool = False
    pressed_question: bool = False  # the button was one of the open question's
    replies: list[Reply] = field(default_factory=list)
    notice: str = ""  # a passing word in answer to a press
    offers_undo: bool = False  # this event has named what 「撤销」 presses
    corrects: bool = False  # these replies take the place of the event's earlier ones, which proved untrue
    after_commit: list[Callable[[], None]] = field(default_factory=list)

    def say(
        self, text: str, *rows: ButtonRow, attachment: Attachment | None = None, speech: Speech | None = None
    ) -> None:
        self.replies.append(Reply(text, tuple(filter(None, rows)), attachment=attachment, speech=speech))

    def redraw(self, text: str, *rows: ButtonRow) -> None:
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
        """Until something else is changed, a typed 「撤销」 presses this button."""
        self.state.undo, self.state.undo_at, self.offers_undo = button.data, self.study.now, True
        return button

    def slowly(self, key: Hashable, work: Callable[[], T], note: str = "") -> T:
        """The result of `work`, which runs outside the transaction and so must not touch the database.

        Within one event, equal keys share a result. `note` is said while the learner waits.
        """
        return self.slowly_after(key, lambda: work, note)

    def slowly_after(self, key: Hashable, gather: Callable[[], Callable[[], T]], note: str = "") -> T:
        """The same for work that `gather` makes from the database, which a replay then need not read."""
        for finished in self.slow_results:
            if finished.key == key:
                if isinstance(finished.result, Exception):
                    raise finished.result
                return cast(T, finished.result)
        raise Deferred(key, gather(), note)
