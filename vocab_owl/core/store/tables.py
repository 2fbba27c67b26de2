"""The schema. A change here needs a migration."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Annotated
from zoneinfo import ZoneInfo

from sqlalchemy import ForeignKey, Index, MetaData, Text, UniqueConstraint, false, inspect
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship, validates

from vocab_owl.core.draft import Draft
from vocab_owl.core.packed_draft import Outline, Packed, unpack
from vocab_owl.core.scheduling.fsrs import Answer, Memory
from vocab_owl.core.scheduling.progress import Progress
from vocab_owl.core.store.columns import Instant, Value
from vocab_owl.core.words import Entry

RowId = Annotated[int, mapped_column(primary_key=True)]
Owner = Annotated[str, mapped_column(ForeignKey("learners.id", ondelete="CASCADE"))]
Flag = Annotated[bool, mapped_column(default=False, server_default=false())]
WordsColumn = Annotated[tuple[str, ...], mapped_column(Value(tuple[str, ...]), default=())]

# Buttons and the log name rows by id, so SQLite must not hand a deleted id out again.
_IDS_NOT_REUSED = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {datetime: Instant}  # noqa: RUF012


@dataclass(frozen=True, slots=True)
class Chore:
    """A long change that is decided, and not finished yet."""

    name: str
    subject: str
    reached: int = 0
    reported: bool = False  # it failed, and the learner has been told


# The columns of `Learner` that a backup brings to a learner who has not set them.
SETTINGS = (
    *("timezone", "band", "words_a_day", "review_cap", "listening_a_day", "push_time", "evening_time"),
    *("paused", "book", "topic", "shares_day", "vocab_size", "vocab_spread", "placed_on", "uses_fsrs"),
    *("weights", "exam_date", "answers_by_tap", "passive", "passive_level", "passive_type"),
)


class Learner(Base):
    __tablename__ = "learners"

    id: Mapped[str] = mapped_column(primary_key=True)  # a Telegram id, or "local"
    joined_at: Mapped[datetime]
    conversation: Mapped[str] = mapped_column(default="{}")  # the chat's state; opaque to the core

    timezone: Mapped[str]
    band: Mapped[float | None]
    words_a_day: Mapped[int] = mapped_column(default=15)
    review_cap: Mapped[int] = mapped_column(default=100)
    listening_a_day: Mapped[int] = mapped_column(default=10, server_default="10")
    push_time: Mapped[time | None]
    evening_time: Mapped[time | None]  # of a second reminder, if the learner asked for one
    paused: Mapped[bool] = mapped_column(default=False)
    book: Mapped[str | None]  # what feeds the day's words; None is the built-in course
    topic: Mapped[str | None]  # a theme of the bank that feeds them instead
    shares_day: Mapped[Flag]  # the book or topic gives half of the day's words, and the course the rest
    vocab_size: Mapped[int | None]  # how many words the learner is thought to know
    vocab_spread: Mapped[float | None]  # and how far off that may be
    placed_on: Mapped[date | None]
    uses_fsrs: Mapped[bool] = mapped_column(default=False)
    weights: Mapped[tuple[float, ...] | None] = mapped_column(Value(tuple[float, ...]))  # FSRS's, once fitted
    fitted_on: Mapped[date | None]
    exam_date: Mapped[date | None]
    answers_by_tap: Mapped[Flag]
    passive: Mapped[bool] = mapped_column(default=False)
    passive_level: Mapped[str] = mapped_column(default="medium")
    passive_type: Mapped[str] = mapped_column(default="hybrid")
    chosen: Mapped[WordsColumn] = mapped_column(server_default="[]")  # the settings that were set here

    too_rare: Mapped[WordsColumn] = mapped_column(server_default="[]")  # course words that were dropped
    listening: Mapped[str] = mapped_column(Text, default="{}", server_default="{}", deferred=True)  # JSON

    next_push_at: Mapped[datetime | None] = mapped_column(index=True)
    next_evening_at: Mapped[datetime | None] = mapped_column(index=True)
    remind_at: Mapped[datetime | None] = mapped_column(index=True)  # a reminder that the learner put off
    last_push_date: Mapped[date | None]
    unanswered_pushes: Mapped[int] = mapped_column(default=0)

    chore: Mapped[Chore | None] = mapped_column(Value(Chore))
    failed_chores: Mapped[tuple[Chore, ...]] = mapped_column(
        Value(tuple[Chore, ...]), default=(), server_default="[]"
    )
    folder_due: Mapped[bool] = mapped_column(default=False)  # outlives a crash before the files are written
    pool_unwritten: Mapped[bool] = mapped_column(default=True)
    mastered_unwritten: Mapped[bool] = mapped_column(default=True)
    last_unreadable_day: Mapped[int] = mapped_column(default=0)  # its file keeps that number taken

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @validates(*SETTINGS)
    def _note_choice(self, name: str, value: object) -> object:
        if inspect(self).persistent and name not in self.chosen:
            self.chosen = (*self.chosen, name)
        return value


class Word(Base):
    __tablename__ = "words"
    __table_args__ = (
        UniqueConstraint("learner_id", "key", "language"),
        UniqueConstraint("learner_id", "vocab_id"),
        Index(None, "learner_id", "complete", "backlog", "due"),
        Index(None, "learner_id", "pooled"),
        Index(None, "learner_id", "check_on"),
        _IDS_NOT_REUSED,
    )

    id: Mapped[RowId]
    learner_id: Mapped[Owner]
    vocab_id: Mapped[str]
    short_id: Mapped[str]
    entry: Mapped[Entry] = mapped_column(Value(Entry))
    unchecked: Mapped[bool]  # the meaning is the fallback dictionary's guess
    field: Mapped[str]
    book: Mapped[str]  # the one that library files name; `BookWord` has them all
    added_at: Mapped[datetime]

    progress: Mapped[Progress] = mapped_column(Value(Progress))
    memory: Mapped[Memory | None] = mapped_column(Value(Memory))
    earlier_answers: Mapped[tuple[Answer, ...] | None] = mapped_column(Value(tuple[Answer, ...]))  # in Anki
    reviews: Mapped[int]  # answers given when it was due
    started_on: Mapped[date | None]
    moved_on: Mapped[date | None]  # the last answer or move; an older file does not undo it
    due: Mapped[date | None]
    check_on: Mapped[date | None]  # when a mastered word is worth a spot check
    suspended: Mapped[Flag]  # kept out of reviews

    # Copied out of `entry` and `progress` for queries.
    key: Mapped[str]
    language: Mapped[str]
    complete: Mapped[bool]
    library: Mapped[str]
    captured: Mapped[bool]
    pooled: Mapped[bool]
    backlog: Mapped[bool]  # captured and never reviewed


class BookWord(Base):
    """A word's place in one of the learner's books. A word may be in several."""

    __tablename__ = "book_words"

    learner_id: Mapped[Owner] = mapped_column(primary_key=True)
    book: Mapped[str] = mapped_column(primary_key=True)
    word_id: Mapped[int] = mapped_column(
        ForeignKey("words.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    unit: Mapped[str] = mapped_column(default="")
    position: Mapped[int]  # orders the book, from 0; there may be gaps
    added_at: Mapped[datetime]  # to this book


class Day(Base):
    __tablename__ = "days"
    __table_args__ = (
        UniqueConstraint("learner_id", "number"),
        Index(None, "learner_id", "on"),
    )

    id: Mapped[RowId]
    learner_id: Mapped[Owner]
    number: Mapped[int]
    on: Mapped[date]
    words_pushed: Mapped[WordsColumn]
    test_total: Mapped[int] = mapped_column(default=0)
    test_correct: Mapped[int] = mapped_column(default=0)
    wrong: Mapped[WordsColumn]
    mastered_today: Mapped[WordsColumn]
    difficult_added: Mapped[WordsColumn]
    review_due: Mapped[dict[int, int]] = mapped_column(Value(dict[int, int]), default=dict)
    reviews_done: Mapped[int] = mapped_column(default=0)
    reviews_planned: Mapped[int] = mapped_column(default=0, server_default="0")  # noted when the day opens
    seconds: Mapped[int] = mapped_column(default=0)
    # Days in a row after this one that asked nothing, and so keep a streak alive.
    free_days_after: Mapped[int] = mapped_column(default=0, server_default="0")
    last_active: Mapped[datetime | None]
    notes: Mapped[str] = mapped_column(default="")
    unwritten: Mapped[bool] = mapped_column(default=True)


@dataclass(frozen=True, slots=True)
class BeforeAnswer:
    """All that a miss changed, so that it can be taken back."""

    progress: Progress
    memory: Memory | None
    reviews: int
    due: date | None
    wrong_listed: bool
    difficult_listed: bool
    moved_on: date | None = None


class Review(Base):
    """The log. A later, correct row that `reverses` a miss takes it back; only an undo removes a row."""

    __tablename__ = "reviews"
    __table_args__ = (
        Index(None, "learner_id", "word"),
        Index(None, "learner_id", "mode"),
        Index(None, "learner_id", "on"),
        Index(None, "word_id"),
        _IDS_NOT_REUSED,
    )

    id: Mapped[RowId]
    learner_id: Mapped[Owner]
    word_id: Mapped[int | None]  # None in the free drills; outlives a deleted word
    word: Mapped[str]
    language: Mapped[str] = mapped_column(default="en", server_default="en")  # empty where it is unknown
    item: Mapped[str]  # the collocation or the sense that was asked
    mode: Mapped[str]
    kind: Mapped[str]
    answer: Mapped[str]
    correct: Mapped[bool]
    hinted: Mapped[Flag]
    tapped: Mapped[Flag]  # picked among options
    slip: Mapped[str] = mapped_column(default="", server_default="")  # the kind of a spelling mistake
    vouched: Mapped[Flag]  # the learner judged it right, so its wording is accepted from then on
    at: Mapped[datetime]
    on: Mapped[date]
    day: Mapped[int]
    reverses: Mapped[int | None]
    before: Mapped[BeforeAnswer | None] = mapped_column(Value(BeforeAnswer))


class FamiliarWord(Base):
    """A word that the learner understood in passive mode."""

    __tablename__ = "familiar_words"

    learner_id: Mapped[Owner] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    times: Mapped[int]


class DraftPiece(Base):
    __tablename__ = "draft_pieces"

    learner_id: Mapped[str] = mapped_column(
        ForeignKey("drafts.learner_id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    data: Mapped[bytes]


class StoredDraft(Base):
    __tablename__ = "drafts"

    learner_id: Mapped[Owner] = mapped_column(primary_key=True)
    outline: Mapped[Outline] = mapped_column(Value(Outline), server_default="{}")
    name: Mapped[str]  # what its book would be called
    images: Mapped[WordsColumn]  # its copies of photos and files, which go when it does
    updated_at: Mapped[datetime]
    pieces: Mapped[list[DraftPiece]] = relationship(
        order_by=DraftPiece.number, cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def packed(self) -> Packed:
        return Packed(self.outline, tuple(piece.data for piece in self.pieces))

    @property
    def draft(self) -> Draft:
        """The whole of it, which may take a second."""
        return unpack(self.packed)


class ChorePiece(Base):
    """What a learner's chore has yet to write."""

    __tablename__ = "chore_pieces"

    learner_id: Mapped[Owner] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    data: Mapped[bytes]


