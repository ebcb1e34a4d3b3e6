"""The transposition table. Threads share it with no lock: a torn entry costs only a poor score."""

from alveus.chess.engine.state import PROVEN, Frame, Searcher, corrected, network_score
from alveus.chess.kernel.position import NO_MOVE
from alveus.jit import inline

UNKNOWN, LOWER_BOUND, UPPER_BOUND, EXACT = range(4)
_WAS_PV = 4
_NO_EVAL = -32_000


@inline
def _shifted(score: int, plies: int) -> int:
    """Proven scores count plies from the root in the search, but from the position when stored."""
    if abs(score) < PROVEN:
        return score
    return score + plies if score > 0 else score - plies


@inline
def probe(searcher: Searcher, ply: int, pv_node: bool) -> None:
    frame = searcher.frames[ply]
    entry = searcher.entries[frame.position.key & searcher.entry_mask]
    if entry.key == frame.position.key:
        frame.hash_move, frame.hash_depth = entry.move, entry.depth
        frame.hash_bound, frame.was_pv = entry.bound & EXACT, pv_node or entry.bound >= _WAS_PV
        frame.hash_score, frame.raw_eval = _shifted(entry.score, -ply), entry.static_eval
    else:
        frame.hash_move, frame.hash_depth, frame.hash_bound = NO_MOVE, -1, UNKNOWN
        frame.raw_eval, frame.was_pv = _NO_EVAL, pv_node


@inline
def allows_cutoff(frame: Frame, threshold: int) -> bool:
    """Whether the stored score tells on which side of a threshold the true one lies."""
    return frame.hash_bound & (LOWER_BOUND if frame.hash_score >= threshold else UPPER_BOUND) != 0


@inline
def estimate(searcher: Searcher, ply: int) -> int:
    """Fill in the static score, and return the best guess that needs no search."""
    frame = searcher.frames[ply]
    if frame.raw_eval == _NO_EVAL:
        frame.raw_eval = network_score(searcher, ply)
    frame.static_eval = corrected(searcher, frame.position, frame.raw_eval)
    if allows_cutoff(frame, frame.static_eval) and abs(frame.hash_score) < PROVEN:
        return frame.hash_score
    return frame.static_eval


@inline
def store(searcher: Searcher, ply: int, depth: int, move: int, score: int, bound: int) -> None:
    frame = searcher.frames[ply]
    entry = searcher.entries[frame.position.key & searcher.entry_mask]
    same = entry.key == frame.position.key
    if same and bound != EXACT and depth + 3 < entry.depth:
        return
    if not same and depth + 3 < entry.depth:
        entry.depth -= 1  # A deep entry holds its place for a while, but not for ever.
        return
    if move != NO_MOVE or not same:
        entry.move = move
    entry.key, entry.score, entry.static_eval = (
        frame.position.key,
        _shifted(score, ply),
        frame.raw_eval,
    )
    entry.depth, entry.bound = depth, bound + _WAS_PV * frame.was_pv
