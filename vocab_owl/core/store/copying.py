"""Copying the learners' records from one database to another, of either kind."""

from sqlalchemy import Connection, Table, TableClause, Text, column, delete, insert, select, table, text

from vocab_owl.core.store.columns import Value
from vocab_owl.core.store.tables import Base, Incoming, Outgoing, SpokenWord

_BATCH_ROWS = 2000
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
        plain = _without_parsing(each)
        rows = source.execute(select(plain), execution_options={"yield_per": _BATCH_ROWS})
        for batch in rows.mappings().partitions(_BATCH_ROWS):
            target.execute(insert(plain), [dict(row) for row in batch])
        if is_postgres and each.autoincrement_column is not None:
            _advance_sequence(target, each.name)


def _without_parsing(source: Table) -> TableClause:
    columns = (column(each.name, Text() if isinstance(each.type, Value) else each.type) for each in source.c)
    return table(source.name, *columns)


def _advance_sequence(target: Connection, name: str) -> None:
    """Never backwards: buttons that are still on screen name rows by id."""
    sequence = f"pg_get_serial_sequence('{name}', 'id')"
    target.execute(text(f"SELECT setval({sequence}, greatest(nextval({sequence}), max(id))) FROM {name}"))
