"""What a button carries: `name:value:value`. Old messages keep theirs, so a released form never changes."""

from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar, get_args

from pydantic import Field, ValidationError

from vocab_owl.bot.conversation.replies import MAX_BUTTON_DATA_BYTES, Button, ButtonRow, page_turners
from vocab_owl.bot.conversation.rounds.state import Judgement
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.columns import adapter

Values = TypeVar("Values", bound=tuple[object, ...])
Number = Annotated[int, Field(ge=0, lt=2**31)]  # a row's id, a page, or a place in a list
Serial = str  # names one question, draft or list, and is only ever compared


class StaleButtonError(Exception):
    """A second or late press, or data that none of our buttons carries."""


@dataclass(frozen=True, slots=True)
class Action(Generic[Values]):
    name: str
    shape: type[Values]

    def button(self, label: str, *values: object) -> Button:
        return Button(label, f"{self.name}:{':'.join(map(str, values))}")

    def if_it_fits(self, label: str, *values: object) -> ButtonRow:
        """For values that hold a learner's text, which may be longer than Telegram allows."""
        button = self.button(label, *values)
        return (button,) if len(button.data.encode()) <= MAX_BUTTON_DATA_BYTES else ()

    def page_turners(self, page: int, pages: int, *values: object) -> ButtonRow:
        """The page is the last of the values."""
        return page_turners(":".join(map(str, (self.name, *values))), page, pages)

    def read(self, data: str) -> Values:
        """The values in what follows the name. The last may hold colons."""
        try:
            values: Values = adapter(self.shape).validate_python(
                data.split(":", len(get_args(self.shape)) - 1)
            )
        except ValidationError:
            raise StaleButtonError from None
        return values


def name_and_values(data: str) -> tuple[str, str]:
    name, _, values = data.partition(":")
    return name, values


GO = Action("go", tuple[str])
DECLINE = Action("no", tuple[Serial])
SAY = Action("say", tuple[str])

PICK = Action("pick", tuple[Serial, Number])
GIVE_UP = Action("pass", tuple[Serial])
KNOW = Action("know", tuple[Serial])
OVERRULE = Action("right", tuple[Number])
UNDO_ANSWER = Action("unanswer", tuple[Serial])
HINT = Action("hint", tuple[Serial])
REVEAL = Action("reveal", tuple[Serial])
RECAP = Action("recap", tuple[Serial])
JUDGE = Action("judge", tuple[Serial, Judgement])
WRITE_SENTENCE = Action("sentence", tuple[Number])
SKIP_PART = Action("skip", tuple[Serial])
INSIST = Action("insist", tuple[Serial])

TICK = Action("tick", tuple[Serial, Number])
SWAP = Action("swap", tuple[Serial])
SHARE_DAY = Action("share", tuple[bool])
TOPIC_PAGE = Action("topic", tuple[str, Number])
STUDY_TOPIC = Action("studytopic", tuple[str, bool])

ADD = Action("add", tuple[str])
CARD = Action("card", tuple[Number])
EDIT = Action("edit", tuple[Number])
MOVE = Action("move", tuple[Number, Library])
DROP = Action("drop", tuple[Number])
UNDO_DROP = Action("undrop", tuple[Number])
LIST_PAGE = Action("shelf", tuple[Number])
SEARCH = Action("search", tuple[str])
GROUPS = Action("groups", tuple[str])
ASK_CLEAR = Action("clear", tuple[Library])
CLEAR = Action("cleared", tuple[Serial, Library])

PREVIEW_PAGE = Action("page", tuple[Serial, Number])
SAVE = Action("save", tuple[Serial])
SHELVE = Action("shelve", tuple[Serial])
CANCEL = Action("cancel", tuple[Serial])
KEEP = Action("keep", tuple[Serial, Number])
RESTORE = Action("restore", tuple[Serial, bool])
OPEN_TABLE = Action("part", tuple[Serial, Number, Number])  # the source, its table, the page of columns
CHOOSE_COLUMN = Action("column", tuple[Serial, Number, Literal["word", "meaning"], Number])
LEAVE_OUT = Action("leave", tuple[Serial, Number, bool])
RUNNER_UP = Action("reread", tuple[Serial, Number])
WORDS_ONLY = Action("bare", tuple[Serial])
PASSAGE_PAGE = Action("batch", tuple[Serial, Number])
MISREAD = Action("misread", tuple[Serial, Number])
RESPELL = Action("respell", tuple[Serial, Number, str])
DROP_DOUBTFUL = Action("doubtful", tuple[Serial])

NOT_UNDERSTOOD = Action("lost", tuple[Serial])
UNDERSTOOD = Action("fine", tuple[Serial])
UNDO_ADDING = Action("undo", tuple[Serial])

BAND = Action("band", tuple[Serial, Annotated[float, Field(ge=0, le=9)]])
FORGET = Action("forget", tuple[Serial])
