"""Exact results for endings of up to four men, built on demand and kept on disk."""

import contextlib
import ctypes
import functools
import logging
import mmap
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, cast

from alveus.chess.board import Board
from alveus.chess.engine import retrograde
from alveus.chess.engine.material import Material, all_materials, materials_within, men_of
from alveus.chess.engine.tablebase import MAX_TABLE_MEN, Tablebase, probe_tablebase
from alveus.chess.fen import empty_position
from alveus.chess.men import Move
from alveus.chess.rules import Rules
from alveus.core.board import Termination
from alveus.core.folders import cache_folder, write_whole
from alveus.core.messages import Message
from alveus.core.support import Support
from alveus.jit import I8, I16, Pointer, allocate

OnProgress = Callable[[float, float], None]

SUPPORT = Support(
    Message("An endgame table"),
    promotion=("waits", "barred", "always"),
    regina=("any", "first"),
    stalemate=("loss", "draw"),
    bare_king=("plays", "loses"),
    array=("e-file", "d-file", "crossed"),
    quiet=...,
    double_step=("no", "yes", "until-capture"),
)
_FORMAT = 2  # A file is its values as 16-bit numbers, then their CRC-32.
_BATCH = 1 << 18  # Positions judged between reports of progress.
_NEAR_ENOUGH = 6  # With more men than this, a search seldom reaches a table.


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The result of perfect play, for the side to move, leaving aside repetition and `quiet`."""

    result: Literal["win", "draw", "loss"]
    plies: int | None  # To the end of the game; None for a draw.
    best: Move | None  # None where the game is over.
    saved_by_quiet: bool  # The loser can hold out until the `quiet` limit draws the game.
    line: tuple[Move, ...]  # To the end of the game; empty for a draw.


def covers(board: Board) -> bool:
    """Whether `solve` accepts this material and these rules."""
    few = len(board.piece_map()) == len(men_of(board)) + 2 <= MAX_TABLE_MEN
    return few and SUPPORT.covers(board.rules)


def solve(
    board: Board, *, build: bool = True, on_progress: OnProgress | None = None
) -> Solution | None:
    """The exact result. With `build=False`, None where a table would have to be made first."""
    SUPPORT.check(board.rules)
    if not covers(board):
        raise ValueError(
            Message(
                "Exact results need at most {most} men, with both reges. This position has {men}.",
                most=MAX_TABLE_MEN,
                men=len(board.piece_map()),
            )
        )
    if not (build or _is_built(board, 0)):
        return None
    tablebase = build_tablebase(board, 0, on_progress)
    value = probe_tablebase(tablebase, board._positions[-1])
    limit, saved = 2 * (board.rules.quiet or 0), False
    if abs(value) > 1 and 0 < limit < board.halfmove_clock + abs(value) - 1:
        # The quickest win is too slow, unless a capture or a pedes starts the count again.
        if not (build or _is_built(board, limit)):
            return None
        limited = build_tablebase(board, limit, on_progress)
        to_reset = abs(probe_tablebase(limited, board._positions[-1])) - 1
        saved = not 0 <= to_reset <= limit - board.halfmove_clock
    return Solution(
        result="draw" if value == 0 else "win" if value > 0 else "loss",
        plies=abs(value) - 1 if value else None,
        best=_best_move(tablebase, board.copy()),
        saved_by_quiet=saved,
        line=_best_line(tablebase, board, abs(value) - 1),
    )


def cached_tablebase(board: Board) -> Tablebase:
    """Those tables already on disk that play from here could reach."""
    tablebase, men = Tablebase(), men_of(board)
    if len(board.piece_map()) == len(men) + 2 <= _NEAR_ENOUGH and SUPPORT.covers(board.rules):
        for material in materials_within(men, board.rules):
            if (values := _load(_path(material, board.rules, 0), material.size)) is not None:
                tablebase.values[material.slot], tablebase.present[material.slot] = values, True
    return tablebase


def build_all(rules: Rules, on_progress: OnProgress | None = None) -> Tablebase:
    """Make every table for these rules: 35 or 36 files, about 700 MB."""
    SUPPORT.check(rules)
    return _gather(all_materials(rules), rules, 0, on_progress)


def build_tablebase(
    board: Board, limit: int = 0, on_progress: OnProgress | None = None
) -> Tablebase:
    """Every table that a position needs. With a `limit`, those that allow so many quiet plies."""
    return _gather(materials_within(men_of(board), board.rules), board.rules, limit, on_progress)


def new_work(material: Material, rules: Rules) -> retrograde.Work:
    """With enough filled in to set up the table's positions."""
    sides, kinds = zip(*material.men, strict=True)
    return retrograde.Work(
        empty=empty_position(material.rules_from(rules).replace(quiet="none")),
        count=len(sides),
        pedites=material.pedites,
        sides=sides,
        kinds=kinds,
    )


