"""A draft is stored in pieces, and a kept photo names its words."""

import json
import zlib
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pieces = _create("draft_pieces", "drafts.learner_id", *_piece_columns())
    _create("chore_pieces", "learners.id", *_piece_columns())
    _create(
        "photos",
        "learners.id",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("keys", sa.Text(), nullable=False),
    )
    op.add_column("drafts", sa.Column("outline", sa.Text(), nullable=False, server_default="{}"))
    connection = op.get_bind()
    for learner_id, text in connection.execute(sa.text("SELECT learner_id, draft FROM drafts")).all():
        draft = json.loads(text)
        source = {"notes": draft["notes"], "failures": len(draft["failures"])}
        connection.execute(
            sa.text("UPDATE drafts SET outline = :outline WHERE learner_id = :id"),
            {
                "id": learner_id,
                "outline": json.dumps({"sources": [source], "entries": len(draft["candidates"])}),
            },
        )
        connection.execute(
            pieces.insert(), {"learner_id": learner_id, "number": 0, "data": zlib.compress(text.encode())}
        )
    op.drop_column("drafts", "draft")


def _create(table: str, owner: str, key: sa.Column[Any], value: sa.Column[Any]) -> sa.Table:
    return op.create_table(
        table,
        sa.Column("learner_id", sa.String(), nullable=False),
        key,
        value,
        sa.ForeignKeyConstraint(["learner_id"], [owner], name=f"fk_{table}_learner_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("learner_id", key.name, name=f"pk_{table}"),
    )


def _piece_columns() -> tuple[sa.Column[int], sa.Column[bytes]]:
    return sa.Column("number", sa.Integer(), nullable=False), sa.Column(
        "data", sa.LargeBinary(), nullable=False
    )
