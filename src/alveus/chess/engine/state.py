"""What one searching thread keeps, and how it steps from ply to ply."""

from typing import Annotated

from alveus.chess.engine.exchange import Worths
from alveus.chess.engine.network import Accumulator, Network, evaluate, refresh, update
from alveus.chess.engine.tablebase import Tablebase
from alveus.chess.kernel.moves import MAX_MOVES
from alveus.chess.kernel.position import (
    NO_MOVE,
    PEDES,
    ROCHUS,
    Position,
    checkers,
    men,
    origin_of,
    play,
    switch_turn,
    target_of,
)
from alveus.jit import I8, I16, I32, Array, Pointer, Struct, inline, kernel, step
from alveus.jit.primitives import copy, prefetch, read_shared, shift_right, wrap

MAX_PLY = 100
PAST_PLIES = 1024  # More than the longest `quiet` limit.
WIN = 30_000  # Less the plies to the end.
PROVEN = WIN - 1000
INFINITE = WIN + 1
PIECE_TO = 2 * 6 * 64  # A side's kind of man, and the square that he moves to.
SEQUELS = 3
_PATTERNS = 3  # Under which the network's errors are kept: the pedites, and each side's other men.
_CORRECTION_BITS = 13
_CORRECTION_GRAIN = 32


class Entry(Struct):
    """What the transposition table knows of a position."""

    key: int
    move: I16
    score: I16
    static_eval: I16
    depth: I8
    bound: I8  # With a flag for a position that has been on the principal variation.


class Frame(Struct):
    """One ply of the line being searched."""

    position: Position
    in_check: bool
    improving: bool
    was_pv: bool  # Now, or by the hash table.
    reduced: int  # By so many plies, for the move being tried.
    threats: int  # The squares that the enemy attacks.
    move: int  # The move being tried here.
    piece_to: int  # Of that move, or `PIECE_TO` if the turn is handed over.
    sequel_to: Annotated[Array[int], SEQUELS]  # The `piece_to` of one, two and four plies ago.
    raw_eval: int  # The network's own figure.
    static_eval: int  # The same, corrected by what search has found.
    killer: int  # The last quiet move to refute a sibling.
    excluded: int
    # What the hash table said.
    hash_move: int
    hash_score: int
    hash_depth: int
    hash_bound: int
    # The moves, of which the first `picked` have been handed out.
    count: int
    picked: int
    scored: bool
    moves: Annotated[Array[I16], MAX_MOVES]
    move_scores: Annotated[Array[I32], MAX_MOVES]
    pv_length: int
    pv: Annotated[Array[I16], MAX_PLY + 4]


class Searcher(Struct):
    accumulators: Annotated[Array[Accumulator], MAX_PLY + 1]
    frames: Annotated[Array[Frame], MAX_PLY + 1]
    keys: Annotated[Array[int], PAST_PLIES + MAX_PLY + 1]  # The root's is at PAST_PLIES.
    # How well quiet moves have done: by their squares and the threats to those, and as the sequel
    # to a recent move.
    history: Annotated[Array[Annotated[Array[I16], 4 * 64 * 64]], 2]
    continuation_history: Annotated[Array[Annotated[Array[I16], PIECE_TO]], PIECE_TO + 1]
    capture_history: Annotated[Array[Annotated[Array[I16], 8]], PIECE_TO]
    correction_history: Annotated[Array[Annotated[Array[I16], _PATTERNS << _CORRECTION_BITS]], 2]
    worths: Worths
    root_moves: Annotated[Array[I16], MAX_MOVES]
    root_count: int
    root_score: int
    root_depth: int
    nodes: int
    node_limit: int
    stopped: bool
    # Shared between threads.
    network: Pointer[Network]
    tablebase: Pointer[Tablebase]
    entries: Pointer[Entry]
    entry_mask: int
    stop_depth: Pointer[int]  # A search to no more than this depth is no longer wanted.


@inline
def piece_to(position: Position, move: int) -> int:
    return 64 * (6 * position.side + position.kind_at[origin_of(move)] - 1) + target_of(move)


@kernel
def set_root(searcher: Searcher, position: Position) -> None:
    root = searcher.frames[0]
    copy(position, root.position)
    root.in_check = checkers(position, position.side) != 0
    for viewer in range(2):
        refresh(searcher.network[0], position, viewer, searcher.accumulators[0])
    searcher.keys[PAST_PLIES] = position.key
    searcher.nodes, searcher.root_depth, searcher.stopped = 0, 0, False


@step
def make_move(searcher: Searcher, ply: int, move: int) -> None:
    """Make a move, or with NO_MOVE hand over the turn. Nothing needs undoing afterwards."""
    frame, child = searcher.frames[ply], searcher.frames[ply + 1]
    frame.move, frame.reduced = move, 0
    if move == NO_MOVE:
        frame.piece_to = PIECE_TO
        copy(frame.position, child.position)
        switch_turn(child.position)
    else:
        frame.piece_to = piece_to(frame.position, move)
        play(frame.position, move, child.position)
    prefetch(searcher.entries[child.position.key & searcher.entry_mask])
    searcher.keys[PAST_PLIES + ply + 1] = child.position.key
    child.in_check = checkers(child.position, child.position.side) != 0
    # Many positions are never evaluated, but this costs little while the entry is on its way.
    old, new = searcher.accumulators[ply], searcher.accumulators[ply + 1]
    if move == NO_MOVE:
        copy(old, new)
    else:
        update(searcher.network[0], frame.position, move, child.position, old, new)
    searcher.nodes += 1
    if searcher.root_depth > 1:  # The first pass always finishes, so that there is a move.
        called_off = searcher.root_depth <= read_shared(searcher.stop_depth, 0)
        searcher.stopped = called_off or searcher.nodes >= searcher.node_limit


@step
def network_score(searcher: Searcher, ply: int) -> int:
    score = evaluate(searcher.network[0], searcher.frames[ply].position, searcher.accumulators[ply])
    return max(-PROVEN // 2, min(score, PROVEN // 2))


@inline
def _pattern_key(position: Position, pattern: int) -> int:
    pedites = position.by_kind[PEDES]
    squares = position.by_side[pattern] & ~pedites if pattern < 2 else pedites
    part = men(position, 0, PEDES) if pattern == 2 else men(position, pattern, ROCHUS)
    mixed = wrap(squares * 0x5851F42D4C957F2D + part * 0x2545F4914F6CDD1D)
    return pattern << _CORRECTION_BITS | shift_right(mixed, 64 - _CORRECTION_BITS)


@inline
def corrected(searcher: Searcher, position: Position, score: int) -> int:
    """Allow for the network's past errors with these men, and for a draw drawing near."""
    errors = 0
    for pattern in range(_PATTERNS):
        errors += searcher.correction_history[position.side][_pattern_key(position, pattern)]
    score += 2 * errors // (5 * _CORRECTION_GRAIN)
    if position.quiet_limit:
        score -= int(score * position.quiet_plies / (2 * position.quiet_limit))
    return score


@inline
def update_correction(searcher: Searcher, position: Position, error: int, depth: int) -> None:
    most = 128 * _CORRECTION_GRAIN
    change = max(-most // 4, min(error * depth // 2, most // 4))
    for pattern in range(_PATTERNS):
        errors, index = searcher.correction_history[position.side], _pattern_key(position, pattern)
        errors[index] += change - errors[index] * abs(change) // most
