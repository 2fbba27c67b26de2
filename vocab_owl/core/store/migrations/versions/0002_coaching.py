"""What a learner's plan, level and lessons need."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("learners", sa.Column("chore", sa.Text()))
    op.add_column("learners", _flag("answers_by_tap"))
    op.add_column("learners", sa.Column("weights", sa.Text()))
    op.add_column("learners", sa.Column("fitted_on", sa.Date()))
    op.add_column("learners", sa.Column("topic", sa.String()))
    op.add_column("learners", _flag("shares_day"))
    op.add_column("learners", sa.Column("vocab_size", sa.Integer()))
    op.add_column("learners", sa.Column("vocab_spread", sa.Double()))
    op.add_column("learners", sa.Column("placed_on", sa.Date()))
    op.add_column("words", sa.Column("earlier_answers", sa.Text()))
    op.add_column("reviews", _flag("hinted"))
    op.add_column("reviews", _flag("vouched"))
    op.create_index("ix_reviews_word_id", "reviews", ["word_id"])
    op.add_column("inbox", _flag("typed"))


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
