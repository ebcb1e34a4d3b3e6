"""The filling: under `count=soldiers`, a game ends with each side filling its own field."""

from collections.abc import Collection, Iterable, Iterator

from alveus.core.board import Colour
from alveus.weiqi.board import Board
from alveus.weiqi.engine.capture import without_the_safe
from alveus.weiqi.engine.dead import dead_by, in_seki, mean_of, ownership_by_turn
from alveus.weiqi.engine.fill_moves import next_filling
from alveus.weiqi.points import MOVES, Move, neighbours

_SETTLED = 0.6  # A point with less ownership than this may still change hands.


def filling(board: Board, dead: Iterable[str] | None = None) -> list[Move]:
    """Moves for both sides that place every soldier who can safely be placed, and end play.

    The neutral points are shared out, the dead are captured, and each living group keeps two
    eyes. `dead` is by default the quick guess. Other counts need no filling,
    except that after a dispute the dead must be captured.
    """
    if dead is None:
        guess = dead_by(mean_of(ownership_by_turn(board)), board)
        dead = without_the_safe(board, guess)
    return list(filling_moves(board, dead))


def filling_moves(board: Board, dead: Iterable[str]) -> Iterator[Move]:
    lifted, board = set(board.count(dead).dead), board.copy()
    while not board.is_game_over():
        lifted &= board.soldiers().keys()
        living = board.copy(stack=False)
        living.setup(empty=lifted)
        yield board.push(MOVES[next_filling(board._position, board._history, living._position)])


def uncounted(board: Board, dead: Iterable[str] | None = None) -> int:
    """How many soldiers the side to move could still add to its count by filling."""
    if board.rules.count != "soldiers":
        return 0
    return sum(move.to_point is not None for move in filling(board, dead)[::2])


def _living(board: Board, dead: Collection[str]) -> dict[str, Colour]:
    return {point: side for point, side in board.soldiers().items() if point not in dead}


def holders_of(board: Board, dead: Collection[str]) -> dict[str, Colour]:
    """Who holds each point that is held, by a living soldier or as field."""
    return {**_living(board, dead), **board.count(dead).fields}


def only_filling_left(board: Board) -> bool:
    """Whether every field is closed and every group's fate is sure, with soldiers yet to place."""
    if board.rules.count != "soldiers" or board.is_game_over():
        return False
    ownership = mean_of(ownership_by_turn(board))
    dead = dead_by(ownership, board)
    living = _living(board, dead)
    holders, seki = holders_of(board, dead), set(in_seki(board, dead))
    for point, share in ownership.items():
        beside = neighbours(point, board.rules.size)
        if not seki.isdisjoint([point, *beside]):
            continue
        if point not in holders:
            settled = len({living[each] for each in beside if each in living}) == 2
        else:
            settled = (share if holders[point] is Colour.WHITE else -share) > _SETTLED
        if not settled:
            return False
    return any(move.to_point for move in filling_moves(board, dead))
