"""What the search may skip, shorten or lengthen. Margins are in hundredths of a pedes."""

import math

from alveus.chess.engine.exchange import gives_check, see_at_least
from alveus.chess.engine.ordering import history_of, is_capture
from alveus.chess.engine.state import PROVEN, Frame, Searcher
from alveus.chess.engine.transposition import LOWER_BOUND
from alveus.chess.kernel.position import NO_MOVE, PROMOTION, target_of
from alveus.jit import Table, inline
from alveus.jit.primitives import count_bits

_SAFE_MARGIN = 42  # For each ply of depth.
_FUTILE_BASE, _FUTILE_MARGIN = 50, 42
_QUIET_LOSS, _CAPTURE_LOSS = 42, 100  # Material that a move may give away, for each ply of depth.
_HISTORY_PER_PLY = 7000
_BAD_HISTORY = -3500  # For each ply of depth.
_CAPTURE_MARGIN = 100
_DOUBLY_SINGULAR = 12
_PLY = 1024  # Reductions are summed in fractions of a ply.
_LATE_REDUCTIONS = Table(
    tuple(
        int(1050 + 455 * math.log(max(depth, 1)) * math.log(max(tried, 1))) for tried in range(32)
    )
    for depth in range(32)
)


@inline
def is_reverse_futile(frame: Frame, guess: int, depth: int, beta: int) -> bool:
    return (
        depth <= 8
        and not frame.was_pv
        and abs(beta) < PROVEN
        and guess - _SAFE_MARGIN * (depth - frame.improving) >= beta
    )


@inline
def may_try_null_move(searcher: Searcher, ply: int, guess: int, depth: int, beta: int) -> bool:
    """Passing proves nothing where having to move may hurt: with few men, or only slow ones."""
    position = searcher.frames[ply].position
    own = position.by_side[position.side]
    kinds = searcher.worths.cheapest_first
    strongest = position.by_kind[kinds[3]] | position.by_kind[kinds[4]]
    has_spare_moves = count_bits(own) > 3 and own & strongest != 0
    just_passed = searcher.frames[ply - 1].move == NO_MOVE
    return depth >= 3 and guess >= beta > -PROVEN and has_spare_moves and not just_passed


@inline
def null_move_depth(guess: int, depth: int, beta: int) -> int:
    return depth - 4 - depth // 4 - min((guess - beta) // 120, 3)


@inline
def _late_reduction(depth: int, tried: int) -> int:
    return _LATE_REDUCTIONS[min(depth, 31)][min(tried, 31)]


@inline
def rest_are_futile(frame: Frame, move: int, depth: int, alpha: int) -> bool:
    """Whether this quiet move, and so every later one, is too late or too slow to matter."""
    if frame.in_check or is_capture(frame.position, move) or gives_check(frame.position, move):
        return False
    if frame.picked > (5 + depth * depth) >> (0 if frame.improving else 1):
        return True
    reduced = max(depth - _late_reduction(depth, frame.picked) // _PLY, 0)
    return reduced <= 6 and frame.static_eval + _FUTILE_BASE + _FUTILE_MARGIN * reduced <= alpha


@inline
def wins_too_little(searcher: Searcher, frame: Frame, move: int, alpha: int) -> bool:
    """Whether a capture at the end of a line can't be enough, even if it costs nothing."""
    position = frame.position
    victim = position.kind_at[target_of(move)]
    bares = count_bits(position.by_side[position.side ^ 1]) <= 2
    if frame.in_check or bares or move & PROMOTION or gives_check(position, move):
        return False
    return frame.static_eval + _CAPTURE_MARGIN + 3 * searcher.worths.by_kind[victim] // 2 <= alpha


@inline
def is_hopeless(searcher: Searcher, ply: int, move: int, depth: int) -> bool:
    """Whether a move has done too badly elsewhere, or gives away too much, for this depth."""
    position = searcher.frames[ply].position
    captures = is_capture(position, move)
    if depth <= 4 and not captures and history_of(searcher, ply, move) < _BAD_HISTORY * depth:
        return True
    allowed = _CAPTURE_LOSS if captures else _QUIET_LOSS
    return depth <= 8 and not see_at_least(searcher.worths, position, move, -allowed * depth)


@inline
def may_be_singular(searcher: Searcher, ply: int, depth: int) -> bool:
    """Whether to test that the hash move is far better than all others, and so worth more depth."""
    frame = searcher.frames[ply]
    trusted = frame.hash_bound & LOWER_BOUND != 0 and frame.hash_depth >= depth - 3
    return (
        frame.hash_move != NO_MOVE
        and depth >= 6
        and 0 < ply < 2 * searcher.root_depth
        and trusted
        and abs(frame.hash_score) < PROVEN
    )


@inline
def singular_extension(score: int, bar: int, pv_node: bool, cut_node: bool) -> int:
    """`score` is the best that the other moves could do against the bar."""
    if score < bar:
        return 2 if score < bar - _DOUBLY_SINGULAR and not pv_node else 1
    return -2 if cut_node else 0


@inline
def hindsight(searcher: Searcher, ply: int, depth: int) -> int:
    """Plies to add to a reduced move's depth, now that the static score after it is known."""
    parent, frame = searcher.frames[ply - 1], searcher.frames[ply]
    if parent.in_check or frame.in_check:
        return 0
    gain = -frame.static_eval - parent.static_eval
    if parent.reduced >= 3 and gain > 0:
        return 1
    return -1 if parent.reduced >= 1 and depth >= 2 and gain < -50 else 0


@inline
def second_look(score: int, best: int, depth: int) -> int:
    """Plies to add for a reduced move that has done well: one if very well, less if barely."""
    return (score > best + 30 + 2 * depth) - (score < best + 6)


@inline
def reduction(searcher: Searcher, ply: int, depth: int, pv_node: bool, cut_node: bool) -> int:
    """How much less deeply to look first at the move just made."""
    frame = searcher.frames[ply]
    if depth < 3 or frame.picked <= 1 + pv_node:
        return 0
    less = _late_reduction(depth, frame.picked) + 900 * cut_node + 850 * (not frame.improving)
    less -= _PLY * (frame.was_pv + searcher.frames[ply + 1].in_check)
    if is_capture(frame.position, frame.move) or frame.move & PROMOTION:
        less -= _PLY
    else:
        less -= history_of(searcher, ply, frame.move) * _PLY // _HISTORY_PER_PLY
    return max(0, min(less // _PLY, depth - 2))
