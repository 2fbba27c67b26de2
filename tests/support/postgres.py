"""Databases on the server that TEST_POSTGRES_URL names. Its user must be able to create them."""

import os
from contextlib import contextmanager
from uuid import uuid4

import pytest
from sqlalchemy import make_url

SERVER = os.environ.get("TEST_POSTGRES_URL")

needed = pytest.mark.skipif(not SERVER, reason="TEST_POSTGRES_URL is not set")
sqlite_only = pytest.mark.skipif(bool(SERVER), reason="about SQLite alone")


def execute(statement, url=SERVER):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def new_database():
    name = f"owl_test_{uuid4().hex}"
    execute(f"CREATE DATABASE {name}")
    try:
        yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
    finally:
        execute(f"DROP DATABASE {name} WITH (FORCE)")
