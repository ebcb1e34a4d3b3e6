"""Principal-variation search.

Numba can't reload kernels that call each other in a circle, so every recursive call stands in
`search` itself, and its other steps are named functions here and in `pruning.py`.
"""

from alveus.chess.engine.ordering import (
    gather_moves,
    is_capture,
    next_move,
    reward_by_evaluation,
    reward_unrefuted,
    update_histories,
    was_bad_capture,
)
from alveus.chess.engine.pruning import (
    hindsight,
    is_hopeless,
    is_reverse_futile,
    may_be_singular,
    may_try_null_move,
    null_move_depth,
    reduction,
    rest_are_futile,
    second_look,
    singular_extension,
    wins_too_little,
)
from alveus.chess.engine.state import (
    INFINITE,
    MAX_PLY,
    PAST_PLIES,
    PROVEN,
    WIN,
    Searcher,
    make_move,
    network_score,
    update_correction,
)
from alveus.chess.engine.tablebase import NOT_IN_TABLES, is_table_material, probe_tablebase
from alveus.chess.engine.transposition import (
    EXACT,
    LOWER_BOUND,
    UPPER_BOUND,
    allows_cutoff,
    estimate,
    probe,
    store,
)
from alveus.chess.kernel.endings import PLAY_ON, ending, may_have_ended, result_of
from alveus.chess.kernel.legality import NOISY, QUIET
from alveus.chess.kernel.position import NO_MOVE
from alveus.jit import inline, kernel, step

_OPEN = INFINITE + 1  # In place of a score: the position needs searching.
_ASPIRATION = 15


@inline
def _repeats(searcher: Searcher, ply: int) -> bool:
    """Once is enough within the search: what was worth repeating will be so again."""
    position, now = searcher.frames[ply].position, PAST_PLIES + ply
    times = 0
    for back in range(4, min(position.quiet_plies, PAST_PLIES) + 1, 2):
        if searcher.keys[now - back] == position.key:
            times += 2 if back < ply else 1
    return times >= 2


@step
def _known_score(searcher: Searcher, ply: int) -> int:
    """The score that the rules or the endgame tables give without any search, or _OPEN."""
    position = searcher.frames[ply].position
    end = ending(position) if may_have_ended(position) else PLAY_ON
    if end != PLAY_ON:
        return result_of(position, end) * (WIN - ply)
    if _repeats(searcher, ply):
        return 0
    if is_table_material(position):
        value = probe_tablebase(searcher.tablebase[0], position)
        plies = abs(value) - 1
        too_slow = 0 < position.quiet_limit < position.quiet_plies + plies
        if value == 0 or (value != NOT_IN_TABLES and not too_slow):
            return max(-1, min(value, 1)) * (WIN - ply - plies)
    return network_score(searcher, ply) if ply >= MAX_PLY else _OPEN


@inline
def _score_with_no_move(searcher: Searcher, ply: int) -> int:
    position = searcher.frames[ply].position
    return result_of(position, ending(position)) * (WIN - ply)


@step
def _quiesce(searcher: Searcher, ply: int, alpha: int, beta: int) -> int:
    """Play out captures, promotions and checks until the position can be judged."""
    frame = searcher.frames[ply]
    known = _known_score(searcher, ply)
    if known != _OPEN:
        return known
    probe(searcher, ply, beta - alpha > 1)
    if beta - alpha == 1 and allows_cutoff(frame, beta):
        return frame.hash_score
    best, best_move = -INFINITE if frame.in_check else estimate(searcher, ply), NO_MOVE
    if best >= beta:
        return best
    gather_moves(searcher, ply, NOISY | QUIET if frame.in_check else NOISY)
    if frame.in_check and frame.count == 0:
        return _score_with_no_move(searcher, ply)
    while best < beta and frame.picked < frame.count:
        move = next_move(searcher, ply)
        if best > -PROVEN and (was_bad_capture(frame) or frame.picked > 3):
            break
        if wins_too_little(searcher, frame, move, alpha):
            continue
        make_move(searcher, ply, move)
        score = -_quiesce(searcher, ply + 1, -beta, -max(alpha, best))
        if searcher.stopped:
            return 0
        if score > best:
            best, best_move = score, move if score > alpha else NO_MOVE
    store(searcher, ply, 0, best_move, best, LOWER_BOUND if best >= beta else UPPER_BOUND)
    return best


@step
def _evaluate_node(searcher: Searcher, ply: int) -> int:
    """Judge the position as it stands, and whether it is better than two plies ago."""
    frame = searcher.frames[ply]
    searcher.frames[ply + 1].killer = NO_MOVE
    if frame.in_check:
        frame.static_eval, frame.improving = -INFINITE, False
        return -INFINITE
    guess = estimate(searcher, ply)
    if frame.excluded == NO_MOVE:
        reward_by_evaluation(searcher, ply)
    frame.improving = ply < 2 or frame.static_eval > searcher.frames[ply - 2].static_eval
    return guess


@step
def _update_pv(searcher: Searcher, ply: int, move: int, score: int) -> None:
    frame, child = searcher.frames[ply], searcher.frames[ply + 1]
    frame.pv[0], frame.pv_length = move, child.pv_length + 1
    for index in range(child.pv_length):
        frame.pv[index + 1] = child.pv[index]
    if ply == 0:
        searcher.root_score = score


