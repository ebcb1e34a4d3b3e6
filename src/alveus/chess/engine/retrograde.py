"""Solves one material by working back from the positions where the game is over.

A capture or a move of a pedes can't be undone, so it leads out of the slice being solved, to a
smaller table or to a slice that is already done.
"""

from typing import Annotated

from alveus.chess.engine.exchange import reach_of
from alveus.chess.engine.tablebase import (
    MAX_TABLE_MEN,
    PROMOTED,
    Placing,
    Tablebase,
    index_of,
    probe_tablebase,
    unpack,
)
from alveus.chess.kernel.endings import PLAY_ON, ending, may_have_ended, result_of
from alveus.chess.kernel.legality import NOISY, QUIET
from alveus.chess.kernel.moves import MoveList, list_moves
from alveus.chess.kernel.position import (
    NOBODY,
    PEDES,
    REGINA,
    WAITS,
    Position,
    checkers,
    origin_of,
    play,
    put_man,
    target_of,
)
from alveus.chess.kernel.squares import LAST_RANK, bit, without_lowest
from alveus.jit import I8, I16, Array, Pointer, Struct, inline, kernel, step
from alveus.jit.primitives import copy, lowest_bit, scratch

IMPOSSIBLE, _OVER = -2, -1


class Work(Struct):
    """A table being solved, with White as the stronger side."""

    values: Pointer[I16]
    # The slice in hand. Its two arrays count from `start`.
    start: int
    size: int
    escapes: Pointer[I8]  # Moves not yet known to lose; or IMPOSSIBLE, or _OVER.
    slowest_loss: Pointer[I16]  # Of the moves that leave the slice, and lose.
    furthest: int  # The largest value given so far, whatever its sign.
    empty: Position  # No men, but the readings.
    count: int
    pedites: int
    sides: Annotated[Array[int], MAX_TABLE_MEN]
    kinds: Annotated[Array[int], MAX_TABLE_MEN]
    # If not 0, count plies to the next move out of a slice, and allow only this many after it.
    quiet_limit: int


@step
def set_up(work: Work, index: int, position: Position) -> bool:
    """False if the index stands for no legal position."""
    placing = scratch(Placing)
    placing.count, placing.pedites = work.count, work.pedites
    unpack(index, placing)
    copy(work.empty, position)
    position.side = placing.weaker_to_move
    for man in range(work.count):
        side, kind, square = work.sides[man], work.kinds[man], placing.squares[man]
        closed = LAST_RANK[side ^ 1] | (0 if position.promotion == WAITS else LAST_RANK[side])
        if position.kind_at[square] != NOBODY or (kind == PEDES and closed & bit(square)):
            return False
        put_man(position, side, REGINA if kind == PROMOTED else kind, square, kind == PROMOTED)
    return not checkers(position, position.side ^ 1)


@inline
def _decide(work: Work, index: int, value: int) -> None:
    work.values[index] = value
    work.furthest = max(work.furthest, abs(value))


@step
def _value_after_exit(work: Work, tablebase: Tablebase, position: Position, move: int) -> int:
    after = scratch(Position)
    play(position, move, after)
    value = probe_tablebase(tablebase, after)
    if work.quiet_limit:
        return 0 if abs(value) - 1 > work.quiet_limit else max(-1, min(value, 1))
    return value


@step
def _judge_exits(work: Work, tablebase: Tablebase, index: int, position: Position) -> None:
    moves = scratch(MoveList).moves
    count = list_moves(position, moves, NOISY | QUIET)
    if count == 0 or may_have_ended(position):
        end = ending(position)
        if end != PLAY_ON:
            work.escapes[index - work.start] = _OVER
            _decide(work, index, result_of(position, end))
            return
    escapes, quickest_win, slowest_loss = count, 0, 0
    for choice in range(count):
        move = moves[choice]
        if (
            position.kind_at[target_of(move)] != NOBODY
            or position.kind_at[origin_of(move)] == PEDES
        ):
            reply = _value_after_exit(work, tablebase, position, move)
            if reply > 0:
                escapes -= 1
                slowest_loss = max(slowest_loss, reply + 1)
            elif reply < 0 and not 0 < quickest_win < 1 - reply:
                quickest_win = 1 - reply
    work.escapes[index - work.start], work.slowest_loss[index - work.start] = escapes, slowest_loss
    _decide(work, index, quickest_win if escapes else -slowest_loss)


@kernel
def begin(work: Work, tablebase: Tablebase, start: int, stop: int) -> None:
    """Judge the endings, and the moves out of the slice, in a range of positions."""
    position = scratch(Position)
    for index in range(start, stop):
        if set_up(work, index, position):
            _judge_exits(work, tablebase, index, position)
        else:
            work.escapes[index - work.start] = IMPOSSIBLE


@inline
def _pass_back(work: Work, earlier: int, value: int) -> None:
    """One move leads from `earlier` to a position with this value."""
    place = earlier - work.start
    if work.escapes[place] <= 0:
        return
    if value < 0:
        if not 0 < work.values[earlier] <= 1 - value:
            _decide(work, earlier, 1 - value)
    else:
        work.escapes[place] -= 1
        if work.escapes[place] == 0:
            _decide(work, earlier, -max(value + 1, work.slowest_loss[place]))


@step
def _take_back_moves(work: Work, index: int) -> None:
    """Every move within a slice can be made in reverse."""
    placing = scratch(Placing)
    placing.count, placing.pedites = work.count, work.pedites
    unpack(index, placing)
    placing.weaker_to_move ^= 1
    occupied = 0
    for man in range(work.count):
        occupied |= bit(placing.squares[man])
    for man in range(work.pedites, work.count):
        if work.sides[man] == placing.weaker_to_move:
            square = placing.squares[man]
            kind = REGINA if work.kinds[man] == PROMOTED else work.kinds[man]
            origins = reach_of(work.empty, work.sides[man], kind, square, occupied) & ~occupied
            while origins:
                placing.squares[man] = lowest_bit(origins)
                _pass_back(work, index_of(placing), work.values[index])
                origins = without_lowest(origins)
            placing.squares[man] = square


@kernel
def step_back(work: Work, distance: int) -> int:
    """Pass on what is known of positions whose value is this far from 0. Returns how many."""
    found = 0
    for index in range(work.start, work.start + work.size):
        if abs(work.values[index]) == distance:
            _take_back_moves(work, index)
            found += 1
    return found
