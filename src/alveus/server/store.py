"""Saved games and analyses, in one SQLite file. A change is in it before its call returns."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from alveus.core.messages import Message
from alveus.service.errors import LimitError, StoreError
from alveus.service.host import Kind, Row
from alveus.service.limits import MAX_GAMES, MAX_GAMES_A_VISITOR

FILE_NAME = "games.sqlite3"
SCHEMA_VERSION = 2

_APPLICATION_ID = int.from_bytes(b"Alve")
_BUSY_SECONDS = 2
_TABLE = """
    CREATE TABLE IF NOT EXISTS {kind} (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        guest TEXT,
        revision INTEGER NOT NULL,
        body TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS {kind}_by_owner ON {kind} (owner);
    CREATE INDEX IF NOT EXISTS {kind}_by_guest ON {kind} (guest);
"""
# It also upgrades version 1, which had only games. The service upgrades each body as it reads it.
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    {_TABLE.format(kind="games")}
    {_TABLE.format(kind="analyses")}
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {SCHEMA_VERSION};
    COMMIT;
"""
_INSPECTION = """
    SELECT *, (SELECT count(*) FROM sqlite_master)
    FROM pragma_integrity_check, pragma_application_id, pragma_user_version
"""
_LOG_NAME = f"{FILE_NAME}-wal"  # Version 1 kept its latest changes there.
_DAMAGED = Message(
    "It is damaged, and has been left as it is. Move it elsewhere, and Alveus will start a new one."
)
_CAUSES = {
    sqlite3.SQLITE_BUSY: Message("It is locked by another program. Close that, and try again."),
    sqlite3.SQLITE_FULL: Message("The disk is full. Make room, and try again."),
    sqlite3.SQLITE_IOERR: Message("It can't be read or written. The disk may be full or failing."),
    sqlite3.SQLITE_READONLY: Message("It is read-only, or its folder is."),
    sqlite3.SQLITE_CANTOPEN: Message(
        "It can't be opened. Set ALVEUS_HOME to a folder that you can write to."
    ),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
_FOREIGN = Message(
    "It belongs to another program. Move it elsewhere, and Alveus will start a new one."
)
_MOVED = Message("It was moved, replaced or deleted while in use. Put it back, or restart Alveus.")

T = TypeVar("T")


class SqliteStore:
    """Opens its file when needed, so it recovers as soon as a fault is put right."""

    def __init__(self, home: Path) -> None:
        self._path = home.absolute() / FILE_NAME
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        # Its own, so that a locked file holds up no other work.
        self._thread = ThreadPoolExecutor(1)

    async def check(self) -> None:
        """Raise `StoreError` now if games could not be saved."""
        await self._execute("DELETE FROM games WHERE 0")  # A read-only file opens without a word.

    def close(self) -> None:
        self._thread.submit(self._disconnect).result()

    async def get(self, kind: Kind, id: str) -> bytes | None:
        query = f"SELECT CAST(body AS BLOB) FROM {kind} WHERE id = ?"  # It may no longer be UTF-8.
        return next(iter(await self._execute(query, id)), None)

    async def ids(self, kind: Kind, visitor: str | None) -> list[str]:
        if visitor is None:
            return await self._execute(f"SELECT id FROM {kind}")
        query = f"SELECT id FROM {kind} WHERE owner = ? OR guest = ?"
        return await self._execute(query, visitor, visitor)

    async def put(self, kind: Kind, row: Row, replaces: int | None) -> bool:
        if replaces is None:
            await self._check_room(kind, row.owner)
            insert = f"INSERT OR IGNORE INTO {kind} VALUES (?, ?, ?, ?, ?)"
            return await self._change(insert, *row)
        update = f"UPDATE {kind} SET owner = ?, guest = ?, revision = ?, body = ?"
        return await self._change(
            f"{update} WHERE id = ? AND revision = ?", *row[1:], row.id, replaces
        )

    async def delete(self, kind: Kind, id: str) -> None:
        await self._change(f"DELETE FROM {kind} WHERE id = ?", id)

    async def _check_room(self, kind: Kind, owner: str) -> None:
        (owned,) = await self._execute(f"SELECT count(*) FROM {kind} WHERE owner = ?", owner)
        if owned >= MAX_GAMES_A_VISITOR:
            raise LimitError(
                Message("You have saved {count:,}, the most allowed. Delete some.", count=owned)
            )
        (total,) = await self._execute(f"SELECT count(*) FROM {kind}")
        if total >= MAX_GAMES:
            raise LimitError(Message("This server holds {count:,}, the most allowed.", count=total))

    async def _execute(self, statement: str, *values: object) -> list[Any]:
        """The first column of each row."""
        return await self._use(lambda file: [row[0] for row in file.execute(statement, values)])

    async def _change(self, statement: str, *values: object) -> bool:
        """Whether any row was changed."""
        return await self._use(lambda file: file.execute(statement, values).rowcount > 0)

    async def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(self._with_connection, work))

    def _with_connection(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Each statement commits on its own."""
        try:
            self._connection = self._connection or self._connect()
            if not self._is_in_place():
                raise self._error(_MOVED)
            return work(self._connection)
        except sqlite3.Error as error:
            self._disconnect()
            raise self._error(_CAUSES.get(_code(error) & 0xFF, str(error))) from error
        except UnicodeDecodeError as error:  # SQLite's own message quoted a damaged schema.
            self._disconnect()
            raise self._error(_DAMAGED) from error
        except OSError as error:
            cause = Message("It can't be made: {cause}.", cause=error.strerror)
            raise self._error(cause) from error

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        is_empty = not _size(self._path)
        if is_empty and _size(self._path.with_name(_LOG_NAME)):  # SQLite would delete the log.
            cause = Message(
                "It is gone or empty, but {log} is not. Move that away too.", log=_LOG_NAME
            )
            raise self._error(cause)
        is_current = not is_empty and self._inspect() == SCHEMA_VERSION
        connection = sqlite3.connect(
            self._path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._connection = connection  # So that it is closed if what follows fails.
        self._opened = self._path.stat()
        # With a rollback journal, unlike version 1's log, the one file holds every change.
        connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute("PRAGMA synchronous = EXTRA")  # A power cut loses no move either.
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, that takes this too.
        if not is_current:
            connection.executescript(_SCHEMA)
        return connection

    def _is_in_place(self) -> bool:
        assert self._opened
        return self._path.exists() and os.path.samestat(self._opened, self._path.stat())

    def _inspect(self) -> int:
        """The file's version. It is opened read-only, so what isn't sound is never written to."""
        try:
            with self._open("ro") as database:
                verdict, owner, version, tables = database.execute(_INSPECTION).fetchone()
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
            # A kill during a write left a journal, which only a writer can undo.
            with self._open("rw") as database:
                verdict, owner, version, tables = database.execute(_INSPECTION).fetchone()
        if verdict != "ok":
            raise self._error(_DAMAGED)
        if tables and owner != _APPLICATION_ID:
            raise self._error(_FOREIGN)
        if version > SCHEMA_VERSION:
            raise self._error(Message("It was made by a newer Alveus. Upgrade to open it."))
        return int(version)

    def _open(self, mode: str) -> "closing[sqlite3.Connection]":
        address = f"{self._path.as_uri()}?mode={mode}"
        return closing(sqlite3.connect(address, uri=True, timeout=_BUSY_SECONDS))

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _error(self, cause: str) -> StoreError:
        return StoreError(
            Message(
                "The file of saved games, {path}, can't be used. {cause}",
                path=str(self._path),
                cause=cause,
            )
        )


def _code(error: sqlite3.Error) -> int:
    """An error that Python raises itself has none."""
    return getattr(error, "sqlite_errorcode", 0)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