@step
def _conclude(searcher: Searcher, ply: int, depth: int, move: int, score: int, beta: int) -> None:
    """Learn from a finished node. `move` is NO_MOVE if none was good enough."""
    frame = searcher.frames[ply]
    bound = LOWER_BOUND if score >= beta else UPPER_BOUND if move == NO_MOVE else EXACT
    if bound == LOWER_BOUND:
        update_histories(searcher, ply, depth)
    if frame.excluded != NO_MOVE:
        return
    if bound == UPPER_BOUND:
        reward_unrefuted(searcher, ply, depth)
    # The root may have been kept from its best move, so it yields only a move to try first.
    store(searcher, ply, depth if ply else 0, move, score, bound if ply else bound & LOWER_BOUND)
    calm = not frame.in_check and (move == NO_MOVE or not is_capture(frame.position, move))
    if calm and bound & (LOWER_BOUND if score > frame.static_eval else UPPER_BOUND):
        update_correction(searcher, frame.position, score - frame.static_eval, depth)


@step
def search(s: Searcher, ply: int, depth: int, alpha: int, beta: int, cut_node: bool) -> int:
    frame, pv_node = s.frames[ply], beta - alpha > 1
    if ply > 0:
        frame.pv_length = 0
        if depth <= 0:
            return _quiesce(s, ply, alpha, beta)
        known = _known_score(s, ply)
        if known != _OPEN:
            return known
        if alpha >= WIN - ply or beta <= ply - WIN:  # A quicker end is already known.
            return alpha if alpha > 0 else beta
    probe(s, ply, pv_node)
    may_prune = not pv_node and frame.excluded == NO_MOVE
    if may_prune and frame.hash_depth >= depth and allows_cutoff(frame, beta):
        return frame.hash_score
    guess = _evaluate_node(s, ply)
    if may_prune:
        depth += hindsight(s, ply, depth)
        if is_reverse_futile(frame, guess, depth, beta):
            return (guess + beta) // 2
        if may_try_null_move(s, ply, guess, depth, beta):
            make_move(s, ply, NO_MOVE)
            shallow = null_move_depth(guess, depth, beta)
            score = -search(s, ply + 1, shallow, -beta, 1 - beta, not cut_node)
            if score >= beta:
                return score if score < PROVEN else beta
    if depth >= 4 and frame.hash_move == NO_MOVE and (pv_node or cut_node):
        depth -= 1  # With no move to try first, a full search would be dear.

    extension = 0
    if frame.excluded == NO_MOVE and may_be_singular(s, ply, depth):
        frame.excluded, bar = frame.hash_move, frame.hash_score - depth
        score = search(s, ply, (depth - 1) // 2, bar - 1, bar, cut_node)
        frame.hash_move, frame.excluded = frame.excluded, NO_MOVE
        if score >= bar >= beta:
            return bar
        extension = singular_extension(score, bar, pv_node, cut_node)

    gather_moves(s, ply, NOISY | QUIET)
    if frame.count == 0:
        return _score_with_no_move(s, ply)
    best, best_move = -INFINITE, NO_MOVE
    while alpha < beta and frame.picked < frame.count:
        move, may_skip = next_move(s, ply), ply > 0 and best > -PROVEN
        if may_skip and rest_are_futile(frame, move, depth, alpha):
            break
        if move == frame.excluded or (may_skip and is_hopeless(s, ply, move, depth)):
            continue
        make_move(s, ply, move)
        deeper = depth - 1 + (extension if move == frame.hash_move else 0)
        first, score = best == -INFINITE, INFINITE
        frame.reduced = reduction(s, ply, depth, pv_node, cut_node)
        if frame.reduced:
            score = -search(s, ply + 1, deeper - frame.reduced, -alpha - 1, -alpha, True)
            deeper, frame.reduced = deeper + second_look(score, best, depth), 0
        if score > alpha and not (pv_node and first):
            score = -search(s, ply + 1, deeper, -alpha - 1, -alpha, not cut_node)
        if score > alpha and pv_node:
            score = -search(s, ply + 1, deeper, -beta, -alpha, False)
        if s.stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
            _update_pv(s, ply, move, score)
    _conclude(s, ply, depth, best_move, best, beta)
    return best


@kernel
def deepen(searcher: Searcher, depth: int) -> None:
    """Search the root moves to a depth, first in a narrow window around the last score.

    The root's line and `root_score` hold the best found so far, even if the search is stopped.
    """
    searcher.root_depth = depth
    width = _ASPIRATION if depth > 4 else 2 * INFINITE
    alpha, beta = searcher.root_score - width, searcher.root_score + width
    less = 0  # A move that has proved better than hoped needs less depth to confirm it.
    while not searcher.stopped:
        score = search(searcher, 0, depth - less, max(alpha, -INFINITE), min(beta, INFINITE), False)
        if alpha < score < beta:
            return
        less = min(less + 1, 2) if beta <= score < PROVEN else 0
        width *= 2
        alpha, beta = (score - width, beta) if score <= alpha else (alpha, score + width)
