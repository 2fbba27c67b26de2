"""Inserting thousands of rows that are much alike."""

from collections.abc import Sequence
from typing import Any, cast

from sqlalchemy import ColumnDefault, Connection, Table, insert

from vocab_owl.core.store.tables import Base


def insert_rows(connection: Connection, model: type[Base] | Table, rows: Sequence[dict[str, Any]]) -> None:
    """Like `insert`, but a value that rows share is converted once. All rows name the same columns."""
    if not rows:
        return
    table = model if isinstance(model, Table) else cast(Table, model.__table__)
    dialect, columns = connection.dialect, {}
    defaults = {each.name: each.default.arg for each in table.c if isinstance(each.default, ColumnDefault)}
    for name in {**rows[0], **defaults}:
        values = [row[name] for row in rows] if name in rows[0] else [defaults[name]] * len(rows)
        if convert := table.c[name].type.dialect_impl(dialect).bind_processor(dialect):
            converted = {key: convert(value) for key, value in {id(each): each for each in values}.items()}
            values = [converted[id(value)] for value in values]
        columns[name] = values
    statement = insert(table).inline().compile(dialect=dialect, column_keys=list(columns))
    names = statement.positiontup or list(columns)
    by_place = list(zip(*(columns[name] for name in names), strict=True))
    by_name = (dict(zip(names, row, strict=True)) for row in by_place)
    connection.exec_driver_sql(str(statement), by_place if dialect.positional else list(by_name))
