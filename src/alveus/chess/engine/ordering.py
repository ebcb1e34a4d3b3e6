"""The order in which moves are tried, and what the search learns about that."""

from alveus.chess.engine.exchange import attacked_by, gives_check, see_at_least
from alveus.chess.engine.state import PIECE_TO, SEQUELS, Frame, Searcher, piece_to
from alveus.chess.kernel.legality import QUIET
from alveus.chess.kernel.moves import list_moves
from alveus.chess.kernel.position import NO_MOVE, NOBODY, Position, origin_of, target_of
from alveus.jit import I16, Array, inline, step

_HISTORY_MOST = 8192
_GOOD_CAPTURE, _KILLER, _CHECK, _BAD_CAPTURE = 200_000, 100_000, 6000, -200_000


@inline
def is_capture(position: Position, move: int) -> bool:
    return position.kind_at[target_of(move)] != NOBODY


@inline
def _swap(frame: Frame, one: int, other: int) -> None:
    frame.moves[one], frame.moves[other] = frame.moves[other], frame.moves[one]
    frame.move_scores[one], frame.move_scores[other] = (
        frame.move_scores[other],
        frame.move_scores[one],
    )


@step
def gather_moves(searcher: Searcher, ply: int, wanted: int) -> None:
    """List the moves, with the hash move first. Another position's move is dropped here."""
    frame = searcher.frames[ply]
    if ply == 0:
        frame.count = searcher.root_count
        for index in range(frame.count):
            frame.moves[index] = searcher.root_moves[index]
    else:
        frame.count = list_moves(frame.position, frame.moves, wanted)
    frame.picked, frame.scored = 0, False
    if wanted & QUIET:
        frame.threats = attacked_by(frame.position, frame.position.side ^ 1)
    for index in range(SEQUELS):
        earlier = ply - (1 << index)
        frame.sequel_to[index] = searcher.frames[earlier].piece_to if earlier >= 0 else PIECE_TO
    if frame.hash_move != NO_MOVE:
        for index in range(frame.count):
            if frame.moves[index] == frame.hash_move:
                _swap(frame, 0, index)
                return
        frame.hash_move = NO_MOVE


@inline
def _history_index(frame: Frame, move: int) -> int:
    flees, ventures = frame.threats >> origin_of(move) & 1, frame.threats >> target_of(move) & 1
    return (2 * flees + ventures) << 12 | move & 4095


@inline
def history_of(searcher: Searcher, ply: int, move: int) -> int:
    frame = searcher.frames[ply]
    total = searcher.history[frame.position.side][_history_index(frame, move)]
    arrival = piece_to(frame.position, move)
    for index in range(SEQUELS):
        total += searcher.continuation_history[frame.sequel_to[index]][arrival]
    return total


@step
def _score_moves(searcher: Searcher, ply: int) -> None:
    frame = searcher.frames[ply]
    position = frame.position
    for index in range(frame.picked, frame.count):
        move = frame.moves[index]
        victim = position.kind_at[target_of(move)]
        if victim != NOBODY:
            score = (
                _GOOD_CAPTURE if see_at_least(searcher.worths, position, move, 0) else _BAD_CAPTURE
            )
            score += (
                16 * searcher.worths.by_kind[victim]
                + searcher.capture_history[piece_to(position, move)][victim]
            )
        else:
            score = _KILLER if move == frame.killer else history_of(searcher, ply, move)
            score += _CHECK if gives_check(position, move) else 0
        frame.move_scores[index] = score
    frame.scored = True


@step
def next_move(searcher: Searcher, ply: int) -> int:
    """The most promising move not yet handed out. There must be one."""
    frame = searcher.frames[ply]
    first = frame.picked
    if first > 0 or frame.hash_move == NO_MOVE:  # The hash move often makes ranking needless.
        if not frame.scored:
            _score_moves(searcher, ply)
        best = frame.move_scores[first] << 10 | first
        for index in range(first + 1, frame.count):
            best = max(best, frame.move_scores[index] << 10 | index)
        _swap(frame, first, best & 1023)
    frame.picked += 1
    return frame.moves[first]


@inline
def was_bad_capture(frame: Frame) -> bool:
    """Whether the move just handed out loses material. If so, all the rest do too."""
    return frame.scored and frame.move_scores[frame.picked - 1] < _BAD_CAPTURE // 2


@inline
def _add_bonus(scores: Array[I16], index: int, bonus: int) -> None:
    scores[index] += bonus - scores[index] * abs(bonus) // _HISTORY_MOST


@inline
def _bonus(depth: int) -> int:
    return min(230 * depth - 80, 1700)


@step
def _reward_quiet(searcher: Searcher, ply: int, move: int, bonus: int) -> None:
    frame = searcher.frames[ply]
    _add_bonus(searcher.history[frame.position.side], _history_index(frame, move), bonus)
    for index in range(SEQUELS):
        sequels = searcher.continuation_history[frame.sequel_to[index]]
        _add_bonus(sequels, piece_to(frame.position, move), bonus)


@step
def update_histories(searcher: Searcher, ply: int, depth: int) -> None:
    """The move just handed out refuted the position, and those before it did not."""
    frame = searcher.frames[ply]
    position, best = frame.position, frame.moves[frame.picked - 1]
    if not is_capture(position, best):
        frame.killer = best
    for index in range(frame.picked):
        move = frame.moves[index]
        bonus = _bonus(depth) if move == best else -_bonus(depth)
        if is_capture(position, move):
            victims = searcher.capture_history[piece_to(position, move)]
            _add_bonus(victims, position.kind_at[target_of(move)], bonus)
        elif not is_capture(position, best):
            _reward_quiet(searcher, ply, move, bonus)


@inline
def _came_quietly(searcher: Searcher, ply: int) -> bool:
    if ply == 0 or searcher.frames[ply - 1].move == NO_MOVE:
        return False
    return not is_capture(searcher.frames[ply - 1].position, searcher.frames[ply - 1].move)


@inline
def reward_unrefuted(searcher: Searcher, ply: int, depth: int) -> None:
    """Nothing here was good enough, which speaks for the move that led here."""
    if _came_quietly(searcher, ply):
        _reward_quiet(searcher, ply - 1, searcher.frames[ply - 1].move, _bonus(depth) // 2)


@inline
def reward_by_evaluation(searcher: Searcher, ply: int) -> None:
    """What the last move did to the static score is a hint of its worth."""
    if _came_quietly(searcher, ply) and not searcher.frames[ply - 1].in_check:
        parent = searcher.frames[ply - 1]
        gain = -searcher.frames[ply].static_eval - parent.static_eval
        index, bonus = _history_index(parent, parent.move), max(-500, min(8 * gain + 80, 500))
        _add_bonus(searcher.history[parent.position.side], index, bonus)
