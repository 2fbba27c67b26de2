"""A word in several books, reminders, listening, spot checks, and more about each answer."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# What a learner was enrolled with. A setting that differs was chosen.
_DEFAULTS = {
    "timezone": "Asia/Shanghai",
    "band": None,
    "words_a_day": 15,
    "review_cap": 100,
    "push_time": "08:00",
    "paused": False,
    "book": None,
    "topic": None,
    "shares_day": False,
    "vocab_size": None,
    "vocab_spread": None,
    "placed_on": None,
    "uses_fsrs": False,
    "weights": None,
    "exam_date": None,
    "answers_by_tap": False,
    "passive": False,
    "passive_level": "medium",
    "passive_type": "hybrid",
}


def upgrade() -> None:
    _learners()
    _words()
    _reviews()
    for name in ("free_days_after", "reviews_planned"):
        op.add_column("days", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.execute("DELETE FROM spoken_words")  # a cache, which may hold learners' own words


def _learners() -> None:
    for name in ("remind_at", "next_evening_at"):
        op.add_column("learners", sa.Column(name, sa.DateTime()))
        op.create_index(f"ix_learners_{name}", "learners", [name])
    op.add_column("learners", sa.Column("evening_time", sa.Time()))
    op.add_column("learners", sa.Column("listening_a_day", sa.Integer(), nullable=False, server_default="10"))
    op.add_column("learners", _text("listening", "{}"))
    for name in ("too_rare", "chosen", "failed_chores"):
        op.add_column("learners", _text(name, "[]"))
    op.execute("UPDATE learners SET fitted_on = NULL")  # has the words dated again, which fills check_on
    connection = op.get_bind()
    for row in connection.execute(sa.text(f"SELECT id, {', '.join(_DEFAULTS)} FROM learners")).all():
        settings = {**row._mapping, "push_time": str(row.push_time)[:5]}
        chosen = ",".join(f'"{name}"' for name, default in _DEFAULTS.items() if settings[name] != default)
        connection.execute(
            sa.text("UPDATE learners SET chosen = :chosen WHERE id = :id"),
            {"id": row.id, "chosen": f"[{chosen}]"},
        )


def _words() -> None:
    op.add_column("words", _flag("suspended"))
    op.add_column("words", sa.Column("check_on", sa.Date()))
    op.create_index("ix_words_learner_id_check_on", "words", ["learner_id", "check_on"])
    op.create_table(
        "book_words",
        sa.Column("learner_id", sa.String(), nullable=False),
        sa.Column("book", sa.String(), nullable=False),
        sa.Column("word_id", sa.Integer(), nullable=False),
        sa.Column("unit", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("added_at", sa.DateTime(), nullable=False),
        *(
            sa.ForeignKeyConstraint([name], [target], name=f"fk_book_words_{name}", ondelete="CASCADE")
            for name, target in (("learner_id", "learners.id"), ("word_id", "words.id"))
        ),
        sa.PrimaryKeyConstraint("learner_id", "book", "word_id", name="pk_book_words"),
    )
    op.create_index("ix_book_words_word_id", "book_words", ["word_id"])
    op.execute(
        "INSERT INTO book_words (learner_id, book, word_id, added_at, unit, position) "
        "SELECT learner_id, book, id, added_at, '', "
        "row_number() OVER (PARTITION BY learner_id, book ORDER BY id) - 1 FROM words"
    )


def _reviews() -> None:
    op.add_column("reviews", sa.Column("language", sa.String(), nullable=False, server_default="en"))
    op.add_column("reviews", sa.Column("slip", sa.String(), nullable=False, server_default=""))
    op.add_column("reviews", _flag("tapped"))
    op.create_index("ix_reviews_learner_id_on", "reviews", ["learner_id", "on"])
    language = "coalesce((SELECT language FROM words WHERE words.id = reviews.word_id), '')"
    op.execute(f"UPDATE reviews SET language = {language} WHERE word_id IS NOT NULL AND {language} <> 'en'")
    op.execute("UPDATE reviews SET tapped = true WHERE kind IN ('pick_meaning', 'pick_word', 'collocation')")


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _text(name: str, default: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), nullable=False, server_default=default)
