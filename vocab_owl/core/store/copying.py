"""Copying the learners' records from one database to another, of either kind."""

from datetime import UTC, datetime

from sqlalchemy import Connection, Table, TableClause, Text, column, delete, insert, select, table, text

from vocab_owl.core.store.columns import Value
from vocab_owl.core.store.tables import Base, Incoming, Outgoing, Review, SpokenWord, Word

_BATCH_ROWS = 2000
_ID_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
# These describe one bot's traffic with Telegram. An old copy of them would be answered or sent again.
_NOT_RECORDS = {Incoming.__tablename__, Outgoing.__tablename__, SpokenWord.__tablename__}
_RECORDS = [each for each in Base.metadata.sorted_tables if each.name not in _NOT_RECORDS]


def replace_records(source: Connection, target: Connection) -> None:
    """Part of the target's transaction. Every learner waits until that ends."""
    is_postgres = target.dialect.name == "postgresql"
    if is_postgres:
        target.execute(text("LOCK TABLE learners IN EXCLUSIVE MODE"))  # each use case starts there
    for each in reversed(_RECORDS):
        target.execute(delete(each))
    for each in _RECORDS:
        copy = _copy_as_stored if source.dialect.name == target.dialect.name == "sqlite" else _copy_by_type
        copy(each, source, target)
        if is_postgres and each.autoincrement_column is not None:
            _advance_sequence(target, each.name)


def _copy_as_stored(records: Table, source: Connection, target: Connection) -> None:
    untyped = table(records.name, *(column(each.name) for each in records.c))
    statement = str(insert(untyped).compile(target))
    for batch in source.execute(select(untyped)).partitions(_BATCH_ROWS):
        target.exec_driver_sql(statement, [tuple(row) for row in batch])


def _copy_by_type(records: Table, source: Connection, target: Connection) -> None:
    plain = _without_parsing(records)
    rows = source.execute(select(plain), execution_options={"yield_per": _BATCH_ROWS})
    for batch in rows.mappings().partitions(_BATCH_ROWS):
        target.execute(insert(plain), [dict(row) for row in batch])


def _without_parsing(source: Table) -> TableClause:
    columns = (column(each.name, Text() if isinstance(each.type, Value) else each.type) for each in source.c)
    return table(source.name, *columns)


def _advance_sequence(target: Connection, name: str, floor: int = 1) -> None:
    """Never backwards: buttons that are still on screen name rows by id."""
    sequence = f"pg_get_serial_sequence('{name}', 'id')"
    latest = f"greatest(nextval({sequence}), max(id), {floor})"
    target.execute(text(f"SELECT setval({sequence}, {latest}) FROM {name}"))


def retire_ids(target: Connection, now: datetime) -> None:
    """Buttons name words and answers by id, and those of a lost database are still on screen.

    Its last id is unknown, so new ones start from the clock, which runs faster than rows are added.
    """
    floor = max(1, int((now - _ID_EPOCH).total_seconds()))
    for name in (Word.__tablename__, Review.__tablename__):
        if target.dialect.name == "postgresql":
            _advance_sequence(target, name, floor)
        else:
            row = {"name": name, "floor": floor}
            raised = text("UPDATE sqlite_sequence SET seq = max(seq, :floor) WHERE name = :name")
            if not target.execute(raised, row).rowcount:
                target.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :floor)"), row)