def _is_built(board: Board, limit: int) -> bool:
    return all(
        _load(_path(material, board.rules, limit), material.size) is not None
        for material in materials_within(men_of(board), board.rules)
    )


def _gather(
    materials: list[Material], rules: Rules, limit: int, on_progress: OnProgress | None
) -> Tablebase:
    """Load each table, or build it."""
    tablebase, finished, total = Tablebase(), 0, sum(material.size for material in materials)

    def report(done: float, whole: float) -> None:
        if on_progress:
            on_progress(finished + material.size * done / whole, total)

    for material in materials:
        _add_table(tablebase, material, rules, limit, report)
        finished += material.size
    return tablebase


def _add_table(
    tablebase: Tablebase, material: Material, rules: Rules, limit: int, report: OnProgress
) -> None:
    path = _path(material, rules, limit)
    stored = _load(path, material.size)
    values = allocate(I16, material.size) if stored is None else stored
    tablebase.values[material.slot], tablebase.present[material.slot] = values, True
    if stored is None:
        _build(tablebase, material, rules, limit, report)
        content = bytes(cast(Any, values))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content + zlib.crc32(content).to_bytes(4))
        except OSError as error:
            logging.getLogger("alveus").warning("%s can't be kept: %s.", path, error.strerror)


def _path(material: Material, rules: Rules, limit: int) -> Path:
    """Every reading that can change a table is in the name of its folder."""
    name = f"{material}-quiet-{limit}" if limit else str(material)
    return cache_folder() / f"endgames-{_FORMAT}" / str(material.rules_from(rules)) / f"{name}.bin"


def _load(path: Path, size: int) -> Pointer[int] | None:
    """A table's values, or None if its file is missing or damaged."""
    with contextlib.suppress(OSError):
        status = path.stat()
        if status.st_size == 2 * size + 4:
            return _map_file(path, status.st_mtime_ns)
    return None


@functools.lru_cache(maxsize=40)
def _map_file(path: Path, _modified: int) -> Pointer[int] | None:
    with path.open("rb") as file:
        content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))
    if zlib.crc32(content[:-4]) != int.from_bytes(content[-4:]):
        return None
    return cast(Pointer[int], (ctypes.c_int16 * (len(content) // 2 - 2)).from_buffer(content))


def _build(
    tablebase: Tablebase, material: Material, rules: Rules, limit: int, report: OnProgress
) -> None:
    slices, done, total = material.slices, 0, 2 * material.size
    work, size = new_work(material, rules), len(slices[0])
    work.values, work.size, work.quiet_limit = tablebase.values[material.slot], size, limit
    work.escapes, work.slowest_loss = allocate(I8, size), allocate(I16, size)
    for part in slices:
        work.start, work.furthest = part.start, 0
        for start in part[::_BATCH]:
            retrograde.begin(work, tablebase, start, min(start + _BATCH, part.stop))
            report(done + start - part.start, total)
        distance, found = 1, size
        while distance <= work.furthest:
            found += retrograde.step_back(work, distance)
            if size >= _BATCH:
                report(done + found, total)
            distance += 1
        done += 2 * size
    report(total, total)


def _best_line(tablebase: Tablebase, board: Board, plies: int) -> tuple[Move, ...]:
    board, line = board.copy(), list[Move]()
    while len(line) < plies and (move := _best_move(tablebase, board)):
        line.append(board.push(move))
    return tuple(line)


def _best_move(tablebase: Tablebase, board: Board) -> Move | None:
    outcome = board.outcome()
    by_history = (Termination.QUIET_MOVES, Termination.THREEFOLD_REPETITION)
    if outcome and outcome.termination not in by_history:
        return None

    def merit(move: Move) -> float:
        """Highest for the quickest win, and lowest for the quickest loss."""
        board.push(move)
        reply = probe_tablebase(tablebase, board._positions[-1])
        board.pop()
        return -1 / reply if reply else 0

    return max(board.legal_moves, key=merit)