class Photo(Base):
    """A photo in the learner's folder of images, kept while they hold one of the words saved from it."""

    __tablename__ = "photos"

    learner_id: Mapped[Owner] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    keys: Mapped[WordsColumn]


class FolderFile(Base):
    """A file of the .ielts folder as it was last written or taken in."""

    __tablename__ = "folder_files"

    learner_id: Mapped[Owner] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    stamp: Mapped[str]
    text: Mapped[str] = mapped_column(deferred=True)
    written: Mapped[bool] = mapped_column(default=False)  # by the bot, at any time; /forget erases only these


class Incoming(Base):
    __tablename__ = "inbox"
    __table_args__ = (_IDS_NOT_REUSED,)

    id: Mapped[RowId]
    key: Mapped[str] = mapped_column(unique=True)
    learner_id: Mapped[str]
    payload: Mapped[str | None]  # None once done; the key stays for a while to catch redelivery
    typed: Mapped[Flag]  # a text, which /forget leaves in the queue
    received_at: Mapped[datetime] = mapped_column(index=True)


class Outgoing(Base):
    __tablename__ = "outbox"
    __table_args__ = (_IDS_NOT_REUSED,)

    id: Mapped[RowId]
    learner_id: Mapped[str]
    payload: Mapped[str]
    attachment: Mapped[bytes | None]
    is_push: Mapped[bool]
    refused: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime]


class SpokenWord(Base):
    """Telegram's id for a voice message, so that one of the product's own texts is uploaded once."""

    __tablename__ = "spoken_words"

    word: Mapped[str] = mapped_column(primary_key=True)  # a digest of the text
    file_id: Mapped[str]
